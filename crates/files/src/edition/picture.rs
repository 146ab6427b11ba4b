//! Pictures are decoded, scaled down and written afresh, so only their pixels are passed on.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use brick_text::{Args, Picture, Problem};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits};

use super::Pictures;
use crate::input::problem;

/// Of one picture. A phone's usual photo has 12 or 24 million.
const MOST_PIXELS: u64 = 25_000_000;
const MOST_PIXELS_IN_ALL: u64 = 10 * MOST_PIXELS;
/// At four bytes to a pixel.
const MOST_DECODED: u64 = 4 * MOST_PIXELS;
/// The longer side of what is kept.
const SIDE: u32 = 256;
/// A drawing is smaller than this as a PNG, and a photo is not.
const MOST_DRAWING_BYTES: usize = 16 << 10;
const QUALITY: u8 = 85;

/// What a decoder says of it would help nobody.
fn unread<E>(_: E) -> Problem {
    problem("not-a-picture", &Args::new())
}

/// Reads no further than the header.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder, Problem> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(unread)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_DECODED);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(unread)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS || decoder.total_bytes() > MOST_DECODED {
        let args = Args::new().word("size", format!("{width} × {height}"));
        return Err(problem("too-many-pixels", &args.number("most", MOST_PIXELS as f64 / 1e6)));
    }
    Ok(decoder)
}

pub(super) fn pixels_of(bytes: &[u8]) -> Result<u64, Problem> {
    let (width, height) = decoder(bytes)?.dimensions();
    Ok(u64::from(width) * u64::from(height))
}

pub(super) fn check_pixels(in_all: u64) -> Result<(), Problem> {
    if in_all <= MOST_PIXELS_IN_ALL {
        return Ok(());
    }
    let args = Args::new().word("what", "pixels").number("most", MOST_PIXELS_IN_ALL as f64 / 1e6);
    Err(problem("edition-too-large", &args))
}

/// A PNG, a JPEG or a WebP as an edition keeps it: upright, small, and with no metadata.
pub fn repainted(bytes: &[u8]) -> Result<Picture, Problem> {
    let (kind, file) =
        decoded(decoder(bytes)?).and_then(|it| encoded(it, bytes)).map_err(unread)?;
    format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(file)).try_into().map_err(unread)
}

/// For those that claim to be an edition's already, and so must be small.
pub(super) fn repaint_all(pictures: &mut Pictures) -> Result<(), Problem> {
    for picture in pictures.values_mut() {
        let (_, bytes) = file_of(picture);
        if pixels_of(&bytes)? > u64::from(SIDE * SIDE) {
            return Err(unread(()));
        }
        *picture = repainted(&bytes)?;
    }
    Ok(())
}

/// The ending of its file's name, and the file.
pub(super) fn file_of(picture: &Picture) -> (&'static str, Vec<u8>) {
    let (kind, base64) = picture.parts().unwrap_or_default();
    (if kind == "png" { "png" } else { "jpg" }, BASE64_STANDARD.decode(base64).unwrap_or_default())
}

fn decoded(mut decoder: impl ImageDecoder) -> ImageResult<DynamicImage> {
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if image.width().max(image.height()) > SIDE {
        image = image.thumbnail(SIDE, SIDE);
    }
    image.apply_orientation(orientation);
    let pixels = image.into_rgba8();
    let is_opaque = pixels.pixels().all(|it| it[3] == u8::MAX);
    let image = DynamicImage::from(pixels);
    Ok(if is_opaque { image.into_rgb8().into() } else { image })
}

fn encoded(image: DynamicImage, original: &[u8]) -> ImageResult<(&'static str, Vec<u8>)> {
    let (mut png, mut jpeg) = (Vec::new(), Vec::new());
    let is_opaque = !image.color().has_alpha();
    if is_opaque {
        image.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY))?;
        if is_written_alike(original, &jpeg) {
            return Ok(("jpeg", original.to_vec()));
        }
    }
    let (effort, filter) = (CompressionType::Default, FilterType::Adaptive);
    image.write_with_encoder(PngEncoder::new_with_quality(&mut png, effort, filter))?;
    Ok(if is_opaque && png.len() > MOST_DRAWING_BYTES { ("jpeg", jpeg) } else { ("png", png) })
}

/// Whether a JPEG has our very header and then no marker but its end, and so no place for
/// metadata. To encode it again at every opening would wear it away.
fn is_written_alike(original: &[u8], ours: &[u8]) -> bool {
    const SCAN: [u8; 2] = [0xff, 0xda];
    const END: [u8; 2] = [0xff, 0xd9];
    let header = ours.windows(2).position(|it| it == SCAN).map(|at| &ours[..at + SCAN.len()]);
    let scan = header.and_then(|it| original.strip_prefix(it)?.strip_suffix(&END));
    scan.is_some_and(|it| it.windows(2).all(|pair| pair[0] != 0xff || pair[1] == 0))
}

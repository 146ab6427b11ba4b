//! Only a picture's pixels are passed on.

use base64::prelude::{BASE64_STANDARD, Engine};
use brick_files::{Contents, repainted};
use brick_text::Picture;
use image::{ImageFormat, Rgb, RgbImage};

use crate::support::*;

fn file_of(picture: &Picture) -> Vec<u8> {
    BASE64_STANDARD.decode(picture.parts().unwrap().1).unwrap()
}

fn has_secret(file: &[u8]) -> bool {
    file.windows(6).any(|it| it == b"Secret")
}

/// A small JPEG whose header gives another size.
pub fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut file = sample("photo.jpg");
    let frame = file.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9]
        .copy_from_slice([height, width].map(u16::to_be_bytes).as_flattened());
    file
}

fn grainy(width: u32, height: u32) -> Vec<u8> {
    let grain = |x: u32, y: u32| ((x * 7919 + y * 104_729).wrapping_pow(3) >> 9).to_le_bytes();
    let image = RgbImage::from_fn(width, height, |x, y| Rgb([0, 1, 2].map(|it| grain(x, y)[it])));
    let mut file = std::io::Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn a_photo_is_turned_upright_and_loses_its_metadata() {
    for name in ["photo.jpg", "photo.png", "photo.webp"] {
        let kept = file_of(&repainted(&sample(name)).unwrap());
        assert!(has_secret(&sample(name)) && !has_secret(&kept), "{name}");
        let image = image::load_from_memory(&kept).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), (32, 64), "{name}");
        assert!(image[(16, 8)][0] > 200 && image[(16, 56)][2] > 200, "{name}: red is on top");
    }
}

#[test]
fn a_large_one_is_scaled_down_once_and_then_never_wears() {
    let kept = repainted(&grainy(300, 150)).unwrap();
    let file = file_of(&kept);
    let image = image::load_from_memory(&file).unwrap();
    assert_eq!((kept.parts().unwrap().0, image.width(), image.height()), ("jpeg", 256, 128));
    assert_eq!(repainted(&file).unwrap(), kept);
    let (body, end) = file.split_at(file.len() - 2);
    for tampered in
        [[body, b"\xff\xfe\0\x08Secret", end].concat(), [&file, &b"Secret"[..]].concat()]
    {
        assert!(!has_secret(&file_of(&repainted(&tampered).unwrap())));
    }
}

#[test]
fn what_comes_as_an_editions_picture_is_written_afresh_or_refused() {
    let sent = |address: String| {
        let mut contents: Contents =
            serde_json::from_value(serde_json::json!({"pictures": {"a": address}})).ok()?;
        contents.admit().ok().map(|()| file_of(&contents.pictures["a"]))
    };
    let png = |file: &[u8]| format!("data:image/png;base64,{}", BASE64_STANDARD.encode(file));
    assert!(!has_secret(&sent(png(&sample("photo.png"))).unwrap()));
    let foreign =
        ["https://example.org/a.png", "data:image/svg+xml;base64,AA", "data:image/png;base64,A)"];
    for address in foreign.map(String::from).into_iter().chain([png(b"no"), png(&grainy(300, 300))])
    {
        assert_eq!(sent(address), None);
    }
}

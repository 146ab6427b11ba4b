//! SQLite's write-ahead log, read without SQLite, which takes a damaged frame for the log's end and
//! says nothing. The layout is at <https://sqlite.org/fileformat2.html#the_write_ahead_log>.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// SQLite's default, which every database of ours has.
pub(super) const PAGE: usize = 4096;
const HEADER: usize = 32;
const FRAME_HEADER: usize = 24;
const BIG_ENDIAN_MAGIC: u32 = 0x377f_0683;

/// A copy of one page.
struct Frame {
    page: u32,
    commits: bool,
    /// The log is written over from its start again and again, each time with the next number.
    pass: u32,
    sound: bool,
}

#[derive(Default)]
pub(super) struct Log {
    /// The latest pass, unless the header is damaged.
    pass: Option<u32>,
    frames: Vec<Frame>,
}

impl Log {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let mut file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            file => file?,
        };
        let Some(room) = file.metadata()?.len().checked_sub(HEADER as u64) else {
            return Ok(Self::default());
        };
        let (mut header, mut frame) = ([0; HEADER], [0; FRAME_HEADER + PAGE]);
        file.read_exact(&mut header)?;
        let big_endian = word(&header, 0) == BIG_ENDIAN_MAGIC;
        let mut sum = [word(&header, 24), word(&header, 28)];
        let is_sound = word(&header, 0) != 0 && summed([0, 0], &header[..24], big_endian) == sum;
        let mut log = Self { pass: is_sound.then(|| word(&header, 16)), frames: Vec::new() };
        for _ in 0..room / frame.len() as u64 {
            file.read_exact(&mut frame)?;
            let found = summed(sum, &frame[..8], big_endian);
            let found = summed(found, &frame[FRAME_HEADER..], big_endian);
            // The next frame's sum goes on from the stated one, so it can be sound if this is not.
            sum = [word(&frame, 16), word(&frame, 20)];
            let (page, commits, pass) = (word(&frame, 0), word(&frame, 4) != 0, word(&frame, 8));
            log.frames.push(Frame { page, commits, pass, sound: page != 0 && found == sum });
        }
        Ok(log)
    }

    /// Whether SQLite would drop changes that were acknowledged. A power cut can tear the last
    /// commit, which nobody was told of, but none before it.
    pub(super) fn is_damaged(&self) -> bool {
        let Some(pass) = self.pass else { return !self.frames.is_empty() };
        let dropped = self.frames.iter().skip_while(|it| it.sound && it.pass == pass);
        let mut from_a_commit = dropped.filter(|it| it.pass == pass).skip_while(|it| !it.commits);
        from_a_commit.next().is_some() && from_a_commit.any(|it| it.sound && it.commits)
    }

    /// Where in the log each page's latest sound copy is. Earlier passes went into the main file, so
    /// they count only for what lies beyond the `pages` that it still has.
    pub(super) fn places(&self, pages: u32) -> HashMap<u32, u64> {
        let sound = self.frames.iter().zip(0_u64..).filter(|(it, _)| it.sound);
        let Some(pass) = self.pass.or(sound.clone().next().map(|(it, _)| it.pass)) else {
            return HashMap::new();
        };
        let commits = sound.clone().filter(|(it, _)| it.pass == pass && it.commits);
        let end = commits.map(|(_, index)| index + 1).max().unwrap_or(0);
        let counts = |&(it, index): &(&Frame, u64)| {
            if it.pass == pass { index < end } else { it.page > pages }
        };
        let mut counted: Vec<_> = sound.filter(counts).collect();
        counted.sort_by_key(|(it, _)| std::cmp::Reverse(pass.wrapping_sub(it.pass)));
        let place = |index| (HEADER + FRAME_HEADER) as u64 + index * (FRAME_HEADER + PAGE) as u64;
        counted.into_iter().map(|(it, index)| (it.page, place(index))).collect()
    }
}

/// The big-endian number at an offset, or 0 beyond the end.
pub(super) fn word(bytes: &[u8], at: usize) -> u32 {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |it| u32::from_be_bytes(*it))
}

fn summed([mut a, mut b]: [u32; 2], bytes: &[u8], big_endian: bool) -> [u32; 2] {
    let read = |at| if big_endian { word(bytes, at) } else { word(bytes, at).swap_bytes() };
    for at in (0..bytes.len()).step_by(8) {
        a = a.wrapping_add(read(at)).wrapping_add(b);
        b = b.wrapping_add(read(at + 4)).wrapping_add(a);
    }
    [a, b]
}

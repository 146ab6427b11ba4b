//! All that an edition has besides its ruleset, as a browser keeps and sends it.

use std::collections::BTreeMap;

use brick_text::{Args, Imprint, Names, OwnChapter, Picture, Problem, Text};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::EditionFiles;
use super::picture::repaint_all;
use crate::input::{folded, problem};

/// Of all the rules, armies, scenarios and chapters together.
pub(super) const MOST_TEXT: usize = 2 << 20;
const MOST_CHAPTER_TEXT: usize = 512 << 10;
/// Of all the pictures once they are scaled down. A browser's whole storage is 5 MB.
const MOST_PICTURE_TEXT: usize = 2 << 20;

/// Pictures by name.
pub type Pictures = BTreeMap<String, Picture>;

/// All that an edition has besides its ruleset.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct Contents {
    /// The text of each army's file, by id.
    pub armies: BTreeMap<String, String>,
    /// The text of each scenario's file, by id.
    pub scenarios: BTreeMap<String, String>,
    /// The text of each campaign's file, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[ts(as = "Option<BTreeMap<String, String>>", optional)]
    pub campaigns: BTreeMap<String, String>,
    /// Its pictures, by name.
    pub pictures: BTreeMap<String, Picture>,
    /// Its chapters, in order.
    pub chapters: Vec<OwnChapter>,
}

impl Contents {
    /// Holds what a stranger sent to an edition's limits, and writes its pictures afresh.
    pub fn admit(&mut self) -> Result<(), Problem> {
        self.check_size()?;
        repaint_all(&mut self.pictures)
    }

    /// Refuses more than an edition may hold.
    pub fn check_size(&self) -> Result<(), Problem> {
        let files = self.armies.iter().chain(&self.scenarios).chain(&self.campaigns);
        check_weight("text", files.clone().map(|(id, it)| id.len() + it.len()).sum(), MOST_TEXT)?;
        check_extras(&self.pictures, &self.chapters, files.count())
    }

    /// What a battle keeps: the chapters, and the pictures that they or its figures show.
    pub fn imprint(&self, name: Text, battle: &Names) -> Option<Imprint> {
        let texts = self.chapters.iter().flat_map(|it| [&it.text.en, &it.text.ru]);
        let mut named: Vec<_> = texts.map(|it| folded(it)).collect();
        named.extend(battle.profiles.iter().filter_map(|it| it.picture.clone()));
        let mut pictures = self.pictures.clone();
        pictures.retain(|name, _| named.iter().any(|it| it.contains(name)));
        let has_any = !pictures.is_empty() || !self.chapters.is_empty();
        has_any.then(|| Imprint { name, pictures, chapters: self.chapters.clone() })
    }
}

/// As [`Contents::admit`], for what came in a record or is to be shown as a book.
pub fn check_imprint(imprint: &mut Imprint) -> Result<(), Problem> {
    check_extras(&imprint.pictures, &imprint.chapters, 0)?;
    repaint_all(&mut imprint.pictures)
}

fn check_extras(pictures: &Pictures, chapters: &[OwnChapter], more: usize) -> Result<(), Problem> {
    check_count(pictures.len() + chapters.len() + more)?;
    let written = |OwnChapter { id, text }: &OwnChapter| {
        id.len() + text.en.len() + if text.ru == text.en { 0 } else { text.ru.len() }
    };
    check_weight("chapters", chapters.iter().map(written).sum(), MOST_CHAPTER_TEXT)?;
    let painted = pictures.iter().map(|(name, it)| name.len() + it.address().len());
    check_weight("pictures", painted.sum(), MOST_PICTURE_TEXT)
}

pub(super) fn check_count(files: usize) -> Result<(), Problem> {
    if files > EditionFiles::MOST_FILES { Err(too_many_files()) } else { Ok(()) }
}

pub(super) fn too_many_files() -> Problem {
    let args = Args::new().count("most", EditionFiles::MOST_FILES);
    problem("too-many-files", &args.count("listed", EditionFiles::MOST_LISTED))
}

pub(super) fn check_weight(what: &str, bytes: usize, most: usize) -> Result<(), Problem> {
    if bytes <= most {
        return Ok(());
    }
    let megabytes = most as f64 / f64::from(1 << 20);
    Err(problem("edition-too-large", &Args::new().word("what", what).number("most", megabytes)))
}

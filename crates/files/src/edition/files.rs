//! An edition's files, gathered from a zip or a folder within its limits, and not yet judged.

use std::collections::BTreeMap;

use brick_text::{Lang, OwnChapter, Problem, Text};
use encoding_rs::Encoding;

use super::contents::{MOST_TEXT, check_count, check_weight, too_many_files};
use super::layout::{Part, Placed, place};
use super::picture::{check_pixels, file_of, pixels_of, repainted};
use super::{Contents, EditionFault};
use crate::{MOST_BYTES, decode};

/// An edition as it is written, with whatever faults its rules, armies and scenarios have.
#[derive(Clone, Debug, Default)]
pub struct EditionFiles {
    /// The text of its ruleset.
    pub ruleset: String,
    /// The rest. Its pictures are written afresh.
    pub contents: Contents,
    /// Where each text came from, by its usual path.
    origins: BTreeMap<String, String>,
}

/// An entry of a zip or a folder, other than a folder.
#[derive(Clone, Debug)]
pub struct Listed {
    /// From the top of the zip or the folder.
    pub path: String,
    /// Whether it is a file, and not a link, a pipe or a device.
    pub is_plain: bool,
}

impl EditionFiles {
    /// The largest zip, and the most that its files may come to.
    pub const MOST_BYTES: usize = 32 << 20;
    /// Of the edition's own.
    pub const MOST_FILES: usize = 200;
    /// With the folders and the files that are passed over.
    pub const MOST_LISTED: usize = 1000;

    /// As an editor holds it.
    pub fn new(ruleset: String, contents: Contents) -> Self {
        Self { ruleset, contents, origins: BTreeMap::new() }
    }

    /// `read` gives the file at an index of `listed`, and need go only one byte past the size that
    /// it is told. `legacy` is for a text that is not Unicode.
    pub fn gather(
        listed: &[Listed],
        legacy: Option<&'static Encoding>,
        mut read: impl FnMut(usize, usize) -> Result<Vec<u8>, Problem>,
    ) -> Result<Self, Vec<EditionFault>> {
        if listed.len() > Self::MOST_LISTED {
            return Err(EditionFault::of_whole(too_many_files()));
        }
        let placed = place(listed)?;
        check_count(placed.len()).map_err(EditionFault::of_whole)?;
        let (mut files, mut all, mut text, mut pixels) = (Vec::new(), 0, 0, 0);
        for file in &placed {
            let at = |problem| EditionFault::all_in(&listed[file.index].path, [problem]);
            let is_picture = file.part == Part::Picture;
            let most = if is_picture { Self::MOST_BYTES - all } else { MOST_BYTES };
            let bytes = read(file.index, most).map_err(at)?;
            all += bytes.len();
            check_weight("all", all, Self::MOST_BYTES).map_err(at)?;
            if is_picture {
                pixels += pixels_of(&bytes).map_err(at)?;
            } else {
                text += bytes.len();
            }
            check_weight("text", text, MOST_TEXT).and(check_pixels(pixels)).map_err(at)?;
            files.push(bytes);
        }
        let (mut gathered, mut faults) = (Self::default(), Vec::new());
        for (file, bytes) in placed.into_iter().zip(files) {
            let path = &listed[file.index].path;
            faults
                .extend(EditionFault::all_in(path, gathered.add(file, path, &bytes, legacy).err()));
        }
        faults.extend(EditionFault::all_in("", gathered.contents.check_size().err()));
        gathered.contents.chapters.sort_by_key(|it| in_counting_order(&it.id));
        if faults.is_empty() { Ok(gathered) } else { Err(faults) }
    }

    /// The same for files that are in memory, each after its path.
    pub fn of_files(mut files: Vec<(String, Vec<u8>)>) -> Result<Self, Vec<EditionFault>> {
        let listed = files.iter().map(|it| Listed { path: it.0.clone(), is_plain: true });
        let listed: Vec<_> = listed.collect();
        Self::gather(&listed, None, |index, _| Ok(std::mem::take(&mut files[index].1)))
    }

    fn add(
        &mut self,
        Placed { part, id, .. }: Placed,
        path: &str,
        bytes: &[u8],
        legacy: Option<&'static Encoding>,
    ) -> Result<(), Problem> {
        let text = || decode(bytes, MOST_BYTES, legacy);
        self.origins.insert(usual_path(part, &id), path.to_owned());
        match part {
            Part::Ruleset => self.ruleset = text()?,
            Part::Army => drop(self.contents.armies.insert(id, text()?)),
            Part::Scenario => drop(self.contents.scenarios.insert(id, text()?)),
            Part::Campaign => drop(self.contents.campaigns.insert(id, text()?)),
            Part::Picture => drop(self.contents.pictures.insert(id, repainted(bytes)?)),
            // One that is yet to be written is no fault.
            Part::Chapter(_) if bytes.trim_ascii().is_empty() => {}
            Part::Chapter(lang) => self.add_chapter(id, lang, &text()?),
        }
        Ok(())
    }

    fn add_chapter(&mut self, id: String, lang: Option<Lang>, markdown: &str) {
        let chapters = &mut self.contents.chapters;
        let known = chapters.iter().position(|it| it.id == id);
        let before = known.map(|index| chapters.remove(index).text).unwrap_or_default();
        let text = Text::each(|it| {
            if lang.is_none_or(|lang| lang == it) { markdown } else { before.get(it) }.to_owned()
        });
        chapters.push(OwnChapter { id, text });
    }

    /// The path by which its author knows a file.
    pub(super) fn origin(&self, part: Part, id: &str) -> String {
        let usual = usual_path(part, id);
        self.origins.get(&usual).cloned().unwrap_or(usual)
    }

    /// Each file after its path, always in one order.
    pub fn to_files(&self) -> Vec<(String, Vec<u8>)> {
        let Contents { armies, scenarios, campaigns, pictures, chapters } = &self.contents;
        let mut texts = vec![(Part::Ruleset, "", &self.ruleset)];
        texts.extend(armies.iter().map(|(id, text)| (Part::Army, id.as_str(), text)));
        texts.extend(scenarios.iter().map(|(id, text)| (Part::Scenario, id.as_str(), text)));
        texts.extend(campaigns.iter().map(|(id, text)| (Part::Campaign, id.as_str(), text)));
        for OwnChapter { id, text } in chapters {
            let each = [(Some(Lang::En), &text.en), (Some(Lang::Ru), &text.ru)];
            let each = if text.en == text.ru { &[(None, &text.en)] } else { &each[..] };
            let written = each.iter().filter(|it| !it.1.trim().is_empty());
            texts.extend(written.map(|&(lang, text)| (Part::Chapter(lang), id.as_str(), text)));
        }
        let texts = texts.into_iter().map(|(part, id, text)| {
            let path = usual_path(part, id);
            let stem = path.strip_suffix(".toml").filter(|_| text.trim_start().starts_with('{'));
            (stem.map_or(path.clone(), |it| format!("{it}.json")), text.clone().into_bytes())
        });
        let pictures = pictures.iter().map(|(name, picture)| {
            let (ending, bytes) = file_of(picture);
            (format!("{}.{ending}", usual_path(Part::Picture, name)), bytes)
        });
        texts.chain(pictures).collect()
    }
}

/// A picture's has no ending.
fn usual_path(part: Part, id: &str) -> String {
    match part {
        Part::Ruleset => "ruleset.toml".to_owned(),
        Part::Army => format!("armies/{id}.toml"),
        Part::Scenario => format!("scenarios/{id}.toml"),
        Part::Campaign => format!("campaigns/{id}.toml"),
        Part::Picture => format!("pictures/{id}"),
        Part::Chapter(None) => format!("chapters/{id}.md"),
        Part::Chapter(Some(lang)) => format!("chapters/{id}.{}.md", lang.code()),
    }
}

/// Puts `part-2` before `part-10`.
fn in_counting_order(id: &str) -> (String, u64, String) {
    let (before, rest) = id.split_at(id.find(|it: char| it.is_ascii_digit()).unwrap_or(id.len()));
    let number = rest.split(|it: char| !it.is_ascii_digit()).next().and_then(|it| it.parse().ok());
    (before.to_owned(), number.unwrap_or(0), id.to_owned())
}

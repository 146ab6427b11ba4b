//! What each file of an edition is, by its path.

use brick_text::{Args, Lang, Problem};

use super::{EditionFault, Listed};
use crate::input::{clipped, folded, hint, problem};

const DATA: &[&str] = &["toml", "json"];
const PICTURES: &[&str] = &["png", "jpg", "jpeg", "webp"];
const FOLDERS: [(&str, Part, &[&str]); 5] = [
    ("armies", Part::Army, DATA),
    ("scenarios", Part::Scenario, DATA),
    ("campaigns", Part::Campaign, DATA),
    ("pictures", Part::Picture, PICTURES),
    ("chapters", Part::Chapter(None), &["md"]),
];
const MOST_NAME_LETTERS: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Ruleset,
    Army,
    Scenario,
    Campaign,
    Picture,
    /// In one language, or in both.
    Chapter(Option<Lang>),
}

/// A file to be read.
pub(super) struct Placed {
    /// Among those listed.
    pub index: usize,
    pub part: Part,
    pub id: String,
}

impl Placed {
    fn clashes_with(&self, other: &Self) -> bool {
        let is_whole_chapter = matches!(
            (self.part, other.part),
            (Part::Chapter(None), Part::Chapter(_)) | (Part::Chapter(_), Part::Chapter(None))
        );
        self.id == other.id && (self.part == other.part || is_whole_chapter)
    }
}

/// The form in which a profile or a chapter names a picture, with or without its file's ending.
pub fn picture_name(typed: &str) -> String {
    let name = folded(typed.rsplit(['/', '\\']).next().unwrap_or_default());
    match name.rsplit_once('.') {
        Some((stem, ending)) if PICTURES.contains(&ending) => folded(stem),
        _ => name,
    }
}

/// Finds the part that each file plays. What is in no way the edition's is passed over.
pub(super) fn place(listed: &[Listed]) -> Result<Vec<Placed>, Vec<EditionFault>> {
    let paths: Vec<_> = listed.iter().map(|it| steps(&it.path)).collect();
    let root = root_of(&paths);
    let (mut placed, mut faults) = (Vec::<Placed>::new(), Vec::new());
    for (index, (file, path)) in listed.iter().zip(&paths).enumerate() {
        let found = match path.strip_prefix(root) {
            _ if leads_out(&file.path, path) => Err(problem("path-leads-out", &Args::new())),
            _ if is_litter(path) => continue,
            _ if !file.is_plain => Err(problem("not-a-plain-file", &Args::new())),
            Some(within) => part_at(within),
            None => Err(misplaced()),
        };
        let found = found.map(|(part, id)| Placed { index, part, id }).and_then(|new| {
            let Some(other) = placed.iter().find(|it| it.clashes_with(&new)) else {
                return Ok(new);
            };
            Err(problem("file-twice", &Args::new().word("other", &listed[other.index].path)))
        });
        match found {
            Ok(new) => placed.push(new),
            Err(problem) => faults.push(EditionFault { file: shortened(&file.path), problem }),
        }
    }
    if placed.iter().all(|it| it.part != Part::Ruleset) {
        // Any other zip or folder would give a fault for each of its files.
        faults.retain(|it| it.problem.code == "misnamed-ruleset" || it.file.contains("ruleset"));
        faults.extend(EditionFault::of_whole(problem("no-ruleset", &Args::new())));
    }
    if faults.is_empty() { Ok(placed) } else { Err(faults) }
}

fn shortened(path: &str) -> String {
    path.chars().take(200).collect()
}

fn steps(path: &str) -> Vec<String> {
    path.split(['/', '\\']).filter(|it| !["", "."].contains(it)).map(str::to_lowercase).collect()
}

fn leads_out(path: &str, steps: &[String]) -> bool {
    path.starts_with(['/', '\\']) || steps.iter().any(|it| it == ".." || it.ends_with(':'))
}

/// What systems and editors leave about, and what lies beside a project.
fn is_litter(path: &[String]) -> bool {
    let Some((name, folders)) = path.split_last() else { return true };
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_chapter = folders.last().is_some_and(|it| it == "chapters");
    let first = stem.split('.').next().unwrap_or_default();
    path.iter().any(|it| it.starts_with('.') || it == "__macosx")
        || name.ends_with('~')
        || ["thumbs.db", "desktop.ini", "icon\r"].contains(&name.as_str())
        || ["bak", "zip"].contains(&ending)
        || (["readme", "license", "licence", "changelog"].contains(&first) && !is_chapter)
}

fn is_ruleset(name: &str) -> bool {
    name.strip_prefix("ruleset.").is_some_and(|ending| DATA.contains(&ending))
}

/// The folders around the ruleset, or if there is none, the one around everything.
fn root_of(paths: &[Vec<String>]) -> &[String] {
    let own = paths.iter().filter(|it| !is_litter(it));
    let rulesets = own.clone().filter(|it| it.last().is_some_and(|name| is_ruleset(name)));
    let outermost = rulesets.min_by_key(|it| it.len()).or(own.min_by_key(|it| it.len()));
    outermost.map_or(&[], |path| &path[..path.len() - 1])
}

fn misplaced() -> Problem {
    problem("misplaced-file", &Args::new())
}

fn part_at(path: &[String]) -> Result<(Part, String), Problem> {
    match path {
        [name] if is_ruleset(name) => Ok((Part::Ruleset, String::new())),
        [name] if name.starts_with("rul") => Err(problem("misnamed-ruleset", &Args::new())),
        [folder, name] => {
            let Some(&(_, part, endings)) = FOLDERS.iter().find(|it| it.0 == folder) else {
                let args = Args::new().text("hint", hint(folder, &FOLDERS.map(|it| it.0)));
                return Err(problem("unknown-folder", &args.word("folder", clipped(folder))));
            };
            named(name, part, endings)
        }
        _ => Err(misplaced()),
    }
}

fn named(name: &str, part: Part, endings: &[&str]) -> Result<(Part, String), Problem> {
    let Some((stem, _)) = name.rsplit_once('.').filter(|it| endings.contains(&it.1)) else {
        let endings = format!(".{}", endings.join(", ."));
        return Err(problem("unknown-ending", &Args::new().word("endings", endings)));
    };
    let spoken = |lang: Lang| Some((stem.strip_suffix(lang.code())?.strip_suffix('.')?, lang));
    let (part, id) = match (part, Lang::BOTH.into_iter().find_map(spoken)) {
        (Part::Chapter(_), Some((stem, lang))) => (Part::Chapter(Some(lang)), folded(stem)),
        (Part::Picture, _) => (part, picture_name(stem)),
        _ => (part, folded(stem)),
    };
    let is_unfit = |it: char| it.is_control() || "\u{fffd}:*?\"<>|".contains(it);
    let letters = id.chars().count();
    if id.starts_with('.') || id.contains(is_unfit) || !(1..=MOST_NAME_LETTERS).contains(&letters) {
        return Err(problem("unfit-file-name", &Args::new().count("most", MOST_NAME_LETTERS)));
    }
    Ok((part, id))
}

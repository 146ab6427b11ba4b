//! The stored samples, and ways to spoil them.

use brick_files::{Army, Doc, Import, MOST_BYTES, Rules, Scenario, SheetChoices, Start, decode};
use brick_text::Problem;

pub const RULESET: &str = include_str!("../samples/ruleset.toml");
pub const ARMY: &str = include_str!("../samples/army.toml");
pub const SCENARIO: &str = include_str!("../samples/scenario.toml");
pub const POSITION: &str = include_str!("../samples/position.toml");

pub type Reading<T> = Result<T, Vec<Problem>>;

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn rules() -> Rules {
    Rules::read(RULESET.as_bytes()).unwrap()
}

/// A file as the commands hand it to a reader.
pub fn utf8(file: impl AsRef<[u8]>) -> Reading<Vec<u8>> {
    decode(file.as_ref(), MOST_BYTES, None).map(String::into_bytes).map_err(|it| vec![it])
}

pub fn army(file: impl AsRef<[u8]>) -> Reading<Army> {
    Army::read(&utf8(file)?, &rules())
}

pub fn scenario(file: impl AsRef<[u8]>) -> Reading<Scenario> {
    Scenario::read(&utf8(file)?, &brick_files::builtin().rules)
}

pub fn position(file: impl AsRef<[u8]>) -> Reading<Start> {
    Start::read_position(&utf8(file)?, &rules())
}

pub fn table_under(file: impl AsRef<[u8]>, rules: &Rules) -> Reading<Doc> {
    Import::read(file.as_ref(), rules, &SheetChoices::default())?.table
}

/// A file with the first `old` replaced.
pub fn edited(file: &str, old: &str, new: &str) -> String {
    assert!(file.contains(old), "the sample has no {old}");
    file.replacen(old, new, 1)
}

/// The codes and lines of a refusal.
pub fn faults<T>(reading: Reading<T>) -> Vec<(String, Option<usize>)> {
    reading.err().expect("a refusal").into_iter().map(|it| (it.code, it.line)).collect()
}

/// Checks for exactly one fault, whose message has `words` in each language.
#[track_caller]
pub fn assert_refused<T>(reading: Reading<T>, code: &str, line: Option<usize>, words: &[&str]) {
    let problems = reading.err().unwrap_or_else(|| panic!("{code} was accepted"));
    let [problem] = &problems[..] else { panic!("more than {code}: {problems:#?}") };
    let (en, ru) = (&problem.message.en, &problem.message.ru);
    assert_eq!((problem.code.as_str(), problem.line), (code, line), "{en}");
    assert!(ru != en && ru.contains(|it| ('а'..='я').contains(&it)), "not Russian: {ru}");
    for word in words {
        assert!(en.contains(word), "no {word} in: {en}");
        assert!(ru.contains(word) || ru.contains(&word.replace('.', ",")), "no {word} in: {ru}");
    }
}

/// What to replace, with what, the code of the refusal, and words of its message.
pub type Slip<'a> = (&'a str, &'a str, &'a str, &'a [&'a str]);

/// Checks that each slip alone is refused on the line where it was made.
#[track_caller]
pub fn assert_slips<T>(file: &str, read: impl Fn(String) -> Reading<T>, slips: &[Slip]) {
    for &(old, new, code, words) in slips {
        let line = file.lines().position(|line| line.contains(old)).map(|index| index + 1);
        assert_refused(read(edited(file, old, new)), code, line, words);
    }
}

pub fn text_of(path: &str) -> String {
    std::fs::read_to_string(in_repository(path)).unwrap()
}

pub fn in_repository(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

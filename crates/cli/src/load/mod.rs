//! Finding the files, and the armies and scenarios of an edition, that arguments name.

mod edition;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::OnceLock;

use brick_files::{Army, Edition, Encoding, MOST_BYTES, Rules, Scenario, builtin, decode};
use brick_text::{Args, Problem};

pub use self::edition::{edition_files, within};
use crate::arguments::Under;
use crate::refusal::Refused;
use crate::save::inputs;

/// What `--encoding` names.
pub static LEGACY_ENCODING: OnceLock<Option<&'static Encoding>> = OnceLock::new();

pub fn legacy_encoding() -> Option<&'static Encoding> {
    LEGACY_ENCODING.get().copied().flatten()
}

/// Reads a text file with `read`, which gets it in UTF-8.
pub fn file<T>(
    path: &Path,
    most: usize,
    read: impl Fn(&[u8]) -> Result<T, Vec<Problem>>,
) -> Result<T, Refused> {
    let text = decode(&bytes(path, most)?, most, legacy_encoding()).map_err(|it| vec![it]);
    text.and_then(|it| read(it.as_bytes())).map_err(|problems| Refused::in_file(path, problems))
}

/// At most one byte beyond `most`: enough to refuse the file.
pub fn bytes(path: &Path, most: usize) -> Result<Vec<u8>, Refused> {
    inputs::note(path);
    let mut bytes = Vec::new();
    let opened = File::open(path).and_then(|it| it.take(most as u64 + 1).read_to_end(&mut bytes));
    if let Err(error) = opened {
        let code = match error.kind() {
            ErrorKind::NotFound => "no-such-file",
            _ if path.is_dir() => "not-a-file",
            ErrorKind::PermissionDenied => "no-permission",
            _ => "cannot-read",
        };
        return Err(Refused::caused(code, &error).about(path));
    }
    Ok(bytes)
}

pub fn rules(path: &Path) -> Result<Rules, Refused> {
    file(path, MOST_BYTES, Rules::read)
}

/// What `--edition` or `--rules` names, or else the built-in edition.
pub fn edition(under: &Under) -> Result<Edition, Refused> {
    match (&under.edition, &under.rules) {
        (Some(path), _) => edition_files(path)?.edition().map_err(within(path)),
        (_, Some(path)) => rules(path).map(Edition::from),
        _ => Ok(builtin().rules.clone().into()),
    }
}

pub fn army(name: &Path, edition: &Edition) -> Result<Army, Refused> {
    let rules = &edition.rules;
    match name.to_str().and_then(|id| edition.army(id)) {
        Some(army) => army.under(rules).map_err(|problems| Refused::in_file(name, problems)),
        None => {
            check_exists(name, "unknown-army", &edition.armies, &builtin().armies)?;
            file(name, MOST_BYTES, |bytes| Army::read(bytes, rules))
        }
    }
}

pub fn scenario(name: &Path, edition: &Edition) -> Result<Scenario, Refused> {
    match name.to_str().and_then(|id| edition.scenario_or_deal(id)) {
        Some(scenario) => Ok(scenario.into_owned()),
        None => {
            check_exists(name, "unknown-scenario", &edition.scenarios, &builtin().scenarios)?;
            let own: Vec<_> = edition.armies.iter().map(|it| it.0.as_str()).collect();
            file(name, MOST_BYTES, |bytes| Scenario::read_among(bytes, &edition.rules, &own))
        }
    }
}

/// Refuses an army that exceeds a scenario's limits, under the name it was given by.
pub fn admit(scenario: &Scenario, army: &Army, name: &Path) -> Result<(), Refused> {
    scenario.check(army).map_err(|problems| Refused::in_file(name, problems))
}

fn check_exists<T>(
    name: &Path,
    code: &str,
    own: &[(String, T)],
    built_in: &[(String, T)],
) -> Result<(), Refused> {
    if name.try_exists().unwrap_or(true) {
        return Ok(());
    }
    let ids = |all: &[(String, T)]| all.iter().map(|it| &*it.0).collect::<Vec<_>>().join(", ");
    let args = Args::new().word("ids", ids(built_in)).word("own", ids(own));
    Err(Refused::because(code, &args.count("count", own.len())).about(name))
}

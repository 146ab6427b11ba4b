//! Finding the files and built-in content that arguments name.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::OnceLock;

use brick_files::{Army, Encoding, MOST_BYTES, Rules, Scenario, builtin, decode};
use brick_text::{Args, Problem};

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

pub fn rules(path: Option<&Path>) -> Result<Rules, Refused> {
    path.map_or_else(|| Ok(builtin().rules.clone()), |path| file(path, MOST_BYTES, Rules::read))
}

pub fn army(name: &Path, rules: &Rules) -> Result<Army, Refused> {
    match name.to_str().and_then(|id| builtin().army(id)) {
        Some(army) => army.under(rules).map_err(|problems| Refused::in_file(name, problems)),
        None => {
            check_exists(name, "unknown-army", &builtin().armies)?;
            file(name, MOST_BYTES, |bytes| Army::read(bytes, rules))
        }
    }
}

pub fn scenario(name: &Path, rules: &Rules) -> Result<Scenario, Refused> {
    match name.to_str().and_then(|id| builtin().scenario(id)) {
        Some(scenario) => Ok(scenario.clone()),
        None => {
            check_exists(name, "unknown-scenario", &builtin().scenarios)?;
            file(name, MOST_BYTES, |bytes| Scenario::read(bytes, rules))
        }
    }
}

/// Refuses an army that exceeds a scenario's limits, under the name it was given by.
pub fn admit(scenario: &Scenario, army: &Army, name: &Path) -> Result<(), Refused> {
    scenario.check(army).map_err(|problems| Refused::in_file(name, problems))
}

fn check_exists<T>(name: &Path, code: &str, built_in: &[(&str, T)]) -> Result<(), Refused> {
    if name.try_exists().unwrap_or(true) {
        return Ok(());
    }
    let ids: Vec<_> = built_in.iter().map(|&(id, _)| id).collect();
    Err(Refused::because(code, &Args::new().word("ids", ids.join(", "))).about(name))
}

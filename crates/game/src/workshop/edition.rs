//! Opening, checking and saving a whole edition, and its pictures and chapters.

use base64::prelude::{BASE64_STANDARD, Engine};
use brick_book::OwnPages;
use brick_files::{Contents, Doc, EditionFault, EditionFiles, Kind, Rules};
use brick_files::{builtin, check_imprint, repainted};
use brick_text::{Imprint, Picture, Problem};
use serde::{Deserialize, Serialize};

use super::files::bytes_of;
use crate::problem::{Refused, to_json};

/// Bytes in base64.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Upload {
    Zip(String),
    /// Each file after its path.
    Folder(Vec<(String, String)>),
}

/// An edition as an editor holds it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Draft {
    rules: String,
    contents: Contents,
}

/// What could be read, with every file in its JSON form, and the faults.
#[derive(Serialize)]
pub(crate) struct Opened {
    ruleset: Doc,
    contents: Contents,
    errors: Vec<Problem>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bytes {
    base64: String,
}

fn worded(faults: Vec<EditionFault>) -> Vec<Problem> {
    faults.into_iter().map(EditionFault::worded).collect()
}

pub(crate) fn open(upload: Upload) -> Result<Opened, Refused> {
    let files = match upload {
        Upload::Zip(base64) => EditionFiles::unzip(&bytes_of(&base64)?, None),
        Upload::Folder(files) => {
            let files = files.into_iter().map(|(path, base64)| Ok((path, bytes_of(&base64)?)));
            EditionFiles::of_files(files.collect::<Result<_, Problem>>()?)
        }
    };
    let files = files.map_err(worded)?;
    let errors = worded(files.playable_edition().err().unwrap_or_default());
    let EditionFiles { ruleset, mut contents, .. } = files;
    let rules = Rules::read_in_part(ruleset.as_bytes()).0;
    let doc = |kind, text: &str| {
        Doc::open(kind, text.as_bytes(), rules.as_ref().unwrap_or(&builtin().rules)).0
    };
    let Some(ruleset) = doc(Kind::Ruleset, &ruleset) else { return Err(errors.into()) };
    for (kind, all) in
        [(Kind::Army, &mut contents.armies), (Kind::Scenario, &mut contents.scenarios)]
    {
        let read =
            |(id, text): (&String, &String)| Some((id.clone(), to_json(&doc(kind, text)?).ok()?));
        *all = all.iter().filter_map(read).collect();
    }
    Ok(Opened { ruleset, contents, errors })
}

/// Its faults, without the lines of texts that nobody sees.
pub(crate) fn check(Draft { rules, contents }: Draft) -> Result<Vec<Problem>, Refused> {
    contents.check_size()?;
    let mut faults =
        EditionFiles::new(rules, contents).playable_edition().err().unwrap_or_default();
    faults.iter_mut().for_each(|it| it.problem.line = None);
    Ok(worded(faults))
}

/// Work in progress is saved with its faults, but only as a zip that will open again.
pub(crate) fn pack(Draft { mut rules, mut contents }: Draft) -> Result<Bytes, Refused> {
    contents.admit()?;
    let texts = contents.armies.values_mut().chain(contents.scenarios.values_mut());
    for text in texts.chain([&mut rules]) {
        *text = Doc::parse(text.as_bytes())?.to_toml();
    }
    let files = EditionFiles::of_files(EditionFiles::new(rules, contents).to_files());
    Ok(Bytes { base64: BASE64_STANDARD.encode(files.map_err(worded)?.zip()?) })
}

pub(crate) fn picture(Bytes { base64 }: Bytes) -> Result<Picture, Refused> {
    Ok(repainted(&bytes_of(&base64)?)?)
}

pub(crate) fn pages(mut imprint: Imprint) -> Result<OwnPages, Refused> {
    check_imprint(&mut imprint)?;
    Ok(imprint.into())
}

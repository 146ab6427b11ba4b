//! `edition pack` and `edition check`: an edition as one file, and whether it can be played.

use std::path::Path;

use brick_files::{Edition, EditionFiles};
use brick_text::{Args, Text, phrase, say};
use serde::Serialize;

use crate::arguments::{CheckEdition, Pack};
use crate::load;
use crate::output::Output;
use crate::page::{Cell, Page};
use crate::refusal::Refused;
use crate::save::Target;

#[derive(Serialize)]
struct Answer<'a> {
    name: &'a str,
    armies: Vec<&'a String>,
    scenarios: Vec<&'a String>,
    campaigns: Vec<&'a String>,
    pictures: Vec<&'a String>,
    chapters: Vec<&'a String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

pub fn pack(asked: &Pack, output: Output) -> Result<(), Refused> {
    let (files, edition) = checked(&asked.folder)?;
    Target::at(&asked.packed, asked.force)?.write(files.zip()?)?;
    answer(&files, &edition, &asked.folder, Some(&asked.packed.display().to_string()), output)
}

pub fn check(asked: &CheckEdition, output: Output) -> Result<(), Refused> {
    let (files, edition) = checked(&asked.checked)?;
    answer(&files, &edition, &asked.checked, None, output)
}

fn checked(path: &Path) -> Result<(EditionFiles, Edition), Refused> {
    let files = load::edition_files(path)?;
    let edition = files.playable_edition().map_err(load::within(path))?;
    Ok((files, edition))
}

fn answer(
    EditionFiles { contents, .. }: &EditionFiles,
    edition: &Edition,
    source: &Path,
    file: Option<&str>,
    output: Output,
) -> Result<(), Refused> {
    let stem = || Text::same(source.file_stem().unwrap_or(source.as_os_str()).to_string_lossy());
    let name = edition.rules.name.clone().unwrap_or_else(stem);
    let answer = Answer {
        name: name.get(output.lang),
        armies: contents.armies.keys().collect(),
        scenarios: contents.scenarios.keys().collect(),
        campaigns: contents.campaigns.keys().collect(),
        pictures: contents.pictures.keys().collect(),
        chapters: contents.chapters.iter().map(|it| &it.id).collect(),
        file,
    };
    output.answer(&answer, |page| {
        page.heading(name.clone(), None);
        let args = Args::new().count("profiles", edition.rules.profiles().len());
        let args = args.count("pictures", answer.pictures.len());
        page.line(say("cli-edition-size", &args.count("chapters", answer.chapters.len())));
        page.line(match file {
            Some(file) => say("cli-edition-packed", &Args::new().word("file", file)),
            None => phrase("cli-edition-sound"),
        });
        list(page, "cli-edition-armies", edition.armies.iter().map(|(id, it)| (id, &it.name)));
        let scenarios = edition.scenarios.iter().map(|(id, it)| (id, &it.name));
        list(page, "cli-edition-scenarios", scenarios);
        if !edition.campaigns.is_empty() {
            let campaigns = edition.campaigns.iter().map(|(id, it)| (id, &it.name));
            list(page, "cli-edition-campaigns", campaigns);
        }
    })
}

fn list<'a>(page: &mut Page, title: &str, files: impl Iterator<Item = (&'a String, &'a Text)>) {
    page.heading(phrase(title), None);
    page.table(&[], files.map(|(id, name)| vec![Cell::from(Text::same(id)), name.clone().into()]));
}

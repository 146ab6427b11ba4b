//! `profiles import` and `profiles export`: profiles from and to a spreadsheet.

use brick_files::{MOST_BYTES, SheetChoices, SheetFormat, export_profiles};
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::{Export, Import, Under};
use crate::load;
use crate::output::Output;
use crate::refusal::Refused;
use crate::save::{Target, inputs, unwritten};

pub fn import(asked: &Import, output: Output) -> Result<(), Refused> {
    let rules = load::edition(&asked.under)?.rules;
    let choices = SheetChoices { encoding: load::legacy_encoding(), ..SheetChoices::default() };
    let import =
        brick_files::Import::read(&load::bytes(&asked.table, MOST_BYTES)?, &rules, &choices)
            .map_err(|problems| Refused::in_file(&asked.table, problems))?;
    import.passed_over.iter().for_each(|it| output.note_on(&asked.table, it));
    let table = import.table.map_err(|problems| Refused::in_file(&asked.table, problems))?;
    let Under { rules: file, edition } = &asked.under;
    let doc = match file.as_ref().or(edition.as_ref()) {
        _ if asked.alone => table,
        path => table.laid_over(path.map(|_| &rules))?,
    };
    file.iter()
        .cloned()
        .chain(edition.iter().map(|it| it.join("ruleset.toml")))
        .for_each(|it| inputs::release(&it));
    let extension = asked.to.document.as_ref().and_then(|it| it.extension());
    let content = if extension.is_some_and(|it| it.eq_ignore_ascii_case("json")) {
        serde_json::to_string_pretty(&doc).map_err(|it| unwritten(&it.into()))? + "\n"
    } else {
        doc.to_toml()
    };
    let saved = output.save(&asked.to, &content, "cli-written");
    saved.unwrap_or_else(|| output.document(&doc, &content))
}

pub fn export(asked: &Export, output: Output) -> Result<(), Refused> {
    let (path, rules) = (&asked.new_table, load::edition(&asked.under)?.rules);
    let format = match path.extension().map(|it| it.to_ascii_lowercase()) {
        Some(it) if it == "csv" => SheetFormat::Csv,
        Some(it) if it == "xlsx" => SheetFormat::Xlsx,
        _ => return Err(Refused::because("not-a-table-name", &Args::new()).about(path)),
    };
    let bytes = export_profiles(&rules, format, output.lang)?;
    Target::at(path, asked.force)?.write(bytes)?;
    let (file, count) = (path.display().to_string(), rules.profiles().len());
    output.answer(&json!({ "file": file, "profiles": count }), |page| {
        page.line(say("cli-exported", &Args::new().word("file", &file).count("count", count)));
    })
}

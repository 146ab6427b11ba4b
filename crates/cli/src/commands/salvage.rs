//! `salvage`: the battles of a damaged database, in a new data folder.

use std::fs;

use brick_server::{Folder, Salvaged};
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::Salvage;
use crate::output::Output;
use crate::refusal::Refused;
use crate::save::{Target, inputs};

pub fn run(Salvage { new_folder, data, force }: &Salvage, output: Output) -> Result<(), Refused> {
    let (old, new) = (Folder::at(data.as_deref())?, Folder::at(Some(new_folder))?);
    old.files().iter().for_each(|it| inputs::note(it));
    let is_new = !new_folder.exists();
    new.create()?;
    let saved = Target::at(&new.database(), *force)
        .and_then(|target| target.write_database(|draft| old.salvage(draft)));
    if saved.is_err() && is_new {
        fs::remove_dir(new_folder).ok();
    }
    let Salvaged { battles, belongings, shortened, unseated, lost } = saved?;
    let [from, file] = [&old, &new].map(|it| it.database().display().to_string());
    let answer = json!({
        "from": from, "file": file, "battles": battles, "belongings": belongings,
        "shortened": shortened, "unseated": unseated, "lost": lost,
    });
    output.answer(&answer, |page| {
        let args = Args::new().word("from", &from).word("file", &file);
        page.line(say("cli-backed-up", &args.count("battles", battles)));
        if belongings > 0 {
            page.line(say("cli-salvage-belongings", &Args::new().count("count", belongings)));
        }
        for (what, ids) in [("shortened", &shortened), ("unseated", &unseated), ("lost", &lost)] {
            if !ids.is_empty() {
                let ids = Args::new().word("ids", ids.join(", "));
                page.line(say(&format!("cli-salvage-{what}"), &ids));
            }
        }
        let [old, new] = [&old, &new].map(|it| it.path().display().to_string());
        page.line(say("cli-salvage-next", &Args::new().word("old", old).word("new", new)));
    })
}

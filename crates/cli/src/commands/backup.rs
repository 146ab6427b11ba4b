//! `backup`: a copy of a server's database.

use brick_server::Folder;
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::Backup;
use crate::output::Output;
use crate::refusal::Refused;
use crate::save::{Target, inputs};

pub fn run(Backup { backup_file, data, force }: &Backup, output: Output) -> Result<(), Refused> {
    let folder = Folder::at(data.as_deref())?;
    folder.files().iter().for_each(|it| inputs::note(it));
    let battles = Target::at(backup_file, *force)
        .and_then(|target| target.write_database(|draft| folder.backup(draft)))
        .map_err(as_a_backup)?;
    let (from, file) = (folder.database().display().to_string(), backup_file.display().to_string());
    output.answer(&json!({ "from": from, "file": file, "battles": battles }), |page| {
        let args = Args::new().word("from", &from).word("file", &file);
        page.line(say("cli-backed-up", &args.count("battles", battles)));
    })
}

/// Scripts know every failure to write a backup by one code.
fn as_a_backup(mut refused: Refused) -> Refused {
    for (_, problem) in refused.faults.iter_mut().filter(|it| it.1.code == "cannot-write") {
        problem.code = "backup-failed".into();
    }
    refused
}

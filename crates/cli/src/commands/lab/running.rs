//! Running a study, and answering for it.

use std::num::NonZeroU64;

use brick_lab::{Control, Results, Study, Workers};
use brick_text::{Args, say};

use super::files::Files;
use super::progress::with_bar;
use super::readable;
use crate::arguments::lab::Run;
use crate::interrupt::cancelled_by_ctrl_c;
use crate::output::Output;
use crate::refusal::{Refused, both};

pub fn play(study: &Study, games: NonZeroU64, asked: &Run, output: Output) -> Result<(), Refused> {
    let end = asked.from.checked_add(games.get());
    let end = end.ok_or_else(|| Refused::because("seeds-too-high", &Args::new()))?;
    let workers = Workers::new(asked.ground.threads.map(usize::from))?;
    let files = Files::named(&asked.reporting, asked.csv.as_deref())?;
    let control = cancelled_by_ctrl_c();
    let mut csv = files.open_csv(study, output.lang)?;
    let results = with_bar(&control, output, || {
        study.run(asked.from..end, &workers, &control, &mut |row| {
            csv.iter_mut().for_each(|csv| csv.row(row));
        })
    })?;
    let rows = files.close_csv(csv);
    if results.next_seed() < end {
        let args = Args::new().word("games", (end - results.next_seed()).to_string());
        output.note(&say("cli-stopped", &args.word("from", results.next_seed().to_string())));
    }
    conclude(&results, &files, &workers, &control, rows, output)
}

/// Prints the answer whatever becomes of the files, since it may have taken hours.
pub fn conclude(
    results: &Results,
    files: &Files,
    workers: &Workers,
    control: &Control,
    rows: Result<(), Refused>,
    output: Output,
) -> Result<(), Refused> {
    let printed = output.answer(results, |page| readable::write(page, results));
    let saved = files.write_results(results, output);
    let report = files.write_report(results, workers, control, output);
    both(both(printed, rows), both(saved, report)).map(drop).map_err(Refused::after_answer)
}

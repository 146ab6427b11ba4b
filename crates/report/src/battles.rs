//! Battles to watch. A link carries the whole record, so it outlives the bots that played it.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use brick_lab::{Contest, Example, Results, Why};
use brick_rules::Side;
use brick_text::{Args, Text, term};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use maud::{Markup, html};
use rayon::prelude::*;

use crate::page::Sheet;
use crate::words::{keeps_colours, said};
use crate::{army_label, contest_label};

pub(crate) struct Replay {
    example: Example,
    watch: String,
    download: String,
}

/// Every example that still plays as it did, and whether any did not.
pub(crate) fn replays(results: &Results, game: &str) -> (Vec<Replay>, bool) {
    let examples = results.examples();
    let replay = |&example| {
        let record = results.record(&example)?.write();
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
        packer.write_all(record.as_bytes()).ok()?;
        let packed = URL_SAFE_NO_PAD.encode(packer.finish().ok()?);
        let download = format!("data:application/json;base64,{}", STANDARD.encode(record));
        Some(Replay { example, watch: format!("{game}/replay#{packed}"), download })
    };
    let replays: Vec<_> = examples.par_iter().filter_map(replay).collect();
    let stale = replays.len() < examples.len();
    (replays, stale)
}

fn reason(contest: &Contest, why: Why) -> Text {
    match why {
        Why::Best | Why::Worst if keeps_colours(contest) => {
            term("report-best", if why == Why::Best { Side::Red } else { Side::Blue })
        }
        Why::Best | Why::Worst => {
            let army = army_label(contest, usize::from(why == Why::Worst));
            said("best-of", &Args::new().text("army", army))
        }
        _ => term("report-why", why),
    }
}

impl Sheet<'_> {
    pub fn battles(&self, replays: &[Replay], stale: bool) -> Markup {
        self.section(
            "battles",
            html! {
                ul.battles { @for replay in replays { (self.battle(replay)) } }
                @if stale { p.caveat { (self.phrase("stale")) } }
            },
        )
    }

    fn battle(&self, Replay { example, watch, download }: &Replay) -> Markup {
        let (study, battle) = (self.results.study(), example.battle);
        let contest = &study.contests()[example.contest];
        let [red, blue] = Contest::seated(contest.armies.each_ref(), battle.contender);
        let number = said("battle-number", &Args::new().word("number", battle.index.to_string()));
        let label = self.text(&contest_label(study, example.contest));
        let file = format!("battle-{}-{}.json", battle.index, example.contest);
        html! {
            li {
                b { (self.text(&reason(contest, example.why))) }
                span.note { @if !label.is_empty() { (label) " · " } (self.text(&number)) }
                span.result {
                    span.red-side { (self.text(red)) } " "
                    b { (battle.score[0]) " : " (battle.score[1]) } " "
                    span.blue-side { (self.text(blue)) }
                }
                span.links {
                    a.watch href=(watch) { (self.phrase("watch")) } " "
                    a.download download=(file) href=(download) { (self.phrase("download")) }
                }
            }
        }
    }
}

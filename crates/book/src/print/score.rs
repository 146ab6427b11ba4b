//! A sheet on which to keep the score, and to tick off the units that have acted.

use brick_rules::{Battle, Side};
use brick_text::{Names, term};
use maud::{Markup, html};

use super::{Words, masthead};

/// The columns of a longer battle would be too narrow to tick, so they are used over again.
const MOST_TICKED: u8 = 12;

pub(super) fn score(battle: &Battle, names: &Names, words: &Words) -> Markup {
    let (rounds, has_flags) = (battle.rules().battle.rounds, !battle.field().objectives.is_empty());
    let sources =
        [("flags", has_flags), ("goals", !battle.mission().goals.is_empty()), ("enemies", true)];
    let columns: Vec<_> = sources.iter().filter(|it| it.1).map(|it| it.0).collect();
    let side = |it: Side| words.of(&term("side", it));
    html! {
        section.sheet.kit {
            (masthead(&words.say("score"), &words.of(&names.title)))
            table.blank {
                thead {
                    tr {
                        th rowspan="2" { (words.say("score-round")) }
                        @if has_flags { th rowspan="2" { (words.say("score-flag")) } }
                        @for it in Side::BOTH { th.named colspan=(columns.len()) { (side(it)) ":" } }
                    }
                    tr { @for it in columns.repeat(2) { th { (words.say(&format!("score-{it}"))) } } }
                }
                tbody {
                    @for round in 1..=rounds {
                        tr {
                            th { (round) }
                            @if has_flags { th { (battle.objective_points(round)) } }
                            @for _ in columns.repeat(2) { td {} }
                        }
                    }
                    tr { th colspan=(1 + usize::from(has_flags)) { (words.say("score-total")) } @for _ in Side::BOTH { td colspan=(columns.len()) {} } }
                }
            }
            @if has_flags { p { (words.say("h15")) } }
            p { (words.say("h16")) }
            h3 { (words.say("score-acted")) }
            table.blank.ticks {
                thead { tr { th.named { (words.say("score-round")) } @for it in 1..=rounds.min(MOST_TICKED) { th { (it) } } } }
                tbody {
                    @for unit in battle.unit_ids() {
                        tr {
                            th.named { (side(battle.unit(unit).side)) ": " (words.of(&names.unit(unit))) }
                            @for _ in 0..rounds.min(MOST_TICKED) { td {} }
                        }
                    }
                }
            }
        }
    }
}

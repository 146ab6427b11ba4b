//! A motive in words.

use brick_bots::advice::Motive;
use brick_rules::{Battle, BlowKind, Point};
use brick_text::{Args, Names, Text, code, say};

use super::orders::{tenths, wind};

pub(super) fn word(motive: &Motive, battle: &Battle, names: &Names) -> Text {
    let none = motive.flag().map_or_else(Args::new, |flag| flag_args(battle, flag));
    let who = |figure| Args::new().text("who", names.figure(battle, figure));
    let foe = |stand| Args::new().text("enemy", names.stand(battle, stand));
    let heads =
        |[ours, theirs]: [u16; 2]| none.clone().number("ours", ours).number("theirs", theirs);
    let (id, args) = match *motive {
        Motive::Outflanks { arc, bonus } => {
            ("outflanks", none.word("arc", code(arc)).signed("bonus", bonus))
        }
        Motive::Attacks { kind, chance, expected } => (
            if kind == BlowKind::Shot { "shoots" } else { "strikes" },
            none.number("chance", percent(chance)).number("wounds", tenths(expected)),
        ),
        Motive::MayKill { figure, chance } => (
            "may-kill",
            who(figure).number("chance", percent(chance)).number("points", battle.bounty(figure)),
        ),
        // It was found by rolling, so its last digit would mean nothing.
        Motive::MayThrowOut { figure, chance } => {
            ("may-throw-out", who(figure).number("chance", percent((chance * 20.0).round() / 20.0)))
        }
        Motive::Catches { figure } => ("catches", who(figure)),
        Motive::Takes { claims, .. } => ("takes", heads(claims)),
        Motive::Holds { claims, .. } => ("holds", heads(claims)),
        Motive::Contests { .. } => ("contests", none),
        Motive::Faces { enemy } => ("faces", foe(enemy)),
        Motive::Shelters { leader, wholly: true } => ("shelters", who(leader)),
        Motive::Shelters { leader, wholly: false } => ("shields", who(leader)),
        Motive::Regroups { count } => ("regroups", none.count("count", count)),
        Motive::Keeps { figure } => ("keeps", who(figure)),
        Motive::Climbs => ("climbs", none),
        Motive::BreaksOff => ("breaks-off", none),
        Motive::Evades => ("evades", none),
        Motive::GetsInRange { target } => {
            ("in-range", none.text("unit", names.unit(battle.figure(target).unit)))
        }
        Motive::Pins { enemy } => ("pins", foe(enemy)),
        Motive::Deploys { distance, .. } => ("deploys", none.number("distance", tenths(distance))),
        Motive::HeadsFor { distance, .. } => ("heads", none.number("distance", tenths(distance))),
        Motive::Approaches { enemy, distance } => {
            ("approaches", foe(enemy).number("distance", tenths(distance)))
        }
        Motive::Waits { safe } => (if safe { "waits-safely" } else { "waits" }, none),
        Motive::Positional => ("positional", none),
        Motive::Strands { figure } => ("strands", who(figure)),
        Motive::GivesUp { .. } => ("gives-up", none),
        Motive::OpensSide { enemy, arc } => ("opens-side", foe(enemy).word("arc", code(arc))),
    };
    say(&format!("why-{id}"), &args)
}

/// A flag goes by where it lies from the middle of the table.
fn flag_args(battle: &Battle, flag: usize) -> Args {
    let (field, rules) = (battle.field(), battle.rules().victory);
    let from_middle = field.objectives[flag] / Point::new(field.width, field.depth) - 0.5;
    let way = if from_middle.length() < 0.1 { "middle" } else { wind(from_middle) };
    let scores = if battle.round() < rules.from_round { "later" } else { "now" };
    let args = Args::new().word("way", way).word("scores", scores);
    args.number("points", rules.objective).number("round", rules.from_round)
}

/// Dice never promise anything.
fn percent(chance: f64) -> f64 {
    (chance * 100.0).round().clamp(1.0, 99.0)
}

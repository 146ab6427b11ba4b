//! A motive in words.

use brick_bots::advice::Motive;
use brick_rules::{Battle, BlowKind, Point};
use brick_text::{Args, Names, Text, ability_name, area_name, code, goal_name, say};

use super::orders::{tenths, wind};

pub(super) fn word(motive: &Motive, battle: &Battle, names: &Names) -> Text {
    let none = motive.flag().map_or_else(Args::new, |flag| flag_args(battle, flag));
    let goal = motive.goal().and_then(|index| battle.mission().goals.get(index));
    let none = goal.into_iter().fold(none, |args, it| args.text("goal", goal_name(it)));
    let named = |ability| Args::new().text("ability", ability_name(ability, battle.lore()));
    let gate = |area| Args::new().text("area", area_name(battle, area));
    let who = |figure| none.clone().text("who", names.figure(battle, figure));
    let foe = |stand| Args::new().text("enemy", names.stand(battle, stand));
    let heads =
        |[ours, theirs]: [u16; 2]| none.clone().number("ours", ours).number("theirs", theirs);
    let (id, args) = match *motive {
        Motive::Outflanks { arc, bonus } => {
            ("outflanks", none.word("arc", code(arc)).signed("bonus", bonus))
        }
        Motive::Attacks { kind, chance, expected } => (
            match kind {
                BlowKind::Strike => "strikes",
                BlowKind::Shot => "shoots",
                BlowKind::Deed => "harms",
            },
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
        Motive::Aided { ability } => ("aided", named(ability)),
        Motive::Heals { figure, chance } => ("heals", with_chance(who(figure), chance)),
        Motive::Enchants { unit, ability, chance } => {
            ("enchants", with_chance(named(ability).text("unit", names.unit(unit)), chance))
        }
        Motive::Batters { area, chance: 0.0 } => ("weakens", gate(area)),
        Motive::Batters { area, chance } => ("batters", with_chance(gate(area), chance)),
        Motive::Opens { area, open, chance } => {
            (if open { "opens" } else { "shuts" }, with_chance(gate(area), chance))
        }
        Motive::Meets { .. } => ("meets", none),
        Motive::Denies { .. } => ("denies", none),
        Motive::Nears { distance, .. } => ("nears", none.number("distance", tenths(distance))),
        Motive::Hunts { figure, .. } => ("hunts", who(figure)),
        Motive::Guards { figure, .. } => ("guards", who(figure)),
        Motive::Arrives => ("arrives", none),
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
        Motive::Foiled { ability } => ("foiled", named(ability)),
        Motive::Endangers { figure, chance } => ("endangers", with_chance(who(figure), chance)),
        Motive::Forsakes { .. } => ("forsakes", none),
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
    let points = battle.objective_points(battle.round().max(rules.from_round));
    args.number("points", points).number("round", rules.from_round)
}

/// A deed that rolls no dice is sure.
fn with_chance(args: Args, chance: f64) -> Args {
    args.number("chance", if chance < 1.0 { percent(chance) } else { 100.0 })
}

/// Dice never promise anything.
fn percent(chance: f64) -> f64 {
    (chance * 100.0).round().clamp(1.0, 99.0)
}

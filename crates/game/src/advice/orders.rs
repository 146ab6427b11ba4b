//! An order in the words that a player would give it in.

use brick_rules::{
    Aims, Attempt, Battle, Blow, BlowKind, Encounter, Inches, Order, PartingBlow, Point, Pose,
    StandId, Target,
};
use brick_text::{Args, Names, Text, ability_name, area_name, code, say};

/// A shorter move is a turn on the spot.
const STILL: Inches = 0.05;

/// `battles` are the table before the order and after it. Bookkeeping has no words.
pub(super) fn word(order: &Order, battles: [&Battle; 2], names: &Names) -> Option<Text> {
    let ([before, after], none) = (battles, Args::new());
    let (deed, args) = match *order {
        Order::Aim { .. } | Order::EndMove { .. } => return None,
        Order::Move { stand, to } => return word_move(stand, to, before, names),
        Order::Deploy { to, .. } if before.round() > 0 => {
            ("arrive", none.word("facing", wind(to.facing.forward())))
        }
        Order::Deploy { to, .. } => ("deploy", none.number("distance", tenths(to.at.x))),
        Order::StepUp { figure } => ("step-up", none.text("who", names.figure(before, figure))),
        Order::Reform(_) => ("reform", none),
        Order::Climb(ref climb) => {
            let is_up = after.figure(*climb.figures.first()?).spot.wall.is_some();
            let who = listed(climb.figures.iter().map(|&it| names.figure(before, it)));
            (if is_up { "climb-up" } else { "climb-down" }, none.text("who", who))
        }
        Order::Attack { ref aims, .. } => attack(aims, before, names),
        Order::Deed(Attempt { figure, ability, target }) => {
            let target = match target {
                Target::Figure(it) => names.figure(before, it),
                Target::Area(it) => area_name(before, it),
            };
            let args = none.text("who", names.figure(before, figure)).text("target", target);
            ("use", args.text("ability", ability_name(ability, before.lore())))
        }
        Order::EndActivation { .. } if before.activation().is_none() => ("hold", none),
        Order::EndActivation { .. } => ("finish", none),
    };
    Some(say(&format!("advised-{deed}"), &args))
}

fn attack(aims: &Aims, battle: &Battle, names: &Names) -> (&'static str, Args) {
    let is_shot = |&aim| Blow::of(battle, aim).is_ok_and(|it| it.kind == BlowKind::Shot);
    let mut targets: Vec<_> = aims.iter().map(|it| it.target).collect();
    targets.sort();
    targets.dedup();
    let by_unit = targets.chunk_by(|&a, &b| battle.figure(a).unit == battle.figure(b).unit);
    let targets = by_unit.map(|figures| {
        let args = Args::new().text("unit", names.unit(battle.figure(figures[0]).unit));
        let figures = listed(figures.iter().map(|&it| names.figure(battle, it)));
        say("log-member", &args.text("figure", figures))
    });
    let deed = if aims.iter().all(is_shot) { "shoot" } else { "strike" };
    (deed, Args::new().text("targets", listed(targets)))
}

fn word_move(id: StandId, to: Pose, before: &Battle, names: &Names) -> Option<Text> {
    let from = pose_of(before, id)?;
    let Encounter { shuffles, withdraws, square_to, .. } = Encounter::of(before, id, to)?;
    let distance = from.at.distance(to.at);
    let args = Args::new().number("distance", tenths(distance));
    let (way, facing) = (wind(to.at - from.at), wind(to.facing.forward()));
    let args = args.word("way", way).word("facing", facing);
    let deed = match square_to {
        Some((enemy, _)) if shuffles => {
            say("advised-face", &args.text("enemy", names.stand(before, enemy.id)))
        }
        _ if distance < STILL => say("advised-turn", &args),
        Some((enemy, arc)) => {
            let arc = code(arc);
            let id = if withdraws { "advised-withdraw-into" } else { "advised-charge" };
            say(id, &args.text("enemy", names.stand(before, enemy.id)).word("arc", arc))
        }
        _ if shuffles => say("advised-shuffle", &args),
        _ if withdraws => say("advised-withdraw", &args),
        _ if way == facing => say("advised-advance", &args),
        _ => say("advised-move", &args),
    };
    let deed = match before.mover(id).ok().and_then(|it| it.parting_blow(to)) {
        Some(PartingBlow { figure, wounds }) => {
            let args = Args::new().text("who", names.figure(before, figure));
            say("advised-parting-blow", &args.number("wounds", wounds).text("deed", deed))
        }
        None => deed,
    };
    let StandId::Base(figure) = id else { return Some(deed) };
    Some(say(
        "advised-alone",
        &Args::new().text("who", names.figure(before, figure)).text("deed", deed),
    ))
}

/// A skirmisher who is still on his tray has no stand of his own.
pub(super) fn pose_of(battle: &Battle, stand: StandId) -> Option<Pose> {
    match stand {
        StandId::Tray(unit) => battle.unit(unit).tray.map(|it| it.pose),
        StandId::Base(figure) => Some(battle.figure(figure).spot.pose),
    }
}

/// The nearest of the eight winds to a direction.
pub(super) fn wind(way: Point) -> &'static str {
    const WINDS: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
    WINDS[(way.x.atan2(way.y).to_degrees() / 45.0).round().rem_euclid(8.0) as usize % 8]
}

pub(super) fn tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

/// Namesakes are counted: "Swordsman ×2, Captain".
fn listed(names: impl Iterator<Item = Text>) -> Text {
    let mut counted: Vec<(Text, usize)> = Vec::new();
    for name in names {
        match counted.iter_mut().find(|it| it.0 == name) {
            Some((_, count)) => *count += 1,
            None => counted.push((name, 1)),
        }
    }
    Text::each(|lang| {
        let one = |(name, count): &(Text, usize)| match count {
            1 => name.get(lang).to_owned(),
            _ => format!("{} ×{count}", name.get(lang)),
        };
        counted.iter().map(one).collect::<Vec<_>>().join(", ")
    })
}

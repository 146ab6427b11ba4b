//! The table from above, with where each thing stands.

use brick_rules::{Battle, Facing, Field, Ground, Point, Pose, Shape, Side, Slab};
use brick_text::{Args, Names, goal, goal_name, term};
use maud::{Markup, html};

use super::{Words, masthead};
use crate::svg::{self, block, disc, outlined, paint, placed};

/// In millimetres.
const ROOM: Point = Point::new(190.0, 128.0);
const COLUMNS: [&str; 5] = ["what", "size", "west", "south", "turned"];

/// Something that has a number on the map.
struct Spot {
    name: String,
    shape: Shape,
    /// The side whose ground it is, if it is only a line on the table.
    side: Option<Side>,
}

pub(super) fn map(battle: &Battle, names: &Names, words: &Words) -> Markup {
    let (spots, rounds) = (spots(battle, names, words), battle.rules().battle.rounds);
    html! {
        section.sheet.kit {
            (masthead(&words.say("map"), &words.say("map-note")))
            (drawing(battle, &spots, words))
            table.lined {
                thead { tr { th {} @for it in COLUMNS { th { (words.say(&format!("map-{it}"))) } } } }
                tbody { @for (number, it) in (1..).zip(&spots) { (row(number, it, words)) } }
            }
            @let mission = battle.mission();
            @if !mission.goals.is_empty() || !mission.arrivals.is_empty() { h3 { (words.say("map-mission")) } }
            @for it in &mission.goals {
                p { b { (words.of(&term("side", it.side))) ". " (words.of(&goal_name(it))) ": " } (words.of(&goal(it, battle.lore(), rounds))) }
            }
            @for it in mission.arrivals.iter().filter(|it| it.round > 0) {
                @let args = Args::new().text("unit", names.unit(it.unit)).number("round", it.round);
                p { b { (words.of(&term("side", battle.unit(it.unit).side))) ". " } (words.with("map-arrives", &args)) }
            }
        }
    }
}

fn spots(battle: &Battle, names: &Names, words: &Words) -> Vec<Spot> {
    let (field, mission, mut all) = (battle.field(), battle.mission(), Vec::new());
    let mut add = |name, shape, side| all.push(Spot { name, shape, side });
    for side in Side::BOTH {
        let depth = battle.rules().battle.deployment.min(field.depth);
        let y = [depth / 2.0, field.depth - depth / 2.0][side.index()];
        let edge = [Slab { at: Point::new(field.width / 2.0, y), depth, ..field.table() }];
        let own = &mission.zones[side.index()];
        for zone in if own.is_empty() { &edge[..] } else { own } {
            add(words.of(&term("print-map-zone", side)), zone.shape(), Some(side));
        }
    }
    field.walls.iter().for_each(|it| add(words.say("map-wall"), it.shape(), None));
    Ground::all(battle).for_each(|it| add(words.of(&it.kind.name), it.shape, None));
    field.objectives.iter().for_each(|&at| add(words.say("map-flag"), Shape::Disc(at, 0.0), None));
    for (it, zone) in mission.goals.iter().filter_map(|it| Some((it, it.zone?))) {
        add(
            words.with("map-goal", &Args::new().text("goal", goal_name(it))),
            zone.shape(),
            Some(it.side),
        );
    }
    for (unit, zone) in mission.arrivals.iter().filter_map(|it| Some((it.unit, it.zone?))) {
        let name = words.with("map-entry", &Args::new().text("unit", names.unit(unit)));
        add(name, zone.shape(), Some(battle.unit(unit).side));
    }
    all
}

fn row(number: usize, Spot { name, shape, .. }: &Spot, words: &Words) -> Markup {
    let (size, facing) = match *shape {
        Shape::Disc(_, radius) if radius > 0.0 => {
            (format!("⌀ {}", words.length(2.0 * radius)), Facing::new(0))
        }
        Shape::Disc(..) => (String::new(), Facing::new(0)),
        Shape::Block(pose, half) => (
            format!("{} × {}", words.length(2.0 * half.x), words.length(2.0 * half.y)),
            pose.facing,
        ),
    };
    html! {
        tr {
            td { span.number { (number) } }
            td.who { (name) }
            td { (size) }
            td { (words.length(shape.centre().x)) }
            td { (words.length(shape.centre().y)) }
            td { @if facing.degrees() != 0 { (facing.degrees()) "°" } }
        }
    }
}

fn drawing(battle: &Battle, spots: &[Spot], words: &Words) -> Markup {
    let Field { width, depth, .. } = *battle.field();
    let margin = Point::new(16.0, 7.0);
    // Inches to a millimetre of paper.
    let mm = (Point::new(width, depth) / (ROOM - 2.0 * margin)).max_element();
    let (from, size) =
        (Point::new(0.0, -depth) - margin * mm, Point::new(width, depth) + 2.0 * margin * mm);
    let step =
        [1.0, 2.0, 6.0, 12.0, 24.0, 60.0].into_iter().find(|it| it / mm > 17.0).unwrap_or(200.0);
    let ticks = |length: f64| (0..=(length / step) as u32).map(move |it| f64::from(it) * step);
    let say = |x: f64, y: f64, said: &str| svg::words(Point::new(x, y), 2.8 * mm, "", said);
    let mut labelled: Vec<Point> = Vec::new();
    let labels = spots.iter().map(|spot| {
        let mut at = match spot.shape {
            Shape::Block(pose, half) => {
                pose.offset((half - 3.0 * mm).max(Point::ZERO) * Point::new(-1.0, 1.0))
            }
            Shape::Disc(at, 0.0) => at - Point::X * 3.5 * mm,
            Shape::Disc(at, radius) => at + Point::Y * (radius * 0.6).max(4.0 * mm),
        };
        while labelled.iter().any(|it| it.distance(at) < 4.5 * mm) {
            at.x += 4.6 * mm;
        }
        labelled.push(at);
        at
    });
    html! {
        svg.map width=(format!("{:.1}mm", size.x / mm)) height=(format!("{:.1}mm", size.y / mm)) font-size="16"
            viewBox=(format!("{} {} {} {}", from.x, from.y, size.x, size.y)) role="img" aria-label=(words.say("map")) {
            (svg::terrain(battle, words.lang, 3.2 * mm))
            g stroke="#0004" stroke-width=(0.15 * mm) {
                @for x in ticks(width) { path d={ "M" (x) " 0v" (-depth) } {} }
                @for y in ticks(depth) { path d={ "M0 " (-y) "h" (width) } {} }
            }
            @for x in ticks(width) { (say(x, -3.5 * mm, &words.length(x))) }
            @for y in ticks(depth).skip(1) { (say(-8.0 * mm, y, &words.length(y))) }
            (say(width / 2.0, depth + 3.5 * mm, &words.say("map-north")))
            @for spot in spots {
                @if let (Some(side), Shape::Block(pose, half)) = (spot.side, spot.shape) {
                    g stroke-dasharray=(2.0 * mm) fill-opacity=".12" {
                        (outlined(paint(side), 0.4 * mm, placed(pose, block(half, 0.0, paint(side)))))
                    }
                }
            }
            @for &at in &battle.field().objectives {
                (placed(Pose::new(at, Facing::new(0)), html! { path.pennant transform={ "scale(" (mm) ")" } d="M0 0v-3h2.4v1.6h-2.4" {} }))
            }
            @for (number, at) in (1..).zip(labels) {
                (outlined("#1d1a24", 0.2 * mm, disc(at, 2.1 * mm, "#fff")))
                (say(at.x, at.y, &format!("{number}")))
            }
        }
    }
}

//! A position as an image of its own: plain shapes, with no script, font or outside file.

use brick_rules::{BASE_RADIUS, Ground, Shape, Status, TRAY_HALF, TerrainLook, judge};
use brick_rules::{Battle, Facing, Field, FigureId, Point, Pose, Side, Slab, Stand, StandId};
use brick_text::{Lang, Names};
use maud::{Markup, html};

use crate::marks::plates::{Plate, spread};
use crate::marks::{Layer, marks};
use crate::{Label, Mark, Marks, Shade};

const INK: &str = "#1d1a24";
const GOLD: &str = "#ffc61a";
const WHITE: &str = "#fff";
const PIXELS_AN_INCH: f64 = 35.0;
const PIXELS_WIDE: [f64; 2] = [640.0, 2400.0];
/// Renderers mangle type that is a fraction of a unit high, so it is set large and scaled down.
const TYPE_SIZE: f64 = 16.0;
const KEYS_IN_A_ROW: usize = 4;

/// A position with all that the rules say about it, as an SVG document.
pub fn verdict_svg(position: &Battle, names: &Names, lang: Lang) -> String {
    let judgement = judge(position);
    svg(&judgement.table, names, &marks(&judgement, Layer::VERDICT), lang)
}

/// A position with marks over it, as an SVG document. Each figure carries the first letters of
/// his profile's name, which a key under the table spells out.
pub fn svg(battle: &Battle, names: &Names, marks: &Marks, lang: Lang) -> String {
    let Field { width, depth, .. } = *battle.field();
    let size = (width / 40.0).min(0.5);
    let key: Vec<_> = names.profiles.iter().map(|it| it.name.get(lang)).collect();
    let height = fine(depth + size * (0.6 + 1.4 * key.len().div_ceil(KEYS_IN_A_ROW) as f64));
    let pixels = (width * PIXELS_AN_INCH).round().clamp(PIXELS_WIDE[0], PIXELS_WIDE[1]);
    let (over, under): (Vec<&Mark>, _) =
        marks.lines.iter().partition(|it| matches!(it, Mark::Blow { .. } | Mark::Run { .. }));
    let wanted: Vec<_> = marks.labels.iter().map(|it| Plate::wanted(it, lang, size)).collect();
    let labels: Vec<_> = marks.labels.iter().zip(spread(battle, &wanted)).collect();
    let image = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(pixels) height=((pixels * height / width).round())
            viewBox={ "0 " (-depth) " " (width) " " (height) }
            font-family="sans-serif" font-size=(TYPE_SIZE) text-anchor="middle" {
            title { (names.title.get(lang)) }
            rect y=(-depth) width=(width) height=(height) fill=(WHITE) {}
            (terrain(battle, lang, size))
            @for it in under { (mark(battle, it)) }
            @for it in battle.stands() { (stand(it)) }
            @for id in battle.figure_ids().filter(|&id| battle.figure(id).is_on_table()) {
                (figure(battle, id, key[battle.figure(id).profile.index()]))
            }
            @for it in over { (mark(battle, it)) }
            @for (at, rolls) in &marks.rolls { (badge(*at, rolls)) }
            @for ((it, plate), asked) in labels.iter().zip(&wanted) {
                @if plate.at.distance(asked.at) > size { (thread(it, plate)) }
            }
            @for (it, plate) in &labels { (label(it, plate, lang, size)) }
            @for (index, name) in key.iter().enumerate() {
                @let x = ((index % KEYS_IN_A_ROW) as f64 + 0.5) * width / KEYS_IN_A_ROW as f64;
                @let y = -size * (1.0 + 1.4 * (index / KEYS_IN_A_ROW) as f64);
                (words(Point::new(x, y), size * 0.8, INK, &format!("{}: {name}", initials(name))))
            }
        }
    };
    // XML has no way at all to write most control characters, or the last two of the first plane.
    let is_unwritable = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    image.into_string().replace(is_unwritable, " ") + "\n"
}

pub(crate) fn terrain(battle: &Battle, lang: Lang, size: f64) -> Markup {
    let field = battle.field();
    let slab =
        |it: &Slab, fill| placed(it.pose(), block(Point::new(it.width, it.depth) / 2.0, 0.0, fill));
    html! {
        (slab(&field.table(), "#cfe6bd"))
        @for it in &field.roads { (slab(it, "#e8dab4")) }
        @for it in Ground::all(battle) { (area(it.shape, tint(it.kind.look))) }
        @for it in &field.walls { (slab(it, "#b4b8bf")) }
        @for &at in &field.objectives { (disc(at, 0.3, GOLD)) }
        @for it in Ground::all(battle) { (words(it.shape.centre(), size * 0.8, INK, it.kind.name.get(lang))) }
    }
}

fn area(shape: Shape, fill: &str) -> Markup {
    match shape {
        Shape::Disc(at, radius) => disc(at, radius, fill),
        Shape::Block(pose, half) => placed(pose, block(half, 0.0, fill)),
    }
}

const fn tint(look: TerrainLook) -> &'static str {
    match look {
        TerrainLook::Rough => "#cdc79a",
        TerrainLook::Wood => "#8fbf7c",
        TerrainLook::Water => "#9ccbee",
        TerrainLook::Marsh => "#9db8a4",
        TerrainLook::Hill => "#dfd98c",
        TerrainLook::Rocks => "#c4beb6",
        TerrainLook::Gate => "#c99a66",
        TerrainLook::Shrine => "#e6d5ee",
    }
}

fn stand(stand: &Stand) -> Markup {
    let round = if matches!(stand.id, StandId::Base(_)) { stand.half() } else { 0.08 };
    let fill = if stand.steady { paint(stand.side) } else { GOLD };
    let drawing = html! {
        (block(Point::splat(stand.half()), round, fill))
        path d={ "M-.2 " (-stand.half()) "h.4l-.2-.22z" } fill=(WHITE) {}
    };
    placed(stand.spot.pose, outlined(INK, 0.03, drawing))
}

fn figure(battle: &Battle, id: FigureId, name: &str) -> Markup {
    let (figure, colour) = (battle.figure(id), paint(battle.side_of(id)));
    let ring = match figure.status {
        Status::Fugitive => colour,
        _ if battle.profile(id).is_leader() => GOLD,
        _ => "none",
    };
    let (at, scale) = (figure.spot.at(), battle.profile(id).radius() / BASE_RADIUS);
    let face = outlined(ring, 0.08, disc(at, fine(0.39 * scale), WHITE));
    html! { (face) (words(at, 0.3 * scale, colour, &initials(name))) }
}

fn mark(battle: &Battle, mark: &Mark) -> Markup {
    let radius_at = |at| {
        let figure = battle.figure_ids().find(|&it| battle.figure(it).spot.at() == at);
        figure.map_or(BASE_RADIUS, |it| battle.profile(it).radius())
    };
    let dashed = |it| html! { g stroke-dasharray=".2 .14" { (outlined(INK, 0.05, it)) } };
    match *mark {
        Mark::Arcs { pose, radius } => {
            let side = fine(radius * std::f64::consts::FRAC_1_SQRT_2);
            let path = format!("M0 0L-{side} -{side}A{radius} {radius} 0 0 1 {side} -{side}z");
            html! {
                @for (turn, fill) in [(0, WHITE), (90, GOLD), (180, "#ff5a36"), (270, GOLD)] {
                    @let arc = html! { path d=(path) fill=(fill) opacity=".6" {} };
                    (placed(Pose::new(pose.at, pose.facing.turned(turn)), arc))
                }
            }
        }
        Mark::Limit { stand: StandId::Base(_), pose, gap } => {
            dashed(disc(pose.at, radius_at(pose.at) + gap, "none"))
        }
        Mark::Limit { pose, gap, .. } => {
            placed(pose, dashed(block(Point::splat(TRAY_HALF + gap), gap, "none")))
        }
        Mark::Gap { from, to } => line(from, to),
        Mark::Blow { from, to } => {
            let ring = disc(to, fine(radius_at(to) - 0.07), "none");
            html! { (outlined(GOLD, 0.09, ring)) (arrow(from, to, 0.25, GOLD)) }
        }
        Mark::Run { from, to, joins } => html! {
            (dashed(disc(to, radius_at(from), "none")))
            (arrow(from, to, 0.55, if joins { GOLD } else { WHITE }))
        },
    }
}

fn line(from: Point, to: Point) -> Markup {
    html! { path d={ "M" (xy(from)) "L" (xy(to)) } stroke=(INK) stroke-width=".04" {} }
}

/// It stops `inset` short of each end, to leave the figures there in view.
fn arrow(from: Point, to: Point, inset: f64, fill: &str) -> Markup {
    let neck = (from.distance(to) - inset - 0.26).max(inset);
    let path = format!("M-.04 -{inset}V-{neck:.2}h-.1l.14-.26l.14 .26h-.1V-{inset}z");
    let shape = html! { path d=(path) fill=(fill) stroke=(INK) stroke-width=".02" {} };
    placed(Pose::new(from, Facing::towards(to - from)), shape)
}

/// Worn by the figure himself, since a melee has no room beside him.
fn badge(figure: Point, text: &str) -> Markup {
    let half = Point::new(0.08 * text.len() as f64 + 0.07, 0.16);
    plated(&Plate { at: figure - Point::Y * 0.32, half }, 0.26, [INK, GOLD], text)
}

/// Ties a label that had to move to the point it speaks of.
fn thread(label: &Label, plate: &Plate) -> Markup {
    // The point is just clear of its figure, and may be on his neighbour.
    let from = label.at - label.side.map_or(Point::ZERO, |it| it.facing().forward() * 0.42);
    let to = from.clamp(plate.at - plate.half * 0.7, plate.at + plate.half * 0.7);
    html! { (line(from, to)) (disc(from, 0.07, INK)) }
}

fn label(label: &Label, plate: &Plate, lang: Lang, size: f64) -> Markup {
    let colours = match label.shade {
        Shade::Plain => [INK, WHITE],
        Shade::Gold => [GOLD, INK],
        Shade::Bad => ["#8c1d14", WHITE],
    };
    plated(plate, size, colours, label.text.get(lang))
}

fn plated(&Plate { at, half }: &Plate, size: f64, [fill, ink]: [&str; 2], text: &str) -> Markup {
    let plate = placed(Pose::new(at, Facing::new(0)), block(half, half.y, fill));
    html! { (plate) (words(at, size, ink, text)) }
}

pub(crate) const fn paint(side: Side) -> &'static str {
    match side {
        Side::Red => "#c62a22",
        Side::Blue => "#1c5bc4",
    }
}

fn initials(name: &str) -> String {
    name.chars().take(3).collect()
}

/// No eye sees less than a hundredth of an inch.
fn fine(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

/// North is up, so SVG's y is the table's negated.
fn xy(point: Point) -> String {
    format!("{:.2} {:.2}", point.x, -point.y)
}

pub(crate) fn placed(pose: Pose, inner: Markup) -> Markup {
    html! { g transform={ "translate(" (xy(pose.at)) ") rotate(" (pose.facing.degrees()) ")" } { (inner) } }
}

pub(crate) fn outlined(colour: &str, width: f64, inner: Markup) -> Markup {
    html! { g stroke=(colour) stroke-width=(width) { (inner) } }
}

pub(crate) fn block(half: Point, round: f64, fill: &str) -> Markup {
    let [x, y, width, height, round] =
        [-half.x, -half.y, 2.0 * half.x, 2.0 * half.y, round].map(fine);
    html! { rect x=(x) y=(y) width=(width) height=(height) rx=(round) fill=(fill) {} }
}

pub(crate) fn disc(at: Point, radius: f64, fill: &str) -> Markup {
    html! { circle cx=(fine(at.x)) cy=(fine(-at.y)) r=(radius) fill=(fill) {} }
}

pub(crate) fn words(at: Point, size: f64, fill: &str, text: &str) -> Markup {
    let transform = format!("translate({}) scale({:.4})", xy(at), size / TYPE_SIZE);
    html! { text transform=(transform) y="5.5" fill=(fill) { (text) } }
}

//! Bricks drawn from a corner, as building instructions show them. A drawing unit is a stud.

use std::fmt::Write;

use brick_kit::{Colour, Piece};
use brick_rules::Point;
use maud::{Markup, html};

const PLATE: f64 = 0.4;
/// The radius and the height of a stud.
const STUD: [f64; 2] = [0.3, 0.2];
/// Half the width and half the height of a circle of radius 1 that lies flat.
const OVAL: Point = Point::new(1.225, 0.707);

/// Seen from the south-west, so that x runs up to the right and y up to the left.
fn seen(x: f64, y: f64, z: f64) -> Point {
    Point::new((x - y) * 0.866, -(x + y) * 0.5 - z)
}

fn corner(piece: &Piece, of: [i32; 3]) -> Point {
    let [x, y, z] = [0, 1, 2].map(|it| f64::from(piece.at[it] + of[it] * piece.size[it]));
    seen(x, y, z * PLATE)
}

/// What is `built` already is drawn pale, so that the `new` pieces stand out. It is drawn at
/// `scale` millimetres to a stud, or smaller if it would not fit within `room`.
pub(super) fn picture(built: &[Piece], new: &[Piece], scale: f64, room: [f64; 2]) -> Markup {
    let corners = built
        .iter()
        .chain(new)
        .flat_map(|it| [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 1]].map(|of| corner(it, of)));
    let (least, most) =
        corners.fold((Point::MAX, Point::MIN), |(least, most), it| (least.min(it), most.max(it)));
    let (from, size) = (least - 0.2, most - least + 0.4);
    let scale = (Point::from(room) / size).min_element().min(scale);
    html! {
        svg.bricks width=(format!("{:.1}mm", size.x * scale)) height=(format!("{:.1}mm", size.y * scale))
            viewBox=(format!("{:.2} {:.2} {:.2} {:.2}", from.x, from.y, size.x, size.y))
            stroke-width=(format!("{:.3}", 0.17 / scale)) aria-hidden="true" {
            g.built { @for it in far_to_near(built) { (piece(it, built, new, true)) } }
            @for it in far_to_near(new) { (piece(it, built, new, false)) }
        }
    }
}

/// Layer by layer, and within a layer each after all that it could hide.
fn far_to_near(pieces: &[Piece]) -> Vec<&Piece> {
    let is_behind =
        |a: &Piece, b: &Piece| [0, 1].iter().all(|&it| a.at[it] + a.size[it] > b.at[it]);
    let (mut left, mut order) = (Vec::from_iter(pieces), Vec::new());
    left.sort_by_key(|it| (it.at[2], -it.at[0] - it.at[1]));
    while let Some(lowest) = left.first().map(|it| it.at[2]) {
        let layer = || left.iter().take_while(|it| it.at[2] == lowest);
        let next = layer().position(|a| layer().all(|b| a == b || !is_behind(b, a)));
        order.push(left.remove(next.unwrap_or(0)));
    }
    order
}

fn piece(piece: &Piece, built: &[Piece], new: &[Piece], is_pale: bool) -> Markup {
    let Piece { at, size, round, colour } = *piece;
    let face = |corners: [[i32; 3]; 4]| {
        let points =
            corners.map(|it| corner(piece, it)).map(|it| format!("{:.2} {:.2}", it.x, it.y));
        format!("M{}z", points.join("L"))
    };
    let top = at[2] + size[2];
    let above: Vec<_> = built.iter().chain(new).filter(|it| it.at[2] == top).collect();
    let mut studs = [String::new(), String::new()];
    for (x, y) in (0..size[0] * size[1]).map(|it| (at[0] + it % size[0], at[1] + it / size[0])) {
        let holds = |it: &&Piece| {
            (0..it.size[0]).contains(&(x - it.at[0])) && (0..it.size[1]).contains(&(y - it.at[1]))
        };
        if !above.iter().any(holds) {
            let foot = seen(f64::from(x) + 0.5, f64::from(y) + 0.5, f64::from(top) * PLATE);
            cylinder(&mut studs, foot, STUD);
        }
    }
    let fill = |light| shade(colour, light, is_pale);
    let drum = |[side, lid]: &[String; 2]| {
        html! {
            @if !side.is_empty() { path d=(side) fill=(fill(0.8)) {} path d=(lid) fill=(fill(1.0)) {} }
        }
    };
    html! {
        @if round {
            @let mut body = [String::new(), String::new()];
            @let foot = corner(piece, [0, 0, 0]).midpoint(corner(piece, [1, 1, 0]));
            @let () = cylinder(&mut body, foot, [f64::from(size[0]) / 2.0, f64::from(size[2]) * PLATE]);
            (drum(&body))
        } @else {
            path d=(face([[0, 0, 0], [0, 1, 0], [0, 1, 1], [0, 0, 1]])) fill=(fill(0.86)) {}
            path d=(face([[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]])) fill=(fill(0.72)) {}
            path d=(face([[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]])) fill=(fill(1.0)) {}
        }
        g.studs { (drum(&studs)) }
    }
}

/// Adds to the path of sides and to the path of lids.
fn cylinder([side, lid]: &mut [String; 2], foot: Point, [radius, height]: [f64; 2]) {
    let Point { x: across, y: deep } = OVAL * radius;
    let (x, y, wide) = (foot.x - across, foot.y - height, 2.0 * across);
    let arc = format!("a{across:.2} {deep:.2} 0 0 0");
    write!(side, "M{x:.2} {y:.2}v{height:.2}{arc} {wide:.2} 0v-{height:.2}").ok();
    write!(lid, "M{x:.2} {y:.2}{arc} {wide:.2} 0{arc}-{wide:.2} 0").ok();
}

fn shade(colour: Colour, light: f64, is_pale: bool) -> String {
    let white = if is_pale { 0.6 } else { 0.0 };
    let [r, g, b] =
        colour.ink().map(|it| (f64::from(it) * light * (1.0 - white) + 255.0 * white) as u8);
    format!("#{r:02x}{g:02x}{b:02x}")
}

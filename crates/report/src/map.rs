//! The table from above, shaded where things happened.

use std::fmt::Write;

use brick_lab::Map;
use brick_rules::{Field, Pose, Shape};
use maud::{Markup, html};

const SHADES: usize = 6;
/// The pennant of an objective, in inches, with north up.
const FLAG: &str = "v1.5l1.1-.4-1.1-.4";

fn outline(class: &str, shape: Shape) -> Markup {
    match shape {
        Shape::Disc(at, radius) => html! { circle class=(class) cx=(at.x) cy=(at.y) r=(radius) {} },
        Shape::Block(Pose { at, facing }, half) => {
            let place = format!("translate({} {}) rotate({})", at.x, at.y, -facing.degrees());
            html! {
                rect class=(class) transform=(place) x=(-half.x) y=(-half.y) width=(2.0 * half.x) height=(2.0 * half.y) {}
            }
        }
    }
}

/// One path for each shade. The square root keeps thinly used ground visible.
fn shades(map: &Map, counts: &[u64]) -> [String; SHADES] {
    let (most, cell) = (counts.iter().copied().max().unwrap_or(0) as f64, map.cell);
    let mut paths = [const { String::new() }; SHADES];
    for (square, &count) in counts.iter().enumerate().filter(|it| *it.1 > 0) {
        let shade = ((count as f64 / most).sqrt() * SHADES as f64).ceil() as usize;
        let [x, y] = [square % map.columns, square / map.columns].map(|it| it as f64 * cell);
        write!(paths[shade.clamp(1, SHADES) - 1], "M{x} {y}h{cell}v{cell}h-{cell}z").ok();
    }
    paths
}

/// A table with layers of counts, each named by its class and shaded against its own busiest square.
pub(crate) fn table(label: &str, field: &Field, map: &Map, layers: &[(&str, &[u64])]) -> Markup {
    let Field { width, depth, .. } = *field;
    html! {
        svg.map viewBox={ "0 0 " (width) " " (depth) } role="img" aria-label=(label) {
            g transform={ "matrix(1 0 0 -1 0 " (depth) ")" } {
                rect.ground width=(width) height=(depth) {}
                @for (class, counts) in layers {
                    @for (shade, path) in shades(map, counts).iter().enumerate().filter(|it| !it.1.is_empty()) {
                        path class={ (class) " shade-" (shade + 1) } d=(path) {}
                    }
                }
                @for area in &field.areas { (outline("area", area.shape())) }
                @for slab in &field.walls { (outline("wall", slab.shape())) }
                @for flag in &field.objectives { path.flag d={ "M" (flag.x) " " (flag.y) (FLAG) } {} }
                line.edge.red-side x2=(width) {}
                line.edge.blue-side x2=(width) y1=(depth) y2=(depth) {}
            }
        }
    }
}

//! Things to cut out and lay on the table. A drawing unit is a millimetre.

use brick_rules::{BASE_RADIUS, Place, TRAY_HALF};
use brick_text::Measure;
use maud::{Markup, html};

use super::{Words, masthead};

const INCH: f64 = 25.4;
const STUD: f64 = 8.0;
const TRAY: f64 = TRAY_HALF * INCH;
const BASE: f64 = BASE_RADIUS * INCH;
/// Half the side of the arc template.
const ARCS: f64 = 56.0;
const STRIP_INCHES: u32 = 6;
const STRIPS: u32 = 3;

pub(super) fn templates(words: &Words) -> Markup {
    let caption = |x: f64, y: f64, id| html! { text.caption x=(x) y=(y) { (words.say(id)) } };
    html! {
        section.sheet.templates {
            (masthead(&words.say("templates"), &words.say("templates-note")))
            svg width="190mm" height="242mm" viewBox="0 0 190 242" role="img" aria-label=(words.say("templates")) {
                (at(1.0, 7.0, html! { path.cut d="M0-2v4M100-2v4M0 0h100" {} }))
                text.note x="104" y="8" { (words.say("check-scale")) }
                (caption(1.0, 18.0, "arcs"))
                (at(1.0 + ARCS, 21.0 + ARCS, arcs(words)))
                (caption(189.0 - 2.0 * TRAY, 18.0, "trays"))
                @for y in [21.0 + TRAY, 21.0 + 2.0 * ARCS - TRAY] { (at(189.0 - TRAY, y, tray(words))) }
                (caption(1.0, 141.0, "bases"))
                @for index in 0..6 { (at(1.0 + BASE + f64::from(index) * 32.52, 144.0 + BASE, base(BASE))) }
                (caption(1.0, 178.0, if words.lengths == Measure::Cm { "ruler-cm" } else { "ruler" }))
                @for index in 0..STRIPS { (at(1.0, 181.0 + f64::from(index) * 20.5, strip(index, words))) }
            }
        }
    }
}

fn at(x: f64, y: f64, drawing: Markup) -> Markup {
    html! { g transform=(format!("translate({x:.2} {y:.2})")) { (drawing) } }
}

fn square(class: &str, half: f64) -> Markup {
    html! { rect class=(class) x=(-half) y=(-half) width=(2.0 * half) height=(2.0 * half) {} }
}

/// Points to the front from just inside an edge, so that cutting leaves it on.
fn arrow(edge: f64) -> Markup {
    html! { path.solid d=(format!("M0 {:.2}l2.4 3.4h-4.8z", 0.8 - edge)) {} }
}

fn tray(words: &Words) -> Markup {
    html! {
        (square("cut", TRAY))
        @for place in Place::ALL.map(|it| it.offset() * INCH) {
            circle.faint cx=(place.x) cy=(place.y) r="10" {}
        }
        (arrow(TRAY))
        text y="1" { (words.length(2.0 * TRAY_HALF)) "×" (words.length(2.0 * TRAY_HALF)) }
    }
}

/// Its diagonals mark a lone figure's arcs.
fn base(radius: f64) -> Markup {
    let corner = radius * std::f64::consts::FRAC_1_SQRT_2;
    html! { (diagonals("faint", corner)) circle.cut r=(radius) {} (arrow(radius)) }
}

/// A drawing of its own, for a base whose radius is given in inches.
pub(super) fn large_base(radius: f64) -> Markup {
    let half = radius * INCH + 1.0;
    let side = format!("{:.2}", 2.0 * half);
    html! {
        svg width={ (side) "mm" } height={ (side) "mm" } viewBox={ "0 0 " (side) " " (side) } aria-hidden="true" {
            (at(half, half, base(radius * INCH)))
        }
    }
}

fn diagonals(class: &str, to: f64) -> Markup {
    html! { path class=(class) d=(format!("M-{to:.2}-{to:.2}L{to:.2} {to:.2}M{to:.2}-{to:.2}L-{to:.2} {to:.2}")) {} }
}

fn arcs(words: &Words) -> Markup {
    let arcs = [(0, "front"), (90, "flank"), (180, "rear"), (270, "flank")];
    html! {
        (square("cut", ARCS))
        (diagonals("diagonal", ARCS))
        (square("seat", TRAY))
        circle.faint r=(BASE) {}
        (arrow(TRAY))
        text y="1" { (words.say("seat")) }
        @for (turn, arc) in arcs {
            // The rear is read from behind the unit, where its owner sits.
            @let (turn, y) = if turn == 180 { (0, 40.0) } else { (turn, -42.0) };
            g transform={ "rotate(" (turn) ") translate(0 " (y) ")" } {
                text.arc { (words.say(&format!("arc-{arc}"))) }
                text y="6" { (words.say(&format!("arc-{arc}-targets"))) }
            }
        }
    }
}

/// One length of the ruler: inches along its upper edge, studs or centimetres along its lower.
fn strip(index: u32, words: &Words) -> Markup {
    const HEIGHT: f64 = 18.0;
    let length = f64::from(STRIP_INCHES) * INCH;
    let start = f64::from(index) * length;
    let eighths = (1..STRIP_INCHES * 8).map(|it| (it, f64::from(it) * INCH / 8.0));
    let step = if words.lengths == Measure::Cm { 10.0 } else { STUD };
    let studs = (1..).map(|it| (it, f64::from(it) * step - start));
    let studs = studs.skip_while(|it| it.1 <= 0.0).take_while(|it| it.1 < length);
    html! {
        @if index + 1 < STRIPS {
            path.faint d=(format!("M{length:.2} 0l14 2v14l-14 2")) {}
            text x=(format!("{:.2}", length + 7.0)) y="10" { (words.say("glue")) }
        }
        rect.cut width=(format!("{length:.2}")) height=(HEIGHT) {}
        @for (eighth, x) in eighths {
            @let tick = [1.3, 2.0, 3.0, 4.5][eighth.trailing_zeros().min(3) as usize];
            (at(x, 0.0, html! {
                path.tick d={ "M0 0v" (tick) } {}
                @if eighth % 8 == 0 { text.inch y="8.6" { (index * STRIP_INCHES + eighth / 8) } }
            }))
        }
        text.inch.last x=(format!("{:.2}", length - 1.0)) y="8.6" { ((index + 1) * STRIP_INCHES) "″" }
        @for (stud, x) in studs {
            (at(x, HEIGHT, html! {
                path.tick d="M0 0v-2.5" {}
                @if (2.0..length - 2.0).contains(&x) { text.stud y="-3.4" { (stud) } }
            }))
        }
    }
}

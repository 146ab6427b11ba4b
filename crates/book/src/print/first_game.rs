//! A child's first game on one sheet: six pictures, with a line or two under each. They are seen
//! from above, and a drawing unit is a tenth of an inch.

use brick_kit::{stick, tray};
use brick_rules::Side::{Blue, Red};
use brick_rules::{Battle, Facing, FigureId, Place, Point, Pose, Side};
use maud::{Markup, html};

use super::bricks::picture;
use super::{Words, masthead};

const INCH: f64 = 10.0;

pub(super) fn sheet(battle: &Battle, words: &Words) -> Markup {
    let (rules, knight, field) = (battle.rules(), battle.profile(FigureId(0)), battle.field());
    let needs = |bonus: i8| (i32::from(knight.defence) - i32::from(bonus)).clamp(2, 6);
    let needs = [0, rules.chapter.flank_bonus, rules.chapter.rear_bonus].map(needs);
    let args = (words.settings.clone().number("speed", knight.speed))
        .number("width", field.width)
        .number("depth", field.depth);
    let panels = [
        ("build", build()),
        ("set", scene(set_up())),
        ("move", scene(marching(knight.speed))),
        ("strike", scene(striking(needs))),
        ("flee", scene(fleeing(rules.knock_back.distance))),
        ("win", scene(winning(battle))),
    ];
    html! {
        section.sheet.first {
            (masthead(&words.say("first"), &words.say("first-note")))
            ol {
                @for (number, (id, drawing)) in (1..).zip(panels) {
                    li {
                        h3 { span.number { (number) } (words.say(&format!("first-{id}"))) }
                        (drawing)
                        p { (words.with(&format!("first-{id}-text"), &args)) }
                    }
                }
            }
            footer { b { (words.say("first-grown-up")) } " " (words.with("first-grown-up-text", &args)) }
        }
    }
}

fn scene(drawing: Markup) -> Markup {
    html! { svg.scene viewBox="0 0 130 70" aria-hidden="true" { rect.grass width="130" height="70" rx="3" {} (drawing) } }
}

fn at(x: f64, y: f64, turn: i32, scale: f64, drawing: Markup) -> Markup {
    html! { g transform={ "translate(" (x) " " (y) ") rotate(" (turn) ") scale(" (scale) ")" } { (drawing) } }
}

const fn colour(side: Side) -> &'static str {
    ["red", "blue"][side.index()]
}

/// He stands upright however his tray is turned, so that a child knows him.
fn knight(side: Side) -> Markup {
    html! {
        g.knight {
            path.steel d="M-1.7 2.2h1.3v2.2h-1.3zM.4 2.2h1.3v2.2H.4zM2.9.2v-4l.5-.9l.5.9v4z" {}
            path.(colour(side)) d="M-1.7-1.2h3.4l.5 3.9h-4.4z" {}
            path d="M2.3.2h2.2M3.4.2v1.1h-1.5" {}
            circle.face cy="-2.4" r="1.6" {}
            path.steel d="M-1.8-2.7a1.8 2.1 0 0 1 3.6 0z" {}
            path d="M-.6-2v.1M.6-2v.1" {}
            path.gold d="M-3.9-.9h2.8v1.8q0 1.4-1.4 2.1q-1.4-.7-1.4-2.1z" {}
        }
    }
}

/// A tray that faces some way, with its first so many places taken.
fn unit(side: Side, facing: i32, men: usize) -> Markup {
    let pose = Pose::new(Point::ZERO, Facing::new(facing));
    let places = Place::ALL
        .iter()
        .take(men)
        .map(|it| pose.offset(it.offset() * 0.9 - Point::Y * 0.1) * INCH);
    let tray = html! {
        rect.plate.(colour(side)) x="-10" y="-10" width="20" height="20" rx="1" {}
        rect.white x="-10" y="-10" width="20" height="2" {}
    };
    html! { (at(0.0, 0.0, facing, 1.0, tray)) @for it in places { (at(it.x, -it.y, 0, 0.92, knight(side))) } }
}

/// It points to the right.
fn arrow(length: f64) -> Markup {
    html! { path.arrow d={ "M0-1.2H" (length - 4.0) "v-2l4 3.2l-4 3.2v-2H0z" } {} }
}

fn stripes(inches: f64) -> Markup {
    html! {
        @for it in 0..inches as u32 {
            @let x = f64::from(it) * INCH;
            rect.(["white", "red"][it as usize % 2]) x=(x) width=(INCH) height="6" {}
            text.light[it % 2 == 1] x=(x + INCH / 2.0) y="4.8" { (it + 1) }
        }
    }
}

fn flag() -> Markup {
    html! { ellipse.gold rx="3" ry="1.4" {} path d="M0 0v-14" {} path.gold d="M0-14h9l-2.5 3l2.5 3h-9z" {} }
}

fn die(face: i32) -> Markup {
    // Each pip but the middle one has its twin across the die.
    let pairs = [(2, [-2, 2]), (4, [2, 2]), (6, [2, 0])].into_iter().filter(|it| face >= it.0);
    html! {
        rect.white x="-4" y="-4" width="8" height="8" rx="1.5" {}
        @if face % 2 == 1 { circle.pip r=".75" {} }
        @for (_, [x, y]) in pairs { @for way in [1, -1] { circle.pip cx=(x * way) cy=(y * way) r=".75" {} } }
    }
}

/// The faces that hit, in a row about its middle.
fn hits(least: i32) -> Markup {
    html! { @for face in least..=6 { (at(f64::from(2 * face - least - 6) * 4.4, 0.0, 0, 1.0, die(face))) } }
}

fn build() -> Markup {
    let thing = |drawing: Markup, count: u8| html! { figure { (drawing) b { "×" (count) } } };
    let small =
        |drawing| html! { svg.small viewBox="-8 -8 16 16" aria-hidden="true" { (drawing) } };
    html! {
        div.things {
            @for side in Side::BOTH {
                (thing(picture(&[], &tray(side).pieces, 2.2, [26.0, 18.0]), 2))
                (thing(small(at(0.0, 0.0, 0, 1.6, knight(side))), 8))
            }
            (thing(picture(&[], &stick().pieces, 2.0, [36.0, 22.0]), 1))
            (thing(small(at(-2.0, 6.0, 0, 0.95, flag())), 1))
            (thing(small(at(0.0, 0.0, 0, 1.3, die(5))), 2))
        }
    }
}

fn set_up() -> Markup {
    html! {
        @for y in [18.0, 52.0] { (at(15.0, y, 0, 1.0, unit(Red, 90, 4))) (at(115.0, y, 0, 1.0, unit(Blue, -90, 4))) }
        (at(65.0, 42.0, 0, 1.3, flag()))
    }
}

fn marching(speed: f64) -> Markup {
    let end = 30.0 + speed * INCH;
    html! {
        g opacity=".35" { (at(20.0, 26.0, 0, 1.0, unit(Red, 90, 4))) }
        (at(34.0, 26.0, 0, 1.0, arrow(end - 58.0)))
        (at(end - 10.0, 26.0, 0, 1.0, unit(Red, 90, 4)))
        path.guide d={ "M30 14v36M" (end) " 14v36" } {}
        (at(30.0, 46.0, 0, 1.0, stripes(speed)))
    }
}

fn striking([front, flank, rear]: [i32; 3]) -> Markup {
    html! {
        (at(58.0, 35.0, 0, 1.0, unit(Blue, 0, 4)))
        (at(58.0, 15.0, 90, 1.0, arrow(9.0)))
        (at(58.0, 8.0, 0, 1.0, hits(front)))
        (at(85.0, 35.0, 180, 1.0, arrow(15.0)))
        (at(107.0, 35.0, 0, 1.0, hits(flank)))
        (at(37.0, 35.0, 0, 1.0, arrow(9.0)))
        (at(19.0, 35.0, 0, 0.92, hits(flank)))
        (at(58.0, 55.5, -90, 1.0, arrow(9.0)))
        (at(58.0, 62.0, 0, 1.0, hits(rear)))
    }
}

fn fleeing(thrown: f64) -> Markup {
    let landed = 47.0 + thrown * INCH;
    html! {
        (at(12.0, 24.0, 0, 1.0, unit(Red, 90, 4)))
        (at(32.0, 24.0, 0, 1.0, unit(Blue, -90, 3)))
        path.burst d="M22 2l2 4l4-2l-1 4l4 2l-5 1l1 4l-4-3l-3 3v-4l-5-1l4-3l-2-3l4 1z" {}
        (at(42.0, 5.0, 0, 1.0, stripes(thrown)))
        (at(44.0, 20.0, 0, 1.0, arrow(landed - 51.0)))
        (at(landed, 20.0, 20, 1.4, knight(Blue)))
        text.cry x=(landed + 9.0) y="19" { "!" }
        (at(landed, 28.0, 90, 1.0, arrow(17.0)))
        (at(landed, 57.0, 0, 1.0, unit(Blue, 0, 3)))
        path.saved d=(format!("M{} 56l4 5l8-11", landed + 14.0)) {}
    }
}

fn winning(battle: &Battle) -> Markup {
    let rules = battle.rules();
    let stars = |count: u8| {
        html! {
            text.cry y="4" { "=" }
            @for it in 0..count {
                (at(13.0 + 12.0 * f64::from(it), 0.0, 0, 1.0, html! { path.gold d="M0-6l1.8 3.8l4 .5l-3 2.9l.8 4.1l-3.6-2l-3.6 2l.8-4.1l-3-2.9l4-.5z" {} }))
            }
        }
    };
    html! {
        @for it in 0..rules.battle.rounds {
            @let x = 20.0 + 30.0 * f64::from(it);
            circle.white cx=(x) cy="13" r="8" {}
            text.cry x=(x) y="17" { (it + 1) }
        }
        (at(14.0, 47.0, 80, 2.0, knight(Blue)))
        (at(30.0, 47.0, 0, 1.0, stars(rules.victory.warrior)))
        (at(74.0, 56.0, 0, 1.3, flag()))
        (at(93.0, 47.0, 0, 1.0, stars(battle.objective_points(rules.battle.rounds))))
    }
}

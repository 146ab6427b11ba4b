//! The booklet's first pages: what to find and what to build, and how.

use std::collections::BTreeMap;

use brick_files::{ArmyUnit, Scenario};
use brick_kit::{Build, Layout, Lot, Piece, Subject};
use brick_rules::Side;
use brick_text::{Args, term};
use maud::{Markup, html};

use super::bricks::picture;
use super::{Words, masthead};

/// Of walls, and of gates. The rest are built in the same way.
const MOST_SHOWN: usize = 2;
/// A model of more pieces is too fine to draw.
const MOST_DRAWN: usize = 600;
const LACKS: [&str; 6] = ["colour", "long", "plate", "wall", "area", "base"];

pub(super) fn needs(
    scenario: &Scenario,
    layout: &Layout,
    units: &[Vec<&ArmyUnit>; 2],
    words: &Words,
) -> Markup {
    let table =
        Args::new().number("width", scenario.field.width).number("depth", scenario.field.depth);
    html! {
        section.sheet.kit {
            (masthead(&words.of(&scenario.name), &words.say("kit")))
            p.lead { (words.of(&scenario.about)) }
            h3 { (words.say("kit-start")) }
            ol.numbered { @for it in 1..=5 { li { (words.with(&format!("kit-start-{it}"), &table)) } } }
            h3 { (words.say("kit-figures")) }
            @for side in Side::BOTH { (figures(side, &units[side.index()], words)) }
            h3 { (words.say("kit-build")) }
            div.gallery { @for it in in_order(layout) { (finished(it, words)) } }
            div.parts {
                h3 { (words.say("kit-parts")) }
                ul {
                    @for it in layout.lots() {
                        li { (lot(it, false)) span { (words.of(&it.part.name())) small { (words.of(&it.colour.name())) } } }
                    }
                }
            }
            h3 { (words.say("kit-lacking")) }
            ul.lacking { @for it in LACKS { li { (words.say(&format!("kit-lacking-{it}"))) } } }
        }
    }
}

/// The quick ones first.
fn in_order(layout: &Layout) -> Vec<&Build> {
    let mut builds = Vec::from_iter(&layout.builds);
    builds.sort_by_key(|it| match it.subject {
        Subject::Tray(_) => 0,
        Subject::Stick => 1,
        Subject::Flag => 2,
        Subject::Wall => 3,
        Subject::Gate => 4,
        Subject::Area(_) => 5,
    });
    builds
}

fn figures(side: Side, units: &[&ArmyUnit], words: &Words) -> Markup {
    let mut counts = BTreeMap::<_, usize>::new();
    let members = units.iter().flat_map(|it| it.members());
    members.for_each(|it| *counts.entry(words.of(&it.name.name)).or_default() += 1);
    let all = counts.iter().map(|(name, count)| format!("{name}\u{a0}×{count}"));
    html! {
        p { b { (words.of(&term("side", side))) ", " (counts.values().sum::<usize>()) ": " } (all.collect::<Vec<_>>().join(", ")) }
    }
}

fn caption(Build { subject, model, places }: &Build, words: &Words) -> Markup {
    let size = Args::new().number("width", model.size[0]).number("depth", model.size[1]);
    html! {
        b { (words.of(&subject.name())) @if !places.is_empty() { "\u{a0}×" (places.len()) } } " "
        small { (words.with("kit-studs", &size)) @if places.is_empty() { " · " (words.say("kit-spare")) } }
    }
}

fn finished(build: &Build, words: &Words) -> Markup {
    html! {
        figure {
            @if build.model.pieces.len() <= MOST_DRAWN { (picture(&[], &build.model.pieces, 2.2, [30.0, 20.0])) }
            figcaption { (caption(build, words)) }
        }
    }
}

pub(super) fn steps(layout: &Layout, words: &Words) -> Markup {
    let (mut shown, spares) = (Vec::<&Build>::new(), layout.spares());
    for build in in_order(layout) {
        let alike = shown.iter().filter(|it| it.subject == build.subject).count();
        let is_obvious = matches!(build.subject, Subject::Area(_) | Subject::Tray(Side::Blue));
        if !is_obvious && alike < MOST_SHOWN && build.model.pieces.len() <= MOST_DRAWN {
            shown.push(build);
        }
    }
    html! {
        section.sheet.kit {
            (masthead(&words.say("kit-steps"), &words.say("kit-steps-note")))
            div.manuals { @for it in shown.into_iter().chain(&spares) { (manual(it, words)) } }
        }
    }
}

fn manual(build: &Build, words: &Words) -> Markup {
    let (note, width) = match build.subject {
        Subject::Tray(_) => ("tray", 34.0),
        Subject::Stick => ("stick", 42.0),
        Subject::Flag => ("flag", 19.0),
        Subject::Gate => ("gate", 32.0),
        // Five steps to a row, or three.
        Subject::Wall | Subject::Area(_) if build.model.size[0] <= 21 => ("wall", 34.0),
        Subject::Wall | Subject::Area(_) => ("wall", 58.0),
    };
    let (steps, mut built) = (build.model.steps(), Vec::<Piece>::new());
    let [long, short] = build.model.size.map(f64::from);
    // The same for every step, though the model grows.
    let scale = (width / (0.87 * (long + short))).min(3.0);
    let pictures = steps.iter().map(|step| {
        let drawn = picture(&built, step, scale, [width, f64::INFINITY]);
        built.extend(step);
        drawn
    });
    html! {
        div.manual.(note) {
            h3 { (caption(build, words)) }
            p { (words.say(&format!("kit-note-{note}"))) }
            ol {
                @for ((number, step), drawn) in (1..).zip(&steps).zip(pictures) {
                    li { div.takes { span.number { (number) } @for it in Lot::all(step) { (lot(it, true)) } } (drawn) }
                }
            }
        }
    }
}

fn lot(Lot { part, colour, count }: Lot, with_size: bool) -> Markup {
    let piece = Piece { at: [0; 3], size: part.size, round: part.round, colour };
    html! { span.lot { (picture(&[], &[piece], 1.2, [11.0, 8.0])) span { b { "×" (count) } @if with_size { small { (part.size[1]) "×" (part.size[0]) } } } } }
}

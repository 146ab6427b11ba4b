//! A card for each unit.

use brick_files::{Army, ArmyUnit, Attached, NamedProfile};
use brick_rules::{Profile, Role, Rule};
use brick_text::{Args, command, role, term};
use maud::{Markup, html};

use super::formation::formation;
use super::{Words, cite, masthead};
use crate::profiles::{inches, roll, shot};

const COLUMNS: [&str; 5] = ["speed", "reach", "melee", "defence", "wounds"];

pub(super) fn cards(army: &Army, words: &Words) -> Markup {
    let name = words.of(&army.name);
    let size = Args::new().number("points", army.points()).count("units", army.units().len());
    html! {
        section.sheet.cards {
            (masthead(&name, &words.with("army-size", &size)))
            @for pair in army.units().chunks(2) {
                div.pair { @for unit in pair { (card(unit, &name, words)) } }
            }
        }
    }
}

fn card(unit: &ArmyUnit, army: &str, words: &Words) -> Markup {
    html! {
        article {
            div.title {
                div { h3 { (words.of(&unit.name)) } p { (army) } }
                p.cost { b { (unit.points()) } (words.say("cost")) }
            }
            div.muster {
                (formation(unit))
                ul {
                    (notes(unit, words))
                    @if let Some(attached) = &unit.attached {
                        (post(attached, words))
                    } @else {
                        li.quiet { (words.say("cohesion")) (cite(&[Rule::A12])) }
                    }
                }
            }
            table {
                thead { tr {
                    th colspan="2" { (words.say("column-figure")) }
                    @for column in COLUMNS { th { (words.say(&format!("column-{column}"))) } }
                } }
                tbody { @for (index, member) in (1..).zip(unit.members()) { (row(index, member, words)) } }
            }
        }
    }
}

/// What sets figures apart from a plain warrior, each said once for all who have it.
fn notes(unit: &ArmyUnit, words: &Words) -> Markup {
    let note = |has: fn(&Profile) -> bool, said: String, rules: &[Rule]| {
        let who: Vec<_> = (1..).zip(unit.members()).filter(|it| has(&it.1.profile)).collect();
        html! {
            @if !who.is_empty() {
                li { @for (it, member) in who { (number(it, &member.profile)) " " } (said) (cite(rules)) }
            }
        }
    };
    html! {
        @if let Some(said) = unit.members().find_map(|it| Some(command(it.profile.command.as_ref()?, &it.lore))) {
            (note(|it| it.command.is_some(), words.of(&said), &[Rule::H14]))
        }
        (note(|it| it.skirmisher, words.say("skirmisher"), &[Rule::A13]))
        (note(|it| it.role == Role::Monster, words.say("monster"), &[Rule::H13]))
    }
}

fn number(number: usize, profile: &Profile) -> Markup {
    html! { span.number.leader[profile.is_leader()] { (number) } }
}

fn post(Attached { post, .. }: &Attached, words: &Words) -> Markup {
    let args = Args::new().text("post", term("mark-post", post.face)).number("gap", post.gap);
    html! { li { (words.with("post", &args)) (cite(&[Rule::A6])) } }
}

fn row(index: usize, NamedProfile { profile, name, .. }: &NamedProfile, words: &Words) -> Markup {
    html! {
        tr {
            td { (number(index, profile)) }
            td.who {
                b { (words.of(&name.name)) }
                @if profile.role != Role::Warrior { small { (words.of(&role(profile.role))) } }
                @if let Some(it) = profile.shot {
                    small { (words.with("shot", &Args::new().text("shot", shot(it)))) }
                }
            }
            td { (words.of(&inches(profile.speed))) }
            td { (words.of(&inches(profile.reach))) }
            td { (words.of(&roll(profile.dice, profile.attack))) }
            td { b { (profile.defence) } }
            td.wounds { div { @for _ in 0..profile.wounds { i {} } } }
        }
    }
}

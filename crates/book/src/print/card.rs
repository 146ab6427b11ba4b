//! A card for each unit.

use brick_files::{ArmyUnit, Attached, NamedProfile};
use brick_rules::{Lore, Profile, Role, Rule};
use brick_text::{Args, Described, command, role, say, tag, term};
use maud::{Markup, html};

use super::formation::formation;
use super::lore::described;
use super::{Words, cite, masthead, portrait_class};
use crate::profiles::{roll, shot};

const COLUMNS: [&str; 5] = ["speed", "reach", "melee", "defence", "wounds"];

pub(super) fn cards(name: &str, points: u32, units: &[&ArmyUnit], words: &Words) -> Markup {
    let size = Args::new().number("points", points).count("units", units.len());
    html! {
        section.sheet.cards {
            (masthead(name, &words.with("army-size", &size)))
            @for pair in units.chunks(2) {
                div.pair { @for unit in pair { (card(unit, name, words)) } }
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
            (abilities(unit, words))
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

/// Each ability once, after all who have it, with boxes to tick for each one's uses of a deed.
fn abilities(unit: &ArmyUnit, words: &Words) -> Markup {
    let mut listed: Vec<(&String, &Lore)> = Vec::new();
    for NamedProfile { profile, lore, .. } in unit.members() {
        let counted = profile.skill().filter(|key| uses(key, lore) > 0);
        for key in profile.abilities.iter().chain(counted) {
            if listed.iter().all(|it| it.0 != key) {
                listed.push((key, lore));
            }
        }
    }
    let entry = |key: &String, lore: &Lore| {
        let is_skill = unit.members().any(|it| it.profile.skill() == Some(key));
        let owners = (1..).zip(unit.members());
        let owners = owners.filter(|it| is_skill || it.1.profile.abilities.contains(key));
        let owners: Vec<_> = owners.map(|(index, it)| number(index, &it.profile)).collect();
        let covers = lore.abilities.get(key).is_some_and(|it| it.covers.is_some());
        // Those whom it covers have the uses, and they are on other cards.
        let uses = if covers { 0 } else { uses(key, lore) };
        html! {
            @if let Some(it) = Described::of(key, lore) {
                li {
                    @if uses == 0 { @for owner in &owners { (owner) " " } }
                    @if is_skill && uses > 0 { b { (words.of(&it.name)) } } @else { (described(&it, words)) }
                    @if uses > 0 {
                        @for owner in &owners { " " span.uses { (owner) @for _ in 0..uses { i {} } } }
                    }
                }
            }
        }
    };
    html! { @if !listed.is_empty() { ul.abilities { @for (key, lore) in listed { (entry(key, lore)) } } } }
}

/// Zero for an ability with no limit.
fn uses(key: &str, lore: &Lore) -> u8 {
    lore.abilities.get(key).and_then(|it| it.deed.as_ref()?.uses).unwrap_or(0)
}

fn number(number: usize, profile: &Profile) -> Markup {
    html! { span.number.leader[profile.is_leader()] { (number) } }
}

fn post(Attached { post, .. }: &Attached, words: &Words) -> Markup {
    let args = Args::new().text("post", term("mark-post", post.face)).number("gap", post.gap);
    html! { li { (words.with("post", &args)) (cite(&[Rule::A6])) } }
}

fn row(index: usize, NamedProfile { profile, name, lore }: &NamedProfile, words: &Words) -> Markup {
    html! {
        tr {
            td { (number(index, profile)) }
            td.who {
                @if let Some(it) = &name.picture { span.portrait.(portrait_class(it)) {} }
                b { (words.of(&name.name)) }
                @if profile.role != Role::Warrior { small { (words.of(&role(profile.role))) } }
                @for key in &profile.tags { small { (words.of(&tag(key, lore))) } }
                @if profile.is_large() {
                    small { (words.of(&say("book-base", &Args::new().number("base", profile.base)))) }
                }
                @if let Some(it) = profile.shot {
                    small { (words.with("shot", &Args::new().text("shot", shot(it)))) }
                }
            }
            td { (words.length(profile.speed)) }
            td { (words.length(profile.reach)) }
            td { (words.of(&roll(profile.dice, profile.attack))) }
            td { b { (profile.defence) } }
            td.wounds { div { @for _ in 0..profile.wounds { i {} } } }
        }
    }
}

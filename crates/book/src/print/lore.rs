//! A further page of the quick reference, for what an edition or an army adds to the rules.

use std::collections::{BTreeMap, BTreeSet};

use brick_files::{ArmyUnit, builtin};
use brick_rules::Lore;
use brick_rules::Rule::{H17, H18, H19};
use brick_text::{Args, Described, tag};
use maud::{Markup, html};

use super::reference::line;
use super::templates::large_base;
use super::{Words, masthead};

/// Nothing if the units and their rules have only what is built in, which the cards say in full.
pub(super) fn additions(units: &[&ArmyUnit], shared: &Lore, words: &Words) -> Markup {
    let members = || units.iter().flat_map(|it| it.members());
    let mut lore = shared.clone();
    let mut tagged = BTreeMap::<_, BTreeSet<_>>::new();
    for member in members() {
        lore.extend(member.lore.clone());
        for key in &member.profile.tags {
            let bearers = tagged.entry(words.of(&tag(key, &member.lore))).or_default();
            bearers.insert(words.of(&member.name.name));
        }
    }
    let large: Vec<_> = members().filter(|it| it.profile.is_large()).collect();
    let usual = builtin().rules.lore();
    let mut tags = members().flat_map(|it| &it.profile.tags);
    if lore == *usual && tags.all(|it| usual.tags.contains_key(it)) && large.is_empty() {
        return html! {};
    }
    let mut lists = crate::lore::lists(&lore);
    for list in &mut lists {
        list.entries.sort_by_key(|it| words.of(&it.name).to_lowercase());
    }
    html! {
        section.sheet.reference.additions {
            (masthead(&words.say("additions"), &words.say("additions-note")))
            div.columns {
                div {
                    h3 { (words.say("subject-lore")) }
                    @for rule in [H17, H18, H19] { (line(&[rule], words)) }
                }
                @for list in lists {
                    div.long {
                        h3 { (words.of(&list.title)) }
                        @for entry in &list.entries { p { (described(entry, words)) } }
                    }
                }
                @if !tagged.is_empty() {
                    div {
                        h3 { (words.say("subject-tags")) }
                        @for (name, bearers) in tagged {
                            p { b { (name) ": " } (Vec::from_iter(bearers).join(", ")) }
                        }
                    }
                }
                @if !large.is_empty() {
                    div.templates {
                        h3 { (words.say("large-bases")) }
                        @for it in large {
                            @let args = Args::new().text("name", it.name.name.clone());
                            figure {
                                (large_base(it.profile.radius()))
                                figcaption { (words.with("large-base", &args.number("base", it.profile.base))) }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn described(entry: &Described, words: &Words) -> Markup {
    html! { b { (words.of(&entry.name)) ": " } (words.of(&entry.all())) }
}

//! Abilities, terrain and goals in words.

use brick_rules::{Ability, Effect, Goal, Lore, Terrain};
use brick_text::{Described, Text, goal};
use serde_json::{Value, from_value, json};

use crate::fixture::{assert_worded, text};

fn over<T: serde::Serialize + serde::de::DeserializeOwned>(usual: T, own: Value) -> T {
    let mut whole = json!(usual);
    whole.as_object_mut().unwrap().extend(own.as_object().unwrap().clone());
    from_value(whole).unwrap()
}

fn said(ability: Value) -> Text {
    let mut lore = Lore::of_first_release();
    lore.tags.insert("mounted".into(), text("mounted", "всадник"));
    Described::ability("it", &over(Ability::default(), ability), &lore).all()
}

fn deed(own: Value) -> Text {
    said(json!({ "deed": over(brick_rules::Deed::default(), own) }))
}

/// If two entries differ, so must their words, in each language.
fn assert_all_differ(all: Vec<Text>) {
    for (index, one) in all.iter().enumerate() {
        assert_worded(one);
        assert!(all[..index].iter().all(|it| it.en != one.en && it.ru != one.ru), "{one:?}");
    }
}

#[test]
fn an_ability_is_worded_from_its_effects_conditions_and_reach() {
    let pikes =
        json!({ "when": { "foe": ["mounted"], "arc": ["front"] }, "gives": { "attack": 2 } });
    assert_eq!(
        said(pikes),
        text(
            "+2 in melee, if the blow comes from the front and the foe is “mounted”",
            "+2 в ближнем бою, если удар наносят с фронта и противник — всадник"
        )
    );
    let dread = json!({ "covers": "enemies", "within": 2.5, "gives": { "dice": -2 } });
    assert_eq!(said(dread).ru, "врагам в пределах 2,5″: −2 кубика в ближнем бою");
}

#[test]
fn an_authors_own_words_are_marked_as_not_enforced() {
    let oath = said(json!({ "text": Text::same("{ $x } <b>") }));
    assert_eq!(oath.en, "“{ $x } <b>” (not enforced by the program)");
}

#[test]
fn every_effect_and_every_condition_changes_the_words() {
    let gives =
        |it: &Effect| json!({ it.key(): if it.is_switch() { json!(true) } else { json!(1) } });
    let effects = Effect::ALL.iter().map(|it| said(json!({ "gives": gives(it) })));
    let conditions = json!([
        { "arc": ["front"] }, { "arc": ["flank"] }, { "arc": ["rear"] }, { "foe": ["hero"] },
        { "blow": ["strike"] }, { "blow": ["shot"] }, { "blow": ["deed"] }, { "is": ["hero"] },
        { "rank": ["front"] }, { "rank": ["rear"] }, { "rank": ["none"] }, { "on": ["wood"] },
        { "wounded": true }, { "wounded": false }, { "charged": true }, { "charged": false },
    ]);
    let held = |when| said(json!({ "when": when, "gives": { "attack": 1 } }));
    assert_all_differ(effects.chain(conditions.as_array().unwrap().iter().map(held)).collect());
}

#[test]
fn every_key_of_a_deed_changes_the_words() {
    let harms = json!([
        {}, { "range": 9 }, { "least": 1 }, { "radius": 1 }, { "targets": ["hero"] }, { "dice": 5 },
        { "attack": 1 }, { "uses": 5 }, { "in_melee": true }, { "indirect": true }, { "throws": true },
    ]);
    let mut all: Vec<_> = harms.as_array().unwrap().iter().cloned().map(deed).collect();
    for does in ["heal", "bless", "curse", "break", "open"] {
        let grants = ["bless", "curse"].contains(&does).then_some("drill");
        for (needs, dice) in [(1, 1), (4, 1), (5, 1), (4, 2)] {
            all.push(deed(json!({ "does": does, "grants": grants, "needs": needs, "dice": dice })));
        }
    }
    all.push(deed(json!({ "does": "bless", "grants": "drill", "rounds": 2 })));
    assert_all_differ(all);
}

#[test]
fn every_key_of_terrain_changes_the_words() {
    let kinds = json!([
        {}, { "going": 2 }, { "cover": true }, { "blocks_sight": true }, { "high": true },
        { "impassable": true }, { "wounds": 3 }, { "abilities": ["drill"] },
    ]);
    let said = |own: &Value| {
        Described::terrain("it", &over(Terrain::default(), own.clone()), &Lore::of_first_release())
            .all()
    };
    assert_all_differ(kinds.as_array().unwrap().iter().map(said).collect());
}

#[test]
fn every_key_of_a_goal_changes_the_words() {
    let mut all = Vec::new();
    for kind in ["hold", "break-through", "escort", "slay", "survive"] {
        let plain = json!({ "side": "red", "kind": kind, "who": [], "points": 2, "wins": false });
        let plain: Goal = from_value(plain).unwrap();
        let timed = (kind != "slay").then(|| json!({ "round": 3 }));
        let changes =
            [json!({}), json!({ "who": ["hero"] }), json!({ "count": 3 }), json!({ "wins": true })];
        let changed = changes.into_iter().chain(timed).map(|it| over(plain.clone(), it));
        all.extend(changed.map(|it| goal(&it, &Lore::default(), 6)));
    }
    assert_all_differ(all);
}

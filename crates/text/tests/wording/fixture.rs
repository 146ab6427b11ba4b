//! A small battle with names, and random play in it.

use brick_rules::{
    Ability, Battle, Deed, Dice, Does, Event, Field, Forces, Lore, Order, Profile, Ruleset,
    SeededDice, Setup, Terrain,
};
use brick_text::{Lang, Names, ProfileName, Text};
use serde_json::{Value, from_value, json};

pub fn text(en: &str, ru: &str) -> Text {
    Text { en: en.to_owned(), ru: ru.to_owned() }
}

/// The default ruleset without its profiles.
pub fn rules() -> Ruleset {
    let mut file: toml::Table = include_str!("../../../../content/ruleset.toml").parse().unwrap();
    let others = ["format", "peoples", "abilities", "tags", "terrain", "plain", "profiles"];
    file.retain(|key, _| !others.contains(&key));
    file.try_into().unwrap()
}

fn profile(special: Value) -> Profile {
    let mut profile = json!({
        "role": "warrior", "speed": 4, "reach": 1, "skirmisher": false,
        "dice": 1, "attack": 0, "defence": 4, "wounds": 2, "points": 10,
    });
    profile.as_object_mut().unwrap().extend(special.as_object().unwrap().clone());
    from_value(profile).unwrap()
}

/// Its fourth ability, `mend`, heals on a 4.
fn lore() -> Lore {
    let mut lore = Lore::of_first_release();
    let deed = Some(Deed { does: Does::Heal, ..Deed::default() });
    let mend = Ability { name: text("Mend", "Лечение"), deed, ..Ability::default() };
    let gate = Terrain { name: text("Gate", "Ворота"), wounds: 3, ..Terrain::default() };
    lore.abilities.insert("z-mend".into(), mend);
    lore.terrain.insert("gate".into(), gate);
    lore
}

/// One that no battle here meets.
fn goal(kind: &str) -> Value {
    let zone = json!({ "at": [7, 7], "width": 1, "depth": 1 });
    json!({ "side": "red", "kind": kind, "zone": zone, "who": ["king"], "points": 1, "wins": false })
}

/// Red has units 0 and 1 with figures 0 to 7. Blue has units 2 and 3 with figures 8 to 15.
pub fn battle() -> (Battle, Names) {
    let kinds = [
        ("Swordsman", "Мечник", json!({})),
        ("Spearman", "Копейщик", json!({ "reach": 2 })),
        ("Sergeant", "Десятник", json!({ "command": { "skill": "drill" } })),
        ("Scout", "Разведчик", json!({ "skirmisher": true, "shot": { "range": 12 } })),
    ];
    let leader = json!({ "profile": 2, "post": { "face": "right", "gap": 0 } });
    let army = json!([
        { "front": [0, 0], "rear": [1, 1], "attached": leader },
        { "front": [0, 0], "rear": [3] },
    ]);
    let setup = Setup {
        lore: lore(),
        mission: from_value(json!({ "goals": [goal("hold"), goal("escort")] })).unwrap(),
        rules: rules(),
        profiles: kinds.iter().map(|(.., special)| profile(special.clone())).collect(),
        field: Field {
            walls: from_value(json!([{ "at": [2, 7], "width": 4, "depth": 3 }])).unwrap(),
            objectives: from_value(json!([[2, 7], [7, 7], [12, 7]])).unwrap(),
            areas: from_value(json!([{ "kind": "gate", "at": [13.9, 7], "radius": 0.1 }])).unwrap(),
            ..Field::open(14.0, 14.0)
        },
        forces: Forces::Armies(from_value(json!([army, army])).unwrap()),
    };
    let name = |&(en, ru, _): &(&str, &str, Value)| ProfileName {
        id: en.to_lowercase(),
        name: text(en, ru),
        look: en.to_lowercase(),
        picture: None,
    };
    let names = Names {
        sides: [text("Crown", "Корона"), text("Marches", "Порубежье")],
        units: vec![
            text("Gate Guard", "Стража"),
            text("Outriders", "Дозор"),
            text("Levy", "Ополчение"),
            text("Hunters", "Охотники"),
        ],
        profiles: kinds.iter().map(name).collect(),
        ..Names::default()
    };
    (Battle::new(&setup).unwrap(), names)
}

/// The events of a whole battle between players who attack when they can, and otherwise guess.
pub fn random_events(seed: u64) -> Vec<Event> {
    let (mut battle, mut dice, mut events) = (battle().0, SeededDice::new(seed, 0), Vec::new());
    battle.begin(&mut dice, &mut events);
    while battle.turn().is_some() {
        let offers: Vec<_> =
            battle.ready_units().flat_map(|unit| battle.offers(unit).all()).collect();
        let guess = (0..5).fold(0, |sum, _| sum * 6 + usize::from(dice.roll())) % offers.len();
        let attack = offers.iter().find(|order| matches!(order, Order::Attack { .. }));
        battle.play(attack.unwrap_or(&offers[guess]), &mut dice, &mut events).unwrap();
    }
    events
}

/// That a message came out whole, and that each language has its own.
pub fn assert_worded(text: &Text) {
    let cyrillic = |letter| ('а'..='я').contains(&letter);
    assert!(!text.en.contains(cyrillic) && text.ru.contains(cyrillic), "{text:?}");
    for words in Lang::BOTH.map(|lang| text.get(lang)) {
        assert!(!words.is_empty() && !words.contains(['{', '}', '$']), "{words}");
        assert!([" .", " ,", "  "].iter().all(|gap| !words.contains(gap)), "{words}");
    }
}

/// Every variant of an enum as files spell it, which serde lists when it meets an unknown one.
pub fn variants<T: serde::de::DeserializeOwned>(unknown: Value) -> Vec<String> {
    let complaint = from_value::<T>(unknown).err().unwrap().to_string();
    let names: Vec<_> = complaint.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(names.len() > 1, "{complaint}");
    names
}

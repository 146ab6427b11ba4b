//! Random abilities, terrain and missions for the random files.

use brick_rules::Point;
use serde_json::{Value, json};

use crate::random_files::{Draw, LONGEST, without_nulls};

/// These cover nobody and cast no spell, and so may be skills and gifts.
pub const GIFTS: [&str; 6] = ["g1", "g2", "g3", "shield-wall", "drill", "escalade"];
const OTHERS: [&str; 5] = ["aura1", "aura2", "deed1", "deed2", "deed3"];
const KINDS: [&str; 4] = ["wood", "k1", "k2", "gate"];
const TAGS: [&str; 4] = ["t1", "t2", "warrior", "monster"];
const OF_A_BLOW: [&str; 6] = ["attack", "dice", "defence", "shooting", "steadfast", "stops_charge"];
const AT_ANY_TIME: [&str; 6] = ["reach", "range", "speed", "free_turns", "climbs_freely", "flies"];

impl Draw<'_> {
    fn some(&mut self, items: &[&'static str], one_in: u32) -> Vec<&'static str> {
        items.iter().copied().filter(|_| self.one_in(one_in)).collect()
    }

    fn maybe(&mut self, one_in: u32, value: impl FnOnce(&mut Self) -> Value) -> Value {
        if self.one_in(one_in) { value(self) } else { Value::Null }
    }

    fn when(&mut self, of_a_blow: bool) -> Value {
        let mut when = json!({
            "is": self.some(&TAGS, 12),
            "rank": self.some(&["front", "rear", "none"], 10),
            "on": self.some(&KINDS, 20),
            "wounded": self.maybe(8, |it| it.one_in(2).into()),
            "charged": self.maybe(8, |it| (!it.one_in(4)).into()),
        });
        if of_a_blow {
            when["arc"] = json!(self.some(&["front", "flank", "rear"], 5));
            when["foe"] = json!(self.some(&TAGS, 8));
            when["blow"] = json!(self.some(&["strike", "shot", "deed"], 8));
        }
        without_nulls(when)
    }

    fn gift(&mut self) -> Value {
        let of_a_blow = self.one_in(2);
        let effects = self.some(if of_a_blow { &OF_A_BLOW } else { &AT_ANY_TIME }, 3);
        let gives: Value = (effects.into_iter())
            .map(|key| match key {
                "attack" | "dice" | "defence" | "shooting" => (key, json!(self.modifier())),
                "reach" | "range" | "speed" => (key, json!(self.number(-2.0..=3.0, -10.0..=10.0))),
                _ => (key, json!(true)),
            })
            .collect();
        json!({ "when": self.when(of_a_blow), "gives": gives })
    }

    fn aura(&mut self) -> Value {
        let mut aura = self.gift();
        aura["covers"] = json!(self.pick(&["friends", "enemies"]));
        aura["within"] = json!(self.length(2.0..=8.0));
        aura
    }

    fn deed(&mut self, kinds: &[&str]) -> Value {
        let does = self.pick(kinds);
        let range =
            self.length(if ["break", "open"].contains(&does) { 15.0..=40.0 } else { 2.0..=20.0 });
        let mut deed = json!({
            "does": does,
            "range": range,
            "least": self.maybe(6, |it| it.number(0.0..=range / 2.0, 0.0..=range).into()),
            "dice": self.whole::<u8>(1..=3, 1..=8),
            "uses": self.maybe(2, |it| it.whole::<u8>(1..=3, 1..=100).into()),
            "in_melee": self.one_in(2),
            "indirect": self.one_in(2),
        });
        if does == "harm" {
            deed["radius"] = self.maybe(2, |it| it.number(0.5..=3.0, 0.0..=6.0).into());
            (deed["attack"], deed["throws"]) = (json!(self.modifier()), json!(self.one_in(2)));
        } else {
            deed["needs"] = json!(self.whole::<u8>(1..=4, 1..=6));
        }
        if ["bless", "curse"].contains(&does) {
            deed["grants"] = json!(self.pick(&GIFTS));
            deed["rounds"] = json!(self.whole::<u8>(1..=2, 1..=100));
        }
        json!({ "when": self.when(false), "deed": without_nulls(deed) })
    }

    pub fn abilities(&mut self) -> Value {
        json!({
            "g1": self.gift(), "g2": self.gift(), "g3": self.gift(),
            "aura1": self.aura(), "aura2": self.aura(),
            "deed1": self.deed(&["harm"]),
            "deed2": self.deed(&["heal", "heal", "bless", "curse"]),
            "deed3": self.deed(&["break", "break", "open"]),
        })
    }

    pub fn terrain(&mut self) -> Value {
        let mut kind = |wounds: u8| {
            json!({
                "abilities": self.some(&GIFTS, 5),
                "going": if self.one_in(2) { self.number(1.0..=3.0, 1.0..=10.0) } else { 1.0 },
                "cover": self.one_in(3),
                "blocks_sight": self.one_in(3),
                "high": self.one_in(4),
                "impassable": wounds > 0 || self.one_in(3),
                "wounds": wounds,
            })
        };
        json!({ "k1": kind(0), "k2": kind(0), "gate": kind(2) })
    }

    /// A profile's tags and abilities.
    pub fn traits(&mut self) -> [Vec<String>; 2] {
        let abilities = [self.some(&GIFTS[..3], 4), self.some(&OTHERS, 4)].concat();
        [self.some(&TAGS[..2], 2), abilities].map(|it| it.into_iter().map(String::from).collect())
    }

    pub fn area(&mut self, corner: Point) -> Value {
        let mut area = if self.one_in(2) {
            json!(self.slab(corner, 0.0))
        } else {
            json!({ "at": self.point(corner), "radius": self.number(1.0..=4.0, 0.0..=LONGEST) })
        };
        area["kind"] = json!(if self.one_in(4) { "gate" } else { self.pick(&KINDS) });
        area
    }

    /// Takes a unit to give the side. Its first figure has a tag that both sides then have.
    pub fn force(&mut self, corner: Point, rounds: u8, mut unit: Value) -> Value {
        let round = |it: &mut Self| json!(it.whole::<u8>(1..=rounds.into(), 1..=rounds.into()));
        let zone = |it: &mut Self| json!(it.slab(corner, 2.0));
        unit["front"][0] = json!("chosen");
        (unit["round"], unit["zone"]) = (self.maybe(2, round), self.maybe(3, zone));
        let goal = |it: &mut Self| {
            let kind = it.pick(&["hold", "break-through", "escort", "slay", "survive"]);
            let wins = it.one_in(3);
            without_nulls(json!({
                "kind": kind,
                "zone": (!["slay", "survive"].contains(&kind)).then(|| zone(it)),
                "who": (kind == "escort" || it.one_in(2)).then_some("chosen"),
                "count": it.maybe(3, |_| json!(1)),
                "round": if kind == "slay" { Value::Null } else { it.maybe(2, round) },
                "points": it.whole::<u8>(1..=4, 1..=255),
                "wins": wins,
            }))
        };
        let goals: Vec<_> = (0..self.pick(&[0, 1, 2, 3])).map(|_| goal(self)).collect();
        let zones: Vec<_> = (0..self.pick(&[0, 0, 1, 3])).map(|_| zone(self)).collect();
        json!({ "zones": zones, "troops": [without_nulls(unit)], "goals": goals })
    }
}

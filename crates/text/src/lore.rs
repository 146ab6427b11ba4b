//! Abilities and terrain in words. Each sentence is made from what the entry does, so that the
//! two cannot part.

use brick_rules::{
    Ability, AbilityId, Command, CommandModifier, Deed, Effect, Lore, Modifier, Profile, Terrain,
    When,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{Args, Text, code, phrase, say, term};

/// An entry of the lore, as a card or the rulebook gives it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Described {
    /// Its key in files.
    pub key: String,
    /// What it is called.
    pub name: Text,
    /// What the engine does for it; none if it is only its author's words.
    pub does: Option<Text>,
    /// Its author's words, which the engine does not enforce.
    pub text: Option<Text>,
}

impl Described {
    /// An ability, which need not be one of the lore's.
    pub fn ability(key: &str, ability: &Ability, lore: &Lore) -> Self {
        let Ability { name, text, .. } = ability.clone();
        Self { key: key.to_owned(), name, does: what_it_does(ability, lore), text }
    }

    /// A kind of terrain, likewise.
    pub fn terrain(key: &str, kind: &Terrain, lore: &Lore) -> Self {
        let args = Args::new().number("going", kind.going).number("wounds", kind.wounds);
        let traits = [
            (kind.impassable, "impassable"),
            (kind.going > 1.0, "going"),
            (kind.cover, "cover"),
            (kind.blocks_sight, "blocks-sight"),
            (kind.high, "high"),
            (kind.wounds > 0, "wounds"),
        ];
        let traits =
            traits.iter().filter(|it| it.0).map(|it| say(&format!("terrain-{}", it.1), &args));
        let gifts = kind.abilities.iter().filter_map(|key| Self::of(key, lore));
        let gifts = gifts.map(|it| say("terrain-gives", &it.args()));
        let Terrain { name, text, .. } = kind.clone();
        Self { key: key.to_owned(), name, does: listed(traits.chain(gifts), "; "), text }
    }

    /// The lore's ability with a key.
    pub fn of(key: &str, lore: &Lore) -> Option<Self> {
        Some(Self::ability(key, lore.abilities.get(key)?, lore))
    }

    /// A profile's own abilities, without his skill.
    pub fn all_of(profile: &Profile, lore: &Lore) -> Vec<Self> {
        profile.abilities.iter().filter_map(|key| Self::of(key, lore)).collect()
    }

    /// Its name, what it does, and its author's words marked as not enforced.
    pub fn line(&self) -> Text {
        say("lore-line", &self.args())
    }

    /// The same without its name.
    pub fn all(&self) -> Text {
        let text =
            self.text.clone().map(|it| say("lore-not-enforced", &Args::new().text("text", it)));
        let all = listed(self.does.clone().into_iter().chain(text), "; ");
        all.unwrap_or_else(|| phrase("ability-none"))
    }

    fn args(&self) -> Args {
        Args::new().text("name", self.name.clone()).text("does", self.all())
    }
}

/// What a command ability does for a unit, in a phrase.
pub fn command(command: &Command, lore: &Lore) -> Text {
    let CommandModifier { attack, shooting, defence, speed } = match command {
        Command::Skill(key) => {
            return Described::of(key, lore).map_or(Text::same(key), |it| it.line());
        }
        Command::Modifier(modifier) => *modifier,
    };
    let parts = [
        (Effect::Attack, attack),
        (Effect::Shooting, shooting),
        (Effect::Defence, defence),
        (Effect::Speed, speed),
    ];
    let parts = parts.into_iter().filter(|it| it.1 != 0).map(|(it, by)| effect(it, by.into()));
    listed(parts, ", ").unwrap_or_else(|| phrase("ability-none"))
}

/// The short label of a modifier: its reason, or the name of its ability.
pub fn modifier(modifier: &Modifier, lore: &Lore) -> Text {
    modifier.ability.map_or_else(|| term("reason", modifier.reason), |it| ability_name(it, lore))
}

/// What a modifier adds, to each die and to their number; none if it counts in another way.
pub fn modifier_amount(modifier: &Modifier) -> Option<Text> {
    let sign = if modifier.dice < 0 { "−" } else { "+" };
    let args = Args::new().signed("value", modifier.value).word("sign", sign);
    let args = args.number("size", modifier.dice.unsigned_abs());
    let parts = [(modifier.value, "amount-value"), (modifier.dice, "amount-dice")];
    joined_by(parts.iter().filter(|it| it.0 != 0).map(|it| say(it.1, &args)), "lore-and")
}

/// What an ability is called.
pub fn ability_name(id: AbilityId, lore: &Lore) -> Text {
    lore.ability(id).map_or_else(|| term("reason", "ability"), |it| it.1.name.clone())
}

/// What a tag is called. A role is one.
pub fn tag(key: &str, lore: &Lore) -> Text {
    let is_role = ["warrior", "commander", "hero", "monster"].contains(&key);
    let unnamed = || if is_role { term("role", key) } else { Text::same(key) };
    lore.tags.get(key).cloned().unwrap_or_else(unnamed)
}

/// Any of some tags; none for no tags.
pub(crate) fn any_tag(tags: &[String], lore: &Lore) -> Option<Text> {
    joined_by(tags.iter().map(|it| tag(it, lore)), "lore-or")
}

fn what_it_does(ability: &Ability, lore: &Lore) -> Option<Text> {
    let effects = listed(ability.gives.effects().map(|(it, amount)| effect(it, amount)), ", ");
    let mut does =
        listed(effects.into_iter().chain(ability.deed.iter().map(|it| deed(it, lore))), "; ")?;
    if let Some(when) = conditions(&ability.when, lore) {
        does = say("lore-when", &Args::new().text("does", does).text("when", when));
    }
    let Some(covers) = ability.covers else { return Some(does) };
    let args = Args::new().text("does", does).number("within", ability.within.unwrap_or(0.0));
    Some(say(&format!("lore-covers-{}", code(covers)), &args))
}

fn effect(effect: Effect, amount: f64) -> Text {
    let args = Args::new().word("sign", if amount < 0.0 { "−" } else { "+" });
    say(&format!("gives-{}", effect.key().replace('_', "-")), &args.number("size", amount.abs()))
}

fn conditions(when: &When, lore: &Lore) -> Option<Text> {
    let kind = |key: &String| lore.terrain.get(key).map_or(Text::same(key), |it| it.name.clone());
    let lists = [
        ("blow", joined_by(when.blow.iter().map(|it| term("when-blow", it)), "lore-or")),
        ("arc", joined_by(when.arc.iter().map(|it| term("when-arc", it)), "lore-or")),
        ("foe", any_tag(&when.foe, lore)),
        ("is", any_tag(&when.is, lore)),
        ("rank", joined_by(when.rank.iter().map(|it| term("when-rank", it)), "lore-or")),
        ("on", joined_by(when.on.iter().map(kind), "lore-or")),
    ];
    let lists = lists
        .into_iter()
        .filter_map(|(key, any)| Some(say(&format!("when-{key}"), &Args::new().text("any", any?))));
    let switches = [("wounded", when.wounded), ("charged", when.charged)].into_iter();
    let switches = switches.filter_map(|(key, it)| Some(phrase(&format!("when-{key}-{}", it?))));
    joined_by(lists.chain(switches), "lore-and")
}

fn deed(deed: &Deed, lore: &Lore) -> Text {
    // A spell's gift is worded without its own deed's gift, so that this ends.
    let granted = deed.grants.as_ref().and_then(|key| lore.abilities.get(key));
    let granted = granted.filter(|it| it.deed.as_ref().is_none_or(|it| it.grants.is_none()));
    let granted = granted.map(|it| say("lore-gift", &Described::ability("", it, lore).args()));
    let targets = any_tag(&deed.targets, lore);
    let args = Args::new()
        .number("range", deed.range)
        .number("least", deed.least)
        .number("radius", deed.radius)
        .number("dice", deed.dice)
        .signed("attack", deed.attack)
        .number("needs", deed.needs)
        .number("uses", deed.uses.unwrap_or(0))
        .number("rounds", deed.rounds)
        .text("gift", granted.unwrap_or_default())
        .text("any", targets.clone().unwrap_or_default());
    let terms = [
        (true, code(deed.does)),
        (deed.attack != 0, "attack".into()),
        (deed.radius > 0.0, "radius".into()),
        (deed.throws, "throws".into()),
        (deed.least > 0.0, "least".into()),
        (targets.is_some(), "targets".into()),
        (deed.indirect, "indirect".into()),
        (deed.in_melee, "in-melee".into()),
        (deed.uses.is_some(), "uses".into()),
    ];
    let terms = terms.iter().filter(|it| it.0).map(|it| say(&format!("deed-{}", it.1), &args));
    listed(terms, ", ").unwrap_or_default()
}

fn listed(parts: impl Iterator<Item = Text>, between: &str) -> Option<Text> {
    let parts: Vec<_> = parts.collect();
    (!parts.is_empty()).then(|| Text::joined(&parts, between))
}

/// Folds parts with a message that joins `$a` and `$b`.
fn joined_by(parts: impl Iterator<Item = Text>, id: &str) -> Option<Text> {
    parts.reduce(|a, b| say(id, &Args::new().text("a", a).text("b", b)))
}

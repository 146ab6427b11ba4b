//! What can be wrong with an ability, a kind of terrain, or whatever names one.

use serde::Serialize;

use super::{Ability, Area, Deed, Limits, Lore, OutOfRange, Profile, Terrain};
use crate::Rule;

/// A key whose value makes no sense where it stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Misfit {
    /// Its dotted path within the thing checked, such as `when.foe`.
    pub key: String,
    /// What is wrong.
    pub cause: Unfit,
    /// The name, or the other key, that it does not fit.
    pub with: String,
}

/// Why a key does not fit. Each is the code of a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Unfit {
    /// No ability has that key.
    UnknownAbility,
    /// No kind of terrain has.
    UnknownTerrain,
    /// The condition cannot be known when the effect is needed.
    ConditionUnfit,
    /// An ability with `covers` is given by a leader, by terrain or by a spell.
    CoversUnfit,
    /// The key needs another beside it.
    KeyNeeded,
    /// The key means nothing beside another.
    KeyUnfit,
    /// A spell grants another.
    SpellInSpell,
    /// A figure on a large base is no leader.
    LargeNotLeader,
}

impl Unfit {
    /// The rule that it breaks.
    pub const fn rule(self) -> Option<Rule> {
        match self {
            Self::UnknownAbility | Self::UnknownTerrain | Self::KeyNeeded | Self::KeyUnfit => None,
            Self::ConditionUnfit => Some(Rule::H17),
            Self::SpellInSpell => Some(Rule::H18),
            Self::CoversUnfit => Some(Rule::A3),
            Self::LargeNotLeader => Some(Rule::H13),
        }
    }
}

/// Collects every misfit.
#[derive(Default)]
pub(crate) struct Misfits(pub Vec<Misfit>);

impl Misfits {
    pub(crate) fn add(&mut self, is_so: bool, key: impl ToString, cause: Unfit, with: &str) {
        self.0.extend(is_so.then(|| Misfit { key: key.to_string(), cause, with: with.into() }));
    }

    /// Adds what was found in a part, under that part's key.
    pub(crate) fn part(&mut self, key: impl std::fmt::Display, found: Vec<Misfit>) {
        self.0
            .extend(found.into_iter().map(|it| Misfit { key: format!("{key}.{}", it.key), ..it }));
    }

    fn ability(&mut self, key: impl ToString + Copy, name: &str, lore: &Lore, may_cover: bool) {
        let found = lore.abilities.get(name);
        self.add(found.is_none(), key, Unfit::UnknownAbility, name);
        let covers = found.is_some_and(|it| it.covers.is_some());
        self.add(covers && !may_cover, key, Unfit::CoversUnfit, name);
    }

    fn abilities(&mut self, names: &[String], lore: &Lore, may_cover: bool) {
        for (index, name) in names.iter().enumerate() {
            self.ability(format_args!("abilities.{index}"), name, lore, may_cover);
        }
    }
}

impl Ability {
    /// The key of the first of its effects that cannot wait for a blow to be known.
    pub fn needed_before_a_blow(&self) -> Option<&'static str> {
        let early = self.gives.effects().find(|it| !it.0.is_of_a_blow()).map(|it| it.0.key());
        early.or(self.deed.as_ref().map(|_| "deed"))
    }

    /// Every number of it that is out of range.
    pub fn out_of_range(&self) -> Vec<OutOfRange> {
        let (mut limits, when) = (Limits::default(), &self.when);
        self.within.inspect(|&it| limits.length("within", it));
        for (effect, amount) in self.gives.effects() {
            limits.range(format_args!("gives.{}", effect.key()), amount, -10.0, 10.0);
        }
        for (key, list) in [("when.foe", &when.foe), ("when.is", &when.is), ("when.on", &when.on)] {
            limits.count(key, list.len(), Lore::MOST_LISTED);
        }
        self.deed.iter().for_each(|deed| limits.part("deed", deed.out_of_range()));
        limits.0
    }

    /// Every key of it that does not fit.
    pub fn misfits(&self, lore: &Lore) -> Vec<Misfit> {
        let mut found = Misfits::default();
        let (covers, within) = (self.covers.is_some(), self.within.is_some());
        found.add(covers && !within, "covers", Unfit::KeyNeeded, "within");
        found.add(within && !covers, "within", Unfit::KeyNeeded, "covers");
        if let Some((key, effect)) = self.when.about_a_blow().zip(self.needed_before_a_blow()) {
            found.add(true, format_args!("when.{key}"), Unfit::ConditionUnfit, effect);
        }
        for (index, kind) in self.when.on.iter().enumerate() {
            let is_unknown = !lore.terrain.contains_key(kind);
            found.add(is_unknown, format_args!("when.on.{index}"), Unfit::UnknownTerrain, kind);
        }
        self.deed.iter().for_each(|deed| found.part("deed", deed.misfits(lore)));
        found.0
    }
}

impl Deed {
    fn out_of_range(&self) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        limits.length("range", self.range);
        limits.range("least", self.least, 0.0, self.range.max(0.0));
        limits.range("radius", self.radius, 0.0, 6.0);
        limits.count("targets", self.targets.len(), Lore::MOST_LISTED);
        limits.range("dice", self.dice, 1.0, Profile::MOST_DICE as f64);
        limits.modifier("attack", self.attack);
        limits.range("needs", self.needs, 1.0, 6.0);
        self.uses.inspect(|&it| limits.range("uses", it, 1.0, 100.0));
        limits.range("rounds", self.rounds, 1.0, 100.0);
        limits.0
    }

    /// A key that would be passed over is refused, so that a file never says more than it does.
    fn misfits(&self, lore: &Lore) -> Vec<Misfit> {
        let (mut found, usual) = (Misfits::default(), Self::default());
        let is_spell = self.does.is_spell();
        let given = [
            ("radius", self.radius != usual.radius),
            ("attack", self.attack != usual.attack),
            ("throws", self.throws),
            ("needs", self.needs != usual.needs),
            ("targets", !self.targets.is_empty()),
            ("grants", self.grants.is_some()),
            ("rounds", self.rounds != usual.rounds),
        ];
        for (key, is_given) in given {
            found.add(is_given && !self.does.takes(key), key, Unfit::KeyUnfit, "does");
        }
        found.add(is_spell && self.grants.is_none(), "does", Unfit::KeyNeeded, "grants");
        let granted = self.grants.as_ref().and_then(|it| lore.abilities.get(it)?.deed.as_ref());
        found.add(granted.is_some_and(|it| it.does.is_spell()), "grants", Unfit::SpellInSpell, "");
        self.grants.iter().for_each(|name| found.ability("grants", name, lore, false));
        found.0
    }
}

impl Terrain {
    /// Every number of it that is out of range.
    pub fn out_of_range(&self) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        limits.count("abilities", self.abilities.len(), Lore::MOST_LISTED);
        limits.range("going", self.going, 1.0, 10.0);
        limits.range("wounds", self.wounds, 0.0, 50.0);
        limits.0
    }

    /// Every key of it that does not fit.
    pub fn misfits(&self, lore: &Lore) -> Vec<Misfit> {
        let mut found = Misfits::default();
        found.abilities(&self.abilities, lore, false);
        found.0
    }
}

impl Area {
    /// Every key of it that does not fit.
    pub fn misfits(&self, lore: &Lore) -> Vec<Misfit> {
        let mut found = Misfits::default();
        let is_round = self.radius.is_some();
        found.add(
            !lore.terrain.contains_key(&self.kind),
            "kind",
            Unfit::UnknownTerrain,
            &self.kind,
        );
        found.add(
            !is_round && self.width.or(self.depth).is_none(),
            "at",
            Unfit::KeyNeeded,
            "radius",
        );
        for (key, own, other, others) in
            [("width", self.width, "depth", self.depth), ("depth", self.depth, "width", self.width)]
        {
            found.add(own.is_some() && is_round, key, Unfit::KeyUnfit, "radius");
            found.add(own.is_some() && !is_round && others.is_none(), key, Unfit::KeyNeeded, other);
        }
        found.0
    }
}

impl Profile {
    /// Every key of it that does not fit.
    pub fn misfits(&self, lore: &Lore) -> Vec<Misfit> {
        let mut found = Misfits::default();
        found.abilities(&self.abilities, lore, true);
        self.skill().inspect(|name| found.ability("command.skill", name, lore, false));
        found.add(self.is_large() && !self.is_leader(), "base", Unfit::LargeNotLeader, "role");
        found.0
    }
}

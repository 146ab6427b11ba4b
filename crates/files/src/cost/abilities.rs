//! What a profile's abilities come to, on average over a battle.

use brick_rules::{
    Ability, BlowKind, Covers, Deed, Does, Effect, FacingArc, Lore, Profile, Rank, When,
};

/// How often a blow comes from the front, which is when a shield wall holds.
pub(super) const FRONTAL: f64 = 0.6;

/// Some abilities, and who has them if that is known.
#[derive(Clone)]
pub(super) struct Gifts<'a> {
    all: Vec<&'a Ability>,
    holder: Option<&'a Profile>,
}

impl<'a> Gifts<'a> {
    /// His own, his skill, and those by which he covers others.
    pub(super) fn of(profile: &'a Profile, lore: &'a Lore) -> [Self; 3] {
        let mut keys: Vec<_> =
            profile.abilities.iter().filter(|&it| Some(it) != profile.skill()).collect();
        keys.sort();
        keys.dedup();
        let listed = keys.into_iter().filter_map(|key| lore.abilities.get(key));
        let (auras, own) = listed.partition(|it| it.covers.is_some());
        let skill = profile.skill().and_then(|key| lore.abilities.get(key)).into_iter().collect();
        [(own, Some(profile)), (skill, None), (auras, None)]
            .map(|(all, holder)| Self { all, holder })
    }

    /// Each amount counts for the share of the time that its conditions hold.
    pub(super) fn sum(&self, effect: Effect) -> f64 {
        let amount = |it: &&Ability| it.gives.amount(effect) * share(&it.when, effect, self.holder);
        self.all.iter().map(amount).sum()
    }

    /// To a melee die, where one more die is as good as three more faces.
    pub(super) fn attack(&self) -> f64 {
        self.sum(Effect::Attack) + 3.0 * self.sum(Effect::Dice) + 0.5 * self.sum(Effect::Reach)
    }

    /// To a shot, where five inches are as good as a face.
    pub(super) fn shooting(&self) -> f64 {
        self.sum(Effect::Shooting) + 0.2 * self.sum(Effect::Range)
    }

    /// To defence, with the charges that it stops.
    pub(super) fn defence(&self) -> f64 {
        self.sum(Effect::Defence) + self.sum(Effect::StopsCharge)
    }

    /// All of it, in faces of a melee die.
    fn strength(&self) -> f64 {
        let switches = Effect::ALL.iter().filter(|it| it.is_switch()).map(|&it| self.sum(it));
        self.attack()
            + 1.5 * self.defence()
            + 0.5 * (self.shooting() + self.sum(Effect::Speed) + switches.sum::<f64>())
    }

    /// What auras do for his side. One of six inches counts as much as a skill would.
    pub(super) fn aura(&self) -> f64 {
        let one = |&it: &&Ability| {
            let sign = if it.covers == Some(Covers::Enemies) { -1.0 } else { 1.0 };
            sign * strength_of(it) * it.within.unwrap_or(0.0).min(18.0) / 6.0
        };
        self.all.iter().map(one).sum()
    }

    /// What its deeds of one kind do in a battle. An action is spent on one, so the best counts.
    pub(super) fn deeds(&self, kinds: &[Does], lore: &Lore) -> f64 {
        let worth = |it: &&Ability| {
            let deed = it.deed.as_ref().filter(|it| kinds.contains(&it.does))?;
            Some(share(&it.when, Effect::Speed, self.holder) * yield_of(deed, lore))
        };
        self.all.iter().filter_map(worth).fold(0.0, f64::max)
    }
}

fn strength_of(ability: &Ability) -> f64 {
    Gifts { all: vec![ability], holder: None }.strength()
}

/// A battle gives about four chances to do a deed, and more to one that carries far.
fn yield_of(deed: &Deed, lore: &Lore) -> f64 {
    let dice = f64::from(deed.dice);
    let chances =
        4.0 * (deed.range.clamp(1.0, 30.0) / 12.0).sqrt() * if deed.in_melee { 1.3 } else { 1.0 };
    let times = deed.uses.map_or(chances, |uses| chances.min(uses.into()));
    let once = match deed.does {
        Does::Harm => {
            let caught = (1.0 + deed.radius * deed.radius).min(8.0);
            caught * dice * super::faces(2.0 + f64::from(deed.attack)) / 3.0
        }
        Does::Heal => dice.min(3.0) * deed.chance(),
        Does::Bless | Does::Curse => {
            let gift = deed.grants.as_ref().and_then(|key| lore.abilities.get(key));
            let sign = if deed.does == Does::Curse { -1.0 } else { 1.0 };
            let fails = (0..deed.dice).fold(1.0, |all, _| all * (1.0 - deed.chance()));
            sign * gift.map_or(0.0, strength_of) * (1.0 - fails) * f64::from(deed.rounds.min(3))
        }
        // The formula knows only the standard table, which has no gate.
        Does::Break | Does::Open => 0.0,
    };
    once * times / 4.0
}

/// A guess at how often some conditions hold when an effect is wanted.
fn share(when: &When, effect: Effect, holder: Option<&Profile>) -> f64 {
    fn any<T>(listed: &[T], share: impl Fn(&T) -> f64) -> f64 {
        if listed.is_empty() { 1.0 } else { listed.iter().map(share).sum::<f64>().min(1.0) }
    }
    let tag = |it: &String| if it == "warrior" { 0.75 } else { 0.2 };
    let is_taken = matches!(effect, Effect::Defence);
    let own_kind = if effect == Effect::Shooting { BlowKind::Shot } else { BlowKind::Strike };
    let either = |asked: Option<bool>, share: f64| {
        asked.map_or(1.0, |it| if it { share } else { 1.0 - share })
    };
    let shares = [
        any(&when.arc, |it| match it {
            FacingArc::Front => FRONTAL,
            FacingArc::Flank => 0.3,
            FacingArc::Rear => 0.1,
        }),
        any(&when.blow, |&it| match it {
            _ if !is_taken => f64::from(it == own_kind),
            BlowKind::Strike => 0.75,
            BlowKind::Shot => 0.2,
            BlowKind::Deed => 0.05,
        }),
        any(&when.rank, |it| match it {
            Rank::Front => 0.6,
            Rank::Rear | Rank::None => 0.2,
        }),
        any(&when.foe, tag),
        holder
            .map_or(any(&when.is, tag), |it| f64::from(when.is.is_empty() || it.has_any(&when.is))),
        any(&when.on, |_| 0.15),
        either(when.wounded, 0.3),
        either(when.charged, if is_taken { 0.0 } else { 0.4 }),
    ];
    shares.iter().product()
}

//! What is to be said for some orders, and against them. Each is a fact about the table.

use brick_rules::{
    AbilityId, AreaId, BlowKind, FacingArc, FigureId, Inches, Phase, Rule, StandId, UnitId,
};

use super::{Course, danger, deeds, gains, goals};

/// A difference between the table before some orders and after them. A flag is an index into the
/// field's objectives, and a goal into the mission's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Motive {
    /// Blows come from a flank or the rear, and so have a bonus.
    Outflanks { arc: FacingArc, bonus: i8 },
    /// The attack wounds someone with this chance, and deals so many wounds on average.
    Attacks { kind: BlowKind, chance: f64, expected: f64 },
    /// The attack has a fair chance to kill him.
    MayKill { figure: FigureId, chance: f64 },
    /// The attack has a fair chance to leave him Abandoned.
    MayThrowOut { figure: FigureId, chance: f64 },
    /// An ability counts for the attack.
    Aided { ability: AbilityId },
    /// A deed takes at least one wound off him with this chance.
    Heals { figure: FigureId, chance: f64 },
    /// A deed lays an ability on a unit with this chance.
    Enchants { unit: UnitId, ability: AbilityId, chance: f64 },
    /// A deed wounds a gate, and breaks it with this chance.
    Batters { area: AreaId, chance: f64 },
    /// A deed opens a gate, or shuts it, with this chance.
    Opens { area: AreaId, open: bool, chance: f64 },
    /// The side has all that a goal takes in its zone, and the unit is among them.
    Meets { goal: usize },
    /// The enemy no longer has.
    Denies { goal: usize },
    /// It has come nearer to a goal's zone or is deployed for it, and is still so far from it.
    Nears { goal: usize, distance: Inches },
    /// It attacks or makes for an enemy whom a goal names.
    Hunts { goal: usize, figure: FigureId },
    /// It keeps by a friend whom a goal names.
    Guards { goal: usize, figure: FigureId },
    /// A reinforcement comes on the table.
    Arrives,
    /// The unit ends in a fugitive's path, with room for him.
    Catches { figure: FigureId },
    /// The side comes to have most figures at a flag: its own count, then the enemy's.
    Takes { flag: usize, claims: [u16; 2] },
    /// It still has, and the unit is among them.
    Holds { flag: usize, claims: [u16; 2] },
    /// The enemy no longer has.
    Contests { flag: usize },
    /// An enemy who was close on a flank or the rear is now in front.
    Faces { enemy: StandId },
    /// A leader can no longer be struck as things stand or, if `wholly`, even after a charge.
    Shelters { leader: FigureId, wholly: bool },
    /// So many are back in formation.
    Regroups { count: usize },
    /// He would have been Abandoned, and now will not be.
    Keeps { figure: FigureId },
    /// More of the unit are on a wall.
    Climbs,
    /// It is no longer engaged.
    BreaksOff,
    /// It was within an enemy's charge, and is now within nobody's.
    Evades,
    /// It had nobody to shoot at, and now has.
    GetsInRange { target: FigureId },
    /// An enemy who was free is now engaged.
    Pins { enemy: StandId },
    /// It is deployed, so far from the nearest flag.
    Deploys { flag: usize, distance: Inches },
    /// It has come well nearer to a flag, and is still so far from it.
    HeadsFor { flag: usize, distance: Inches },
    /// It has come nearer to the nearest enemy, and is still so far from him.
    Approaches { enemy: StandId, distance: Inches },
    /// Nobody moves or attacks; `safe` if no enemy is near enough to come up and strike.
    Waits { safe: bool },
    /// None of the above explains the orders.
    Positional,
    /// Against: he ends too far from the unit.
    Strands { figure: FigureId },
    /// Against: the side no longer has most figures at a flag.
    GivesUp { flag: usize },
    /// Against: an enemy is now close on a flank or the rear.
    OpensSide { enemy: StandId, arc: FacingArc },
    /// Against: an ability counts against the attack.
    Foiled { ability: AbilityId },
    /// Against: a deed wounds a friend with this chance.
    Endangers { figure: FigureId, chance: f64 },
    /// Against: the side no longer has all that a goal takes in its zone.
    Forsakes { goal: usize },
}

impl Motive {
    /// Whether it speaks against the orders.
    pub const fn is_drawback(&self) -> bool {
        matches!(
            self,
            Self::Strands { .. }
                | Self::GivesUp { .. }
                | Self::OpensSide { .. }
                | Self::Foiled { .. }
                | Self::Endangers { .. }
                | Self::Forsakes { .. }
        )
    }

    /// The flag that it is about.
    pub const fn flag(&self) -> Option<usize> {
        match *self {
            Self::Takes { flag, .. }
            | Self::Holds { flag, .. }
            | Self::Contests { flag }
            | Self::Deploys { flag, .. }
            | Self::HeadsFor { flag, .. }
            | Self::GivesUp { flag } => Some(flag),
            _ => None,
        }
    }

    /// The mission's goal that it is about.
    pub const fn goal(&self) -> Option<usize> {
        match *self {
            Self::Meets { goal }
            | Self::Denies { goal }
            | Self::Nears { goal, .. }
            | Self::Hunts { goal, .. }
            | Self::Guards { goal, .. }
            | Self::Forsakes { goal } => Some(goal),
            _ => None,
        }
    }

    /// The rule that makes it matter.
    pub const fn rule(&self) -> Option<Rule> {
        Some(match *self {
            _ if self.flag().is_some() => Rule::H15,
            _ if self.goal().is_some() => Rule::H20,
            Self::Arrives => Rule::H20,
            Self::Aided { .. } | Self::Foiled { .. } => Rule::H17,
            Self::Attacks { kind: BlowKind::Deed, .. }
            | Self::Heals { .. }
            | Self::Enchants { .. }
            | Self::Batters { .. }
            | Self::Opens { .. }
            | Self::Endangers { .. } => Rule::H18,
            Self::Outflanks { arc, .. } | Self::OpensSide { arc, .. } => arc.rule(),
            Self::Attacks { kind: BlowKind::Strike, .. } => Rule::H8,
            Self::Attacks { .. } | Self::GetsInRange { .. } => Rule::H9,
            Self::MayKill { .. } => Rule::H16,
            Self::MayThrowOut { .. } | Self::Keeps { .. } | Self::Strands { .. } => Rule::A12,
            Self::Catches { .. } => Rule::A16,
            Self::Faces { .. } => Rule::A9,
            Self::Shelters { .. } => Rule::R6,
            Self::Regroups { .. } => Rule::H7,
            Self::Climbs => Rule::H11,
            Self::BreaksOff | Self::Pins { .. } => Rule::H6,
            _ => return None,
        })
    }
}

impl Course {
    /// What speaks for the orders, the weightiest first and never nothing; then what speaks
    /// against them.
    pub fn motives(&self) -> Vec<Motive> {
        let mut found = Vec::new();
        if !self.before.unit(self.unit).deployed {
            found.extend((self.before.phase() == Phase::Play).then_some(Motive::Arrives));
            goals::task(self, &mut found);
            found.extend(gains::deployment(self));
        } else {
            gains::attack(self, &mut found);
            deeds::deed(self, &mut found);
            deeds::abilities(self, &mut found);
            goals::zones(self, &mut found);
            goals::task(self, &mut found);
            gains::fugitives(self, &mut found);
            gains::flags(self, &mut found);
            danger::leaders(self, &mut found);
            danger::sides(self, &mut found);
            danger::cohesion(self, &mut found);
            gains::ground(self, &mut found);
        }
        let is_waiting = found.iter().any(|it| matches!(it, Motive::Waits { .. }));
        let is_beside_the_point = |it: &Motive| !is_waiting && self.was_true_already(it);
        if found.iter().all(|it| it.is_drawback() || is_beside_the_point(it)) {
            found.push(Motive::Positional);
        }
        found.sort_by_key(|it| (it.is_drawback(), is_beside_the_point(it)));
        found
    }

    /// A flag held by no more figures than before is a reason to wait, but not for an action.
    fn was_true_already(&self, motive: &Motive) -> bool {
        let Motive::Holds { flag, claims: [ours, _] } = *motive else { return false };
        let (side, at) = (self.before.unit(self.unit).side, self.before.field().objectives[flag]);
        ours <= self.before.claims(at)[side.index()]
    }
}

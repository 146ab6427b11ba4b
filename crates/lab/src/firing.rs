//! The ways in which rules show themselves in a battle.

use brick_rules::{
    Battle, Blow, BlowKind, Cause, Event, FacingArc, FlightEnd, Order, Reason, Role, Rule, Setup,
};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// Something that a rule did. Rules that only forbid, or only define, leave no trace to count.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "`of_event` defines each")]
pub enum Firing {
    CommandedBlows,
    SecondRankStrikes,
    SecondRankShots,
    FrontStrikes,
    FlankStrikes,
    RearStrikes,
    Abandonments,
    LastSurvivors,
    Fled,
    Rejoinings,
    LastFugitives,
    Reforms,
    StepsUp,
    Shots,
    KnockBacks,
    Climbs,
    SkirmisherMoves,
    MonsterBlows,
    Skills,
    FlagsHeld,
    Kills,
    AbilityBlows,
    Deeds,
    Arrivals,
    GoalsScored,
    GroundGiven,
    Breaks,
}

impl Firing {
    /// The rule that did it.
    pub const fn rule(self) -> Rule {
        match self {
            Self::CommandedBlows => Rule::A3,
            Self::SecondRankStrikes | Self::SecondRankShots => Rule::A5,
            Self::FrontStrikes => Rule::A9,
            Self::FlankStrikes => Rule::A10,
            Self::RearStrikes => Rule::A11,
            Self::Abandonments => Rule::A12,
            Self::LastSurvivors => Rule::A14,
            Self::Fled => Rule::A15,
            Self::Rejoinings => Rule::A16,
            Self::LastFugitives => Rule::R11,
            Self::Reforms | Self::StepsUp => Rule::H7,
            Self::Shots => Rule::H9,
            Self::KnockBacks => Rule::H10,
            Self::Climbs => Rule::H11,
            Self::SkirmisherMoves => Rule::H12,
            Self::MonsterBlows => Rule::H13,
            Self::Skills => Rule::H14,
            Self::FlagsHeld => Rule::H15,
            Self::Kills => Rule::H16,
            Self::AbilityBlows => Rule::H17,
            Self::Deeds => Rule::H18,
            Self::Arrivals | Self::GoalsScored => Rule::H20,
            Self::GroundGiven | Self::Breaks => Rule::H21,
        }
    }

    /// False if a setup has nothing of its kind, so that a report need not speak of it.
    pub(crate) fn is_possible(self, Setup { rules, lore, mission, .. }: &Setup) -> bool {
        let mut abilities = lore.abilities.values();
        match self {
            Self::AbilityBlows => {
                abilities.any(|it| it.gives.effects().any(|it| !it.0.is_switch()))
            }
            Self::Deeds => abilities.any(|it| it.deed.is_some()),
            Self::Arrivals => mission.arrivals.iter().any(|it| it.round > 0),
            Self::GoalsScored => !mission.goals.is_empty(),
            Self::GroundGiven | Self::Breaks => rules.knock_back.tray > 0.0,
            _ => true,
        }
    }

    pub(crate) fn of_order(order: &Order) -> Option<Self> {
        matches!(order, Order::Reform(_)).then_some(Self::Reforms)
    }

    pub(crate) fn of_event(battle: &Battle, event: &Event, fire: &mut impl FnMut(Self)) {
        match *event {
            Event::Rolled { ref blow, .. } => Self::of_blow(battle, blow, fire),
            Event::Abandoned { .. } => fire(Self::Abandonments),
            Event::LastSurvivor { was_fleeing, .. } => {
                fire(Self::LastSurvivors);
                if was_fleeing {
                    fire(Self::LastFugitives);
                }
            }
            Event::Ran(flight) => match flight.end {
                FlightEnd::Joins { .. } => fire(Self::Rejoinings),
                FlightEnd::Leaves => fire(Self::Fled),
                FlightEnd::Runs => {}
            },
            Event::SteppedUp { .. } => fire(Self::StepsUp),
            Event::Thrown { .. } => fire(Self::KnockBacks),
            Event::GaveGround { .. } => fire(Self::GroundGiven),
            Event::Broke { .. } => fire(Self::Breaks),
            Event::Climbed { .. } => fire(Self::Climbs),
            Event::FigureMoved { figure, .. } if battle.profile(figure).skirmisher => {
                fire(Self::SkirmisherMoves);
            }
            Event::SkillUsed { .. } => fire(Self::Skills),
            Event::Scored { cause: Cause::Objective(_), .. } => fire(Self::FlagsHeld),
            Event::Attempted { .. } => fire(Self::Deeds),
            Event::Deployed { unit, .. } if battle.unit(unit).arrives > 0 => fire(Self::Arrivals),
            Event::Scored { cause: Cause::Goal(_), .. } => fire(Self::GoalsScored),
            Event::Achieved { goal } if battle.mission().goals[usize::from(goal)].points == 0 => {
                fire(Self::GoalsScored);
            }
            Event::Killed { .. } => fire(Self::Kills),
            _ => {}
        }
    }

    fn of_blow(battle: &Battle, blow: &Blow, fire: &mut impl FnMut(Self)) {
        if blow.modifiers.iter().any(|it| it.ability.is_some()) {
            fire(Self::AbilityBlows);
        }
        let (blows, from_behind) = match (blow.kind, blow.arc) {
            (BlowKind::Deed, _) => return,
            (BlowKind::Shot, _) => (Self::Shots, Self::SecondRankShots),
            (_, FacingArc::Front) => (Self::FrontStrikes, Self::SecondRankStrikes),
            (_, FacingArc::Flank) => (Self::FlankStrikes, Self::SecondRankStrikes),
            (_, FacingArc::Rear) => (Self::RearStrikes, Self::SecondRankStrikes),
        };
        fire(blows);
        if blow.second_rank {
            fire(from_behind);
        }
        let mut reasons = blow.modifiers.iter().map(|modifier| modifier.reason);
        if reasons.any(|it| matches!(it, Reason::Command | Reason::EnemyCommand)) {
            fire(Self::CommandedBlows);
        }
        if battle.profile(blow.striker).role == Role::Monster {
            fire(Self::MonsterBlows);
        }
    }
}

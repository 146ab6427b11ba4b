//! Every number and switch that the rules use. The values live in a ruleset file, not here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Limits, OutOfRange};
use crate::Inches;

/// Hands a macro the sections of a [`Ruleset`]: each field with the rule that uses it, and its bounds.
#[macro_export]
macro_rules! with_ruleset_fields {
    ($then:ident) => {
        $then! {
            /// The author's numbers.
            chapter: ChapterRules {
                /// A6, A12: how far a figure may be from his unit.
                cohesion: Inches, A12 => length();
                /// Added to melee from a flank.
                flank_bonus: i8, A10 => modifier();
                /// Added to melee from the rear.
                rear_bonus: i8, A11 => modifier();
            }
            /// Each switch, when on, reverses one of our rulings.
            rulings: Rulings {
                /// R7: an attack from a flank may pick any of the four.
                flank_picks_any: bool, R7;
                /// R8: arc bonuses apply to shooting too.
                arc_bonus_for_shots: bool, R8;
                /// R11: a fugitive keeps running though he is the last of his unit.
                last_fugitive_runs: bool, R11;
            }
            /// The shape of a battle.
            battle: BattleRules {
                /// How far from its own edge a tray may be deployed.
                deployment: Inches, H1 => range(2.0, Limits::LONGEST);
                /// How many rounds are played.
                rounds: u8, H2 => range(1.0, 100.0);
                /// After the first round no die is rolled, and the side that is behind goes first.
                #[serde(default)]
                underdog_first: bool, H2;
                /// Actions in an activation.
                actions: u8, H3 => range(1.0, 10.0);
                /// What figures of another people cost more, in hundredths of their points.
                #[serde(default)]
                hire: u8, H22;
                /// How many of one leader or monster an army gets at his own price; 0 for any number.
                #[serde(default)]
                copies: u8, H22;
            }
            /// What moves cost.
            movement: MoveRules {
                /// Degrees of turning that cost nothing.
                free_turn: u16, H4 => range(0.0, 360.0);
                /// Each further so many degrees, or part of them, are paid for.
                turn_step: u16, H4 => range(1.0, 360.0);
                /// What each such step costs.
                turn_cost: Inches, H4 => length();
                /// What an inch costs sideways or backwards.
                sidestep_cost: f64, H4 => range(1.0, 100.0);
                /// A stand this near a steady enemy is engaged.
                engagement: Inches, H6 => length();
                /// An engaged stand may turn and move this far for one action. With 0 it may not.
                #[serde(default)]
                shuffle: Inches, H6 => length();
                /// The wounds that it costs to leave an enemy who faces one.
                #[serde(default)]
                parting_wounds: u8, H6 => range(0.0, 50.0);
            }
            /// Modifiers to shots.
            shooting: ShootingRules {
                /// Into or through a wood, or up at a wall.
                cover: i8, H9 => modifier();
                /// Down from a wall.
                height: i8, H9 => modifier();
            }
            /// How far blows throw.
            knock_back: KnockBackRules {
                /// Before the margin is added.
                distance: Inches, H10 => length();
                /// What a monster's blow adds.
                monster: Inches, H13 => length();
                /// The longest throw.
                most: Inches, H10 => length();
                /// How far a beaten tray gives ground. With 0 no tray is ever beaten.
                #[serde(default)]
                tray: Inches, H21 => length();
                /// How far those on a tray that breaks are thrown.
                #[serde(default)]
                scatter: Inches, H21 => length();
            }
            /// Getting on and off walls.
            climbing: ClimbRules {
                /// How many climb in one action.
                figures: u8, H11 => range(1.0, 5.0);
                /// How near the wall's face their stand must be.
                gap: Inches, H11 => range(0.0, 6.0);
                /// How far aside a climber may land when the spot ahead is taken.
                landing: Inches, H11 => range(0.0, 6.0);
                /// Added to blows struck from the ground at a wall.
                from_below: i8, H11 => modifier();
            }
            /// What scores.
            victory: VictoryRules {
                /// The first round in which objectives score.
                from_round: u8, H15;
                /// How near an objective a figure must be.
                objective_range: Inches, H15 => length();
                /// For each objective held at a round's end.
                objective: u8, H15;
                /// What each adds to that in the last round.
                #[serde(default)]
                last_round: u8, H15;
                /// For an enemy warrior lost.
                warrior: u8, H16;
                /// For an enemy leader lost.
                leader: u8, H16;
                /// For an enemy monster lost.
                monster: u8, H16;
            }
        }
    };
}

macro_rules! ruleset {
    ($(#[$about:meta] $section:ident: $name:ident {
        $($(#[$meta:meta])* $key:ident: $kind:ty, $rule:ident $(=> $check:ident($($bound:expr),*))?;)*
    })*) => {
        /// The numbers and switches of a game.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(deny_unknown_fields)]
        pub struct Ruleset { $(#[$about] pub $section: $name,)* }

        $(
            #[$about]
            #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
            #[serde(deny_unknown_fields)]
            pub struct $name { $($(#[$meta])* pub $key: $kind,)* }
        )*

        impl Ruleset {
            /// Every number of it that is out of range.
            pub fn out_of_range(&self) -> Vec<OutOfRange> {
                let mut limits = Limits::default();
                $($($(
                    let key = concat!(stringify!($section), ".", stringify!($key));
                    limits.$check(key, self.$section.$key, $($bound),*);
                )?)*)*
                limits.0
            }
        }
    };
}
with_ruleset_fields!(ruleset);

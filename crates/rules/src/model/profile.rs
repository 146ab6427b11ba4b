//! What a kind of figure can do (A1).

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Limits, Lore, OutOfRange};
use crate::{BASE_RADIUS, Inches, TRAY_HALF};

/// What sort of character a figure is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the chapter's own words")]
pub enum Role {
    #[default]
    Warrior,
    Commander,
    Hero,
    Monster,
}

impl Role {
    /// The tag that it counts as.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::Warrior => "warrior",
            Self::Commander => "commander",
            Self::Hero => "hero",
            Self::Monster => "monster",
        }
    }
}

/// A command ability: a modifier or a skill, never both (A3).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// Added to the numbers of his unit.
    Modifier(CommandModifier),
    /// The key of an ability that he gives his unit.
    Skill(String),
}

/// What a leader adds to his unit's numbers (H14).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default, deny_unknown_fields)]
pub struct CommandModifier {
    /// To melee dice.
    pub attack: i8,
    /// To shooting dice.
    pub shooting: i8,
    /// To what the enemy's dice must reach.
    pub defence: i8,
    /// To moves, in inches.
    pub speed: i8,
}

/// A missile weapon (H9).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// From his centre to the nearest point of the target's stand.
    pub range: Inches,
    /// Added to the die.
    #[serde(default)]
    pub attack: i8,
}

/// Hands a macro the fields of a [`Profile`], each with its bounds. The struct, its reader, its
/// schema, its TypeScript, the sheet's columns and the editor's fields all come from this list.
/// A new field needs `#[serde(default)]`, so that older records open.
#[macro_export]
macro_rules! with_profile_fields {
    ($then:ident) => {
        $then! {
            /// Warrior, commander, hero or monster.
            role: Role;
            /// How far one move takes him.
            speed: Inches => length();
            /// How far he strikes, from his centre (R6).
            reach: Inches => length();
            /// Whether he may stray any distance (A13).
            skirmisher: bool;
            /// Dice he rolls in melee. A shot is always one.
            dice: u8 => range(1.0, Profile::MOST_DICE as f64);
            /// Added to each melee die.
            attack: i8 => modifier();
            /// The total that wounds him.
            defence: i8 => range(1.0, 20.0);
            /// Wounds that kill him.
            wounds: u8 => range(1.0, 50.0);
            /// His missile weapon.
            shot: Option<Shot>;
            /// His command ability.
            command: Option<Command>;
            /// His cost in an army.
            points: u16;
            /// How wide his own base is. On a large one he never takes a place on the tray (H13).
            #[serde(default = "plain_base")]
            base: Inches => range(2.0 * BASE_RADIUS, 2.0 * TRAY_HALF);
            /// Words that abilities and goals may ask about (H17).
            #[serde(default)]
            tags: Vec<String>;
            /// The keys of his abilities.
            #[serde(default)]
            abilities: Vec<String>;
        }
    };
}

macro_rules! profile {
    ($($(#[$meta:meta])* $key:ident: $kind:ty $(=> $check:ident($($bound:expr),*))?;)*) => {
        /// The numbers of a kind of figure.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(deny_unknown_fields)]
        pub struct Profile {
            $($(#[$meta])* pub $key: $kind,)*
        }

        fn check_fields(profile: &Profile, limits: &mut Limits) {
            $($(limits.$check(stringify!($key), profile.$key, $($bound),*);)?)*
        }
    };
}
with_profile_fields!(profile);

const fn plain_base() -> Inches {
    2.0 * BASE_RADIUS
}

impl Profile {
    /// The most dice one figure may roll.
    pub(crate) const MOST_DICE: usize = 8;

    /// The nearest number of dice that a figure may roll.
    pub(crate) fn within_dice(dice: i32) -> u8 {
        dice.clamp(1, Self::MOST_DICE as i32) as u8
    }

    /// From his centre to the rim of his own base.
    pub const fn radius(&self) -> Inches {
        self.base / 2.0
    }

    /// Whether his base is too wide for a place on a tray.
    pub const fn is_large(&self) -> bool {
        self.base > plain_base()
    }

    /// Every number of it that is out of range.
    pub fn out_of_range(&self) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        check_fields(self, &mut limits);
        limits.count("tags", self.tags.len(), Lore::MOST_LISTED);
        limits.count("abilities", self.abilities.len(), Lore::MOST_LISTED);
        if let Some(shot) = self.shot {
            limits.length("shot.range", shot.range);
            limits.modifier("shot.attack", shot.attack);
        }
        if let Some(Command::Modifier(modifier)) = self.command {
            limits.modifier("command.modifier.attack", modifier.attack);
            limits.modifier("command.modifier.shooting", modifier.shooting);
            limits.modifier("command.modifier.defence", modifier.defence);
            limits.modifier("command.modifier.speed", modifier.speed);
        }
        limits.0
    }
}

//! A ruleset file.

use brick_rules::{
    BattleRules, ChapterRules, ClimbRules, KnockBackRules, MoveRules, Profile, Ruleset, Rulings,
    ShootingRules, VictoryRules,
};
use brick_text::{Problem, Text};

use crate::content::RULESET;
use crate::input::{self, Entry, Faults, Table};
use crate::profile::read_plain;
use crate::roster::read_profiles;
use crate::shape::{Key, Shape, may};
use crate::{NamedProfile, builtin};

/// The numbers and switches of a game, and the profiles that armies draw on.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// What it is called, if anything.
    pub name: Option<Text>,
    /// The numbers and switches.
    pub ruleset: Ruleset,
    plain: Profile,
    profiles: Vec<NamedProfile>,
}

/// What a ruleset's fields are made of.
trait Setting: Copy {
    fn shape(self) -> Shape;
}

macro_rules! settings {
    ($($kind:ty: $shape:ident),*) => {$(
        impl Setting for $kind {
            fn shape(self) -> Shape {
                Shape::$shape
            }
        }
    )*};
}
settings!(bool: Switch, f64: Number, i8: Whole, u8: Whole, u16: Whole);

/// Each key of the file is the field of the same name.
macro_rules! sections {
    ($($section:ident: $kind:ident { $($key:ident),* })*) => {
        const SECTIONS: &[&str] = &[$(stringify!($section)),*];

        pub(crate) fn section_shapes() -> Vec<Key> {
            let usual = &builtin().rules.ruleset;
            vec![$(may(stringify!($section), Shape::Table(vec![
                $(may(stringify!($key), usual.$section.$key.shape())),*
            ]))),*]
        }

        fn read_ruleset(file: &Table, default: Option<&Ruleset>) -> Option<Ruleset> {
            $(
                let keys = [$(stringify!($key)),*];
                let table = file.child(stringify!($section)).and_then(|it| it.table(&keys));
                let fallback = default.map(|it| it.$section);
                let $section = match table {
                    Some(table) => $kind {
                        $($key: table.or(stringify!($key), fallback.map(|it| it.$key))?),*
                    },
                    None => fallback?,
                };
            )*
            Some(Ruleset { $($section),* })
        }
    };
}

sections! {
    chapter: ChapterRules { cohesion, flank_bonus, rear_bonus }
    rulings: Rulings { flank_picks_any, arc_bonus_for_shots, last_fugitive_runs }
    battle: BattleRules { deployment, rounds, actions }
    movement: MoveRules { free_turn, turn_step, turn_cost, sidestep_cost, engagement }
    shooting: ShootingRules { cover, height }
    knock_back: KnockBackRules { distance, monster, most }
    climbing: ClimbRules { figures, gap, landing, from_below }
    victory: VictoryRules { from_round, objective_range, objective, warrior, leader, monster }
}

impl Rules {
    /// Reads a ruleset. What it leaves out is as in the built-in one; a `[profiles]` table
    /// replaces all the built-in profiles.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::read_over(bytes, Some(&builtin().rules))
    }

    pub(crate) fn read_over(bytes: &[u8], default: Option<&Self>) -> Result<Self, Vec<Problem>> {
        let keys = [SECTIONS, &["name", "plain", "profiles"]].concat();
        input::read(&input::parse(bytes)?, &keys, |file| {
            let ruleset = read_ruleset(file, default.map(|it| &it.ruleset))?;
            file.check_ranges(ruleset.out_of_range());
            let usual = default.map(Self::plain);
            let plain = file.child("plain").and_then(|entry| read_plain(&entry, usual));
            let plain = plain.or(usual.copied())?;
            let profiles = sound_profiles(file, &plain).or_else(|| built_in_profiles(&plain))?;
            Some(Self { name: file.get("name"), ruleset, plain, profiles })
        })
    }

    /// A plain warrior: what a profile has for every field that it leaves out.
    pub fn plain(&self) -> &Profile {
        &self.plain
    }

    /// Its profiles, in the file's order.
    pub fn profiles(&self) -> &[NamedProfile] {
        &self.profiles
    }
}

fn sound_profiles(file: &Entry, plain: &Profile) -> Option<Vec<NamedProfile>> {
    let profiles = read_profiles(&file.child("profiles")?, plain);
    Some(profiles.into_iter().filter_map(|(_, profile)| profile).collect())
}

/// Read anew, so that a change to the plain warrior reaches them.
fn built_in_profiles(plain: &Profile) -> Option<Vec<NamedProfile>> {
    let tree = input::parse(RULESET.1).ok()?;
    sound_profiles(&Entry::root(&tree, &Faults::default()), plain)
}

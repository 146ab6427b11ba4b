//! A ruleset file.

use std::sync::Arc;

use brick_rules::{
    BattleRules, ChapterRules, ClimbRules, KnockBackRules, MoveRules, Profile, Rule, Ruleset,
    Rulings, ShootingRules, VictoryRules,
};
use brick_text::{Problem, Text};

use crate::input::{self, Entry, Faults, Node, Table, Value};
use crate::profile::read_plain;
use crate::roster::read_profiles;
use crate::shape::Shape;
use crate::{NamedProfile, builtin};

/// The numbers and switches of a game, and the profiles that armies draw on.
#[derive(Clone, Debug)]
pub struct Rules {
    /// What it is called, if anything.
    pub name: Option<Text>,
    /// The numbers and switches.
    pub ruleset: Ruleset,
    plain: Profile,
    profiles: Vec<NamedProfile>,
    /// Kept so that it can be read again with a key changed.
    pub(crate) source: Arc<Node>,
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.ruleset, self.plain, &self.profiles)
            == (&other.name, other.ruleset, other.plain, &other.profiles)
    }
}

/// A number or a switch of a ruleset.
pub(crate) struct Field {
    pub section: &'static str,
    pub key: &'static str,
    pub rule: Rule,
    pub shape: Shape,
    pub value: Value,
}

/// What a ruleset's fields are made of.
trait Scalar {
    const SHAPE: Shape;

    fn value(self) -> Value;
}

macro_rules! scalars {
    ($($kind:ty: $shape:ident, $value:ident;)*) => {$(
        impl Scalar for $kind {
            const SHAPE: Shape = Shape::$shape;

            fn value(self) -> Value {
                Value::$value(self.into())
            }
        }
    )*};
}

scalars! {
    bool: Switch, Switch;
    f64: Number, Number;
    i8: Whole, Number;
    u8: Whole, Number;
    u16: Whole, Number;
}

fn field<T: Scalar>(section: &'static str, key: &'static str, rule: Rule, value: T) -> Field {
    Field { section, key, rule, shape: T::SHAPE, value: value.value() }
}

/// Each key of the file is the field of the same name, and is given with the rule that uses it.
macro_rules! sections {
    ($($section:ident: $kind:ident { $($key:ident: $rule:ident),* })*) => {
        const SECTIONS: &[&str] = &[$(stringify!($section)),*];

        pub(crate) fn fields(rules: &Ruleset) -> Vec<Field> {
            vec![$($(
                field(stringify!($section), stringify!($key), Rule::$rule, rules.$section.$key)
            ),*),*]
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
    chapter: ChapterRules { cohesion: A12, flank_bonus: A10, rear_bonus: A11 }
    rulings: Rulings { flank_picks_any: R7, arc_bonus_for_shots: R8, last_fugitive_runs: R11 }
    battle: BattleRules { deployment: H1, rounds: H2, actions: H3 }
    movement: MoveRules {
        free_turn: H4, turn_step: H4, turn_cost: H4, sidestep_cost: H4, engagement: H6
    }
    shooting: ShootingRules { cover: H9, height: H9 }
    knock_back: KnockBackRules { distance: H10, monster: H13, most: H10 }
    climbing: ClimbRules { figures: H11, gap: H11, landing: H11, from_below: H11 }
    victory: VictoryRules {
        from_round: H15, objective_range: H15, objective: H15, warrior: H16, leader: H16, monster: H16
    }
}

impl Rules {
    /// Reads a ruleset. What it leaves out is as in the built-in one; a `[profiles]` table
    /// replaces all the built-in profiles.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::read_over(bytes, Some(&builtin().rules))
    }

    /// For an editor: a ruleset without its faulty profiles, and its faults. Unless there are
    /// none, its numbers may be out of range.
    pub fn read_in_part(bytes: &[u8]) -> (Option<Self>, Vec<Problem>) {
        let mut rules = None;
        let verdict = input::parse(bytes).map(Arc::new).and_then(|source| {
            Self::with_file(&source, |file| {
                rules = Self::of_file(file, &source, Some(&builtin().rules));
                rules.as_ref().map(|_| ())
            })
        });
        (rules, verdict.err().unwrap_or_default())
    }

    pub(crate) fn read_over(bytes: &[u8], default: Option<&Self>) -> Result<Self, Vec<Problem>> {
        Self::of_source(input::parse(bytes)?.into(), default)
    }

    pub(crate) fn of_source(
        source: Arc<Node>,
        default: Option<&Self>,
    ) -> Result<Self, Vec<Problem>> {
        Self::with_file(&source, |file| Self::of_file(file, &source, default))
    }

    fn with_file<T>(
        source: &Node,
        body: impl FnOnce(&Table) -> Option<T>,
    ) -> Result<T, Vec<Problem>> {
        let keys = [SECTIONS, &["name", "plain", "profiles"]].concat();
        input::read(source, &keys, body)
    }

    fn of_file(file: &Table, source: &Arc<Node>, default: Option<&Self>) -> Option<Self> {
        let ruleset = read_ruleset(file, default.map(|it| &it.ruleset))?;
        file.check_ranges(ruleset.out_of_range());
        let usual = default.map(Self::plain);
        let plain = file.child("plain").and_then(|entry| read_plain(&entry, usual));
        let plain = plain.or(usual.copied())?;
        let profiles = sound_profiles(file, &plain).or_else(|| built_in_profiles(&plain))?;
        Some(Self { name: file.get("name"), ruleset, plain, profiles, source: source.clone() })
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
    sound_profiles(&Entry::root(&builtin().rules.source, &Faults::default()), plain)
}

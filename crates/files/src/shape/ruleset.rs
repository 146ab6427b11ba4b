//! A ruleset's sections. Each key of the file is the engine's field of the same name.

use brick_rules::{
    BattleRules, ChapterRules, ClimbRules, KnockBackRules, MoveRules, Rule, Ruleset, Rulings,
    ShootingRules, VictoryRules,
};

use super::canonical::{Shape, Spelling, member, tables};
use super::profile::{PlainDoc, ProfileDocs};
use super::values::{Format, Holds, Name, Scalar, Sparse};
use crate::input::{Entry, Node, Table, Value};

/// A number or a switch of a ruleset.
pub(crate) struct Field {
    pub section: &'static str,
    pub key: &'static str,
    pub rule: Rule,
    pub holds: Holds,
    pub value: Value,
}

fn field<T: Scalar>(section: &'static str, key: &'static str, rule: Rule, value: T) -> Field {
    Field { section, key, rule, holds: T::HOLDS, value: value.value() }
}

/// The getter only names the field's type.
fn given<S, T: Shape>(table: &Entry, key: &str, _: fn(S) -> T) -> Option<(String, Node)> {
    member::<Option<T>>(table, key, &Spelling::new())
}

/// Each key is given with the rule that uses it.
macro_rules! sections {
    ($($section:ident: $kind:ident { $($key:ident: $rule:ident),* })*) => {
        tables! {
            RulesetDoc {
                format: Format,
                name: Option<Name>,
                $($section: Option<Sparse<$kind>>,)*
                plain: Option<PlainDoc>,
                profiles: Option<ProfileDocs>
            }
        }

        $(impl Shape for Sparse<$kind> {
            fn canonical(entry: &Entry, _: &Spelling) -> Option<Value> {
                let all = [$(given(entry, stringify!($key), |it: $kind| it.$key)),*];
                entry.pairs().map(|_| Value::Table(all.into_iter().flatten().collect()))
            }
        })*

        pub(crate) fn fields(rules: &Ruleset) -> Vec<Field> {
            vec![$($(
                field(stringify!($section), stringify!($key), Rule::$rule, rules.$section.$key)
            ),*),*]
        }

        pub(crate) fn read_ruleset(file: &Table, default: Option<&Ruleset>) -> Option<Ruleset> {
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

//! A scenario dealt from a number. Only red's half is dealt, and blue's is the same after a half
//! turn. Every choice is a die roll and every length a whole number of half inches, so a number
//! gives the same deal on every platform.

mod deal;
mod deck;
mod piece;
mod source;

use brick_text::Problem;

use self::deal::Deal;
use crate::embedded::SURPRISE;
use crate::input::{Node, Value, folded, parse};
use crate::scenario::built_in_armies;
use crate::shape::FieldDoc;
use crate::{Scenario, builtin};

/// The scenario of an id such as `surprise-1234`.
pub(crate) fn dealt(id: &str) -> Option<Scenario> {
    let id = folded(id);
    let digits = id.strip_prefix("surprise-").filter(|it| it.bytes().all(|it| it.is_ascii_digit()));
    let number = digits?.parse().ok()?;
    let standard = builtin().scenario("standard")?;
    let scenario = read(&Deal::of(number), standard);
    debug_assert!(scenario.is_ok(), "{id} is faulty: {scenario:#?}");
    scenario.ok()
}

/// Whatever a deal does not say itself, other than its table, is as in the standard scenario.
fn read(deal: &Deal, standard: &Scenario) -> Result<Scenario, Vec<Problem>> {
    let rules = &builtin().rules;
    let text = source::write(deal, standard.rounds.unwrap_or(rules.ruleset.battle.rounds));
    let mut pairs = [parse(text.as_bytes())?.pairs(), parse(SURPRISE.1)?.pairs()].concat();
    for pair @ (key, _) in standard.source.pairs() {
        if !FieldDoc::keys().contains(&key.as_str()) && pairs.iter().all(|it| it.0 != *key) {
            pairs.push(pair.clone());
        }
    }
    let tree = Node::from(Value::Table(pairs));
    Scenario::of_source(tree.into(), rules, &built_in_armies())
}

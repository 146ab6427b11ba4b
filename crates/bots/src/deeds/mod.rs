//! Which deeds are worth an action, and at whom.

mod spell;
mod worth;

use arrayvec::ArrayVec;
use brick_rules::{
    AbilityId, Attempt, Battle, Deed, Does, Fighter, FigureId, Ground, MOST_STEADY, Order, Refusal,
    Target, UnitId,
};

use crate::aims::figure_worth;
use crate::survey::least;

/// A smaller gain is not worth the dice.
const LEAST_WORTH: f64 = 0.05;

/// A deed at its best target.
#[derive(Clone, Copy)]
pub(crate) struct Feat {
    pub attempt: Attempt,
    pub does: Does,
    /// What it is likely to gain, less what a use is worth keeping for. An attack's is alike.
    pub worth: f64,
}

/// Each deed that the unit may do now and would gain by.
#[inline]
pub(crate) fn open_to(battle: &Battle, unit: UnitId) -> Vec<Feat> {
    let has_action = || battle.activation_for(unit).is_ok_and(|it| it.left > 0);
    if !battle.has_deeds() || !has_action() {
        return Vec::new();
    }
    let feats = deeds_of(battle, unit).filter_map(|(figure, ability, deed)| {
        // A spell falls on the whole unit, whoever is named.
        let most = if deed.does.is_spell() { 1 } else { MOST_STEADY };
        best(battle, figure, (ability, deed), most)
    });
    feats.filter(|it| battle.check(&Order::Deed(it.attempt)).is_ok()).collect()
}

/// Roughly what the unit's best harmful deed is worth from where it stands, whoever's turn it is.
#[inline]
pub(crate) fn harm_worth(battle: &Battle, unit: UnitId) -> f64 {
    if !battle.has_deeds() || !battle.unit(unit).deployed {
        return 0.0;
    }
    let harms = deeds_of(battle, unit).filter(|it| it.2.does == Does::Harm);
    let feats = harms.filter_map(|(figure, id, deed)| best(battle, figure, (id, deed), 1));
    feats.fold(0.0, |most, it| it.worth.max(most))
}

/// The deed to do before an attack of some worth, or in place of it. With an action to spare,
/// help comes first, as it may help the attack too.
pub(crate) fn rather_than(feats: &[Feat], attack: f64, actions: u8) -> Option<Order> {
    let best = |is_so: &dyn Fn(&Feat) -> bool| {
        least(feats.iter().filter(|it| is_so(it)).map(|it| (it.attempt, -it.worth)))
    };
    let help = best(&|it| actions > 1 && !it.does.is_attack());
    help.or_else(|| best(&|it| it.worth > attack)).map(Order::Deed)
}

fn deeds_of(battle: &Battle, unit: UnitId) -> impl Iterator<Item = (FigureId, AbilityId, &Deed)> {
    battle.unit(unit).steady.iter().flat_map(move |&figure| {
        let doer = Fighter::of(battle, figure);
        let left = doer.deeds().filter(move |it| doer.uses_left(it.0) != Some(0));
        left.map(move |(ability, deed)| (figure, ability, deed))
    })
}

/// Tries so many figures of each stand, the likeliest first.
fn best(
    battle: &Battle,
    figure: FigureId,
    (ability, deed): (AbilityId, &Deed),
    most: usize,
) -> Option<Feat> {
    let at = |target| Attempt { figure, ability, target };
    let weighed = |attempt| (attempt, worth::of(battle, attempt, deed));
    let better = |a: (Attempt, f64), b: (Attempt, f64)| if b.1 > a.1 { b } else { a };
    let (attempt, worth) = if deed.does.is_to_terrain() {
        let attempts = Ground::hindering(battle).map(|it| at(Target::Area(it.id)));
        attempts.filter(|it| it.check(battle).is_ok()).map(weighed).reduce(better)?
    } else {
        let (own, from) = (battle.side_of(figure), battle.figure(figure).spot.at());
        let side = if matches!(deed.does, Does::Harm | Does::Curse) { own.enemy() } else { own };
        let near = battle.stands_of(side).iter().filter(|it| it.may_be_near(from, deed.range));
        let attempts = near.flat_map(|stand| {
            let mut figures: ArrayVec<_, MOST_STEADY> = battle.figures_on(stand.id).collect();
            let dearness = |&it: &FigureId| {
                figure_worth(battle, it) / f64::from(battle.figure(it).wounds.max(1))
            };
            figures.sort_by(|a, b| dearness(b).total_cmp(&dearness(a)));
            let checked = figures.into_iter().map(|it| at(Target::Figure(it)));
            // Any other refusal holds for the whole stand.
            let checked = checked.map_while(|it| match it.check(battle) {
                Ok(_) => Some(Some(it)),
                Err(Refusal::WrongTarget { .. }) => Some(None),
                Err(_) => None,
            });
            checked.flatten().take(most)
        });
        attempts.map(weighed).reduce(better)?
    };
    let worth = worth - worth::of_keeping(battle, attempt, deed);
    (worth > LEAST_WORTH).then_some(Feat { attempt, does: deed.does, worth })
}

//! The page has the squire's habits and a beginner's lapses. He takes his units in listed order,
//! attacks whoever is nearest, and now and then has no thought for flanks, fugitives or flags.

use brick_rules::{Aim, Aims, Battle, Blow, Order, UnitId};
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::heed::Heed;
use crate::survey::least;
use crate::{deployment, squire};

/// The share of his activations in which he overlooks each thing.
const LAPSES: f64 = 0.5;

pub(crate) fn choose(
    battle: &Battle,
    rng: &mut impl Rng,
    scratch: &mut Option<Battle>,
) -> Option<Order> {
    if deployment::is_next(battle) {
        return deployment::choose(battle, rng);
    }
    let unit = battle.ready_units().find(|&it| battle.unit(it).deployed)?;
    Some(match squire::next_order(battle, unit, heed(battle, unit), scratch) {
        Order::Attack { .. } => Order::Attack { unit, aims: nearest_aims(battle, unit) },
        order => order,
    })
}

/// It is drawn from what the unit's own moves do not change, so that he does not dither.
fn heed(battle: &Battle, unit: UnitId) -> Heed {
    let enemies = battle.stands_of(battle.unit(unit).side.enemy()).iter();
    let mut rng =
        ChaCha8Rng::seed_from_u64(enemies.map(|it| it.spot.at().x).sum::<f64>().to_bits());
    rng.set_stream(u64::from(unit.0) << 8 | u64::from(battle.round()));
    let [flanks, fugitives, flags] = [(); 3].map(|()| !rng.random_bool(LAPSES));
    Heed { flanks, fugitives, flags }
}

fn nearest_aims(battle: &Battle, unit: UnitId) -> Aims {
    let at = |figure| battle.figure(figure).spot.at();
    let away = |&Blow { striker, target, .. }: &Blow| {
        (Aim { striker, target }, at(striker).distance(at(target)))
    };
    let blows = Blow::open_to(battle, unit);
    let each = blows.chunk_by(|a, b| a.striker == b.striker);
    each.filter_map(|own| least(own.iter().map(away))).collect()
}

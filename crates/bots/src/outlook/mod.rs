//! Who is winning a battle, and by how much: a sum of [`Sign`]s, weighed by self-play.

mod band;
mod flags;
mod forces;
mod goals;
mod memo;
mod prospect;
mod race;
mod sign;
mod threats;
mod troops;
mod weights;

use brick_rules::{Battle, Phase, Side, Unit};

use self::band::{bands, is_fresh};
use self::flags::Flags;
use self::goals::Goals;
pub(crate) use self::memo::Memo;
pub use self::race::Race;
pub use self::sign::{Sign, Signs};
pub use self::weights::Weights;
use crate::survey::rounds_left;

/// What a position shows, as red's lead.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// In victory points so far.
    pub score: f64,
    /// In each sign.
    pub signs: Signs,
    /// In the goals that win at once.
    pub race: Race,
    /// Whole rounds to come after this one.
    pub rounds_left: u8,
    /// The same, with what is left of this one.
    pub time_left: f64,
}

/// Reads the positions of one battle.
pub struct Outlook {
    flags: Flags,
    goals: Goals,
}

impl Outlook {
    /// For this battle, and any that follows from it.
    pub fn new(battle: &Battle) -> Self {
        Self { flags: Flags::new(battle), goals: Goals::new(battle) }
    }

    /// A unit that is part way through its activation is taken to attack if it can, and stop.
    pub fn read(&self, battle: &Battle) -> Reading {
        self.read_with(battle, None)
    }

    pub(crate) fn read_with(&self, battle: &Battle, memo: Option<&Memo>) -> Reading {
        let bands = Side::BOTH.map(|side| bands(battle, side));
        let (mut fresh, mut units) = ([0.0; 2], 0.0);
        let acts = |it: &Unit| !it.steady.is_empty() && it.arrives <= battle.round();
        for unit in battle.unit_ids().filter(|&it| acts(battle.unit(it))) {
            fresh[battle.unit(unit).side.index()] += f64::from(is_fresh(battle, unit));
            units += 1.0;
        }
        let to_come = (fresh[0] + fresh[1]) / f64::max(units, 1.0);
        let turn = battle.turn().unwrap_or(Side::Red);
        let due = if battle.activation().is_some() { turn.enemy() } else { turn };
        let next = [due, due.enemy()].into_iter().find(|side| fresh[side.index()] > 0.0);
        let mut signs = [Signs::NONE; 2];
        for side in Side::BOTH {
            let (bands, signs) = (&bands[side.index()], &mut signs[side.index()]);
            signs[Sign::Turn] = f64::from(next == Some(side));
            troops::read(battle, side, bands, signs);
            threats::read(battle, side, next == Some(side), bands, memo, signs);
        }
        self.flags.read(battle, &bands, 1.0 - to_come, memo, &mut signs);
        let (race, rounds_left) =
            (self.goals.read(battle, &bands, &mut signs), rounds_left(battle));
        Reading {
            score: lead(battle),
            signs: Signs(std::array::from_fn(|sign| signs[0].0[sign] - signs[1].0[sign])),
            race,
            rounds_left,
            time_left: f64::from(rounds_left) + to_come,
        }
    }

    /// Red's chance to win, a draw counting as half, and his likely lead at the end.
    pub(crate) fn forecast(&self, battle: &Battle, weights: &Weights) -> (f64, f64) {
        match battle.phase() {
            Phase::Deployment => (0.5, 0.0),
            Phase::Over(end) => {
                (end.winner.map_or(0.5, |it| f64::from(it == Side::Red)), lead(battle))
            }
            Phase::Play => {
                let reading = self.read(battle);
                let lead = weights.final_lead(&reading);
                // These two guide a search, and are no points that anyone will score.
                let guide = |sign| reading.signs[sign] * weights.of(sign, reading.rounds_left);
                let points = lead - guide(Sign::Stakes) - guide(Sign::Astray);
                (reading.race.chance(weights.chance(points, reading.time_left)), lead)
            }
        }
    }
}

fn lead(battle: &Battle) -> f64 {
    f64::from(battle.score(Side::Red)) - f64::from(battle.score(Side::Blue))
}

/// A side's chance to win between computer players, a draw counting as half. It is an estimate
/// from the table as it stands, with no looking ahead, and even until all have deployed.
pub fn win_chance(battle: &Battle, side: Side) -> f64 {
    let (red, _) = Outlook::new(battle).forecast(battle, &Weights::TUNED);
    if side == Side::Red { red } else { 1.0 - red }
}

//! Red with an ability, and red with it struck out, against the same enemy and dice.

use brick_files::{Army, Rules, Scenario, Start};
use brick_rules::{Battle, Blow, Command, FacingArc, Forces, Order, ProfileId, Setup, Side};

use crate::play::{End, Series, interval, mean};

const OPEN: &str = "table = { width = 20, depth = 20 }\nrounds = 5\nobjectives = [[10, 10]]";
/// With little room to keep out of a melee.
const NARROW: &str = "table = { width = 10, depth = 18 }\nrounds = 5\nobjectives = [[5, 9]]";
/// The wounded live to fight on for many rounds.
const LONG: &str = "table = { width = 10, depth = 14 }\nrounds = 8\nobjectives = [[5, 7]]";
/// Both flags are behind blue's wall.
const WALLED: &str = "table = { width = 20, depth = 22 }\nrounds = 5
objectives = [[4, 18], [16, 18]]
walls = [{ at = [4, 12], width = 8, depth = 2 }, { at = [16, 12], width = 8, depth = 2 }]
areas = [{ kind = 'gate', at = [10, 11.5], width = 4, depth = 1 }]";

const FOOT: &str = "{ front = ['footman', 'footman'], rear = ['footman'] }";
const FEW: &str = "{ front = ['footman', 'footman'] }";
const RAIDERS: &str = "{ front = ['raider', 'raider'], rear = ['raider', 'raider'] }";
const RIDERS: &str = "{ front = ['rider', 'rider'], rear = ['rider'] }";
const PIKES: &str = "{ front = ['pikeman', 'pikeman'], rear = ['pikeman', 'pikeman'] }";
const WIZARD: &str = "{ front = ['footman', 'footman'], rear = ['wizard'] }";
const BANNER: &str = "{ front = ['pikeman', 'pikeman'], rear = ['pikeman', 'bannerman'] }";
const CREW: &str = "{ front = ['engineer', 'engineer'], rear = ['catapult'] }";
const RAM: &str = "{ front = ['engineer', 'engineer'], rear = ['footman', 'footman'] }";
const FLIGHT: &str = "{ front = ['wyrmling', 'wyrmling'], rear = ['wyrmling', 'wyrmling'], \
                      attached = { profile = 'dragon', post = 'front' } }";
const TENDED: &str = "{ front = ['footman', 'footman'], rear = ['healer', 'healer'] }";

pub struct Trial {
    pub key: &'static str,
    table: &'static str,
    /// Red's units, and blue's.
    armies: [&'static [&'static str]; 2],
}

pub const TRIALS: [Trial; 10] = [
    Trial { key: "charge", table: OPEN, armies: [&[RIDERS, RIDERS], &[RAIDERS, FOOT]] },
    Trial { key: "set-pikes", table: NARROW, armies: [&[PIKES, PIKES], &[RIDERS, RIDERS]] },
    Trial { key: "mend", table: LONG, armies: [&[TENDED, TENDED], &[FOOT, FOOT]] },
    Trial { key: "fireball", table: OPEN, armies: [&[WIZARD, WIZARD], &[RAIDERS, FOOT]] },
    Trial { key: "ward", table: NARROW, armies: [&[WIZARD, WIZARD], &[RAIDERS, RAIDERS]] },
    Trial { key: "banner", table: OPEN, armies: [&[BANNER, PIKES], &[RAIDERS, RAIDERS]] },
    Trial { key: "wings", table: WALLED, armies: [&[FLIGHT], &[FOOT, FEW]] },
    Trial { key: "breath", table: OPEN, armies: [&[FLIGHT, FEW], &[RAIDERS, PIKES]] },
    Trial { key: "boulder", table: OPEN, armies: [&[CREW, CREW], &[PIKES, FOOT]] },
    Trial { key: "batter", table: WALLED, armies: [&[RAM, RIDERS], &[FEW]] },
];

impl Trial {
    pub fn report(&self, rules: &Rules, series: &Series) {
        let with = self.setup(rules);
        let without = struck_out(&with, self.key);
        let pairs: Vec<[(End, f64); 2]> = series.each(|seed| {
            [&with, &without].map(|setup| {
                let mut charges = 0.0;
                let count = |it: &_, order: &_| charges += f64::from(is_head_on(it, order));
                (series.play(setup, seed, None, count), charges)
            })
        });
        let gain = |of: fn(&(End, f64)) -> f64| interval(pairs.iter().map(|[a, b]| of(a) - of(b)));
        println!(
            "{:10} margin {}, score {}",
            self.key,
            gain(|it| it.0.margin),
            gain(|it| it.0.score)
        );
        if self.key == "set-pikes" {
            let [with, without] = [0, 1].map(|side| mean(pairs.iter().map(|it| it[side].1)));
            let gain = gain(|it| it.1);
            println!("{:10} charges at their front: {with:.2} against {without:.2}, {gain}", "");
        }
    }

    fn setup(&self, rules: &Rules) -> Setup {
        let file = |keys: &str| format!("format = 1\nname = 'Trial'\n{keys}").into_bytes();
        let army = |units: &[&str]| file(&format!("units = [{}]", units.join(", ")));
        let [red, blue] = self.armies.map(|it| Army::read(&army(it), rules).unwrap());
        let scenario = Scenario::read(&file(self.table), rules).unwrap();
        Start::muster(rules, &scenario, [&red, &blue]).unwrap().setup
    }
}

/// Red's figures get profiles of their own, without the ability.
fn struck_out(setup: &Setup, key: &str) -> Setup {
    let mut setup = setup.clone();
    let Forces::Armies([red, _]) = &mut setup.forces else { unreachable!() };
    for unit in red {
        let leader = unit.attached.as_mut().map(|it| &mut it.profile);
        for id in unit.front.iter_mut().chain(&mut unit.rear).chain(leader) {
            let mut profile = setup.profiles[id.index()].clone();
            profile.abilities.retain(|it| it != key);
            // A leader stays one, with a command that adds nothing.
            if profile.skill().is_some_and(|it| it == key) {
                profile.command = Some(Command::Modifier(Default::default()));
            }
            *id = ProfileId(setup.profiles.len() as u16);
            setup.profiles.push(profile);
        }
    }
    setup
}

/// Whether an order strikes at the front of one of red's trays, after a charge.
fn is_head_on(battle: &Battle, order: &Order) -> bool {
    let Order::Attack { aims, .. } = order else { return false };
    let mut blows = aims.iter().filter_map(|&aim| Blow::of(battle, aim).ok());
    let is_boxed = |it: &Blow| {
        battle.side_of(it.target) == Side::Red && battle.figure(it.target).place.is_some()
    };
    battle.activation().is_some_and(|it| it.charged)
        && blows.any(|it| it.arc == FacingArc::Front && is_boxed(&it))
}

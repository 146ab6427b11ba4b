//! Positions on the tests' own numbers. Red is to act, and his first unit is the one advised.

use brick_bots::{Bot, Level};
use brick_files::{Start, builtin};
use brick_rules::{Battle, Blow, Event, Facing, Order, Point, Pose, Setup, Side, StandId, UnitId};

use crate::numbers::RULES;

pub const OURS: UnitId = UnitId(0);
pub const END: Order = Order::EndActivation { unit: OURS };

const MAN: &str = "speed = 4, reach = 1, dice = 1, attack = 0, defence = 4, wounds = 2";
const PLACES: [&str; 4] = ["front-left", "front-right", "rear-left", "rear-right"];

/// Each of `men` is a profile, which takes the next place, or a profile and the keys that put him
/// elsewhere.
pub fn unit(side: &str, [x, y, facing]: [i32; 3], men: &[&str]) -> String {
    let man = |(index, man): (usize, &&str)| {
        let boxed = || (*man, format!("place = '{}'", PLACES[index]));
        let (profile, keys) = man.split_once(' ').map_or_else(boxed, |(a, b)| (a, b.into()));
        format!("{{ id = '{x}-{y}-{index}', profile = '{profile}', {keys} }}")
    };
    let figures = men.iter().enumerate().map(man).collect::<Vec<_>>().join(", ");
    let tray = format!("{{ at = [{x}, {y}], facing = {facing} }}");
    format!("[[units]]\nid = '{x}-{y}'\nside = '{side}'\ntray = {tray}\nfigures = [{figures}]\n")
}

pub fn pair(side: &str, pose: [i32; 3]) -> String {
    unit(side, pose, &["man"; 2])
}

pub fn far_enemy() -> String {
    pair("blue", [33, 22, 180])
}

/// `keys` are those at the top of a position file.
pub fn position(keys: &str, units: &[String]) -> Battle {
    Battle::new(&setup(keys, units)).unwrap()
}

pub fn setup(keys: &str, units: &[String]) -> Setup {
    let profiles = format!(
        "[profiles]\nman = {{ {MAN} }}\nchief = {{ {MAN}, role = 'commander' }}\n\
         bow = {{ {MAN}, shot = {{ range = 8, attack = 0 }} }}\n\
         longbow = {{ {MAN}, shot = {{ range = 12, attack = 0 }} }}\n\
         scout = {{ speed = 6, skirmisher = true }}"
    );
    let file = format!("format = 1\n{keys}\n{profiles}\n{}", units.concat());
    let (mut rules, mut own) = (builtin().rules.clone(), RULES);
    (own.movement.shuffle, own.movement.parting_wounds) = (1.0, 1);
    (own.knock_back.tray, own.knock_back.scatter) = (2.0, 5.0);
    rules.ruleset = own;
    Start::read_position(file.as_bytes(), &rules).unwrap().setup
}

pub fn pose([x, y, facing]: [i32; 3]) -> Pose {
    Pose::new(Point::new(x.into(), y.into()), Facing::new(facing))
}

pub fn go(to: [i32; 3]) -> Order {
    Order::Move { stand: StandId::Tray(OURS), to: pose(to) }
}

/// A bot plays red for some rounds, while blue stands still and every die shows the same face.
pub fn watch(mut battle: Battle, level: Level, rounds: u8, die: u8) -> (Battle, Vec<Event>) {
    let (mut bot, mut log, end) = (Bot::new(level, 1, 0), Vec::new(), battle.round() + rounds);
    while battle.round() < end {
        let Some(unit) = battle.ready_units().next() else { break };
        let order = match battle.unit(unit).side {
            Side::Red => bot.choose(&battle).unwrap(),
            Side::Blue => Order::EndActivation { unit },
        };
        battle.play(&order, &mut || die, &mut log).unwrap();
    }
    (battle, log)
}

pub fn blows(log: &[Event]) -> Vec<&Blow> {
    log.iter()
        .filter_map(|it| if let Event::Rolled { blow, .. } = it { Some(blow) } else { None })
        .collect()
}

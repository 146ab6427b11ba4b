//! How fast battles are played and bots answer.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use brick_bots::Level;
use brick_rules::{Battle, SeededDice};
use serde_json::{Value, json};

use crate::battles::{SEED, mirrors, play, side_by_side};
use crate::{middle, rounded};

const REPEATS: usize = 5;

pub fn measure() -> Value {
    let (one, two) = (squire_battle_ms(1), squire_battle_ms(2));
    let random = median(|| {
        let run = simulate(Level::Random, 10_000, 1);
        run.orders / run.seconds
    });
    let [small, large] = [1000, 50_000].map(|games| simulate(Level::Squire, games, 2));
    let vast = side_by_side(10);
    let per_order = |count, battles| median(|| seconds_per_order(&side_by_side(count), battles));
    let mirrors: Vec<_> = mirrors().into_iter().map(|it| it.1).collect();
    let sample: Vec<_> = mirrors.iter().step_by(7).cloned().collect();
    json!({
        "squire_battle_ms": rounded(one),
        "random_orders_per_s": rounded(random),
        "two_threads_times_one": rounded(one / two),
        "peak_mib": { "1000_battles": small.peak_mib, "50000_battles": large.peak_mib },
        "knight_activation_ms": thinking(Level::Knight, &mirrors),
        "legend_activation_ms": thinking(Level::Legend, &sample),
        "squire_order_200_units_times_20": rounded(per_order(20, 4) / per_order(2, 200)),
        "knight_battle_50_units_s": rounded(knights_battle_s(&side_by_side(5))),
        "100_units": {
            "knight_activation_ms": thinking(Level::Knight, std::slice::from_ref(&vast)),
            "legend_activation_ms": thinking(Level::Legend, &[vast]),
        },
    })
}

pub fn squire_battle_ms(threads: usize) -> f64 {
    const GAMES: u64 = 3000;
    1e3 * median(|| simulate(Level::Squire, GAMES, threads).seconds) / GAMES as f64
}

/// With a knight on each side; the median of several seeds.
fn knights_battle_s(start: &Battle) -> f64 {
    middle((0..REPEATS as u64).map(|index| {
        let began = Instant::now();
        play(start, [Level::Knight; 2], index, drop);
        began.elapsed().as_secs_f64()
    }))
}

fn median(measure: impl Fn() -> f64) -> f64 {
    middle((0..REPEATS).map(|_| measure()))
}

struct Run {
    seconds: f64,
    orders: f64,
    peak_mib: f64,
}

/// The command itself, on the standard battle.
fn simulate(level: Level, games: u64, threads: usize) -> Run {
    let flags =
        format!("--games {games} --seed {SEED} --red {level} --blue {level} --threads {threads}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_brick-conquest"));
    command.args(["simulate", "--json"]).args(flags.split(' ')).stdout(Stdio::piped());
    let child = command.spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let peak = std::thread::spawn(move || {
        let read = || {
            std::thread::sleep(Duration::from_millis(50));
            let status = std::fs::read_to_string(&status).ok()?;
            let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
            line.split_whitespace().nth(1)?.parse::<f64>().ok()
        };
        std::iter::from_fn(read).fold(0.0, f64::max)
    });
    let answer: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(answer["games"], games);
    let [seconds, orders] = ["seconds", "orders"].map(|key| answer[key].as_f64().unwrap());
    Run { seconds, orders, peak_mib: rounded(peak.join().unwrap() / 1024.0) }
}

/// Choosing and playing, deployment included.
fn seconds_per_order(start: &Battle, battles: u64) -> f64 {
    let (began, mut orders, mut log) = (Instant::now(), 0.0, Vec::new());
    for index in 0..battles {
        let (mut battle, mut dice) = (start.clone(), SeededDice::new(SEED, index));
        let mut squire = brick_bots::Bot::new(Level::Squire, SEED, index);
        battle.begin(&mut dice, &mut log);
        while let Some(order) = squire.choose(&battle) {
            log.clear();
            battle.play(&order, &mut dice, &mut log).unwrap();
            orders += 1.0;
        }
    }
    began.elapsed().as_secs_f64() / orders
}

/// A level's time for an activation against the squire, with the machine to itself.
fn thinking(level: Level, starts: &[Battle]) -> Value {
    let mut times = Vec::new();
    for (index, start) in (0..).zip(starts) {
        play(start, [level, Level::Squire], index, |time| times.push(time.as_secs_f64() * 1e3));
    }
    times.sort_by(f64::total_cmp);
    let at = |share: f64| rounded(times[(share * (times.len() - 1) as f64) as usize]);
    json!({ "count": times.len(), "p50": at(0.5), "p95": at(0.95), "most": at(1.0) })
}

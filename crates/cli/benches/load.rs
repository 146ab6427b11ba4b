//! The server under load on loopback, with chess clocks running in every battle, and its start with a full store. Linux only.
//!
//! `cargo bench -p brick-conquest --bench load -- [load [BATTLES] | stored [BATTLES]]` runs one
//! part, or with no argument both. The last line is the figures, as JSON.

#[path = "../tests/online/wire/mod.rs"]
mod wire;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until, timeout};
use wire::{Api, Duel, Seats, Server};

const WARM_UP_SECONDS: u64 = 5;
const MEASURED_SECONDS: u64 = 25;
/// Battles are first played up to this far, so that the orders measured are not all deployment.
const MOST_OPENING_ORDERS: usize = 60;
const OPENED_AT_ONCE: usize = 50;
const TIME_LIMIT: Duration = Duration::from_secs(600);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Cargo adds `--bench`, unless it only wants to know that this starts.
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().partition(|it| it.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let part = words.get(1).map(String::as_str);
    assert!(matches!(part, None | Some("load" | "stored")), "the parts are `load` and `stored`");
    let count = |most| words.get(2).map_or(most, |it| it.parse::<usize>().unwrap().clamp(1, most));
    let mut figures = json!({});
    let measure = async {
        if part != Some("stored") {
            figures["load"] = load(count(1000)).await;
        }
        if part != Some("load") {
            figures["stored"] = stored(count(10_000)).await;
        }
    };
    timeout(TIME_LIMIT, measure).await.expect("the time limit was reached");
    println!("{figures}");
}

/// Beside the build, since the system's temporary folder may be in memory, where syncing is free.
fn data_folder() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

async fn open(api: Api, index: usize, orders: usize) -> (Seats, Duel) {
    let seats = Seats::create(api).await.unwrap();
    let mut duel = Duel::connect(api, &seats, index as u64).await.unwrap();
    for _ in 0..orders {
        let Some(order) = duel.choose() else { break };
        duel.give(&order).await.unwrap();
        duel.follow(&order).await.unwrap();
    }
    (seats, duel)
}

async fn load(battles: usize) -> Value {
    let data = data_folder();
    let server = Server::start(data.path());
    let (api, pid) = (server.api, server.process.id());
    api.get("/healthz").await.unwrap();
    let idle = memory_mib(pid, "VmRSS");
    let mut opening = stream::iter(0..battles)
        .map(|at| open(api, at, at % MOST_OPENING_ORDERS))
        .buffer_unordered(OPENED_AT_ONCE);
    let (mut phases, mut playing) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    let (begin, start) = watch::channel(Instant::now());
    while let Some((_, mut duel)) = opening.next().await {
        let (mut start, phase) = (start.clone(), Duration::from_secs_f64(phases.random()));
        playing.push(tokio::spawn(async move {
            // Reading answers the server's pings, while the other battles are opened.
            let listening = join_all(duel.sockets.iter_mut().map(|socket| socket.update()));
            tokio::select! {
                _ = listening => panic!("a waiting battle lost its sockets"),
                begun = start.changed() => begun.unwrap(),
            }
            let first = *start.borrow() + phase;
            play(duel, first).await
        }));
    }
    begin.send(Instant::now()).unwrap();
    sleep(Duration::from_secs(WARM_UP_SECONDS)).await;
    let cpu = || [pid, std::process::id()].map(cpu_seconds);
    let (warm, before) = (Instant::now(), cpu());
    let played: Vec<_> = join_all(playing).await.into_iter().map(Result::unwrap).collect();
    let (seconds, after) = (warm.elapsed().as_secs_f64(), cpu());

    let trips: Vec<f64> = played.iter().flat_map(|(_, trips)| trips).copied().collect();
    let percent = |of: usize| (100.0 * (after[of] - before[of]) / seconds).round();
    json!({
        "battles": battles,
        "orders": trips.len(),
        "skipped": battles * MEASURED_SECONDS as usize - trips.len(),
        "p50_ms": quantile(&trips, 0.5),
        "p99_ms": quantile(&trips, 0.99),
        "idle_rss_mib": idle,
        "rss_mib": memory_mib(pid, "VmRSS"),
        "peak_rss_mib": memory_mib(pid, "VmHWM"),
        "server_cpu_pct": percent(0),
        "client_cpu_pct": percent(1),
    })
}

/// Gives an order a second, and times each until its giver has the update. A second is skipped if
/// the last order is still out, or the battle is over. The duel is returned to stay connected.
async fn play(mut duel: Duel, first: Instant) -> (Duel, Vec<f64>) {
    let (mut trips, mut free_at) = (Vec::new(), first);
    for second in 0..WARM_UP_SECONDS + MEASURED_SECONDS {
        let due = first + Duration::from_secs(second);
        if free_at > due {
            continue;
        }
        sleep_until(due.into()).await;
        let Some(order) = duel.choose() else { break };
        let sent = Instant::now();
        duel.give(&order).await.unwrap();
        (free_at, _) = duel.follow(&order).await.unwrap();
        if second >= WARM_UP_SECONDS {
            trips.push(milliseconds(free_at - sent));
        }
    }
    (duel, trips)
}

/// Starts with no battles, and with this many copies of one that is under way.
async fn stored(battles: usize) -> Value {
    let [empty, full] = [data_folder(), data_folder()];
    drop(Server::start(empty.path()));
    let mut server = Server::start(full.path());
    let (Seats { id, .. }, _) = open(server.api, 0, MOST_OPENING_ORDERS).await;
    let from = json!({ "branch": { "battle": id, "steps": MOST_OPENING_ORDERS } });
    let copy = json!({ "from": from, "players": ["person", "person"] });
    let copies = stream::iter(1..battles).map(|_| server.api.post("/api/battles", &copy));
    copies.buffer_unordered(OPENED_AT_ONCE).for_each(async |made| drop(made.unwrap())).await;
    // A killed server leaves its log to be read at the next start, however few battles it has.
    Command::new("kill").arg(server.process.id().to_string()).status().unwrap();
    server.process.wait().unwrap();
    json!([start_up(empty.path(), 0).await, start_up(full.path(), battles).await])
}

/// Medians of several starts: the time until the server answers, and its memory a moment later.
async fn start_up(data: &Path, battles: usize) -> Value {
    let (mut times, mut memories) = (Vec::new(), Vec::new());
    for _ in 0..9 {
        let began = Instant::now();
        let server = Server::start(data);
        server.api.get("/healthz").await.unwrap();
        times.push(milliseconds(began.elapsed()));
        sleep(Duration::from_millis(300)).await;
        memories.push(memory_mib(server.process.id(), "VmRSS"));
    }
    let files = std::fs::read_dir(data).unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    json!({
        "battles": battles,
        "disk_mib": bytes >> 20,
        "start_ms": quantile(&times, 0.5),
        "idle_rss_mib": quantile(&memories, 0.5),
    })
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    (sorted[(share * (sorted.len() - 1) as f64) as usize] * 100.0).round() / 100.0
}

fn memory_mib(pid: u32, key: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(key)).unwrap();
    let kib: f64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    (kib / 102.4).round() / 10.0
}

/// User and system time, which Linux reports in hundredths of a second.
fn cpu_seconds(pid: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

//! The engine's speed and the bots' strength. `docs/performance.md` has the method. Linux only.
//!
//! `cargo bench -p brick-conquest --bench engine -- [speed | matches]` runs one part, or with no
//! argument both. `PEERS=FOLDER` also runs the peers' scripts that are in that folder. The last
//! line is the figures, as JSON.

mod battles;
mod matches;
mod peers;
mod speed;

use serde_json::json;

fn main() {
    // Cargo adds `--bench`, unless it only wants to know that this starts.
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().partition(|it| it.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        return;
    }
    let part = words.get(1).map(String::as_str);
    assert!(
        matches!(part, None | Some("speed" | "matches")),
        "the parts are `speed` and `matches`"
    );
    let mut figures = json!({});
    if part != Some("matches") {
        figures["speed"] = speed::measure();
        if let Some(folder) = std::env::var_os("PEERS") {
            figures["peers"] = peers::measure(folder.as_ref(), &figures["speed"]);
        }
    }
    if part != Some("speed") {
        figures["matches"] = matches::play_all();
    }
    println!("{figures}");
}

/// The median of an odd number of values.
fn middle(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// To three significant digits, which is more than any of this repeats to.
fn rounded(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap()
}

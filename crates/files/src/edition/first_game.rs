//! The edition for a child's first game, from `content/first-game`.

use brick_text::Problem;

use crate::{Army, Rules, Scenario, Start};

/// The text of each of its files.
#[derive(Debug)]
pub struct FirstGame;

impl FirstGame {
    /// Its ruleset.
    pub const RULES: &str = include_str!("../../../../content/first-game/ruleset.toml");
    /// Red's army and blue's.
    pub const ARMIES: [&str; 2] = [
        include_str!("../../../../content/first-game/armies/red.toml"),
        include_str!("../../../../content/first-game/armies/blue.toml"),
    ];
    /// Its one scenario.
    pub const SCENARIO: &str =
        include_str!("../../../../content/first-game/scenarios/kitchen.toml");

    /// Its battle, ready to deploy.
    pub fn start() -> Result<Start, Vec<Problem>> {
        let rules = Rules::read(Self::RULES.as_bytes())?;
        let [red, blue] = Self::ARMIES.map(|it| Army::read(it.as_bytes(), &rules));
        Start::muster(
            &rules,
            &Scenario::read_apart(Self::SCENARIO.as_bytes(), &rules)?,
            [&red?, &blue?],
        )
    }
}

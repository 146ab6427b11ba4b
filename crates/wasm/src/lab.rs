//! The lab's part of the whole build.

use brick_game::problem::from_json;
use brick_game::study::{self, Planned};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::first::{Thrown, json};

/// A new study's id and size.
#[wasm_bindgen(js_name = planStudy)]
pub fn plan_study(request: &str) -> Result<String, Thrown> {
    Ok(json(&Planned::of(from_json(request)?)?))
}

/// The results of some parts as one.
#[wasm_bindgen(js_name = mergeResults)]
pub fn merge_results(parts: Vec<String>) -> Result<String, Thrown> {
    Ok(json(&study::merged_results(&parts)?))
}

/// The report's files by their names.
#[wasm_bindgen]
pub fn reports(results: &str, game: &str, with_battles: bool) -> Result<String, Thrown> {
    Ok(json(&study::reports_of_parts(results, game, with_battles)?))
}

/// Plays parts of one study.
#[wasm_bindgen]
pub struct PartPlayer(study::PartPlayer);

#[wasm_bindgen]
impl PartPlayer {
    /// One with no seeds yet.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, Thrown> {
        Ok(Self(study::PartPlayer::new(from_json(request)?)?))
    }

    /// Gives it the seeds up to, and without, `to`.
    pub fn assign(&mut self, from: u32, to: u32) {
        self.0.assign(from.into()..to.into());
    }

    /// Plays one battle, and gives the part if that was its last.
    #[wasm_bindgen(js_name = playBattle)]
    pub fn play_battle(&mut self) -> Result<Option<String>, Thrown> {
        Ok(self.0.play_battle()?.as_ref().map(json))
    }
}

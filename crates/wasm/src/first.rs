//! Hands a worker as much of `brick-game` as a first order needs. Every argument and result is
//! JSON, but for a game's `saved` text, and a refusal is thrown as JSON.

use brick_files::builtin;
use brick_game::problem::{Refused, from_json};
use brick_game::{Catalog, LocalGame, ScenarioPreview};
use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// A refusal on its way to being thrown.
pub struct Thrown(Refused);

impl<T: Into<Refused>> From<T> for Thrown {
    fn from(refused: T) -> Self {
        Self(refused.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(refused): Thrown) -> Self {
        json(&refused).into()
    }
}

pub(crate) fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("no answer has a map with unusual keys")
}

/// The built-in content.
#[wasm_bindgen]
pub fn catalog() -> String {
    json(&Catalog::of(builtin()))
}

/// The table and goals of a built-in or a dealt scenario, by its bare id.
#[wasm_bindgen]
pub fn scenario(id: &str) -> Result<String, Thrown> {
    Ok(json(&ScenarioPreview::of(id)?))
}

/// The bricks of a table in three dimensions.
#[wasm_bindgen]
pub fn models(request: &str) -> Result<String, Thrown> {
    Ok(json(&brick_game::TableModels::of(&from_json(request)?)))
}

/// The list of lessons.
#[wasm_bindgen]
pub fn lessons() -> Result<String, Thrown> {
    Ok(json(&brick_game::lessons()?))
}

/// What to keep of a new lesson or battle of armies.
#[wasm_bindgen(js_name = createBuiltIn)]
pub fn create_built_in(request: &str) -> Result<String, Thrown> {
    Ok(json(&LocalGame::create_built_in(from_json(request)?)?))
}

/// One version of a game.
#[wasm_bindgen]
pub struct Game(pub(crate) LocalGame);

#[wasm_bindgen]
impl Game {
    /// Takes up what was kept.
    #[wasm_bindgen(constructor)]
    pub fn open(saved: &str) -> Result<Self, Thrown> {
        Ok(Self(LocalGame::open(saved)?))
    }

    /// The notice with the whole battle so far.
    pub fn welcome(&self) -> String {
        self.0.welcome().encode()
    }

    /// The notice for someone who has seen an earlier version.
    pub fn since(&self, earlier: &Self) -> Result<String, Thrown> {
        Ok(self.0.since(&earlier.0)?.encode())
    }

    /// An answer, or a change to keep.
    pub fn reply(&self, request: &str) -> Result<String, Thrown> {
        Ok(json(&self.0.reply(from_json(request)?)?))
    }

    /// What to keep once the computer has deployed a unit; null if he has to think.
    pub fn deploy(&self) -> Result<String, Thrown> {
        Ok(json(&self.0.after_deploying()?))
    }
}

//! The first build, and with it bots, advice, records, the rulebook, the workshop and the lab.

pub mod first;
pub mod lab;

use brick_game::problem::{from_json, refusal};
use brick_game::{Hint, HintWanted, LocalGame, ReviewWanted, Reviewing, Rulebook, TOOLS};
use wasm_bindgen::prelude::wasm_bindgen;

use first::{Game, Thrown, json};

/// What to keep of any new battle. A branch needs the `original` that it is of.
#[wasm_bindgen]
pub fn create(request: &str, original: Option<Game>) -> Result<String, Thrown> {
    Ok(json(&LocalGame::create(from_json(request)?, original.as_ref().map(|it| &it.0))?))
}

/// The answer of the workshop's tool at a path.
#[wasm_bindgen]
pub fn tool(path: &str, request: &str) -> Result<String, Thrown> {
    let found = TOOLS.iter().find(|(its, _)| *its == path);
    Ok(found.ok_or_else(|| refusal("no-such-page"))?.1(request)?)
}

/// The built-in files of a kind.
#[wasm_bindgen(js_name = builtInFiles)]
pub fn built_in_files(kind: &str) -> Result<String, Thrown> {
    Ok(brick_game::built_in_files(from_json(kind)?)?)
}

/// What a person's file holds.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(kind: &str, request: &str) -> Result<String, Thrown> {
    Ok(brick_game::open_file(from_json(kind)?, request)?)
}

/// The rules with a game's numbers, or with the default ones.
#[wasm_bindgen]
pub fn rulebook(game: Option<Game>) -> String {
    json(&game.map_or_else(Rulebook::standard, |it| Rulebook::of(&it.0.game().origin())))
}

/// The name and the text of a game's record.
#[wasm_bindgen]
pub fn record(game: Game, lang: &str) -> Result<String, Thrown> {
    Ok(json(&(game.0.file_name(from_json(lang)?), game.0.game().export().write())))
}

/// What the legend would do.
#[wasm_bindgen]
pub fn hint(game: Game, request: &str) -> Result<String, Thrown> {
    let (seats, game) = (game.0.seats(), game.0.game());
    let wanted: HintWanted = from_json(request)?;
    wanted.check(game, &seats)?;
    Ok(json(&Hint::search(&game.battle, &game.record.names, wanted.version)?))
}

/// The computer as a player of one battle.
#[wasm_bindgen]
#[derive(Default)]
pub struct Computer(brick_game::Computer);

#[wasm_bindgen]
impl Computer {
    /// One with nothing planned.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// What to keep after his next order.
    pub fn play(&mut self, game: Game) -> Result<String, Thrown> {
        Ok(json(&game.0.after_thinking(&mut self.0)?))
    }
}

/// A review under way.
#[wasm_bindgen]
pub struct Review(Reviewing);

#[wasm_bindgen]
impl Review {
    /// Begins one.
    #[wasm_bindgen(constructor)]
    pub fn new(game: Game, request: &str) -> Result<Self, Thrown> {
        let (ReviewWanted { side }, game) = (from_json(request)?, game.0.game());
        Ok(Self(Reviewing::new(&game.start, game.record.clone(), side)))
    }

    /// As far as it has got.
    pub fn view(&self) -> String {
        json(&self.0.view)
    }

    /// Whether it is finished.
    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Makes one more search.
    pub fn advance(self) -> Self {
        Self(self.0.advance())
    }
}

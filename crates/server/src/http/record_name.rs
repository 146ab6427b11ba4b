//! What an exported battle's file is called.

use brick_text::{Args, Lang, say};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::game::Game;

/// Tells battles of the same armies apart, and is too little of the id to find the battle by.
const ID_DIGITS: usize = 6;
/// Keeps the whole name within a file system's 255 bytes.
const MOST_SIDE_BYTES: usize = 80;

/// The `Content-Disposition` of a battle's record: its sides, how far it has got, and its id's start.
pub(super) fn disposition(id: &str, game: &Game, lang: Lang) -> String {
    let [red, blue] = game.record.names.sides.each_ref().map(|side| plain(side.get(lang)));
    let stage = match (game.battle.turn(), game.battle.round()) {
        (None, _) => "over",
        (_, 0) => "deployment",
        _ => "round",
    };
    let mark: String = id.chars().take(ID_DIGITS).collect();
    let args = Args::new().word("red", red).word("blue", blue).word("stage", stage);
    let name = say("record-name", &args.number("round", game.battle.round()).word("id", &mark));
    let name = utf8_percent_encode(name.get(lang), NON_ALPHANUMERIC);
    format!(
        "attachment; filename=\"brick-conquest-battle-{mark}.json\"; filename*=UTF-8''{name}.json"
    )
}

/// Only the words of a name, which any file system takes.
fn plain(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let words = words.collect::<Vec<_>>().join(" ");
    words[..words.floor_char_boundary(MOST_SIDE_BYTES)].to_owned()
}

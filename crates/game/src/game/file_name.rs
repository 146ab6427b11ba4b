//! What an exported battle's file is called.

use brick_text::{Args, Lang, say};

use super::Game;

/// Tells battles of the same armies apart, and is too little of the id to find the battle by.
const ID_DIGITS: usize = 6;
/// Keeps the whole name within a file system's 255 bytes.
const MOST_SIDE_BYTES: usize = 80;

impl Game {
    /// Its sides, how far it has got, and the start of its id.
    pub fn file_name(&self, id: &str, lang: Lang) -> String {
        let [red, blue] = self.record.names.sides.each_ref().map(|side| plain(side.get(lang)));
        let stage = match (self.battle.turn(), self.battle.round()) {
            (None, _) => "over",
            (_, 0) => "deployment",
            _ => "round",
        };
        let mark: String = id.chars().take(ID_DIGITS).collect();
        let args = Args::new().word("red", red).word("blue", blue).word("stage", stage);
        let args = args.number("round", self.battle.round()).word("id", &mark);
        format!("{}.json", say("record-name", &args).get(lang))
    }
}

/// Only the words of a name, which any file system takes.
fn plain(name: &str) -> String {
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let words = words.collect::<Vec<_>>().join(" ");
    words[..words.floor_char_boundary(MOST_SIDE_BYTES)].to_owned()
}

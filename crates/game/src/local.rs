//! A game on one device, where whoever holds the device has every person's seat.

#[cfg(test)]
mod tests;

use brick_bots::Level;
use brick_files::{Record, Seed};
use brick_rules::{Phase, Side};
use brick_text::{Lang, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Computer, Game, MOST_STEPS, Player, Revision, Seating};
use crate::lesson::Lesson;
use crate::listing::{BattleProgress, Entry, Listed};
use crate::new_battle::NewBattle;
use crate::problem::{Refused, caused, refusal};
use crate::protocol::{Answer, Attendance, Notice, Request};
use crate::reply::Reply;
use crate::secret::{Secret, new_id};

/// Raise it with any change to [`Saved`] or its parts, and keep a sample of each among the tests.
const FORMAT: u32 = 1;
/// It guards nothing, since nobody else can reach the game.
const SEAT: &str = "local";

/// It never changes. A change gives what is to be kept, and the game is then opened from that.
pub struct LocalGame {
    id: String,
    game: Game,
}

/// What a device keeps of a game.
#[derive(Serialize, TS)]
pub struct Kept {
    id: String,
    version: u32,
    /// Whether it outlasts the page, as all but lessons and replays do.
    stored: bool,
    /// Whether the next order is the computer's.
    computer_to_act: bool,
    /// Its line in the list of battles, but for the time.
    listed: Listed,
    /// All of it, to open it from.
    saved: String,
}

/// What comes of a request.
#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LocalReply {
    /// Nothing changes.
    Answer(Answer),
    /// These are to be kept, all or none: the game as it is to be, and then any that it begins.
    Change(Vec<Kept>),
}

/// All of a game, with the seed that its record must not show yet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    format: u32,
    id: String,
    record: Record,
    seating: Seating,
    version: u32,
    hurried: [bool; 2],
    seed: Option<Seed>,
    lesson: Option<String>,
    stored: bool,
}

#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

impl LocalGame {
    /// `original` is the game that a branch is asked of.
    pub fn create(asked: NewBattle, original: Option<&Self>) -> Result<Kept, Refused> {
        let branch = original.zip(asked.original()).map(|(original, (_, steps))| {
            let mut record = original.game.export();
            record.cut(steps);
            record
        });
        Self::seated(asked.into_game(branch)?)
    }

    /// The same for one that brings no file, which needs none of the code that reads records.
    pub fn create_built_in(asked: NewBattle) -> Result<Kept, Refused> {
        Self::seated(asked.into_built_in_game()?)
    }

    fn seated(mut game: Game) -> Result<Kept, Refused> {
        if game.seating.is_online() {
            return Err(refusal("needs-server").into());
        }
        game.check_length(MOST_STEPS)?;
        game.seating.seat_host(&SEAT.into())?;
        Ok(Kept::of(new_id()?, game))
    }

    /// Takes up what was kept.
    pub fn open(text: &str) -> Result<Self, Problem> {
        let Saved { format, id, record, seating, version, hurried, seed, lesson, stored } =
            serde_json::from_str::<Saved>(text).map_err(|error| unreadable(text, &error))?;
        if format > FORMAT {
            return Err(refusal("newer-battle"));
        }
        let lesson = lesson.map(|id| Lesson::find(&id)).transpose()?;
        let game =
            Game { version, hurried, seed, lesson, stored, ..Game::resume(record, seating)? };
        Ok(Self { id, game })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What its record's file is called.
    pub fn file_name(&self, lang: Lang) -> String {
        self.game.file_name(&self.id, lang)
    }

    /// The sides that people play.
    pub fn seats(&self) -> Vec<Side> {
        self.game.seating.sides_of(Player::Person).collect()
    }

    /// The whole battle so far.
    pub fn welcome(&self) -> Notice {
        let rematch = self.game.seating.rematch.clone();
        let attendance = Attendance { present: [true; 2], rematch, ..Attendance::default() };
        self.game.welcome(&self.seats(), (None, None), attendance)
    }

    /// What to tell a viewer of `earlier`, whichever tab has made the change.
    pub fn since(&self, earlier: &Self) -> Result<Notice, Problem> {
        let pairs = self.game.record.steps.iter().zip(&earlier.game.record.steps);
        let kept = pairs.take_while(|(now, then)| now == then).count();
        Ok(self.game.update(self.game.as_it_was(kept)?, kept))
    }

    /// Answers a person's request. A rematch is begun at once, even if there has been one.
    pub fn reply(&self, request: Request) -> Result<LocalReply, Problem> {
        Ok(match self.game.reply(&self.seats(), request)? {
            Reply::Answer(answer) => LocalReply::Answer(answer),
            Reply::Decline => LocalReply::Answer(Answer::Done(self.game.version)),
            Reply::Change(revision) => LocalReply::Change(vec![self.revised(*revision)?]),
            Reply::Rematch => {
                self.game.check_rematch()?;
                let (rematch, mut game) =
                    (Kept::of(new_id()?, self.game.rematch()?), self.game.clone());
                game.seating.rematch = Some(rematch.id.clone());
                LocalReply::Change(vec![Kept::of(self.id.clone(), game), rematch])
            }
        })
    }

    /// The game after the computer's next order.
    pub fn after_thinking(&self, computer: &mut Computer) -> Result<Kept, Problem> {
        let (side, level) = self.game.computer_to_act().ok_or_else(|| refusal("stale"))?;
        self.revised(self.game.after_order(&[side], computer.choose(level, &self.game.battle)?)?)
    }

    /// The same, but only if that order deploys a unit, which needs none of the code that searches.
    pub fn after_deploying(&self) -> Result<Option<Kept>, Problem> {
        let battle = &self.game.battle;
        let acting = self.game.computer_to_act().filter(|_| battle.phase() == Phase::Deployment);
        let Some((side, level)) = acting.filter(|&(_, level)| level != Level::Random) else {
            return Ok(None);
        };
        self.revised(self.game.after_order(&[side], Computer::deploy(level, battle)?)?).map(Some)
    }

    fn revised(&self, revision: Revision) -> Result<Kept, Problem> {
        revision.check_length(MOST_STEPS)?;
        let mut game = self.game.clone();
        game.adopt(revision);
        Ok(Kept::of(self.id.clone(), game))
    }
}

impl Kept {
    fn of(id: String, game: Game) -> Self {
        let (computer_to_act, seat) = (game.computer_to_act().is_some(), Secret::from(SEAT));
        let Game { record, battle, seating, version, hurried, seed, lesson, stored, .. } = game;
        let (names, progress) = (record.names.clone(), BattleProgress::of(&battle));
        let entry = Entry { id: id.clone(), names, seating: seating.clone(), progress, updated: 0 };
        let lesson = lesson.map(|lesson| lesson.id.to_owned());
        let saved =
            Saved { format: FORMAT, id, record, seating, version, hurried, seed, lesson, stored };
        let text = serde_json::to_string(&saved).expect("a game has no map with unusual keys");
        let listed = entry.listed(seat.key(), seat);
        Self { id: saved.id, version, stored, computer_to_act, listed, saved: text }
    }
}

fn unreadable(text: &str, error: &serde_json::Error) -> Problem {
    match serde_json::from_str(text) {
        Ok(Versioned { format }) if format > FORMAT => refusal("newer-battle"),
        _ => caused("kept-battle-damaged", error),
    }
}

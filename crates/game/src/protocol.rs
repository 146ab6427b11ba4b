//! What goes between a client and a battle, as JSON.

use brick_files::Difference;
use brick_rules::{Order, Side, UnitId};
use brick_text::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Act, Wanted};
use crate::secret::Secret;
use crate::view::{
    Beat, Brief, FighterView, Now, Options, Pointing, Scene, Summary, ThreatView, Verdict,
};

/// A client's first message. Without a seat it watches.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Greeting {
    Hello {
        seat: Option<Secret>,
        /// Whether a long welcome may come as a binary frame, compressed with gzip.
        #[ts(optional)]
        gzip: Option<bool>,
    },
}

/// Any later message from a client. Each gets one answer or one refusal, with the same id.
#[derive(Debug, Deserialize, TS)]
pub struct Envelope {
    pub id: u32,
    #[serde(flatten)]
    pub request: Request,
}

/// What a client may ask. A change names the version that it was meant for.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Give an order. With `auto_end`, the activation then ends if nothing useful is left of it.
    Order {
        version: u32,
        order: Order,
        #[ts(optional)]
        auto_end: Option<bool>,
    },
    /// At a real table: give an order or make a correction, with the dice typed for it so far.
    Act {
        version: u32,
        act: Act,
        dice: Vec<u8>,
        #[ts(optional)]
        auto_end: Option<bool>,
    },
    /// Take the last order back.
    Undo { version: u32 },
    /// Let the computer finish this side's deployment.
    Hurry { version: u32 },
    /// Give up.
    Resign { version: u32 },
    /// Offer a rematch, or accept the offer.
    Rematch,
    /// Turn the offer of a rematch down, or take it back.
    Decline,
    /// Is the connection alive?
    Ping,
    /// Some legal orders for this unit, or for every unit that is ready.
    Offers {
        #[ts(optional)]
        unit: Option<UnitId>,
    },
    /// What can this unit do?
    Options { unit: UnitId },
    /// What if this stand went there?
    Point(Pointing),
    /// What if this order were given?
    Suppose { order: Order },
    /// How far can everyone strike and shoot, now or after so many steps of the record?
    Threats {
        #[ts(optional)]
        steps: Option<usize>,
    },
    /// What abilities do to this unit's figures, now or after so many steps of the record?
    Fighters {
        unit: UnitId,
        #[ts(optional)]
        steps: Option<usize>,
    },
    /// The score by round, and the dice against what was expected of them.
    Summary,
    /// How do this battle's rules and profiles differ from the default?
    Differences,
}

/// What a request gets back.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// The change was made; the game is at this version.
    Done(u32),
    /// Nothing was changed: the act rolls these dice, and not all are typed yet.
    Wanted(Vec<Wanted>),
    Offers(Vec<Order>),
    Options(Box<Options>),
    Verdict(Box<Verdict>),
    Threats(Vec<ThreatView>),
    Fighters(Vec<FighterView>),
    Summary(Summary),
    Differences(Vec<Difference>),
}

/// A message to a client.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    /// The whole battle: how it began and all that has happened since.
    Welcome {
        brief: Box<Brief>,
        scene: Scene,
        beats: Vec<Beat>,
        now: Now,
        #[serde(rename = "company")]
        attendance: Box<Attendance>,
    },
    /// Keep the beats of the first `kept` steps, and add these.
    Update {
        kept: usize,
        beats: Vec<Beat>,
        now: Now,
    },
    /// Someone came or went, or a rematch was offered or begun.
    #[serde(rename = "company")]
    Attendance {
        #[serde(rename = "company")]
        attendance: Attendance,
    },
    Answer {
        id: u32,
        answer: Answer,
    },
    /// Nothing was changed. There is no id when the message could not be read.
    Refused {
        id: Option<u32>,
        problem: Problem,
    },
}

/// Who is here, and what they mean to do next.
#[derive(Default, Serialize, TS)]
pub struct Attendance {
    /// Whether red, and blue, is connected. The computer always is.
    pub present: [bool; 2],
    /// Whether red, and blue, has deleted the battle.
    pub left: [bool; 2],
    pub watchers: usize,
    /// The side that offers a rematch.
    pub offer: Option<Side>,
    /// The side that turned the last offer down.
    pub declined: Option<Side>,
    /// The id of the rematch, once it is agreed. The same seats open it.
    pub rematch: Option<String>,
    /// Why the computer cannot go on for now.
    pub trouble: Option<Problem>,
}

impl Notice {
    /// As JSON.
    pub fn encode(&self) -> String {
        // Only maps with keys that are not strings fail to serialize, and there are none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

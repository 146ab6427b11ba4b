//! An event is made, and a player comes to it with an army.

use brick_files::{Army, Force};
use brick_game::problem::{Refused, below, refusal};
use brick_game::{ArmyLimits, Clocks, Content, Key, Muster, Name};
use brick_rules::Side;
use brick_text::{Args, Problem, Text};
use serde::Deserialize;
use ts_rs::TS;

use crate::event::{Entrant, Event, System};

const MOST_PLAYERS: usize = 64;
/// With those who have dropped out.
const MOST_ENTRANTS: usize = 256;
pub(crate) const MOST_ROUNDS: u8 = 100;
/// Every army is written again with each change to the event.
const MOST_ARMY_BYTES: usize = 32 << 10;

/// A request for an event.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct NewEvent {
    name: String,
    /// Its edition, mission and limits. Red's army is that of a player who names none.
    muster: Muster,
    system: System,
    minutes: Option<u32>,
    real_tables: bool,
}

/// An army that is fit for an event.
pub struct Entry {
    army: Content,
    name: Text,
}

impl NewEvent {
    /// The event, and the terms that its battles are mustered by.
    pub fn open(self) -> Result<(Event, Muster), Refused> {
        let Self { name, mut muster, system, minutes, real_tables } = self;
        let name = Name::typed(&name)?;
        minutes.map(Clocks::of_minutes).transpose()?;
        if matches!(system, System::Swiss { rounds } if !(1..=MOST_ROUNDS).contains(&rounds)) {
            return Err(bad_rounds().into());
        }
        muster.edition.iter_mut().try_for_each(|it| it.admit())?;
        let scenario = muster.setting()?.1.into_owned();
        let least = |of: fn(&Force) -> Option<u32>| scenario.forces.iter().filter_map(of).min();
        let (points, units, shooters) =
            (least(|it| it.points), least(|it| it.units), least(|it| it.shooters));
        let event = Event {
            name,
            mission: scenario.name,
            limits: ArmyLimits { points, units, shooters },
            system,
            minutes,
            real_tables,
            paused: false,
            entrants: Vec::new(),
            rounds: Vec::new(),
        };
        Ok((event, muster))
    }
}

pub(crate) fn bad_rounds() -> Problem {
    Problem::new("bad-rounds", &Args::new().number("most", MOST_ROUNDS))
}

/// Checks an army against an event's terms. It may have to play either side, and may bring no
/// figures of its own, since no opponent has agreed to them.
pub fn admit(terms: &Muster, army: Option<Content>) -> Result<Entry, Refused> {
    let army = army.unwrap_or_else(|| terms.armies[0].clone());
    if matches!(&army, Content::Own { file } if file.len() > MOST_ARMY_BYTES) {
        return Err(Problem::new(
            "army-too-long",
            &Args::new().count("most", MOST_ARMY_BYTES >> 10),
        )
        .into());
    }
    // Read in a side's place, its faults would be laid at red's door.
    if let Content::Own { file } = &army {
        Army::read(file.as_bytes(), &terms.setting()?.0)?;
    }
    let strangers = terms.strangers(Side::Red, &army)?;
    if !strangers.profiles.is_empty() {
        return Err(strangers.problems().into());
    }
    terms.with(Side::Red, army.clone()).with(Side::Blue, army.clone()).start()?;
    Ok(Entry { army, name: strangers.army.name })
}

impl Event {
    /// Writes a player in. Asked again with the same key, it changes his name and army instead.
    pub fn register(&mut self, name: &str, key: Key, entry: Entry) -> Result<usize, Problem> {
        let (name, known) = (Name::typed(name)?, self.holder(key));
        if let Some(player) = known.filter(|&it| self.has_played(it)) {
            let is_same = self.entrants[player].army == entry.army;
            return if is_same { Ok(player) } else { Err(refusal("army-is-fixed")) };
        }
        if known.is_none() {
            self.check_room()?;
            below(self.entrants.len(), MOST_ENTRANTS, "event-full")?;
        }
        let player = known.unwrap_or(self.entrants.len());
        let others = (0..self.entrants.len()).filter(|&it| it != player);
        let name = name.apart_from(others.map(|it| &self.entrants[it].name));
        let dropped = known.is_some_and(|it| self.entrants[it].dropped);
        let Entry { army, name: army_name } = entry;
        let entrant = Entrant { name, key, has_phone: true, army, army_name, dropped };
        match known {
            Some(_) => self.entrants[player] = entrant,
            None => self.entrants.push(entrant),
        }
        Ok(player)
    }

    pub(crate) fn check_room(&self) -> Result<(), Problem> {
        below(self.present().len(), MOST_PLAYERS, "event-full")
    }
}

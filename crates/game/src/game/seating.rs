//! Who plays a battle, and by which secrets.

use brick_bots::Level;
use brick_files::Play;
use brick_rules::Side;
use brick_text::{Args, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Name;
use crate::muster::{Content, Muster};
use crate::problem::refusal;
use crate::secret::{Key, Secret};

/// Who gives a side's orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    /// Whoever created the battle.
    Person,
    /// Whoever takes the invitation.
    Guest,
    Computer(Level),
}

impl Player {
    /// Red's and blue's, as a record has them.
    pub(crate) fn both_in(play: &Play) -> Result<[Self; 2], Problem> {
        let [red, blue] = play.computers.each_ref().map(|level| {
            let Some(level) = level else { return Ok(Self::Person) };
            level.parse().map(Self::Computer).map_err(|_| {
                let level: String = level.chars().take(80).collect();
                Problem::new("unknown-level", &Args::new().word("level", level))
            })
        });
        Ok([red?, blue?])
    }
}

/// It is stored as JSON, so a change to it needs a migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    pub players: [Player; 2],
    /// None once he has left.
    pub host: Option<Key>,
    /// None until he comes, and once he has left.
    pub guest: Option<Key>,
    pub invitation: Option<Key>,
    /// Whether the invitation is still to be taken.
    pub waiting: bool,
    /// What the battle is made of, while the guest may still change his army.
    pub muster: Option<Muster>,
    /// The side that offers a rematch.
    pub offer: Option<Side>,
    /// The id of the rematch.
    pub rematch: Option<String>,
    /// Whether the players sit at a real table, and roll its dice.
    pub real_table: bool,
    /// Whether the guest may propose an army with profiles of its own.
    #[serde(default)]
    pub own_figures: bool,
    /// The latest such army.
    pub proposal: Option<Proposal>,
    /// What red's player calls himself, and blue's.
    #[serde(default, skip_serializing_if = "are_nameless")]
    pub people: [Option<Name>; 2],
    /// The id of the club's event that it is a game of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
}

fn are_nameless(people: &[Option<Name>; 2]) -> bool {
    people.iter().all(Option::is_none)
}

/// An army whose own figures the host must accept before its owner is seated.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Proposal {
    /// The host's answer names it, so that he accepts only what he has seen.
    pub id: String,
    pub guest: Key,
    pub name: Option<Name>,
    pub army: Content,
    pub declined: bool,
}

impl Seating {
    /// Seats that nobody holds yet.
    pub const fn of(players: [Player; 2]) -> Self {
        Self {
            players,
            host: None,
            guest: None,
            invitation: None,
            waiting: false,
            muster: None,
            offer: None,
            rematch: None,
            real_table: false,
            own_figures: false,
            proposal: None,
            people: [None, None],
            event: None,
        }
    }

    /// Seats the creator, and returns the invitation if there is a guest to invite.
    pub fn seat_host(&mut self, seat: &Secret) -> Result<Option<Secret>, Problem> {
        if self.is_online() && !self.players.contains(&Player::Person) {
            return Err(refusal("bad-players"));
        }
        let invitation = self.is_online().then(|| seat.invitation());
        (self.host, self.waiting) = (Some(seat.key()), self.is_online());
        self.invitation = invitation.as_ref().map(Secret::key);
        Ok(invitation)
    }

    /// What a record must say for a copy to go on in the same way.
    pub fn play(&self) -> Option<Play> {
        let computers = self.players.map(|player| match player {
            Player::Computer(level) => Some(level.to_string()),
            Player::Person | Player::Guest => None,
        });
        Some(Play { computers, real_table: self.real_table }).filter(|it| *it != Play::default())
    }

    /// Says what the host or the guest of an online battle is called.
    pub fn introduce(&mut self, player: Player, name: Option<Name>) {
        let side = self.sides_of(player).next().filter(|_| self.is_online());
        if let Some(side) = side {
            let other = self.people[side.enemy().index()].iter();
            self.people[side.index()] = name.map(|it| it.apart_from(other));
        }
    }

    pub fn is_online(&self) -> bool {
        self.players.contains(&Player::Guest)
    }

    pub fn sides_of(&self, player: Player) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |side| self.players[side.index()] == player)
    }

    /// Whether a key is the host's or the guest's.
    pub fn holder(&self, key: Key) -> Option<Player> {
        let seats = [(self.host, Player::Person), (self.guest, Player::Guest)];
        seats.into_iter().find(|(held, _)| *held == Some(key)).map(|(_, player)| player)
    }

    /// The key of the person who plays a side, while he has one.
    pub fn key_for(&self, side: Side) -> Option<Key> {
        match self.players[side.index()] {
            Player::Person => self.host,
            Player::Guest => self.guest,
            Player::Computer(_) => None,
        }
    }

    /// The sides that a key gives orders for.
    pub fn sides(&self, key: Option<Key>) -> Vec<Side> {
        let holder = key.and_then(|key| self.holder(key));
        holder.into_iter().flat_map(|player| self.sides_of(player)).collect()
    }

    /// The key that a secret stands for: its own, or the host's if it is his spare.
    pub fn key_of(&self, seat: &Secret) -> Key {
        let key = seat.key();
        let spared = self.host.filter(|_| !self.is_online());
        spared.filter(|host| host.spare().key() == key).unwrap_or(key)
    }

    pub fn has_left(&self, side: Side) -> bool {
        match self.players[side.index()] {
            Player::Person => self.host.is_none(),
            Player::Guest => self.guest.is_none() && !self.waiting,
            Player::Computer(_) => false,
        }
    }

    /// The same people with the same secrets, on each other's sides.
    pub(crate) fn swapped(&self) -> Self {
        let mut swapped = Self::of([self.players[1], self.players[0]]);
        (swapped.host, swapped.guest) = (self.host, self.guest);
        swapped.people = [self.people[1].clone(), self.people[0].clone()];
        swapped.real_table = self.real_table;
        swapped
    }
}

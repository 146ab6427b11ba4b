//! What stays the same from order to order.

use std::collections::BTreeMap;

use brick_files::{NamedProfile, builtin};
use brick_rules::{Field, Lore, Profile, Ruleset, Side};
use brick_text::{Described, Names, Picture, ProfileName, Text};
use serde::Serialize;
use ts_rs::TS;

use super::lore::LoreView;
use super::mission::MissionView;
use crate::game::{Game, Name, Player, Proposal};
use crate::secret::Secret;

#[derive(Debug, Serialize, TS)]
pub struct Brief {
    title: Text,
    sides: [Text; 2],
    units: Vec<Text>,
    profiles: Vec<ProfileView>,
    /// Those of its edition, by name.
    pictures: BTreeMap<String, Picture>,
    field: Field,
    rules: Ruleset,
    /// What a flag scores at the end of each round.
    flag_points: Vec<u8>,
    lore: LoreView,
    mission: MissionView,
    players: [Player; 2],
    /// What red's player calls himself, and blue's.
    people: [Option<Name>; 2],
    /// The id of the club's event that it is a game of.
    event: Option<String>,
    /// The sides that this client gives orders for.
    seats: Vec<Side>,
    /// The hash of the dice's seed, which is revealed at the end.
    commitment: Option<String>,
    lobby: Option<Lobby>,
    /// Whether its dice are typed in, and it may be corrected.
    real_table: bool,
}

/// A seat that waits for its guest.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Lobby {
    side: Side,
    /// The id of the army that he gets unless he picks another; none if he has no choice.
    army: Option<String>,
    /// Only the host is told it.
    invite: Option<Secret>,
    /// How the guest's own figures stand. Only he and the host are told.
    proposal: Option<Reception>,
}

/// What the host has said to a guest's own figures.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reception {
    Pending,
    Declined,
}

/// A profile with its name, its artwork and its ability in words.
#[derive(Debug, Serialize, TS)]
pub(crate) struct ProfileView {
    name: Text,
    look: String,
    /// His portrait, if his edition has a picture of this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    picture: Option<String>,
    leader: bool,
    /// His command ability.
    ability: Option<Text>,
    abilities: Vec<Described>,
    tags: Vec<Text>,
    stats: Profile,
}

impl ProfileView {
    pub(crate) fn named(it: &NamedProfile) -> Self {
        Self::of(&it.profile, &it.name, &it.lore)
    }

    pub(crate) fn of(profile: &Profile, name: &ProfileName, lore: &Lore) -> Self {
        Self {
            name: name.name.clone(),
            look: name.look.clone(),
            picture: name.picture.clone(),
            leader: profile.is_leader(),
            ability: profile.command.as_ref().map(|it| brick_text::command(it, lore)),
            abilities: Described::all_of(profile, lore),
            tags: profile.tags.iter().map(|it| brick_text::tag(it, lore)).collect(),
            stats: profile.clone(),
        }
    }
}

impl Brief {
    pub fn of(game: &Game, seats: &[Side]) -> Self {
        let seating = &game.seating;
        let awaited = seating.sides_of(Player::Guest).find(|_| seating.waiting);
        let army = |side: Side| {
            let muster = seating.muster.as_ref()?;
            let own = muster.edition.as_ref().and_then(|it| it.armies.keys().next());
            let suggested = muster.armies[side.index()].id().or(own.map(String::as_str));
            suggested.or_else(|| Some(&builtin().armies.first()?.0)).map(str::to_owned)
        };
        let (setup, rounds) = (&game.record.setup, 1..=game.battle.rules().battle.rounds);
        let Names { title, sides, units, profiles, edition, .. } = game.record.names.clone();
        let profiles = setup.profiles.iter().zip(&profiles);
        Self {
            title,
            sides,
            units,
            profiles: profiles
                .map(|(profile, name)| ProfileView::of(profile, name, &setup.lore))
                .collect(),
            pictures: edition.map(|it| it.pictures).unwrap_or_default(),
            field: setup.field.clone(),
            rules: *game.battle.rules(),
            flag_points: rounds.map(|it| game.battle.objective_points(it)).collect(),
            lore: LoreView::of(&setup.lore),
            mission: MissionView::of(&game.start),
            players: seating.players,
            people: seating.people.clone(),
            event: seating.event.clone(),
            seats: seats.to_vec(),
            commitment: game.record.dice.last().map(|pledge| pledge.commitment.clone()),
            real_table: seating.real_table,
            lobby: awaited.map(|side| Lobby {
                side,
                army: army(side),
                invite: None,
                proposal: None,
            }),
        }
    }

    /// With what not everyone may know.
    pub(crate) fn confiding(self, invite: Option<Secret>, proposal: Option<&Proposal>) -> Self {
        let proposal =
            proposal.map(|it| if it.declined { Reception::Declined } else { Reception::Pending });
        Self { lobby: self.lobby.map(|lobby| Lobby { invite, proposal, ..lobby }), ..self }
    }
}

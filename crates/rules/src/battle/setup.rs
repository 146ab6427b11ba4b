//! A loose description of a battle's start, and the one constructor that makes a battle of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Index;
use super::state::{Fixed, Progress};
use crate::{
    Aims, Attachment, Battle, Field, Figure, FigureId, Flaw, Lore, Members, Mission, Muster, Phase,
    Place, Pose, Profile, ProfileId, Ruleset, Side, Spot, Status, Unit, UnitId,
};

/// Everything that a battle starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The numbers and switches.
    pub rules: Ruleset,
    /// What [`ProfileId`]s index.
    pub profiles: Vec<Profile>,
    /// The abilities and kinds of terrain that the profiles and the field name.
    #[serde(default = "Lore::of_first_release")]
    pub lore: Lore,
    /// The table.
    pub field: Field,
    /// What is asked beyond flags and losses.
    #[serde(default)]
    pub mission: Mission,
    /// Who fights.
    pub forces: Forces,
}

/// Who fights. Units and figures get their ids in the order they stand here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Forces {
    /// Red's units and blue's, still to be deployed.
    Armies([Vec<Muster>; 2]),
    /// Figures already on the table.
    Position(Position),
}

/// A battle in the middle of a round, with no unit activated yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// From 1.
    pub round: u8,
    /// Who acts next.
    pub turn: Side,
    /// In listed order.
    pub units: Vec<PlacedUnit>,
}

/// A unit of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlacedUnit {
    /// Whose it is.
    pub side: Side,
    /// Its tray, which is ignored if nobody is on it (R1).
    pub tray: Option<Pose>,
    /// In listed order.
    pub figures: Vec<PlacedFigure>,
}

/// A figure of a position. One who is wholly on a wall is on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlacedFigure {
    /// His numbers.
    pub profile: ProfileId,
    /// Where he is.
    pub placing: Placing,
    /// Wounds he has taken already.
    pub wounded: u8,
}

/// Where a figure of a position is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Placing {
    /// On his unit's tray.
    Boxed(Place),
    /// Steady, on his own base.
    Apart(Pose),
    /// Abandoned. He faces his edge whatever the pose says.
    Fleeing(Pose),
}

impl Setup {
    /// The numbers and switches, with the length that the mission gives.
    pub fn rules_in_play(&self) -> Ruleset {
        let mut rules = self.rules;
        rules.battle.rounds = self.mission.rounds.unwrap_or(rules.battle.rounds);
        rules
    }

    /// Every unit as a position would give it. One not yet deployed stands at the origin.
    pub(super) fn placed_units(&self) -> Vec<PlacedUnit> {
        match &self.forces {
            Forces::Position(position) => position.units.clone(),
            Forces::Armies(armies) => Side::BOTH
                .into_iter()
                .flat_map(|side| {
                    armies[side.index()].iter().map(move |it| formed_up(side, it, &self.profiles))
                })
                .collect(),
        }
    }
}

fn formed_up(side: Side, muster: &Muster, profiles: &[Profile]) -> PlacedUnit {
    let origin = Pose::default();
    let (front, rear) = Place::ALL.split_at(2);
    let boxed = muster.front.iter().zip(front).chain(muster.rear.iter().zip(rear));
    let radius = |id: ProfileId| profiles.get(id.index()).map_or(0.0, Profile::radius);
    let posted = |it: Attachment| origin.shifted(it.post.offset(radius(it.profile)));
    let leader = muster.attached.map(|it| (it.profile, Placing::Apart(posted(it))));
    let figures = boxed.map(|(&profile, &place)| (profile, Placing::Boxed(place))).chain(leader);
    let figures = figures.map(|(profile, placing)| PlacedFigure { profile, placing, wounded: 0 });
    PlacedUnit { side, tray: Some(origin), figures: figures.collect() }
}

impl Battle {
    /// The battle that a setup describes, or every flaw found in it. [`Battle::begin`] starts it.
    ///
    /// ```
    /// # use brick_rules::*;
    /// # let mut setup: Setup = toml::from_str(&std::fs::read_to_string("tests/flank.toml").unwrap()).unwrap();
    /// assert!(Battle::new(&setup).is_ok());
    /// setup.field.depth = 12.5;
    /// assert!(matches!(Battle::new(&setup).unwrap_err()[..], [Flaw::OffTable { by: 0.5, .. }]));
    /// ```
    pub fn new(setup: &Setup) -> Result<Self, Vec<Flaw>> {
        let units = setup.placed_units();
        let mut flaws = setup.unusable_numbers(&units);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let (phase, round, turn) = match &setup.forces {
            Forces::Armies(_) => (Phase::Deployment, 0, Side::Red),
            Forces::Position(position) => (Phase::Play, position.round, position.turn),
        };
        let Setup { profiles, lore, field, mission, .. } = setup.clone();
        let rules = setup.rules_in_play();
        let figures: Vec<_> =
            units.iter().flat_map(|it| &it.figures).map(|it| it.profile).collect();
        let index = Index::new(&lore, &field, &profiles, &figures);
        let (activation, aims, score) = (None, Aims::new(), [0; 2]);
        let mut battle = Self {
            fixed: Fixed { rules, profiles, lore, field, mission, index }.into(),
            figures: Vec::new(),
            units: Vec::new(),
            stands: Vec::new(),
            red_stands: 0,
            tokens: Vec::new(),
            progress: Progress {
                phase,
                round,
                first: turn,
                turn,
                activation,
                aims,
                score,
                next_listed: 0,
            },
        };
        for unit in &units {
            battle.add_unit(unit, &mut flaws);
        }
        battle.list_stands();
        flaws.extend(setup.muster_flaws());
        flaws.extend(battle.table_flaws());
        if flaws.is_empty() { Ok(battle) } else { Err(flaws) }
    }

    fn add_unit(&mut self, placed: &PlacedUnit, flaws: &mut Vec<Flaw>) {
        let id = UnitId(self.units.len() as u16);
        let manned = placed.figures.iter().any(|it| matches!(it.placing, Placing::Boxed(_)));
        let arrival = self.mission().arrivals.iter().find(|it| it.unit == id);
        self.units.push(Unit {
            side: placed.side,
            tray: placed.tray.filter(|_| manned).map(|pose| self.spot_at(pose)),
            places: [None; 4],
            attached: None,
            steady: Members::new(),
            deployed: self.phase() == Phase::Play,
            arrives: arrival.map_or(0, |it| it.round),
            activated: false,
            fugitives: 0,
            alone: false,
        });
        let mut steady = 0;
        for figure in &placed.figures {
            flaws.extend(self.add_figure(id, figure));
            steady += usize::from(!matches!(figure.placing, Placing::Fleeing(_)));
        }
        let crowded =
            steady > self.unit(id).steady.len() || self.places_held(id) > Place::ALL.len();
        if crowded && self.unit(id).deployed {
            flaws.push(Flaw::FifthNotLeader { unit: id, count: steady });
        }
        let leader = self.unit(id).loose().find(|&it| self.is_post(it, self.figure(it).spot));
        self.units[id.index()].attached = leader;
    }

    fn add_figure(&mut self, unit_id: UnitId, placed: &PlacedFigure) -> Option<Flaw> {
        let id = FigureId(self.figures.len() as u16);
        let tray = self.unit(unit_id).tray;
        let (status, place, spot) = match placed.placing {
            Placing::Boxed(it) => {
                (Status::Steady, Some(it), tray.unwrap_or_default().shifted(it.offset()))
            }
            Placing::Apart(pose) => (Status::Steady, None, self.spot_at(pose)),
            Placing::Fleeing(pose) => (Status::Fugitive, None, self.spot_at(pose)),
        };
        self.figures.push(Figure {
            profile: placed.profile,
            unit: unit_id,
            status: if self.unit(unit_id).deployed { status } else { Status::Reserve },
            wounds: self.fixed.profiles[placed.profile.index()].wounds - placed.wounded,
            place,
            spot,
            home: place,
            listed: self.progress.next_listed,
        });
        self.progress.next_listed += 1;
        if status == Status::Fugitive {
            self.figures[id.index()].spot.pose.facing = self.nearest_edge(id, spot.at()).facing();
            self.units[unit_id.index()].fugitives += 1;
            return None;
        }
        let is_too_large = self.unit(unit_id).deployed && self.profile(id).is_large();
        let unit = &mut self.units[unit_id.index()];
        // One too many is reported once, for the unit.
        unit.steady.try_push(id).ok();
        let other = unit.places[place?.index()].replace(id);
        match tray {
            None => Some(Flaw::NoTray { figure: id }),
            Some(_) if is_too_large => Some(Flaw::LargeInBox { figure: id }),
            Some(_) => other.map(|other| Flaw::PlaceTaken { figure: id, other }),
        }
    }

    fn spot_at(&self, pose: Pose) -> Spot {
        let on_table = self.phase() == Phase::Play;
        Spot { pose, wall: self.field().wall_under(pose.at).filter(|_| on_table) }
    }
}

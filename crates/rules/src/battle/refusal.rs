//! Why an order was refused: a code, the rule and the numbers. Wording is elsewhere.

use serde::Serialize;
use strum::VariantNames;

use crate::{AbilityId, AreaId, FacingArc, FigureId, Inches, Rule, Side, StandId, UnitId};

/// Why an order was refused. It serializes as its `code` and the arguments of its message.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the fields are the arguments of the message")]
pub enum Refusal {
    /// The order names a unit, figure, ability or piece of terrain that the battle does not have.
    UnknownPiece,
    BattleOver,
    /// It is `side`'s turn.
    NotYourTurn {
        side: Side,
    },
    DeployFirst,
    AlreadyDeployed {
        unit: UnitId,
    },
    /// The tray reaches `distance` from its own edge.
    OutsideZone {
        distance: Inches,
        limit: Inches,
    },
    AlreadyActivated {
        unit: UnitId,
    },
    /// `unit` must finish its activation first.
    AnotherIsActing {
        unit: UnitId,
    },
    NobodySteady {
        unit: UnitId,
    },
    NoActionsLeft {
        unit: UnitId,
    },
    AlreadyAttacked {
        unit: UnitId,
    },
    /// Ending the move action would abandon `figure`, so it must be ended on purpose.
    MoveUnfinished {
        figure: FigureId,
    },
    NoMoveToEnd {
        unit: UnitId,
    },
    /// A fugitive takes no orders.
    Fugitive {
        figure: FigureId,
    },
    NotOnTable {
        figure: FigureId,
    },
    NotInUnit {
        figure: FigureId,
        unit: UnitId,
    },
    NamedTwice {
        figure: FigureId,
    },
    /// The order lists no figure.
    NobodyNamed,
    /// `figure` moves only with his tray.
    MovesAsOne {
        figure: FigureId,
    },
    NoTray {
        unit: UnitId,
    },
    /// Moving while engaged takes a whole activation, and part of this one is spent.
    Engaged {
        unit: UnitId,
    },
    TooFar {
        cost: Inches,
        speed: Inches,
    },
    OffTable {
        by: Inches,
    },
    Overlap {
        stand: StandId,
        by: Inches,
    },
    /// Partly on a wall and partly off it.
    WallEdge,
    /// Getting on or off a wall takes a climb.
    MustClimb,
    EnemyInTheWay {
        stand: StandId,
    },
    WallInTheWay,
    /// The leader has no room at his post.
    PostBlocked {
        figure: FigureId,
    },
    /// The move ends within `limit` of `stand` without being square to it.
    NotSquare {
        stand: StandId,
        limit: Inches,
    },
    NoPlaceAhead {
        figure: FigureId,
    },
    /// A reform leaves out `figure`, who is in formation.
    LeftOut {
        figure: FigureId,
    },
    TooFarToRecall {
        figure: FigureId,
        distance: Inches,
        limit: Inches,
    },
    /// `figure` is on another level, or has a wall between him and the others.
    OtherLevel {
        figure: FigureId,
    },
    NotALeader {
        figure: FigureId,
    },
    /// Of five steady members, a leader stands outside the box.
    FifthNotLeader {
        unit: UnitId,
    },
    LeaderTooFar {
        gap: Inches,
        limit: Inches,
    },
    /// An engaged unit may not turn as it reforms.
    EngagedTurn {
        unit: UnitId,
    },
    TooManyClimbers {
        count: usize,
        limit: usize,
    },
    NotAtWall {
        figure: FigureId,
        distance: Inches,
        limit: Inches,
    },
    NoLanding {
        figure: FigureId,
    },
    NotAnEnemy {
        figure: FigureId,
    },
    /// `stand` is outside the front arc of `figure`'s stand.
    NotInFront {
        figure: FigureId,
        stand: StandId,
    },
    OutOfReach {
        figure: FigureId,
        distance: Inches,
        reach: Inches,
    },
    /// The enemy's `stand` is between `figure` and his target.
    Screened {
        figure: FigureId,
        stand: StandId,
    },
    WallBetween {
        figure: FigureId,
    },
    /// `figure` cannot be picked from this arc.
    WrongRank {
        figure: FigureId,
        arc: FacingArc,
    },
    OutOfRange {
        figure: FigureId,
        distance: Inches,
        range: Inches,
    },
    EngagedShooter {
        figure: FigureId,
    },
    /// `stand` is engaged with the shooter's friends.
    IntoMelee {
        stand: StandId,
    },
    /// A correction names a place that `figure` has.
    PlaceTaken {
        figure: FigureId,
    },
    /// A correction leaves `figure` more than his profile's wounds.
    TooManyWounds {
        figure: FigureId,
        most: u8,
    },
    /// `stand` blocks `figure`'s line of sight.
    NoSight {
        figure: FigureId,
        stand: StandId,
    },
    /// The tray is not wholly in one of the mission's zones.
    OutsideZones {
        unit: UnitId,
    },
    /// A reinforcement is not on the table yet, or may not be.
    NotArrived {
        unit: UnitId,
    },
    /// It would be put down within `limit` of the enemy's `stand`.
    ArrivesEngaged {
        stand: StandId,
        limit: Inches,
    },
    /// `figure`'s base is too wide for a place on the tray.
    LargeInBox {
        figure: FigureId,
    },
    Impassable {
        area: AreaId,
    },
    AreaBetween {
        figure: FigureId,
        area: AreaId,
    },
    /// He lacks the ability, or its conditions do not hold.
    NoSuchDeed {
        figure: FigureId,
        ability: AbilityId,
    },
    NoUsesLeft {
        figure: FigureId,
        ability: AbilityId,
    },
    EngagedDoer {
        figure: FigureId,
        ability: AbilityId,
    },
    WrongTarget {
        ability: AbilityId,
    },
    DeedTooFar {
        figure: FigureId,
        ability: AbilityId,
        distance: Inches,
        range: Inches,
    },
    DeedTooNear {
        figure: FigureId,
        ability: AbilityId,
        distance: Inches,
        least: Inches,
    },
    /// A gate cannot be shut on `stand`.
    InTheGateway {
        stand: StandId,
        area: AreaId,
    },
}

impl Refusal {
    /// The rule that the order would break.
    pub const fn rule(&self) -> Rule {
        use Refusal::*;
        match self {
            FifthNotLeader { .. } | NotALeader { .. } | NotInUnit { .. } => Rule::A2,
            PostBlocked { .. } | LeaderTooFar { .. } => Rule::A6,
            MovesAsOne { .. } | LeftOut { .. } => Rule::A8,
            WrongRank { arc, .. } => arc.rule(),
            MoveUnfinished { .. } => Rule::A12,
            Fugitive { .. } | NobodySteady { .. } => Rule::A15,
            OffTable { .. } | NoTray { .. } => Rule::R1,
            Overlap { .. } => Rule::R2,
            NotAnEnemy { .. } | NotInFront { .. } | OutOfReach { .. } => Rule::R6,
            Screened { .. } | WallBetween { .. } => Rule::R6,
            DeployFirst | AlreadyDeployed { .. } | OutsideZone { .. } => Rule::H1,
            NotYourTurn { .. } | AlreadyActivated { .. } | AnotherIsActing { .. } => Rule::H2,
            UnknownPiece | NotOnTable { .. } | NamedTwice { .. } | NobodyNamed => Rule::H3,
            NoActionsLeft { .. } | AlreadyAttacked { .. } => Rule::H3,
            NoMoveToEnd { .. } | TooFar { .. } | EnemyInTheWay { .. } | WallInTheWay => Rule::H4,
            NotSquare { .. } => Rule::H5,
            Engaged { .. } | EngagedTurn { .. } | EngagedShooter { .. } => Rule::H6,
            NoPlaceAhead { .. } | TooFarToRecall { .. } | OtherLevel { .. } => Rule::H7,
            OutOfRange { .. } | IntoMelee { .. } | NoSight { .. } => Rule::H9,
            WallEdge | MustClimb | TooManyClimbers { .. } => Rule::H11,
            NotAtWall { .. } | NoLanding { .. } => Rule::H11,
            PlaceTaken { .. } => Rule::A4,
            TooManyWounds { .. } => Rule::H8,
            LargeInBox { .. } => Rule::H13,
            BattleOver => Rule::H16,
            NoSuchDeed { .. } | NoUsesLeft { .. } | EngagedDoer { .. } => Rule::H18,
            WrongTarget { .. } | DeedTooFar { .. } | DeedTooNear { .. } => Rule::H18,
            Impassable { .. } | AreaBetween { .. } | InTheGateway { .. } => Rule::H19,
            OutsideZones { .. } | NotArrived { .. } | ArrivesEngaged { .. } => Rule::H20,
        }
    }
}

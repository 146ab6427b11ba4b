//! Every number and switch that the rules use. The values live in a ruleset file, not here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Limits, OutOfRange};
use crate::Inches;

macro_rules! section {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($(#[$field_doc])* pub $field: $kind,)* }
    };
}

section! {
    /// The numbers and switches of a game.
    Ruleset {
        /// The author's numbers.
        chapter: ChapterRules,
        /// The three closest calls.
        rulings: Rulings,
        /// H1 to H3.
        battle: BattleRules,
        /// H4 to H6.
        movement: MoveRules,
        /// H9.
        shooting: ShootingRules,
        /// H10 and H13.
        knock_back: KnockBackRules,
        /// H11.
        climbing: ClimbRules,
        /// H15 and H16.
        victory: VictoryRules,
    }
}

section! {
    /// The author's numbers.
    ChapterRules {
        /// A6, A12: how far a figure may be from his unit.
        cohesion: Inches,
        /// A10.
        flank_bonus: i8,
        /// A11.
        rear_bonus: i8,
    }
}

section! {
    /// Each switch, when on, reverses one of our rulings.
    Rulings {
        /// R7: an attack from a flank may pick any of the four.
        flank_picks_any: bool,
        /// R8: arc bonuses apply to shooting too.
        arc_bonus_for_shots: bool,
        /// R11: a fugitive keeps running though he is the last of his unit.
        last_fugitive_runs: bool,
    }
}

section! {
    /// The shape of a battle.
    BattleRules {
        /// How far from its own edge a tray may be deployed.
        deployment: Inches,
        /// How many rounds are played.
        rounds: u8,
        /// Actions in an activation.
        actions: u8,
    }
}

section! {
    /// What moves cost.
    MoveRules {
        /// Degrees of turning that cost nothing.
        free_turn: u16,
        /// Each further so many degrees, or part of them, are paid for.
        turn_step: u16,
        /// What each such step costs.
        turn_cost: Inches,
        /// What an inch costs sideways or backwards.
        sidestep_cost: f64,
        /// A stand this near a steady enemy is engaged.
        engagement: Inches,
    }
}

section! {
    /// Modifiers to shots.
    ShootingRules {
        /// Into or through a wood, or up at a wall.
        cover: i8,
        /// Down from a wall.
        height: i8,
    }
}

section! {
    /// How far blows throw.
    KnockBackRules {
        /// Before the margin is added.
        distance: Inches,
        /// What a monster's blow adds.
        monster: Inches,
        /// The longest throw.
        most: Inches,
    }
}

section! {
    /// Getting on and off walls.
    ClimbRules {
        /// How many climb in one action.
        figures: u8,
        /// How near the wall's face their stand must be.
        gap: Inches,
        /// How far aside a climber may land when the spot ahead is taken.
        landing: Inches,
        /// Added to blows struck from the ground at a wall.
        from_below: i8,
    }
}

section! {
    /// What scores.
    VictoryRules {
        /// The first round in which objectives score.
        from_round: u8,
        /// How near an objective a figure must be.
        objective_range: Inches,
        /// For each objective held at a round's end.
        objective: u8,
        /// For an enemy warrior lost.
        warrior: u8,
        /// For an enemy leader lost.
        leader: u8,
        /// For an enemy monster lost.
        monster: u8,
    }
}

impl Ruleset {
    /// Every number of it that is out of range.
    pub fn out_of_range(&self) -> Vec<OutOfRange> {
        let mut limits = Limits::default();
        limits.length("chapter.cohesion", self.chapter.cohesion);
        limits.modifier("chapter.flank_bonus", self.chapter.flank_bonus);
        limits.modifier("chapter.rear_bonus", self.chapter.rear_bonus);
        limits.range("battle.deployment", self.battle.deployment, 2.0, Limits::LONGEST);
        limits.range("battle.rounds", self.battle.rounds, 1.0, 100.0);
        limits.range("battle.actions", self.battle.actions, 1.0, 10.0);
        limits.range("movement.free_turn", self.movement.free_turn, 0.0, 360.0);
        limits.range("movement.turn_step", self.movement.turn_step, 1.0, 360.0);
        limits.length("movement.turn_cost", self.movement.turn_cost);
        limits.range("movement.sidestep_cost", self.movement.sidestep_cost, 1.0, 100.0);
        limits.length("movement.engagement", self.movement.engagement);
        limits.modifier("shooting.cover", self.shooting.cover);
        limits.modifier("shooting.height", self.shooting.height);
        limits.length("knock_back.distance", self.knock_back.distance);
        limits.length("knock_back.monster", self.knock_back.monster);
        limits.length("knock_back.most", self.knock_back.most);
        limits.range("climbing.figures", self.climbing.figures, 1.0, 5.0);
        limits.range("climbing.gap", self.climbing.gap, 0.0, 6.0);
        limits.range("climbing.landing", self.climbing.landing, 0.0, 6.0);
        limits.modifier("climbing.from_below", self.climbing.from_below);
        limits.length("victory.objective_range", self.victory.objective_range);
        limits.0
    }
}

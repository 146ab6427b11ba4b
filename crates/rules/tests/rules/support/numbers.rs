//! The tests' own ruleset and profiles, so that tuning the shipped ones breaks no test.

use brick_rules::*;

/// The rules that a 0 turns off are off, and their own tests turn them on.
pub const RULES: Ruleset = Ruleset {
    chapter: ChapterRules { cohesion: 3.0, flank_bonus: 1, rear_bonus: 2 },
    rulings: Rulings {
        flank_picks_any: false,
        arc_bonus_for_shots: false,
        last_fugitive_runs: false,
    },
    battle: BattleRules {
        deployment: 4.0,
        rounds: 6,
        underdog_first: false,
        actions: 2,
        hire: 0,
        copies: 0,
    },
    movement: MoveRules {
        free_turn: 45,
        turn_step: 45,
        turn_cost: 1.0,
        sidestep_cost: 2.0,
        engagement: 1.0,
        shuffle: 0.0,
        parting_wounds: 0,
    },
    shooting: ShootingRules { cover: -1, height: 1 },
    knock_back: KnockBackRules { distance: 2.0, monster: 2.0, most: 4.0, tray: 0.0, scatter: 0.0 },
    climbing: ClimbRules { figures: 2, gap: 0.5, landing: 2.0, from_below: -1 },
    victory: VictoryRules {
        from_round: 2,
        objective_range: 3.0,
        objective: 2,
        last_round: 0,
        warrior: 1,
        leader: 2,
        monster: 3,
    },
};

const PLAIN: Profile = Profile {
    role: Role::Warrior,
    speed: 4.0,
    reach: 1.0,
    skirmisher: false,
    command: None,
    dice: 1,
    attack: 0,
    defence: 4,
    wounds: 2,
    shot: None,
    points: 10,
    base: 1.0,
    tags: Vec::new(),
    abilities: Vec::new(),
};

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Kind {
    /// An empty place in a box.
    Nobody,
    Sword,
    Spear,
    Pike,
    Axe,
    Guard,
    Bow,
    Scout,
    Troll,
    Hero,
    Captain,
    Marksman,
    Bearer,
    Herald,
    Sergeant,
    Castellan,
    Sapper,
}

impl Kind {
    pub const fn id(self) -> ProfileId {
        ProfileId(self as u16)
    }

    pub fn profile(self) -> Profile {
        let hero = Profile { role: Role::Hero, wounds: 3, ..PLAIN };
        let leads =
            |command| Profile { role: Role::Commander, command: Some(command), ..hero.clone() };
        let adds = |modifier| leads(Command::Modifier(modifier));
        let none = CommandModifier::default();
        match self {
            Self::Nobody | Self::Sword => PLAIN,
            Self::Spear => Profile { reach: 2.0, ..PLAIN },
            Self::Pike => Profile { reach: 3.0, ..PLAIN },
            Self::Axe => Profile { dice: 2, attack: 1, ..PLAIN },
            Self::Guard => Profile { speed: 3.0, defence: 5, ..PLAIN },
            Self::Bow => Profile { shot: Some(Shot { range: 8.0, attack: 0 }), ..PLAIN },
            Self::Scout => Profile { speed: 6.0, skirmisher: true, ..PLAIN },
            Self::Troll => Profile { role: Role::Monster, wounds: 5, ..PLAIN },
            Self::Hero => hero,
            Self::Captain => adds(CommandModifier { attack: 1, ..none }),
            Self::Marksman => adds(CommandModifier { shooting: 1, ..none }),
            Self::Bearer => {
                Profile { role: Role::Warrior, ..adds(CommandModifier { defence: 1, ..none }) }
            }
            Self::Herald => adds(CommandModifier { speed: 2, ..none }),
            Self::Sergeant => leads(Command::Skill("drill".into())),
            Self::Castellan => leads(Command::Skill("shield-wall".into())),
            Self::Sapper => leads(Command::Skill("escalade".into())),
        }
    }
}

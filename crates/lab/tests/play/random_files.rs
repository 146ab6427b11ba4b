//! Random rulesets, scenarios and armies, written as files and read as anybody's would be.

use std::ops::RangeInclusive;

use brick_files::{Army, Rules, Scenario, Start};
use brick_rules::{
    BattleRules, ChapterRules, ClimbRules, Command, CommandModifier, Face, Facing, KnockBackRules,
    MoveRules, Point, Profile, Role, Ruleset, Rulings, Setup, ShootingRules, Shot, Slab,
    VictoryRules,
};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::random_lore::GIFTS;

type Span = RangeInclusive<f64>;

pub const LONGEST: f64 = 1000.0;

/// Units × rounds × actions of one side. Each may be at its limit, but not all at once.
const MOST_ACTIONS: usize = 1000;

/// A ruleset, a scenario and two armies.
pub struct Files {
    pub rules: Value,
    pub scenario: Value,
    pub armies: [Value; 2],
}

impl Files {
    pub fn draw(rng: &mut ChaCha8Rng) -> Self {
        // Where everything is extreme little happens, so most games have few such numbers.
        let wildness = *[0.0, 0.02, 0.05, 0.15, 0.5].choose(rng).unwrap();
        let mut draw = Draw { rng, wildness };
        let ruleset = draw.ruleset();
        let mut rules = json!(ruleset);
        rules["format"] = json!(1);
        rules["peoples"] = json!(["chosen", "monster"]);
        (rules["abilities"], rules["terrain"]) = (draw.abilities(), draw.terrain());
        let keys = WARRIORS.iter().map(|&key| (key, false));
        let keys = keys.chain(LEADERS.iter().map(|&key| (key, true)));
        rules["profiles"] = keys.map(|(key, leads)| (key, draw.profile(leads))).collect();
        for (key, leads) in [("chosen", false), (LARGE, true)] {
            rules["profiles"][key] = draw.profile(leads);
        }
        rules["profiles"]["chosen"]["tags"] = json!("chosen");
        rules["profiles"][LARGE]["base"] = json!(draw.number(1.2..=2.0, 1.0..=2.0));
        Self {
            rules,
            scenario: draw.scenario(&ruleset),
            armies: [(); 2].map(|()| draw.army(&ruleset)),
        }
    }

    /// Fails if the readers refuse any of them.
    pub fn read(&self) -> Start {
        let bytes = |file: &Value| file.to_string().into_bytes();
        let rules = Rules::read(&bytes(&self.rules)).unwrap();
        let scenario = Scenario::read(&bytes(&self.scenario), &rules).unwrap();
        let armies = self.armies.each_ref().map(|it| Army::read(&bytes(it), &rules).unwrap());
        Start::pair(&rules, &scenario, armies.each_ref()).unwrap()
    }
}

const WARRIORS: [&str; 4] = ["a", "b", "c", "d"];
const LEADERS: [&str; 2] = ["x", "y"];
const LARGE: &str = "z";

pub struct Draw<'a> {
    rng: &'a mut ChaCha8Rng,
    /// How often a number is drawn from all that is legal, and not from what is usual.
    wildness: f64,
}

impl Draw<'_> {
    pub fn one_in(&mut self, count: u32) -> bool {
        self.rng.random_ratio(1, count)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        *items.choose(self.rng).unwrap()
    }

    /// Half are round, so that things touch and tie; some miss that by about R2's tolerance.
    pub fn number(&mut self, usual: Span, legal: Span) -> f64 {
        let (least, most) = legal.into_inner();
        let number = match self.rng.random_bool(self.wildness).then(|| self.rng.random_range(0..4))
        {
            None => self.rng.random_range(usual),
            Some(0) => return least,
            Some(1) => return most,
            Some(2) => self.rng.random_range(least..=most),
            Some(_) => least + (most - least) * self.rng.random::<f64>().powi(6),
        };
        let round = (2.0 * number).round() / 2.0;
        let near = round + self.pick(&[-0.001, -0.0005, 0.0005, 0.001]);
        self.pick(&[round, round, round, near, number, number]).clamp(least, most)
    }

    pub fn whole<T: TryFrom<i32>>(
        &mut self,
        usual: RangeInclusive<i32>,
        legal: RangeInclusive<i32>,
    ) -> T {
        let span = |it: RangeInclusive<i32>| f64::from(*it.start())..=f64::from(*it.end());
        T::try_from(self.number(span(usual), span(legal)).round() as i32).ok().unwrap()
    }

    pub fn length(&mut self, usual: Span) -> f64 {
        self.number(usual, 0.0..=LONGEST)
    }

    pub fn modifier(&mut self) -> i8 {
        self.whole(-1..=2, -10..=10)
    }

    fn points(&mut self) -> u8 {
        self.whole(0..=3, 0..=255)
    }

    fn ruleset(&mut self) -> Ruleset {
        Ruleset {
            chapter: ChapterRules {
                cohesion: self.length(0.5..=4.0),
                flank_bonus: self.modifier(),
                rear_bonus: self.modifier(),
            },
            rulings: Rulings {
                flank_picks_any: self.one_in(2),
                arc_bonus_for_shots: self.one_in(2),
                last_fugitive_runs: self.one_in(2),
            },
            battle: BattleRules {
                deployment: self.number(2.0..=10.0, 2.0..=LONGEST),
                rounds: self.whole(2..=7, 1..=100),
                underdog_first: self.one_in(2),
                actions: self.whole(1..=3, 1..=10),
                hire: self.whole(0..=50, 0..=255),
                copies: self.whole(0..=3, 0..=255),
            },
            movement: MoveRules {
                free_turn: self.whole(0..=90, 0..=360),
                turn_step: self.whole(15..=90, 1..=360),
                turn_cost: self.length(0.0..=2.0),
                sidestep_cost: self.number(1.0..=3.0, 1.0..=100.0),
                engagement: self.length(0.0..=2.0),
                shuffle: self.length(0.0..=2.0),
                parting_wounds: self.whole(0..=2, 0..=50),
            },
            shooting: ShootingRules { cover: self.modifier(), height: self.modifier() },
            knock_back: KnockBackRules {
                distance: self.length(0.0..=4.0),
                monster: self.length(0.0..=3.0),
                most: self.length(2.0..=8.0),
                tray: self.length(0.0..=3.0),
                scatter: self.length(0.0..=6.0),
            },
            climbing: ClimbRules {
                figures: self.whole(1..=4, 1..=5),
                gap: self.number(0.0..=2.0, 0.0..=6.0),
                landing: self.number(0.0..=3.0, 0.0..=6.0),
                from_below: self.modifier(),
            },
            victory: VictoryRules {
                from_round: self.points(),
                objective_range: self.length(1.0..=5.0),
                objective: self.points(),
                last_round: self.points(),
                warrior: self.points(),
                leader: self.points(),
                monster: self.points(),
            },
        }
    }

    fn command(&mut self) -> Command {
        if self.one_in(2) {
            return Command::Skill(self.pick(&GIFTS).into());
        }
        let [attack, shooting, defence, speed] = [(); 4].map(|()| self.modifier());
        Command::Modifier(CommandModifier { attack, shooting, defence, speed })
    }

    fn profile(&mut self, leads: bool) -> Value {
        use Role::{Commander, Hero, Monster, Warrior};
        let role = self.pick(&if leads {
            [Commander, Hero, Warrior, Monster]
        } else {
            [Warrior, Warrior, Warrior, Monster]
        });
        let commands = leads && (matches!(role, Warrior | Monster) || !self.one_in(4));
        let shoots = self.one_in(3);
        let [tags, abilities] = self.traits();
        without_nulls(json!(Profile {
            base: 1.0,
            tags,
            abilities,
            role,
            speed: self.length(2.0..=8.0),
            reach: self.length(0.5..=3.0),
            skirmisher: self.one_in(5),
            command: commands.then(|| self.command()),
            dice: self.whole(1..=3, 1..=8),
            attack: self.modifier(),
            defence: self.whole(3..=6, 1..=20),
            wounds: self.whole(1..=4, 1..=50),
            shot: shoots.then(|| Shot { range: self.length(4.0..=20.0), attack: self.modifier() }),
            points: self.whole(5..=40, 0..=65535),
        }))
    }

    pub fn point(&mut self, corner: Point) -> Point {
        Point::from_array(corner.to_array().map(|most| self.number(0.0..=most, 0.0..=most)))
    }

    pub fn slab(&mut self, corner: Point, least: f64) -> Slab {
        let degrees = if self.one_in(3) { self.pick(&[0, 45, 90]) } else { self.rng.random() };
        Slab {
            at: self.point(corner),
            facing: Facing::new(degrees),
            width: self.number(2.0..=12.0, least..=LONGEST),
            depth: self.number(2.0..=5.0, least..=LONGEST),
        }
    }

    /// Now and then the most there may be, which is slow to play.
    fn count(&mut self, usual: RangeInclusive<usize>, most: usize) -> usize {
        match self.rng.random_range(0..4000) {
            0 => most,
            1..40 => self.rng.random_range(*usual.start()..=most / 8),
            _ => self.rng.random_range(usual),
        }
    }

    fn several<T>(&mut self, usual: usize, mut one: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.count(0..=usual, 200)).map(|_| one(self)).collect()
    }

    fn scenario(&mut self, rules: &Ruleset) -> Value {
        let [width, depth] = [40.0, 28.0].map(|it| self.number(8.0..=it, 2.0..=LONGEST));
        let corner = Point::new(width, depth);
        let mut walls: Vec<Slab> = Vec::new();
        for mut wall in self.several(6, |it| it.slab(corner, 2.0)) {
            // End to end with the last, as in a fortress, or a stand's width from it.
            if let Some(last) = walls.last().filter(|_| self.one_in(4)) {
                let along = (last.width + wall.width) / 2.0 + self.pick(&[0.0, 0.0, 1.0, 2.0]);
                wall.at = last.pose().offset(Point::X * along).clamp(Point::ZERO, corner);
                wall.facing = last.facing;
            }
            if walls.iter().all(|it| !it.shape().overlaps(&wall.shape())) {
                walls.push(wall);
            }
        }
        let objectives = self.several(4, |it| {
            let wall = walls.choose(it.rng).filter(|_| it.one_in(2));
            wall.map_or_else(|| it.point(corner), |wall| wall.at)
        });
        let mut scenario = json!({
            "format": 1,
            "name": "Anywhere",
            "table": { "width": width, "depth": depth },
            "walls": walls,
            "areas": self.several(5, |it| it.area(corner)),
            "roads": self.several(1, |it| it.slab(corner, 0.0)),
            "objectives": objectives,
        });
        if self.one_in(2) {
            let rounds = self.rng.random_range(1..=rules.battle.rounds);
            scenario["rounds"] = json!(rounds);
            for side in ["red", "blue"] {
                let mut unit = self.unit(rules.chapter.cohesion);
                unit["name"] = json!("Given");
                scenario[side] = self.force(corner, rounds, unit);
            }
        }
        scenario
    }

    fn unit(&mut self, cohesion: f64) -> Value {
        let size = self.rng.random_range(2..=5);
        let mut boxed: Vec<_> = (0..size.min(4)).map(|_| self.pick(&WARRIORS)).collect();
        let leader = self.pick(&LEADERS);
        if size < 5 && self.one_in(3) {
            boxed[self.rng.random_range(0..size)] = leader;
        }
        let attached = (size == 5).then(|| {
            let leader = self.pick(&[leader, LARGE]);
            let gap = self.number(0.0..=cohesion.min(1.0), 0.0..=cohesion);
            json!({ "profile": leader, "post": self.pick(&Face::ALL), "gap": gap })
        });
        let (front, rear) = boxed.split_at(2);
        without_nulls(json!({ "name": "Some", "front": front, "rear": rear, "attached": attached }))
    }

    fn army(&mut self, rules: &Ruleset) -> Value {
        let actions = usize::from(rules.battle.rounds) * usize::from(rules.battle.actions);
        let count = self.count(1..=6, Setup::MOST_UNITS / 2 - 1).min(MOST_ACTIONS / actions);
        let units: Vec<_> = (0..count).map(|_| self.unit(rules.chapter.cohesion)).collect();
        json!({ "format": 1, "name": "Somebody", "units": units })
    }
}

pub fn without_nulls(mut table: Value) -> Value {
    table.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    table
}

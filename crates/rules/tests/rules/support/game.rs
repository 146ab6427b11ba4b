//! A battle in play, which checks after every order what must hold after any.

use super::*;

#[derive(Clone)]
pub struct Game {
    pub battle: Battle,
    /// All that has happened.
    pub log: Vec<Event>,
}

impl std::ops::Deref for Game {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

impl Game {
    pub fn begin(mut battle: Battle) -> Self {
        let mut log = Vec::new();
        battle.begin(&mut || 1, &mut log);
        Self { battle, log }
    }

    /// Plays an order with these dice, and 1s after them.
    #[track_caller]
    pub fn roll(&mut self, order: Order, dice: &[u8]) -> &mut Self {
        let (mut replayed, mut events) = (self.battle.clone(), Vec::new());
        let mut dice = dice.iter().copied();
        self.battle.play(&order, &mut || dice.next().unwrap_or(1), &mut events).unwrap();
        assert_eq!(dice.len(), 0, "dice were left over");
        assert_eq!(self.table_flaws(), []);
        for event in &events {
            assert_eq!(replayed.replay(event), Ok(()), "{event:?}");
        }
        assert_eq!(replayed, self.battle);
        self.log.append(&mut events);
        self
    }

    #[track_caller]
    pub fn play(&mut self, order: Order) -> &mut Self {
        self.roll(order, &[])
    }

    #[track_caller]
    pub fn accepts(&self, order: Order) {
        self.clone().play(order);
    }

    /// The order is refused so, and leaves no trace.
    #[track_caller]
    pub fn refuses(&self, order: Order, refusal: Refusal) {
        let (mut battle, mut log) = (self.battle.clone(), Vec::new());
        let played = battle.play(&order, &mut || -> u8 { panic!("a die was rolled") }, &mut log);
        assert_near(played, Err(refusal));
        assert_near(self.check(&order), Err(refusal));
        assert_eq!((&battle, log), (&self.battle, vec![]));
    }

    /// Every unit that has yet to act does nothing. Red starts the next round.
    #[track_caller]
    pub fn end_round(&mut self) -> &mut Self {
        let round = self.round();
        while self.round() == round && self.turn().is_some() {
            let unit = self.ready_units().next().unwrap();
            self.play(pass(unit.0));
        }
        self
    }

    pub fn at(&self, figure: u16) -> Point {
        self.figure(F(figure)).spot.at()
    }

    pub fn facing(&self, figure: u16) -> i32 {
        self.figure(F(figure)).spot.pose.facing.degrees()
    }

    pub fn status(&self, figure: u16) -> Status {
        self.figure(F(figure)).status
    }

    pub fn places(&self, unit: u16) -> [Option<u16>; 4] {
        self.unit(U(unit)).places.map(|place| place.map(|figure| figure.0))
    }

    pub fn actions_left(&self) -> Option<u8> {
        self.activation().map(|activation| activation.left)
    }

    pub fn used(&self, skill: &str) -> bool {
        self.log
            .iter()
            .any(|it| matches!(it, Event::SkillUsed { skill: used, .. } if used == skill))
    }

    /// Whom a figure may strike or shoot. Naming any other is refused.
    pub fn targets(&self, striker: u16) -> Vec<u16> {
        let blows = Blow::open_to(self, self.figure(F(striker)).unit);
        let his = blows.iter().filter(|blow| blow.striker == F(striker));
        let mut listed: Vec<_> = his.map(|blow| blow.target.0).collect();
        listed.sort_unstable();
        let allowed = self.figure_ids().filter(|it| Blow::of(self, aim(striker, it.0)).is_ok());
        assert_eq!(listed, allowed.map(|it| it.0).collect::<Vec<_>>());
        listed
    }

    #[track_caller]
    pub fn modifiers(&self, striker: u16, target: u16) -> Vec<(Reason, i8)> {
        let blow = Blow::of(self, aim(striker, target)).unwrap();
        blow.modifiers.iter().map(|it| (it.reason, it.value)).collect()
    }
}

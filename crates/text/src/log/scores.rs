//! Rounds, victory points and the result.

use brick_rules::{
    Battle, Cause, Ending, Event, FigureId, Flight, FlightEnd, Outcome, Phase, Rule, Side,
};

use super::{Draft, Line, Teller, Tone};
use crate::terms::code;
use crate::{Args, Names, Text, say};

/// The result in a sentence, once the battle is over.
pub fn outcome(battle: &Battle, names: &Names) -> Option<Text> {
    let Phase::Over(outcome) = battle.phase() else { return None };
    Some(Teller { battle, names }.ended(outcome).text)
}

impl Teller<'_> {
    pub(super) fn round(self, round: u8, first: Side) -> Line {
        let args = Args::new()
            .number("round", round)
            .number("rounds", self.battle.rules().battle.rounds)
            .text("side", self.names.army(first));
        Draft::new(first, args).heading("log-round", Rule::H2)
    }

    /// A death or an escape together with the points for it, which are two events.
    pub(super) fn loss(self, events: &[Event]) -> Option<(usize, Line)> {
        let [loss, Event::Scored { side, points, cause }, ..] = events else { return None };
        let due = match *loss {
            Event::Killed { figure } => Cause::Killed(figure),
            Event::Ran(Flight { figure, end: FlightEnd::Leaves, .. }) => Cause::Fled(figure),
            _ => return None,
        };
        let line = self.single(loss).filter(|_| due == *cause)?;
        let args = self.award(*side, *points).text("loss", line.text);
        Some((2, Line { text: say("log-loss", &args), ..line }))
    }

    pub(super) fn scored(self, side: Side, points: u8, cause: Cause) -> Option<Line> {
        let draft = Draft::new(side, self.award(side, points));
        let (id, figure) = match cause {
            Cause::Objective(index) => {
                let whereabouts = self.whereabouts(index)?;
                let draft = draft.with(|it| it.word("where", whereabouts));
                return Some(draft.notable("log-scored-flag", Rule::H15));
            }
            Cause::Goal(index) => {
                let draft = self.goal(index)?.with(|it| it.number("points", points));
                return Some(draft.notable("log-scored-goal", Rule::H20));
            }
            Cause::Running(figure) => ("log-scored-running", figure),
            Cause::Killed(figure) | Cause::Fled(figure) => ("log-scored-loss", figure),
        };
        Some(draft.with(|it| it.text("who", self.member(figure))).notable(id, Rule::H16))
    }

    /// The points that go with a figure who turned out not to be lost.
    pub(super) fn unscored(self, figure: FigureId, points: u8) -> Option<Line> {
        let side = self.battle.side_of(figure).enemy();
        let draft = Draft::new(side, self.award(side, points));
        (points > 0).then(|| draft.line("log-unscored", None, Tone::Correction))
    }

    fn award(self, side: Side, points: u8) -> Args {
        Args::new().text("side", self.names.army(side)).number("points", points)
    }

    /// Flags have no names, so the log says where each stands.
    fn whereabouts(self, objective: u16) -> Option<&'static str> {
        let field = self.battle.field();
        let at = *field.objectives.get(usize::from(objective))?;
        let (east, north) = (at.x / field.width - 0.5, at.y / field.depth - 0.5);
        let outer = |offset: f64| offset.abs() > 1.0 / 6.0;
        Some(match (outer(east), outer(north)) {
            _ if field.wall_under(at).is_some() => "wall",
            (true, _) if east > 0.0 => "east",
            (true, _) => "west",
            (_, true) if north > 0.0 => "north",
            (_, true) => "south",
            _ => "centre",
        })
    }

    pub(super) fn ended(self, Outcome { winner, ending }: Outcome) -> Line {
        let first = winner.unwrap_or(Side::Red);
        let args = Args::new()
            .text("winner", self.names.army(first))
            .number("score", self.battle.score(first))
            .number("against", self.battle.score(first.enemy()));
        let id = match (winner, ending) {
            (Some(_), _) => format!("outcome-{}", code(ending)),
            (None, Ending::WipedOut) => "outcome-nobody-left".to_owned(),
            (None, _) => "outcome-draw".to_owned(),
        };
        Draft::new(winner, args).heading(&id, Rule::H16)
    }
}

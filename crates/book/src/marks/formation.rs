//! Marks for who is with his unit, who is not, and where he runs.

use brick_rules::{Battle, FigureId, Flight, FlightEnd, Point, Pose, Shape, Stand, face_towards};
use brick_text::{Args, say, term};

use super::{Mark, Marks, Shade};

impl Marks {
    pub(super) fn posts(&mut self, battle: &Battle) {
        for (leader, post) in battle.unit_ids().filter_map(|unit| battle.post_of(unit)) {
            let side = face_towards(Pose::default(), post);
            // Behind the tray, or behind the leader when he is there himself.
            let pose = battle.figure(leader).spot.pose;
            let last = pose.offset(Point::new(0.0, post.y.min(-0.5)) - post);
            self.beside(last, -pose.facing.forward(), term("mark-post", side), Shade::Gold);
        }
    }

    pub(super) fn limits(&mut self, battle: &Battle) {
        let gap = battle.rules().chapter.cohesion;
        let mut anchors: Vec<_> = apart(battle).map(|(_, anchor)| anchor).collect();
        anchors.dedup();
        let limit = |it: &Stand| Mark::Limit { stand: it.id, pose: it.spot.pose, gap };
        self.lines.extend(anchors.iter().map(limit));
    }

    pub(super) fn gaps(&mut self, battle: &Battle, abandoned: &[FigureId]) {
        for (figure, anchor) in apart(battle) {
            let at = battle.figure(figure).spot.at();
            let (base, from) = (
                Shape::Disc(at, battle.profile(figure).radius()),
                anchor.shape().nearest_point(at),
            );
            self.lines.push(Mark::Gap { from, to: base.nearest_point(from) });
            let (id, shade) = match abandoned.contains(&figure) {
                true => ("mark-abandoned", Shade::Bad),
                false if battle.profile(figure).skirmisher => ("mark-skirmisher", Shade::Plain),
                false => ("mark-steady", Shade::Plain),
            };
            let exact = base.gap(&anchor.shape());
            let rough = (exact * 10.0).round() / 10.0;
            // A hair past the limit must not read as the limit itself.
            let gap = if rough == battle.rules().chapter.cohesion { exact } else { rough };
            let away = Point::Y * (at.y - anchor.spot.at().y).signum();
            self.by_figure(battle, figure, away, say(id, &Args::new().number("gap", gap)), shade);
        }
    }

    pub(super) fn flights(&mut self, battle: &Battle, flights: &[Flight]) {
        for flight in flights {
            let (from, to) = (battle.figure(flight.figure).spot.at(), flight.to.at());
            let (id, shade) = match flight.end {
                FlightEnd::Runs => ("mark-runs", Shade::Plain),
                FlightEnd::Leaves => ("mark-leaves", Shade::Bad),
                FlightEnd::Joins { .. } => ("mark-joins", Shade::Gold),
            };
            let joins = matches!(flight.end, FlightEnd::Joins { .. });
            self.lines.push(Mark::Run { from, to, joins });
            let text = say(id, &Args::new().number("length", from.distance(to)));
            self.by_figure(battle, flight.figure, -flight.edge.facing().forward(), text, shade);
        }
    }
}

/// Each figure who is out of formation, with the anchor that he is measured from.
fn apart(battle: &Battle) -> impl Iterator<Item = (FigureId, Stand)> {
    battle.figure_ids().filter_map(|id| {
        let (own, anchor) = (battle.stand_of(id)?, battle.anchor(battle.figure(id).unit)?);
        (own.id != anchor.id && battle.unit(own.unit).attached != Some(id)).then_some((id, anchor))
    })
}

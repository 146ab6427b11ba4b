//! Marks for who can strike whom.

use std::collections::BTreeSet;

use brick_rules::{
    BASE_RADIUS, Battle, Blow, Face, FacingArc, Fighter, FigureId, Point, Reason, Side, StandId,
};
use brick_text::{Args, Text, modifier, modifier_amount, say, term};

use super::{Label, Mark, Marks, Shade};

/// Arcs go on for ever; this much of them is painted.
const ARC_RADIUS: f64 = 3.7;

impl Marks {
    pub(super) fn arcs(&mut self, battle: &Battle, side: Side) {
        for tray in battle.units_of(side).filter_map(|unit| battle.stand(StandId::Tray(unit))) {
            let pose = tray.spot.pose;
            self.lines.push(Mark::Arcs { pose, radius: ARC_RADIUS });
            for face in Face::ALL {
                let at = pose.at + pose.facing.out_of(face).forward() * (ARC_RADIUS - 1.2);
                let arc = FacingArc::from(face);
                let bonus = Some(arc.bonus(battle.rules())).filter(|&it| it != 0);
                let bonus = bonus.map(|it| say("amount-value", &Args::new().signed("value", it)));
                let text = with_amount(term("arc", arc), bonus);
                self.labels.push(Label { at, side: None, text, shade: Shade::Plain });
            }
        }
    }

    pub(super) fn blows(&mut self, battle: &Battle, blows: &[&Blow]) {
        let at = |figure| battle.figure(figure).spot.at();
        let arrow = |blow: &&Blow| Mark::Blow { from: at(blow.striker), to: at(blow.target) };
        self.lines.extend(blows.iter().map(arrow));
    }

    pub(super) fn needs(&mut self, battle: &Battle, blows: &[&Blow]) {
        for own in blows.chunk_by(|a, b| a.striker == b.striker) {
            let mut rolls: Vec<_> = own.iter().map(|blow| needed_roll(battle, blow)).collect();
            rolls.dedup();
            self.flanking(battle, own[0].striker, Text::joined(&rolls, " / "), Shade::Gold);
        }
    }

    pub(super) fn rolls(&mut self, battle: &Battle, blows: &[&Blow]) {
        let mut told = Vec::new();
        for own in blows.chunk_by(|a, b| a.striker == b.striker) {
            let rolls: BTreeSet<_> = own.iter().map(|blow| blow.needs()).collect();
            let rolls: Vec<_> = rolls.iter().map(|it| format!("{it}+")).collect();
            self.rolls.push((battle.figure(own[0].striker).spot.at(), rolls.join("/")));
        }
        for blow in blows {
            let Some(stand) = battle.stand_of(blow.striker) else { continue };
            let why = (stand.unit, Text::joined(&reasons(battle, blow).collect::<Vec<_>>(), " · "));
            if reasons(battle, blow).next().is_some() && !told.contains(&why) {
                let back = -stand.spot.pose.facing.forward();
                let last = stand.spot.at() + back * (stand.half() - BASE_RADIUS);
                self.beside(last, back, why.1.clone(), Shade::Gold);
                told.push(why);
            }
        }
    }

    pub(super) fn reaches(&mut self, battle: &Battle, side: Side, blows: &[&Blow]) {
        for figure in battle.units_of(side).flat_map(|unit| battle.unit(unit).formation()) {
            let strikes = blows.iter().any(|blow| blow.striker == figure);
            let (id, shade) =
                if strikes { ("mark-reach", Shade::Gold) } else { ("mark-short", Shade::Bad) };
            let args = Args::new().number("reach", Fighter::of(battle, figure).reach());
            self.flanking(battle, figure, say(id, &args), shade);
        }
    }

    /// Puts words on a figure's own side of his tray, out of the way of the fight.
    fn flanking(&mut self, battle: &Battle, figure: FigureId, text: Text, shade: Shade) {
        let (id, figure) = (figure, battle.figure(figure));
        let offset = figure.place.map_or(Point::X, |place| place.offset());
        let outwards = figure.spot.pose.facing.right() * offset.x.signum();
        self.by_figure(battle, id, outwards, text, shade);
    }
}

/// "3+ · flank +1".
fn needed_roll(battle: &Battle, blow: &Blow) -> Text {
    let mut parts = vec![Text::same(format!("{}+", blow.needs()))];
    parts.extend(reasons(battle, blow));
    Text::joined(&parts, " · ")
}

/// His own weapon goes without saying.
fn reasons(battle: &Battle, blow: &Blow) -> impl Iterator<Item = Text> {
    let modifiers = blow.modifiers.iter().filter(|it| it.reason != Reason::Weapon);
    modifiers.map(|it| with_amount(modifier(it, battle.lore()), modifier_amount(it)))
}

fn with_amount(name: Text, amount: Option<Text>) -> Text {
    let Some(amount) = amount else { return name };
    say("mark-modifier", &Args::new().text("name", name).text("value", amount))
}

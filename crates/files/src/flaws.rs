//! The engine's verdicts on a setup, in words.

use brick_rules::{FigureId, Flaw, Lore, MusterFlaw, StandId, UnitId};
use brick_text::{Args, Names, Problem, Text, say};

use crate::input::problem;
use crate::lore::misfit_problem;

pub(crate) fn muster_problem(flaw: &MusterFlaw, unit: Text) -> Problem {
    let args = Args::new().text("unit", unit);
    let (code, args) = match *flaw {
        MusterFlaw::TooFew { count } => ("too-few", args.count("count", count)),
        MusterFlaw::RankTooWide { count } => ("rank-too-wide", args.count("count", count)),
        MusterFlaw::FrontRankNotFull => ("front-rank-not-full", args),
        MusterFlaw::TwoLeaders { count } => ("two-leaders", args.count("count", count)),
        MusterFlaw::FifthNotLeader => ("fifth-not-leader", args.count("count", 0)),
        MusterFlaw::BoxNotFull { count } => ("box-not-full", args.count("count", count)),
        MusterFlaw::LargeInBox => {
            return Problem {
                code: "large-in-box".into(),
                rule: Some(flaw.rule()),
                ..problem("large-in-rank", &args)
            };
        }
        MusterFlaw::LeaderTooFar { gap, limit } => {
            ("leader-too-far", args.number("gap", gap).number("limit", limit))
        }
    };
    Problem { rule: Some(flaw.rule()), ..problem(code, &args) }
}

/// Whatever `names` does not cover goes by its number.
pub(crate) fn flaw_problem(flaw: &Flaw, names: &Names) -> Problem {
    let number = |index: usize| (index + 1).to_string();
    let unit_name = |id: UnitId| {
        names.units.get(id.index()).cloned().unwrap_or_else(|| Text::same(number(id.index())))
    };
    let figure_name =
        |id: FigureId| names.figures.get(id.index()).cloned().unwrap_or_else(|| number(id.index()));
    let stand_name = |id| match id {
        StandId::Tray(unit) => say("file-tray", &Args::new().text("unit", unit_name(unit))),
        StandId::Base(it) => say("file-base", &Args::new().word("figure", figure_name(it))),
    };
    let args = Args::new();
    let (code, args) = match *flaw {
        Flaw::Muster { unit, ref flaw } => return muster_problem(flaw, unit_name(unit)),
        Flaw::Misfit(ref it) => {
            return misfit_problem(it, args.word("key", &it.key), &Lore::default());
        }
        Flaw::LargeInBox { figure } => ("large-in-box", args.word("figure", figure_name(figure))),
        Flaw::Impassable { stand, .. } => ("impassable", args.text("stand", stand_name(stand))),
        Flaw::OutOfRange(ref it) => {
            let args = args.word("key", &it.key).number("found", it.value);
            ("out-of-range", args.number("least", it.least).number("most", it.most))
        }
        Flaw::FifthNotLeader { unit, count } => {
            ("fifth-not-leader", args.text("unit", unit_name(unit)).count("count", count))
        }
        Flaw::NoTray { figure } => ("no-tray", args.word("figure", figure_name(figure))),
        Flaw::PlaceTaken { figure, other } => (
            "place-taken",
            args.word("figure", figure_name(figure)).word("other", figure_name(other)),
        ),
        Flaw::OffTable { stand, by } => {
            ("off-table", args.text("stand", stand_name(stand)).number("by", by))
        }
        Flaw::WallEdge { stand } => ("wall-edge", args.text("stand", stand_name(stand))),
        Flaw::Overlap { stand, other, by } => {
            let args = args.text("stand", stand_name(stand)).text("other", stand_name(other));
            ("overlap", args.number("by", by))
        }
        Flaw::WallsOverlap { wall, other } => (
            "walls-overlap",
            args.count("wall", wall.index() + 1).count("other", other.index() + 1),
        ),
    };
    Problem { rule: flaw.rule(), ..problem(code, &args) }
}

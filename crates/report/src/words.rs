//! What the parts of a study are called.

use brick_files::{Difference, differences, settings};
use brick_lab::{Contest, Kind, Measure, Study, bot_name};
use brick_rules::Side;
use brick_text::{Args, Text, say, term};

use crate::figures::localised;

/// The message `report-ID`.
pub(crate) fn said(id: &str, args: &Args) -> Text {
    say(&format!("report-{id}"), args)
}

/// A measure's name.
pub fn measure_label(study: &Study, measure: Measure) -> Text {
    let army = |contest: &Contest| contest.armies[0].clone();
    let one_army = study.contests().iter().all(|it| army(it) == army(&study.contests()[0]));
    match (measure, study.kind()) {
        (Measure::Score, Kind::Series) => said("score-of-red", &Args::new()),
        (Measure::Score, _) if one_army => {
            said("score-of", &Args::new().text("army", army(&study.contests()[0])))
        }
        _ => term("report-measure", measure),
    }
}

/// What tells a contest from the others of its study.
pub(crate) fn contest_label(study: &Study, contest: usize) -> Text {
    match study.kind() {
        Kind::Series => Text::default(),
        Kind::Compare => Text::same(if contest == 0 { "A" } else { "B" }),
        Kind::Sweep { values, .. } => {
            let (key, value) = (swept_label(study), localised(&values[contest].to_string()));
            Text::each(|lang| format!("{} = {}", key.get(lang), value.get(lang)))
        }
        Kind::Tournament { entrants } => {
            let pair = study.pairs().nth(contest).unwrap_or_default();
            versus(pair.map(|it| entrants[it].clone()))
        }
    }
}

fn versus([first, second]: [Text; 2]) -> Text {
    said("versus", &Args::new().text("first", first).text("second", second))
}

fn player(contest: &Contest, army: usize) -> Text {
    let (name, bot) = (&contest.armies[army], bot_name(contest.bots[army]));
    Text::each(|lang| format!("{} ({})", name.get(lang), bot.get(lang)))
}

/// Whether a contest's two sides are best told apart by colour.
pub(crate) fn keeps_colours(contest: &Contest) -> bool {
    !contest.both_colours || contest.is_mirror()
}

/// The contender (0) or its opponent (1), with the bot, and the colour if it keeps one.
pub fn army_label(contest: &Contest, army: usize) -> Text {
    let player = player(contest, army);
    let role = if keeps_colours(contest) {
        term("side", Side::BOTH[army])
    } else if self::player(contest, 0) == self::player(contest, 1) {
        said(["contender", "opponent"][army], &Args::new())
    } else {
        return player;
    };
    Text::each(|lang| format!("{}: {}", role.get(lang), player.get(lang)))
}

/// Who meets whom, in a line.
pub(crate) fn meeting(contest: &Contest) -> Text {
    let players = versus([0, 1].map(|army| player(contest, army)));
    if contest.is_mirror() {
        said("mirror", &Args::new().text("player", player(contest, 0)))
    } else if contest.both_colours {
        said("both-colours", &Args::new().text("players", players))
    } else {
        players
    }
}

fn unusual(Contest { setup, names, .. }: &Contest) -> Vec<Difference> {
    differences(&setup.rules, &setup.lore, setup.profiles.iter().zip(&names.profiles))
}

/// A number or a switch in which two contests differ.
pub(crate) struct Change {
    pub label: Text,
    /// In the first and in the second.
    pub values: [Text; 2],
}

/// How the second contest's settings and built-in profiles differ from the first's.
pub(crate) fn changes(contests: [&Contest; 2]) -> Vec<Change> {
    let (both, mut changes) = (contests.map(unusual), Vec::<Change>::new());
    for Difference { label, usual, .. } in both.iter().flatten() {
        let Some(usual) = usual else { continue };
        let values = both.each_ref().map(|own| {
            own.iter().find(|it| it.label == *label).map_or(usual, |it| &it.value).clone()
        });
        if values[0] != values[1] && changes.iter().all(|it| it.label != *label) {
            changes.push(Change { label: label.clone(), values });
        }
    }
    changes
}

/// What a sweep's key means: a setting, or a number of a profile. Another study has none.
pub fn swept_label(study: &Study) -> Text {
    let (Kind::Sweep { key, .. }, [first, second, ..]) = (study.kind(), study.contests()) else {
        return Text::default();
    };
    let setting = settings().into_iter().find(|it| format!("{}.{}", it.section, it.key) == *key);
    let of_profile = || changes([first, second]).into_iter().next().map(|it| it.label);
    setting.map(|it| it.label).or_else(of_profile).unwrap_or_else(|| Text::same(key))
}

/// How some contests' rules and profiles differ from the default, a line to each difference.
pub(crate) fn departures(contests: &[Contest]) -> Vec<Text> {
    let mut lines = Vec::new();
    for contest in contests {
        for Difference { label, usual, value, .. } in unusual(contest) {
            let args = Args::new().text("label", label).text("value", value);
            let line = match usual {
                Some(usual) => said("changed", &args.text("usual", usual)),
                None => said("added", &args),
            };
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    lines
}

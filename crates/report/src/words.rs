//! What the parts of a study are called.

use brick_files::{Difference, differences, lore_numbers, settings, sheet_headings};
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

/// How the second contest's settings, abilities and built-in profiles differ from the first's.
pub(crate) fn changes(contests: [&Contest; 2]) -> Vec<Change> {
    let (both, mut changes) = (contests.map(unusual), Vec::<Change>::new());
    for Difference { label, usual, .. } in both.iter().flatten() {
        let value = |own: &[Difference]| {
            own.iter().find(|it| it.label == *label).map(|it| &it.value).or(usual.as_ref()).cloned()
        };
        let [Some(first), Some(second)] = both.each_ref().map(|it| value(it)) else { continue };
        let values = [first, second];
        if values[0] != values[1] && changes.iter().all(|it| it.label != *label) {
            changes.push(Change { label: label.clone(), values });
        }
    }
    changes
}

/// What a sweep's key means: a setting, or a number of a profile, an ability or terrain. Another study has none.
pub fn swept_label(study: &Study) -> Text {
    let (Kind::Sweep { key, .. }, [.., last]) = (study.kind(), study.contests()) else {
        return Text::default();
    };
    let setting = settings().into_iter().find(|it| format!("{}.{}", it.section, it.key) == *key);
    let of = |name: &Text, number| {
        say(
            "difference-of-profile",
            &Args::new().text("profile", name.clone()).text("column", number),
        )
    };
    let of_lore = || {
        let mut numbers = study.contests().iter().flat_map(|it| lore_numbers(&it.setup.lore));
        numbers
            .find(|it| format!("{}.{}", it.entry, it.key) == *key)
            .map(|it| of(&it.heading, it.label))
    };
    let of_profile = || {
        let (id, path) = key.strip_prefix("profiles.")?.split_once('.')?;
        let name = &last.names.profiles.iter().find(|it| it.id == id)?.name;
        sheet_headings().into_iter().find(|it| it.0 == path).map(|it| of(name, it.1))
    };
    setting
        .map(|it| it.label)
        .or_else(of_lore)
        .or_else(of_profile)
        .unwrap_or_else(|| Text::same(key))
}

/// How some contests' rules and profiles differ from the default, a line to each difference.
pub(crate) fn departures(contests: &[Contest]) -> Vec<Text> {
    // An edition adds more than anyone would read here.
    const MOST_ADDED: usize = 4;
    let mut all: Vec<Difference> = Vec::new();
    for difference in contests.iter().flat_map(unusual) {
        all.extend(Some(difference).filter(|it| !all.contains(it)));
    }
    let mut added: Vec<&Text> = Vec::new();
    for it in all.iter().filter(|it| it.usual.is_none()) {
        added.extend(Some(&it.label).filter(|it| !added.contains(it)));
    }
    let are_many = added.len() > MOST_ADDED;
    let lines = all.iter().cloned().filter_map(|Difference { label, usual, value, .. }| {
        let args = Args::new().text("label", label).text("value", value);
        match usual {
            Some(usual) => Some(said("changed", &args.text("usual", usual))),
            None => (!are_many).then(|| said("added", &args)),
        }
    });
    let many = || {
        said("many-added", &Args::new().text("names", Text::joined(added.iter().copied(), ", ")))
    };
    lines.chain(are_many.then(many)).collect()
}

//! From a campaign's file to the campaign, with every fault on its line.

use std::collections::BTreeSet;
use std::sync::Arc;

use brick_rules::{Point, Setup, Side};
use brick_text::{Args, Problem, Text};

use super::{Campaign, Chapter, Way};
use crate::input::{self, Entry, Node, Table, folded, hint, problem};
use crate::roster::Roster;
use crate::shape::{CampaignDoc, ChapterDoc, CompanyDoc};
use crate::{ArmyUnit, Edition, NamedProfile, Scenario, Start, builtin};

const MOST_CHAPTERS: usize = 50;
const MOST_NAMES: usize = 500;
const MOST_KEYS: usize = 20;

impl Campaign {
    /// Reads a campaign whose missions and armies are an edition's.
    pub fn read(bytes: &[u8], edition: &Edition) -> Result<Self, Vec<Problem>> {
        Self::of_source(&input::parse(bytes)?.into(), edition)
    }

    pub(crate) fn of_source(source: &Arc<Node>, edition: &Edition) -> Result<Self, Vec<Problem>> {
        input::read(source, &CampaignDoc::keys(), |file| {
            let reader = Reader { edition, roster: Roster::read(file, &edition.rules) };
            let (name, about) = (file.need("name"), file.get("about").unwrap_or_default());
            let company = file.require("company").and_then(|it| it.table(&CompanyDoc::keys()));
            let units = company.as_ref().and_then(|it| reader.units(&it.require("units")?));
            let recruits = file.require("recruits").and_then(|it| reader.recruits(&it));
            let talents = several(file, "talents", |it| reader.talent(it));
            let names = file.each("names", MOST_NAMES, |it| it.read());
            let listed = file.require("chapters")?.filled_list(MOST_CHAPTERS)?;
            let chapters = reader.chapters(&listed, recruits.as_ref().map(|it| &it.1));
            let company = company?;
            Some(Self {
                company: company.need("name")?,
                purse: company.get::<u16>("purse").unwrap_or(0).into(),
                name: name?,
                about,
                rules: edition.rules.clone(),
                units: units?,
                recruits: recruits?.0,
                talents: talents?,
                names: names?,
                chapters: chapters?,
                lore: reader.roster.lore().clone(),
                profiles: reader.roster.all(),
            })
        })
    }
}

/// The items of a list that may be left out, or one value that stands for a list of itself.
fn items<'a>(table: &Table<'a>, key: &str) -> Option<Vec<Entry<'a>>> {
    match table.child(key) {
        Some(entry) if matches!(entry.value(), input::Value::List(_)) => entry.list(MOST_KEYS),
        other => Some(other.into_iter().collect()),
    }
}

fn several<T>(table: &Table, key: &str, read: impl Fn(&Entry) -> Option<T>) -> Option<Vec<T>> {
    items(table, key)?.iter().map(read).collect::<Vec<_>>().into_iter().collect()
}

fn unknown<T>(entry: &Entry, code: &str, key: &str, known: &[&str]) -> Option<T> {
    entry.report_with(|args| problem(code, &args.word("with", key).text("hint", hint(key, known))));
    None
}

struct Reader<'a> {
    edition: &'a Edition,
    roster: Roster,
}

impl Reader<'_> {
    fn units(&self, entry: &Entry) -> Option<Vec<ArmyUnit>> {
        let listed = entry.filled_list(Setup::MOST_UNITS / 2)?;
        let unit = |(index, entry): (usize, &Entry)| {
            let unit = ArmyUnit::read(entry, index, &self.roster)?;
            entry.flawless(|| {
                unit.check(entry, &self.edition.rules);
                Some(unit)
            })
        };
        listed.iter().enumerate().map(unit).collect::<Vec<_>>().into_iter().collect()
    }

    fn key(&self, entry: &Entry) -> Option<String> {
        self.roster.named(entry).map(|it| it.name.id)
    }

    /// Their keys, and the unit of volunteers that a ruined company is given.
    fn recruits(&self, entry: &Entry) -> Option<(Vec<String>, ArmyUnit)> {
        let is_list = matches!(entry.value(), input::Value::List(_));
        let listed = if is_list { entry.filled_list(MOST_KEYS)? } else { vec![entry.clone()] };
        let all: Vec<_> = listed.iter().map(|it| self.roster.named(it)).collect();
        let all: Vec<NamedProfile> = all.into_iter().collect::<Option<_>>()?;
        let (name, front) = (all[0].name.name.clone(), vec![all[0].clone(); 2]);
        let pair = ArmyUnit { name, front, rear: Vec::new(), attached: None };
        if !pair.is_legal(&self.edition.rules) {
            return listed[0].refuse("first-recruit", Args::new());
        }
        Some((all.into_iter().map(|it| it.name.id).collect(), pair))
    }

    fn talent(&self, entry: &Entry) -> Option<String> {
        let (key, known) = (folded(&entry.read::<String>()?), &self.roster.lore().abilities);
        let keys: Vec<_> = known.keys().map(String::as_str).collect();
        if known.contains_key(&key) {
            Some(key)
        } else {
            unknown(entry, "unknown-ability", &key, &keys)
        }
    }

    fn chapters(&self, listed: &[Entry], volunteers: Option<&ArmyUnit>) -> Option<Vec<Chapter>> {
        let tables: Vec<_> = listed.iter().filter_map(|it| it.table(&ChapterDoc::keys())).collect();
        let ids: Vec<_> =
            tables.iter().map(|it| it.need::<String>("id").map(|id| folded(&id))).collect();
        let known: Vec<_> = ids.iter().flatten().map(String::as_str).collect();
        let way = |entry: &Entry| {
            let id = folded(&entry.read::<String>()?);
            let index = ids.iter().position(|it| it.as_ref() == Some(&id));
            index.or_else(|| unknown(entry, "unknown-chapter", &id, &known))
        };
        // With no `next`, a chapter is an end.
        let ways: Vec<_> = tables.iter().map(|it| several(it, "next", way)).collect();
        let read = |(index, table): (usize, &Table)| {
            let id = ids[index].clone();
            if id.is_some() && ids[..index].contains(&id) {
                table.find("id").refuse::<()>("chapter-twice", Args::new());
            }
            self.chapter(table, id, [index, tables.len()], volunteers)
        };
        let chapters: Vec<_> = tables.iter().enumerate().map(read).collect();
        let ways: Vec<_> = ways.into_iter().collect::<Option<_>>()?;
        check_ways(&tables, &ways);
        let mut chapters: Vec<_> = chapters.into_iter().collect::<Option<_>>()?;
        let signs: Vec<_> = (chapters.iter().zip(&tables))
            .map(|(it, table)| Way {
                to: it.id.clone(),
                words: table.get("way").unwrap_or_else(|| it.mission.name.clone()),
            })
            .collect();
        for (chapter, ways) in chapters.iter_mut().zip(ways) {
            chapter.next = ways.into_iter().map(|it| signs[it].clone()).collect();
        }
        Some(chapters)
    }

    fn chapter(
        &self,
        table: &Table,
        id: Option<String>,
        [index, count]: [usize; 2],
        volunteers: Option<&ArmyUnit>,
    ) -> Option<Chapter> {
        let mission = table.require("mission").and_then(|it| self.mission(&it));
        let (before, won): (_, Option<Text>) = (table.need("before"), table.need("won"));
        let in_a_row =
            [100.0 * (index as f64 + 0.5) / count as f64, 40.0 + 20.0 * (index % 2) as f64];
        let at = table.get::<Point>("at").map_or(in_a_row, |it| [it.x, it.y]);
        if at.iter().any(|it| !(0.0..=100.0).contains(it)) {
            table.find("at").outside(0.0, 100.0);
        }
        let [recruits, stay] =
            ["recruits", "stay"].map(|key| several(table, key, |it| self.key(it)));
        let (lost, spoils) = (table.get("lost"), table.get::<u16>("spoils"));
        let enemy = table.child("enemy").map(|it| self.units(&it));
        let mission = mission?;
        let enemy = enemy.unwrap_or_else(|| self.usual_enemy(table, &mission))?;
        self.check_playable(table, &mission, &enemy, volunteers?);
        Some(Chapter {
            id: id?,
            mission,
            at,
            before: before?,
            won: won?,
            lost: lost.unwrap_or_default(),
            enemy,
            spoils: spoils.unwrap_or(0).into(),
            recruits: recruits?,
            stay: stay?,
            next: Vec::new(),
        })
    }

    fn mission(&self, entry: &Entry) -> Option<Scenario> {
        let (id, edition) = (entry.read::<String>()?, self.edition);
        let Some(scenario) = edition.scenario_or_deal(&id) else {
            let known =
                edition.scenarios.iter().chain(&builtin().scenarios).map(|it| it.0.as_str());
            return unknown(entry, "unknown-mission", &id, &known.collect::<Vec<_>>());
        };
        scenario.under(&edition.rules).map_err(|all| report(entry, all)).ok()
    }

    fn usual_enemy(&self, table: &Table, mission: &Scenario) -> Option<Vec<ArmyUnit>> {
        let id = self.edition.usual_army(mission, Side::Blue);
        let army = self.edition.army(id).and_then(|it| it.under(&self.edition.rules).ok());
        let lacking =
            || table.find("mission").refuse("army-lacks-figures", Args::new().word("army", id));
        army.map(|it| it.units().to_vec()).or_else(lacking)
    }

    /// A company may be down to two volunteers, and must still be able to take the field.
    fn check_playable(
        &self,
        table: &Table,
        mission: &Scenario,
        enemy: &[ArmyUnit],
        volunteers: &ArmyUnit,
    ) {
        let (rules, units) = (&self.edition.rules, [std::slice::from_ref(volunteers), enemy]);
        let names = ["file-volunteers", "file-enemy"].map(brick_text::phrase);
        let refused = Start::of_units(rules, mission, units, names.each_ref()).err();
        report(&table.find("mission"), refused.unwrap_or_default());
    }
}

fn report(entry: &Entry, problems: Vec<Problem>) {
    problems.into_iter().for_each(|it| entry.report(it));
}

/// Refuses a chapter that no way leads to, and one that a way leads back to.
fn check_ways(tables: &[Table], ways: &[Vec<usize>]) {
    let beyond = |from: usize| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![from]);
        while let Some(index) = waiting.pop() {
            waiting.extend(ways[index].iter().filter(|&&it| reached.insert(it)));
        }
        reached
    };
    let Some(reached) = ways.first().map(|_| beyond(0)) else { return };
    for (index, table) in tables.iter().enumerate() {
        if index > 0 && !reached.contains(&index) {
            table.find("id").report_with(|args| problem("unreachable-chapter", &args));
        } else if ways[index]
            .iter()
            .any(|&it| it <= index && (it == index || beyond(it).contains(&index)))
        {
            table.find("next").report_with(|args| problem("endless-campaign", &args));
        }
    }
}

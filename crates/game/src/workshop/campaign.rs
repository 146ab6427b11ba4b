//! A campaign under way. The player's browser keeps it, and sends it with each step.

use std::borrow::Cow;

use brick_bots::Level;
use brick_campaign::{Company, Difficulty, Journey, JourneyStep};
use brick_files::{Campaign, Chapter, Contents, Doc, Edition, legends};
use brick_rules::{Side, TerrainLook};
use brick_text::{Described, Problem, Text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{elsewhere, rules_of};
use crate::problem::{Refused, unknown};
use crate::view::ProfileView;

/// The text of an edition's ruleset, and the rest of it.
type Own = Option<(String, Contents)>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Listing {
    edition: Own,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Beginning {
    campaign: String,
    edition: Own,
    difficulty: Difficulty,
}

/// With no step, it only looks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stepping {
    journey: Journey,
    step: Option<JourneyStep>,
}

/// A campaign that can be begun.
#[derive(Serialize, TS)]
pub(crate) struct CampaignOffer {
    id: String,
    name: Text,
    about: Text,
}

/// A journey to save, and all that its pages show.
#[derive(Serialize, TS)]
pub(crate) struct JourneyView {
    journey: Journey,
    title: Text,
    chapters: Vec<ChapterView>,
    /// Each soldier as he fights, and what his kind is called.
    soldiers: Vec<(ProfileView, Text)>,
    /// Those who can be hired, by key.
    recruits: Vec<(String, ProfileView)>,
    talents: Vec<Described>,
    /// A veteran who is due an ability, and the keys to choose from.
    promotion: Option<(usize, Vec<String>)>,
    /// The enemy's units.
    foes: Vec<(Text, Vec<ProfileView>)>,
    /// Why the army cannot march as it is.
    unready: Vec<Problem>,
    opponent: Level,
    /// The files of the chapter's battle.
    #[ts(type = "ArmyDoc")]
    army: Value,
    #[ts(type = "ArmyDoc")]
    enemy: Value,
    #[ts(type = "ScenarioDoc")]
    scenario: Doc,
    /// The most points, units and shooters that the company may field.
    limits: [Option<u32>; 3],
}

#[derive(Serialize, TS)]
pub(crate) struct ChapterView {
    id: String,
    name: Text,
    /// What the mission asks.
    about: Text,
    at: [f64; 2],
    /// What stands for it on the map: its walls, or else its first area.
    walled: bool,
    look: Option<TerrainLook>,
    before: Text,
    won: Text,
    lost: Text,
    /// Each next chapter's id, and what a fork calls the way there.
    next: Vec<(String, Text)>,
}

fn campaign_of(id: &str, edition: &Own) -> Result<Cow<'static, Campaign>, Refused> {
    let Some((rules, contents)) = edition else {
        let (known, campaign) = legends();
        return if id == known { Ok(Cow::Borrowed(campaign)) } else { Err(unknown(id).into()) };
    };
    contents.check_size()?;
    let text = contents.campaigns.get(id).ok_or_else(|| unknown(id))?;
    let read =
        Campaign::read(text.as_bytes(), &Edition::with_files(rules_of(Some(rules))?, contents));
    Ok(Cow::Owned(read.map_err(|problems| elsewhere("file-in-campaign", problems))?))
}

/// An edition's sound campaigns, or with none the built-in one.
pub(crate) fn list(Listing { edition }: Listing) -> Result<Vec<CampaignOffer>, Refused> {
    let offer = |id: &String, it: &Campaign| CampaignOffer {
        id: id.clone(),
        name: it.name.clone(),
        about: it.about.clone(),
    };
    let Some((rules, contents)) = edition else {
        return Ok(vec![offer(&legends().0, &legends().1)]);
    };
    contents.check_size()?;
    let edition = Edition::with_files(rules_of(Some(&rules))?, &contents);
    let read = |(id, text): (&String, &String)| {
        Some(offer(id, &Campaign::read(text.as_bytes(), &edition).ok()?))
    };
    Ok(contents.campaigns.iter().filter_map(read).collect())
}

pub(crate) fn begin(
    Beginning { campaign: id, mut edition, difficulty }: Beginning,
) -> Result<JourneyView, Refused> {
    // A browser has little room, and each journey would hold a copy.
    if let Some((_, contents)) = &mut edition {
        contents.campaigns.retain(|key, _| *key == id);
        (contents.pictures, contents.chapters) = Default::default();
    }
    let campaign = campaign_of(&id, &edition)?;
    Ok(view(&Company::begin(&campaign, (id, edition), difficulty), &campaign))
}

pub(crate) fn step(Stepping { journey, step }: Stepping) -> Result<JourneyView, Refused> {
    let campaign = campaign_of(&journey.campaign, &journey.edition)?;
    let mut company = Company::resume(&campaign, journey)?;
    step.iter().try_for_each(|it| company.take(it))?;
    Ok(view(&company, &campaign))
}

fn view(company: &Company, campaign: &Campaign) -> JourneyView {
    let (journey, mission, lore) = (company.journey(), &company.chapter().mission, &campaign.lore);
    let soldiers = journey.soldiers.iter().enumerate().filter_map(|(index, it)| {
        Some((
            ProfileView::named(&company.figure(index)?),
            campaign.profile(&it.profile)?.name.name.clone(),
        ))
    });
    let talents =
        campaign.talents.iter().map(|it| Described::ability(it, &lore.abilities[it], lore));
    let foes = company
        .enemy()
        .iter()
        .map(|it| (it.name.clone(), it.members().map(ProfileView::named).collect()));
    let most = mission.force(Side::Red);
    JourneyView {
        journey: journey.clone(),
        title: campaign.name.clone(),
        chapters: campaign.chapters.iter().map(chapter_view).collect(),
        soldiers: soldiers.collect(),
        recruits: company
            .recruits()
            .into_iter()
            .map(|it| (it.name.id.clone(), ProfileView::named(it)))
            .collect(),
        talents: talents.collect(),
        promotion: company.promotion().map(|it| (it.soldier, it.talents)),
        foes: foes.collect(),
        unready: company.start().err().unwrap_or_default(),
        opponent: journey.difficulty.opponent(),
        army: company.army_file(),
        enemy: company.enemy_file(),
        scenario: mission.doc(),
        limits: [most.points, most.units, most.shooters],
    }
}

fn chapter_view(chapter: &Chapter) -> ChapterView {
    let Chapter { id, mission, at, before, won, lost, next, .. } = chapter;
    let kind = mission.field.areas.first().and_then(|it| mission.lore.terrain.get(&it.kind));
    ChapterView {
        id: id.clone(),
        name: mission.name.clone(),
        about: mission.about.clone(),
        at: *at,
        walled: !mission.field.walls.is_empty(),
        look: kind.map(|it| it.look),
        before: before.clone(),
        won: won.clone(),
        lost: lost.clone(),
        next: next.iter().map(|it| (it.to.clone(), it.words.clone())).collect(),
    }
}

//! `campaign simulate`: how often a bot wins each battle of a campaign.

use std::borrow::Cow;
use std::path::Path;

use brick_campaign::Difficulty;
use brick_files::{Campaign, Edition, MOST_BYTES, legends};
use brick_lab::{Campaigning, Campaigns, FirstTries, Workers, bot_name};
use brick_report::Unit;
use brick_text::{Args, Text, phrase, say, term};
use serde::Serialize;

use super::progress::with_bar;
use crate::arguments::proving;
use crate::interrupt::cancelled_by_ctrl_c;
use crate::load;
use crate::output::Output;
use crate::page::{Cell, Page};
use crate::refusal::Refused;

#[derive(Serialize)]
struct Answer<'a> {
    bot: brick_bots::Level,
    difficulty: Difficulty,
    tries: u8,
    seed: u64,
    #[serde(flatten)]
    found: &'a Campaigns,
}

pub fn campaign(asked: &proving::Campaign, output: Output) -> Result<(), Refused> {
    let &proving::Campaign { bot, difficulty, seed, .. } = asked;
    let (edition, tries) = (load::edition(&asked.under)?, asked.tries.get());
    let campaign = &*named(&asked.campaign, &edition)?;
    let (workers, control) = (Workers::new(asked.threads.map(usize::from))?, cancelled_by_ctrl_c());
    let playing = Campaigning { campaign, bot, difficulty, tries, seed };
    let found =
        &with_bar(&control, output, || playing.run(asked.games.get().into(), &workers, &control))?;
    if control.is_cancelled() {
        output.note(&phrase("cli-cut-short"));
    }
    output.answer(&Answer { bot, difficulty, tries, seed, found }, |page| {
        page.heading(campaign.name.clone(), None);
        let args =
            Args::new().word("games", found.games.to_string()).word("seed", seed.to_string());
        let args = args.text("level", term("cli-difficulty", difficulty)).number("tries", tries);
        page.line(say(
            "cli-campaign-extent",
            &args.text("share", Unit::Share.in_full(found.finished)),
        ));
        list(page, "cli-campaign-chapters", &found.chapters);
        list(page, "cli-campaign-ways", &found.ways);
        list(page, "cli-campaign-talents", &found.talents);
        page.line(Cell::from(say("report-caveat", &Args::new().text("bots", bot_name(bot)))).dim());
    })
}

/// By its id, or its file. The built-in one goes by the built-in rules.
fn named<'a>(name: &Path, edition: &'a Edition) -> Result<Cow<'a, Campaign>, Refused> {
    if let Some(known) = name.to_str().and_then(|it| edition.campaign(it)) {
        return Ok(Cow::Borrowed(known));
    }
    if name.exists() {
        return load::file(name, MOST_BYTES, |it| Campaign::read(it, edition)).map(Cow::Owned);
    }
    let ids: Vec<_> = edition.campaigns.iter().chain([legends()]).map(|it| it.0.as_str()).collect();
    Err(Refused::because("unknown-campaign", &Args::new().word("ids", ids.join(", "))).about(name))
}

fn list(page: &mut Page, title: &str, all: &[FirstTries]) {
    if all.is_empty() {
        return;
    }
    page.heading(phrase(title), None);
    let row = |it: &FirstTries| {
        let won = Cell::from(Unit::Share.in_full(it.won)).right();
        vec![Cell::from(Text::same(&it.id)), it.name.clone().into(), won]
    };
    page.table(&[], all.iter().map(row));
}

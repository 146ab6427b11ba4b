//! What a battle needs at a real table: its booklet, and its bricks.

use brick_book::{Press, Printout};
use brick_files::FirstGame;
use brick_kit::{Format, Layout};
use brick_text::Lang;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::muster::{Content, Muster};
use crate::problem::Refused;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Booklet {
    muster: Muster,
    press: Press,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bricks {
    muster: Muster,
    format: Format,
    lang: Lang,
}

pub(crate) fn booklet(Booklet { muster, press }: Booklet) -> Result<Printout, Refused> {
    let (rules, scenario) = muster.setting()?;
    let [red, blue] = muster.armies(&rules)?;
    let booklet = Printout::booklet(&rules, &scenario, [&red, &blue], press)?;
    Ok(booklet.with_pictures(&muster.edition.unwrap_or_default().pictures))
}

/// The text of a file.
pub(crate) fn bricks(Bricks { muster, format, lang }: Bricks) -> Result<String, Refused> {
    Ok(Layout::of(&muster.start()?)?.write(format, lang)?)
}

pub(crate) fn first_sheet(press: Press) -> Result<Printout, Refused> {
    Ok(Printout::first_game(press)?)
}

/// The child's first game, to play on screen.
pub(crate) fn first_muster(_: IgnoredAny) -> Result<Muster, Refused> {
    let own = |file: &str| Content::Own { file: file.into() };
    let (scenario, armies) = (own(FirstGame::SCENARIO), FirstGame::ARMIES.map(own));
    let rules = Some(FirstGame::RULES.into());
    Ok(Muster { scenario, armies, rules, edition: None, limits: None })
}

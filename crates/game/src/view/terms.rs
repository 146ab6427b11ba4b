//! What two people agree to before an online battle.

use brick_files::{Contents, Difference, NamedProfile, Start, builtin, differences};
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

use super::ProfileView;
use crate::game::{Player, Seating};
use crate::muster::rules_from;
use crate::problem::Refused;

/// The rules and figures of a battle that waits for its guest.
#[derive(Serialize, TS)]
pub struct Terms {
    /// The text of the host's ruleset, unless that is the default one or the guest has no choice.
    rules: Option<String>,
    /// The rest of his edition, while the guest may pick one of its armies.
    edition: Option<Contents>,
    differences: Vec<Difference>,
    /// Those of the host's figures of which `differences` does not give the numbers.
    figures: Vec<ProfileView>,
    /// Whether the guest may propose figures of his own.
    own_figures: bool,
    proposal: Option<ProposalView>,
}

/// A guest's army that waits for the host's answer.
#[derive(Serialize, TS)]
pub(crate) struct ProposalView {
    id: String,
    name: Text,
    points: u32,
    /// Its own profiles, each with how many figures have it.
    figures: Vec<(ProfileView, usize)>,
}

impl Terms {
    pub fn of(Start { setup, names }: Start, seating: &Seating) -> Result<Self, Refused> {
        let text = seating.muster.as_ref().and_then(|it| it.rules.clone());
        let rules = rules_from(text.as_deref())?;
        let (is_mustered, cast) =
            (seating.muster.is_some(), setup.profiles.iter().zip(&names.profiles));
        let untold = cast.clone().filter(|&(profile, name)| {
            let is_own = !rules
                .profile_named(&name.id)
                .is_ok_and(|it| it.profile == *profile && it.lore == setup.lore.used_by(profile));
            (is_mustered && is_own) || builtin().rules.profile_named(&name.id).is_err()
        });
        Ok(Self {
            figures: untold
                .map(|(profile, name)| ProfileView::of(profile, name, &setup.lore))
                .collect(),
            differences: if is_mustered {
                rules.differences()
            } else {
                differences(&setup.rules, &setup.lore, cast)
            },
            rules: text,
            edition: seating.muster.as_ref().and_then(|it| it.edition.clone()),
            own_figures: seating.own_figures,
            proposal: ProposalView::of(seating)?,
        })
    }
}

impl ProposalView {
    fn of(seating: &Seating) -> Result<Option<Self>, Refused> {
        let pending = seating.proposal.as_ref().filter(|it| !it.declined);
        let side = seating.sides_of(Player::Guest).next();
        let (Some(proposal), Some(muster), Some(side)) = (pending, &seating.muster, side) else {
            return Ok(None);
        };
        let strangers = muster.strangers(side, &proposal.army)?;
        let counted = |own: &NamedProfile| {
            let members = strangers.army.units().iter().flat_map(|unit| unit.members());
            (ProfileView::named(own), members.filter(|it| *it == own).count())
        };
        Ok(Some(Self {
            id: proposal.id.clone(),
            name: strangers.army.name.clone(),
            points: strangers.army.points(),
            figures: strangers.profiles.iter().map(counted).collect(),
        }))
    }
}

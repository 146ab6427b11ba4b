//! An army's unit, ready to be set down on the free table or given in a scenario.

use brick_files::{ArmyUnit, Loan, Sketch};
use brick_rules::{Face, Place};
use brick_text::Text;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::view::ProfileView;

#[derive(Debug, Serialize, TS)]
pub(crate) struct FormedUnit {
    name: Text,
    figures: Vec<FormedFigure>,
    /// Where its attached leader stands, and how far from the tray.
    post: Option<(Face, f64)>,
    /// What the file that takes it must gain.
    #[ts(type = "Pick<ArmyDoc, 'profiles' | 'abilities' | 'terrain' | 'tags'>")]
    brings: Value,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct FormedFigure {
    /// Of his profile, in the file that takes him.
    key: String,
    profile: ProfileView,
    /// None for an attached leader.
    place: Option<Place>,
    /// To the right of the tray's centre, and ahead of it.
    offset: [f64; 2],
}

impl FormedUnit {
    pub(super) fn of(unit: &ArmyUnit, into: &Sketch) -> Self {
        let Loan { keys, tables } = Loan::of(unit, into);
        let (front, rear) = Place::ALL.split_at(2);
        let places = front.iter().take(unit.front.len()).chain(rear.iter().take(unit.rear.len()));
        let leader =
            unit.attached.iter().map(|it| (None, it.post.offset(it.leader.profile.radius())));
        let spots = places.map(|&it| (Some(it), it.offset())).chain(leader);
        let figures = unit.members().zip(keys).zip(spots).map(|((it, key), (place, offset))| {
            FormedFigure { key, profile: ProfileView::named(it), place, offset: offset.to_array() }
        });
        Self {
            name: unit.name.clone(),
            figures: figures.collect(),
            post: unit.attached.as_ref().map(|it| (it.post.face, it.post.gap)),
            brings: tables,
        }
    }
}

//! An army's unit, ready to be set down on the free table.

use brick_files::{ArmyUnit, NamedProfile};
use brick_rules::Place;
use brick_text::Text;
use serde::Serialize;
use ts_rs::TS;

use crate::view::ProfileView;

#[derive(Debug, Serialize, TS)]
pub(crate) struct FormedUnit {
    name: Text,
    figures: Vec<FormedFigure>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct FormedFigure {
    key: String,
    profile: ProfileView,
    /// None for an attached leader.
    place: Option<Place>,
    /// To the right of the tray's centre, and ahead of it.
    offset: [f64; 2],
}

impl FormedUnit {
    pub(super) fn of(unit: &ArmyUnit) -> Self {
        let figure = |it: &NamedProfile, place, offset: brick_rules::Point| FormedFigure {
            key: it.name.id.clone(),
            profile: ProfileView::named(it),
            place,
            offset: offset.to_array(),
        };
        let (front, rear) = Place::ALL.split_at(2);
        let boxed = unit.front.iter().zip(front).chain(unit.rear.iter().zip(rear));
        let boxed = boxed.map(|(it, &place)| figure(it, Some(place), place.offset()));
        let leader = unit
            .attached
            .iter()
            .map(|it| figure(&it.leader, None, it.post.offset(it.leader.profile.radius())));
        Self { name: unit.name.clone(), figures: boxed.chain(leader).collect() }
    }
}

//! Where labels go on a picture, so that they hide neither one another nor the figures.

use brick_rules::{BASE_RADIUS, Battle, Edge, Place, Point, StandId};
use brick_text::Lang;

use super::Label;

/// How many of its own heights a label may be moved up or down.
const MOST_ROWS: i32 = 8;
/// The search is slow in a crowd, and a picture with more labels is past reading anyway.
const MOST_MOVED: usize = 150;

/// An upright rectangle of the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Plate {
    pub at: Point,
    pub half: Point,
}

impl Plate {
    /// Where a label in type of this size asks to be.
    pub(crate) fn wanted(label: &Label, lang: Lang, size: f64) -> Self {
        // No font is at hand to measure with, so the plate is cut generously.
        let half = Point::new(0.3 * label.text.get(lang).chars().count() as f64 + 0.5, 0.75) * size;
        let aside = label.side.map_or(Point::ZERO, |it: Edge| it.facing().forward() * half);
        Self { at: label.at + aside, half }
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.at - other.at).abs().cmplt(self.half + other.half - 1e-6).all()
    }
}

/// Each plate at the nearest spot on the table that is clear of the stands and of the plates
/// before it. One that finds none stays where it asked to be.
pub(crate) fn spread(battle: &Battle, wanted: &[Plate]) -> Vec<Plate> {
    let corner = Point::new(battle.field().width, battle.field().depth);
    let figures = battle.stands().iter().flat_map(|stand| match stand.id {
        StandId::Tray(_) => {
            Place::ALL.map(|it| (stand.spot.pose.offset(it.offset()), BASE_RADIUS)).to_vec()
        }
        StandId::Base(_) => vec![(stand.spot.at(), stand.half())],
    });
    let mut taken: Vec<_> =
        figures.map(|(at, radius)| Plate { at, half: Point::splat(0.9 * radius) }).collect();
    let stands = taken.len();
    for &Plate { at, half } in wanted.iter().take(MOST_MOVED) {
        let on_table = |at: Point| Plate { at: at.min(corner - half).max(half), half };
        let step = Point::new(half.x / 2.0, half.y * 1.1);
        let rows = -2 * MOST_ROWS..=2 * MOST_ROWS;
        let steps = rows.flat_map(|row| (-4..=4).map(move |it| Point::new(it.into(), row.into())));
        let mut spots: Vec<_> = steps.map(|it| on_table(at + it * step)).collect();
        spots.sort_by(|a, b| a.at.distance_squared(at).total_cmp(&b.at.distance_squared(at)));
        let area =
            Plate { at: on_table(at).at, half: half * 3.0 + step * f64::from(2 * MOST_ROWS) };
        let near: Vec<_> = taken.iter().filter(|it| it.overlaps(&area)).collect();
        let clear = spots.into_iter().find(|spot| !near.iter().any(|it| it.overlaps(spot)));
        taken.push(clear.unwrap_or_else(|| on_table(at)));
    }
    taken.extend(wanted.iter().skip(MOST_MOVED));
    taken.split_off(stands)
}

#[cfg(test)]
mod tests {
    use brick_files::{Start, builtin};

    use super::*;

    #[test]
    fn labels_that_ask_for_one_spot_end_apart_on_the_table_and_off_the_figures() {
        let file = include_bytes!("../../../../content/diagrams/flank.toml");
        let battle = Start::read_position(file, &builtin().rules).unwrap().battle().unwrap();
        let at = battle.stands()[0].spot.at();
        let plates = spread(&battle, &[Plate { at, half: Point::new(1.5, 0.25) }; 8]);
        for (index, plate) in plates.iter().enumerate() {
            assert!(plates[..index].iter().all(|other| !other.overlaps(plate)), "{plates:?}");
            assert!(plate.at.cmpge(plate.half).all() && plate.at.y + plate.half.y <= 6.0);
            let hides = |id| (battle.figure(id).spot.at() - plate.at).abs().cmplt(plate.half).all();
            assert!(!battle.figure_ids().any(hides));
        }
    }
}

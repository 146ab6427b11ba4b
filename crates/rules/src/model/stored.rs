//! Reading setups that were stored before abilities and terrain were data.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Ability, Area, Field, Gives, Lore, Slab, Terrain, TerrainLook, Text, When};
use crate::{FacingArc, Inches, Point};

/// A field as any release stored it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredField {
    width: Inches,
    depth: Inches,
    walls: Vec<Slab>,
    #[serde(default)]
    woods: Vec<StoredWood>,
    #[serde(default)]
    areas: Vec<Area>,
    roads: Vec<Slab>,
    #[schemars(with = "Vec<[f64; 2]>")]
    objectives: Vec<Point>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct StoredWood {
    #[schemars(with = "[f64; 2]")]
    at: Point,
    radius: Inches,
}

impl From<StoredField> for Field {
    fn from(stored: StoredField) -> Self {
        let StoredField { width, depth, walls, woods, areas, roads, objectives } = stored;
        let woods = woods.iter().map(|it| Area::round(Area::WOOD, it.at, it.radius));
        Self { width, depth, walls, areas: woods.chain(areas).collect(), roads, objectives }
    }
}

impl Lore {
    /// What a stored setup with no lore was played by. It must not follow today's ruleset.
    pub fn of_first_release() -> Self {
        let text = |en: &str, ru: &str| Text { en: en.into(), ru: ru.into() };
        let skill = |name, gives| Ability { name, gives, ..Ability::default() };
        let none = Gives::default();
        let shield_wall = Ability {
            when: When { arc: vec![FacingArc::Front], ..When::default() },
            ..skill(text("Shield Wall", "Стена щитов"), Gives { steadfast: true, ..none })
        };
        let abilities = [
            ("shield-wall", shield_wall),
            ("drill", skill(text("Drill", "Муштра"), Gives { free_turns: true, ..none })),
            ("escalade", skill(text("Escalade", "Приступ"), Gives { climbs_freely: true, ..none })),
        ];
        let (name, look) = (text("Wood", "Лес"), TerrainLook::Wood);
        let wood = Terrain { name, look, cover: true, ..Terrain::default() };
        Self {
            abilities: abilities.into_iter().map(|(key, it)| (key.into(), it)).collect(),
            terrain: [(Area::WOOD.into(), wood)].into(),
            ..Self::default()
        }
    }
}

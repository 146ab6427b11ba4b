//! Giving a table abilities, terrain and a mission.

use super::*;

pub fn gives(gives: Gives) -> Ability {
    Ability { gives, ..Ability::default() }
}

pub fn deed(deed: Deed) -> Ability {
    Ability { deed: Some(deed), ..Ability::default() }
}

pub fn slab(x: impl Length, y: impl Length, width: impl Length, depth: impl Length) -> Slab {
    Slab { at: point(x, y), facing: Facing::new(0), width: width.into(), depth: depth.into() }
}

impl Table {
    /// An ability that nobody has yet.
    pub fn knowing(mut self, key: &str, ability: Ability) -> Self {
        self.0.lore.abilities.insert(key.into(), ability);
        self
    }

    /// Everyone of a kind has an ability.
    pub fn able(self, kind: Kind, key: &str, ability: Ability) -> Self {
        self.knowing(key, ability).profile(kind, |it| it.abilities.push(key.into()))
    }

    pub fn profile(mut self, kind: Kind, change: impl FnOnce(&mut Profile)) -> Self {
        change(&mut self.0.profiles[kind.id().index()]);
        self
    }

    pub fn area(mut self, kind: Terrain, Slab { at, facing, width, depth }: Slab) -> Self {
        let (key, width, depth) =
            (format!("kind-{}", self.0.field.areas.len()), Some(width), Some(depth));
        self.0.lore.terrain.insert(key.clone(), kind);
        self.0.field.areas.push(Area { kind: key, at, radius: None, width, depth, facing });
        self
    }

    pub fn mission(mut self, change: impl FnOnce(&mut Mission)) -> Self {
        change(&mut self.0.mission);
        self
    }
}

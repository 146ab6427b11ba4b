//! The state of the table's areas.

use super::Patch;
use crate::{AreaId, Battle, Shape, Terrain, Token};

/// An area as it is now.
#[derive(Clone, Copy, Debug)]
pub struct Ground<'a> {
    /// Which it is.
    pub id: AreaId,
    /// Its outline.
    pub shape: Shape,
    /// Its kind.
    pub kind: &'a Terrain,
    /// The wounds that it can still take, if it is of a kind that has any.
    pub wounds: u8,
    /// Whether it has been opened or broken, and so does nothing.
    pub is_open: bool,
}

impl<'a> Ground<'a> {
    /// An area of the battle, if it has one with this id.
    pub fn of(battle: &'a Battle, id: AreaId) -> Option<Self> {
        let Patch { shape, kind } = battle.index().patches.get(id.index())?;
        let left = battle.tokens().iter().find_map(|it| match *it {
            Token::Battered { area, left } if area == id => Some(left),
            _ => None,
        });
        let (wounds, is_open) = (left.unwrap_or(kind.wounds), battle.is_open(id));
        Some(Self { id, shape: *shape, kind, wounds, is_open })
    }

    /// Every area, in listed order.
    pub fn all(battle: &'a Battle) -> impl Iterator<Item = Self> + Clone {
        (0..).map(AreaId).map_while(move |id| Self::of(battle, id))
    }

    /// Those that bar a move or slow it, unless they are open.
    #[inline]
    pub fn hindering(battle: &'a Battle) -> impl Iterator<Item = Self> + Clone {
        let index = battle.index();
        let slowing = index.slowing.iter().filter(|it| !index.patches[it.index()].kind.impassable);
        index.barriers.iter().chain(slowing).filter_map(move |&id| Self::of(battle, id))
    }
}

impl Battle {
    #[inline]
    pub(crate) fn is_open(&self, id: AreaId) -> bool {
        let opened = [Token::Open { area: id }, Token::Battered { area: id, left: 0 }];
        self.tokens().iter().any(|it| opened.contains(it))
    }
}

//! Woods, water and the like: a patch of plates, with a few things that say what it is.

use brick_rules::TerrainLook;

use crate::model::{Model, Piece};
use crate::parts::Colour::{self, Blue, Brown, DarkGrey, Green, LightGrey, Lime, Tan, White};
use crate::parts::{BRICK, PLATE};

/// The rest is left bare, for trays to stand on.
const MOST_LANDMARKS: usize = 2;

/// `covers` says which cells are in it.
pub(crate) fn patch(look: TerrainLook, size: [i32; 2], covers: impl Fn(i32, i32) -> bool) -> Model {
    let mut patch = Model::new(size);
    let mut plates = patch.pave(colour_of(look), 0, covers);
    plates.retain(|it| it.size[0].min(it.size[1]) >= 4);
    for Piece { at: [x, y, _], .. } in plates.into_iter().take(MOST_LANDMARKS) {
        landmark(&mut patch, look, [x, y]);
    }
    patch
}

const fn colour_of(look: TerrainLook) -> Colour {
    match look {
        TerrainLook::Wood => Green,
        TerrainLook::Water => Blue,
        TerrainLook::Marsh | TerrainLook::Gate => Brown,
        TerrainLook::Hill => Lime,
        TerrainLook::Rocks => DarkGrey,
        TerrainLook::Shrine => White,
        TerrainLook::Rough => Tan,
    }
}

/// It keeps within four studs each way of its corner.
fn landmark(patch: &mut Model, look: TerrainLook, [x, y]: [i32; 2]) {
    let middle = |z| [x + 1, y + 1, z];
    match look {
        TerrainLook::Wood => {
            let crown = PLATE + 2 * BRICK;
            patch.put_round(Brown, middle(PLATE), [2, 2, BRICK]);
            patch.put_round(Brown, middle(PLATE + BRICK), [2, 2, BRICK]);
            patch.put(Green, [x, y, crown], [4, 4, PLATE]);
            patch.put(Green, [x, y + 1, crown + PLATE], [4, 2, BRICK]);
            patch.put(Green, middle(crown + PLATE + BRICK), [2, 2, BRICK]);
        }
        TerrainLook::Shrine => {
            (0..3).for_each(|it| patch.put_round(White, middle(PLATE + it * BRICK), [2, 2, BRICK]));
        }
        TerrainLook::Rocks => {
            patch.put(LightGrey, [x, y + 1, PLATE], [4, 2, BRICK]);
            patch.put(LightGrey, middle(PLATE + BRICK), [2, 2, BRICK]);
        }
        TerrainLook::Hill => patch.put(Lime, [x, y, PLATE], [4, 4, PLATE]),
        TerrainLook::Marsh => patch.put(Green, middle(PLATE), [1, 1, BRICK]),
        TerrainLook::Rough => patch.put(DarkGrey, middle(PLATE), [2, 1, BRICK]),
        TerrainLook::Water | TerrainLook::Gate => {}
    }
}

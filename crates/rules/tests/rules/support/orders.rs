//! Short ways to write orders.

use super::*;

pub const fn tray(unit: u16) -> StandId {
    StandId::Tray(U(unit))
}

pub const fn base(figure: u16) -> StandId {
    StandId::Base(F(figure))
}

pub const fn aim(striker: u16, target: u16) -> Aim {
    Aim { striker: F(striker), target: F(target) }
}

pub fn aims(pairs: &[(u16, u16)]) -> Aims {
    pairs.iter().map(|&(striker, target)| aim(striker, target)).collect()
}

pub fn deploy(unit: u16, x: impl Length, y: impl Length, facing: i32) -> Order {
    Order::Deploy { unit: U(unit), to: pose(x, y, facing) }
}

pub fn go(stand: StandId, x: impl Length, y: impl Length, facing: i32) -> Order {
    Order::Move { stand, to: pose(x, y, facing) }
}

pub fn attack(unit: u16, pairs: &[(u16, u16)]) -> Order {
    Order::Attack { unit: U(unit), aims: aims(pairs) }
}

pub const fn pass(unit: u16) -> Order {
    Order::EndActivation { unit: U(unit) }
}

/// Up or down a face of the first wall.
pub fn climb(unit: u16, face: Face, figures: &[u16]) -> Order {
    let figures = figures.iter().copied().map(F).collect();
    Order::Climb(Climb { unit: U(unit), wall: WallId(0), face, figures })
}

/// Fills the places in order. A leader comes with his post and gap.
pub fn reform(unit: u16, facing: i32, boxed: &[u16], leader: Option<(u16, Face, f64)>) -> Order {
    Order::Reform(Reform {
        unit: U(unit),
        facing: Facing::new(facing),
        places: std::array::from_fn(|place| boxed.get(place).copied().map(F)),
        leader: leader.map(|(it, face, gap)| Posting { figure: F(it), post: Post { face, gap } }),
    })
}

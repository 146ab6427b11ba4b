//! What the bots do thousands of times for each order stays off the heap.

use allocation_counter::measure;
use brick_bots::{Bot, Level, Outlook, best_aims};
use brick_files::Start;
use brick_rules::{Order, Phase, SeededDice};

#[test]
fn copying_supposing_and_reading_a_position_hardly_ever_allocate() {
    let (mut battle, mut dice) = (Start::standard().battle().unwrap(), SeededDice::new(1, 0));
    let (mut squire, mut log, outlook) =
        (Bot::new(Level::Squire, 1, 0), Vec::new(), Outlook::new(&battle));
    let (mut copy, mut tries, mut allocations) = (battle.clone(), 0, 0);
    while let Some(order) = squire.choose(&battle) {
        let unit = order.unit(&battle).unwrap();
        let offers: Vec<Order> =
            if battle.phase() == Phase::Play { battle.offers(unit).all() } else { Vec::new() };
        for offer in &offers {
            let count = measure(|| {
                copy.clone_from(&battle);
                copy.suppose(offer).unwrap();
                std::hint::black_box((best_aims(&copy, unit), outlook.read(&copy)));
            });
            (tries, allocations) = (tries + 1, allocations + count.count_total);
        }
        battle.play(&order, &mut dice, &mut log).unwrap();
    }
    // A list grows now and then, and a way round a wall is charted once.
    assert!(tries > 500 && allocations < tries / 20, "{allocations} in {tries}");
}

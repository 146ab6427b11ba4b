use brick_lab::{Control, Workers};
use serde_json::json;

use super::*;

fn asked(seed: u32) -> NewStudy {
    let entrants = ["random", "squire"].map(|bot| json!({"army": "crown", "bot": bot}));
    let study = json!({"tournament": {"scenario": "standard", "entrants": entrants}});
    serde_json::from_value(json!({"study": study, "battles": 10, "seed": seed})).unwrap()
}

fn part(player: &mut PartPlayer, seeds: std::ops::Range<u64>) -> Part {
    player.assign(seeds);
    std::iter::repeat_with(|| player.play_battle().unwrap()).flatten().next().unwrap()
}

#[test]
fn parts_played_in_any_order_give_the_files_of_one_run() {
    let PreparedStudy { study, seeds } = asked(1).prepare(MOST_BATTLES).unwrap();
    let (mut tables, workers) = (Tables::new(&study, 0), Workers::new(None).unwrap());
    let whole = study.run(0..seeds, &workers, &Control::default(), &mut |row| tables.add(row));

    let mut player = PartPlayer::new(asked(1)).unwrap();
    let [last, first, second] = [3..5, 0..1, 1..3].map(|seeds| part(&mut player, seeds));
    let parts = [first, second, last];
    for (name, text) in tables.finish().unwrap() {
        assert_eq!(parts.each_ref().map(|it| it.files[&name].as_str()).concat(), text);
    }
    let merged = merged_results(&parts.map(|it| it.results)).unwrap();
    let expected = reports(&whole.unwrap(), "", || true).unwrap();
    assert!(reports_of_parts(&merged, "", true).unwrap() == expected);
}

#[test]
fn parts_of_different_studies_are_not_merged() {
    let results = |seed| part(&mut PartPlayer::new(asked(seed)).unwrap(), 0..1).results;
    let refused = merged_results(&[1, 2].map(results)).unwrap_err();
    assert_eq!(refused.errors[0].code, "different-studies");
}

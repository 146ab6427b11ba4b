//! The battle log. `cargo test -p brick-text whole -- --nocapture` prints one to read.

use std::collections::BTreeSet;

use brick_rules::{Battle, Event, Rule, Side};
use brick_text::{Die, Line, Names, Text, Tone, outcome, passage, term};
use serde_json::{Value, from_value, json};

use crate::fixture::{assert_worded, battle, random_events, text, variants};

fn tell(battle: &mut Battle, mut events: &[Event], names: &Names) -> Vec<Line> {
    let mut lines = Vec::new();
    while !events.is_empty() {
        let (taken, line) = passage(battle, events, names);
        assert!(taken > 0);
        line.iter().for_each(|line| assert_worded(&line.text));
        lines.extend(line);
        events[..taken].iter().for_each(|event| battle.replay(event).unwrap());
        events = &events[taken..];
    }
    lines
}

fn spot(x: f64, y: f64, facing: u16) -> Value {
    json!({ "pose": { "at": [x, y], "facing": facing } })
}

fn rolled(striker: u16, target: u16, kind: &str, arc: &str, die: u8) -> Value {
    let blow = json!({
        "striker": striker, "target": target, "kind": kind, "arc": arc,
        "second_rank": false, "dice": 1, "modifiers": [], "defence": 4,
    });
    json!({ "event": "rolled", "blow": blow, "dice": [die], "hits": u8::from(die >= 4) })
}

fn ran(figure: u16, end: Value) -> Value {
    json!({ "event": "ran", "figure": figure, "edge": "east", "to": spot(13.0, 9.0, 90), "end": end })
}

/// Events of every kind, each followed by the line that it completes, if any.
#[rustfmt::skip]
fn script() -> Vec<(Value, &'static str)> {
    let wall = json!({ "pose": { "at": [2, 7], "facing": 0 }, "wall": 0 });
    let acted = |unit, taken| json!({ "event": "acted", "unit": unit, "taken": taken, "left": 0, "attacked": false, "moved": 0 });
    let tray = |unit, to, distance| json!({ "event": "tray-moved", "unit": unit, "to": to, "distance": distance });
    let abandoned = |figure| json!({ "event": "abandoned", "figure": figure, "distance": 3.25, "edge": "east" });
    let scored = |points, cause| json!({ "event": "scored", "side": "red", "points": points, "cause": cause });
    vec![
        (json!({ "event": "deployed", "unit": 0, "to": spot(6.0, 3.0, 0) }), "H1 Gate Guard take the field."),
        (json!({ "event": "deployed", "unit": 1, "to": spot(2.0, 3.0, 0) }), "H1 Outriders take the field."),
        (json!({ "event": "deployed", "unit": 2, "to": spot(9.0, 11.0, 180) }), "H1 Levy take the field."),
        (json!({ "event": "deployed", "unit": 3, "to": spot(2.0, 12.0, 180) }), "H1 Hunters take the field."),
        (json!({ "event": "round-began", "round": 1, "die": 5, "first": "blue" }), "H2 Round 1 of 5. First to act: Marches."),
        (json!({ "event": "turn", "side": "blue" }), ""),
        (acted(2, 0), ""),
        (json!({ "event": "finished", "unit": 2 }), "H3 Levy hold their ground."),
        (json!({ "event": "turn", "side": "red" }), ""),
        (acted(0, 1), ""),
        (tray(0, spot(6.0, 3.0, 45), 0.0), "H4 Gate Guard turn on the spot."),
        (tray(0, spot(8.0, 6.0, 0), 3.606), "H4 Gate Guard march 3.6″."),
        (tray(0, spot(11.0, 11.0, 270), 5.8), "H5 Gate Guard charge Levy in the flank."),
        (json!({ "event": "aimed", "aims": [] }), ""),
        (rolled(0, 8, "strike", "flank", 6), ""),
        (rolled(1, 10, "strike", "flank", 2), ""),
        (rolled(2, 10, "strike", "flank", 4), "A10 Gate Guard strike Levy in the flank: 2 hits."),
        (rolled(3, 12, "strike", "rear", 1), "A11 Gate Guard strike Sergeant of Levy in the rear: no hits."),
        (rolled(7, 13, "shot", "front", 5), "H9 Outriders shoot at Hunters: 1 hit."),
        (json!({ "event": "wounded", "figure": 10, "wounds": 1, "left": 1 }), "H8 Spearman 1 of Levy takes a wound; 1 more will kill him."),
        (json!({ "event": "killed", "figure": 8 }), ""),
        (scored(1, json!({ "killed": 8 })), "H8 Swordsman 1 of Levy is slain. 1 point to Crown."),
        (json!({ "event": "thrown", "figure": 10, "to": spot(5.0, 11.0, 0), "distance": 2.5 }), "H10 Spearman 1 of Levy is knocked back 2.5″."),
        (json!({ "event": "skill-used", "unit": 2, "skill": "shield-wall" }), "H17 Shield Wall! Levy take the blow and do not budge."),
        (json!({ "event": "skill-used", "unit": 2, "skill": "drill" }), "H14 Drill! Levy wheel as if on parade."),
        (json!({ "event": "attempted", "attempt": { "figure": 9, "ability": 3, "target": { "figure": 10 } }, "dice": [3] }), "H18 Swordsman 2 of Levy tries Mend on Spearman 1 of Levy, and fails."),
        (json!({ "event": "healed", "figure": 10, "wounds": 1, "left": 2 }), "H18 Spearman 1 of Levy is healed of a wound."),
        (json!({ "event": "enchanted", "unit": 0, "ability": 1, "until": 2 }), "H18 Escalade lies on Gate Guard until the end of round 2."),
        (json!({ "event": "opened", "area": 0, "open": true }), "H19 Gate: opened."),
        (json!({ "event": "battered", "area": 0, "left": 0 }), "H19 Gate: broken down!"),
        (json!({ "event": "achieved", "goal": 0 }), "H20 Hold the ground: achieved by Crown!"),
        (scored(0, json!({ "goal": 0 })), "H20 0 points to Crown for “Hold the ground”."),
        (json!({ "event": "failed", "goal": 1 }), "H20 Escort: Crown can no longer achieve it."),
        (json!({ "event": "finished", "unit": 0 }), ""),
        (json!({ "event": "stepped-up", "figure": 11, "place": "front-left" }), "H7 Spearman 2 of Levy steps up into the first rank."),
        (tray(0, spot(11.0, 6.0, 180), 5.0), "H6 Gate Guard break off and move 5″."),
        (json!({ "event": "parting-blow", "figure": 1, "wounds": 1, "left": 1 }), "H6 Swordsman 2 of Gate Guard takes a wound as he leaves the fight."),
        (json!({ "event": "gave-ground", "unit": 0, "to": spot(11.0, 8.0, 180), "distance": 2 }), "H21 Gate Guard are beaten, and give 2″ of ground."),
        (json!({ "event": "broke", "unit": 0, "outflanked": true }), "H21 Gate Guard are outflanked, and break!"),
        (json!({ "event": "broke", "unit": 0, "outflanked": false }), "H21 Gate Guard are beaten with nowhere to go, and break!"),
        (json!({ "event": "prevailed", "unit": 2 }), "H21 Levy have won the fight, and gain an action."),
        (json!({ "event": "figure-moved", "figure": 7, "to": spot(4.0, 2.0, 0), "distance": 2 }), "H12 Scout of Outriders leaves the box and moves 2″."),
        (json!({ "event": "formed", "unit": 1, "tray": spot(2.0, 3.0, 0), "places": [5, 6, 7, null], "climbing": false }), "H7 Outriders reform, calling 1 figure back into the ranks."),
        (json!({ "event": "climbed", "figure": 5, "to": wall }), "H11 Swordsman 3 of Outriders scales the wall."),
        (json!({ "event": "formed", "unit": 1, "tray": wall, "places": [5, 6, 7, null], "climbing": true }), "H11 Outriders form up again on top of the wall."),
        (abandoned(10), "A12 Spearman 1 is 3.25″ from Levy and is Abandoned! He turns to flee for the east edge."),
        (ran(10, json!({ "outcome": "runs" })), "A15 Spearman 1 of Levy runs for the east edge."),
        (ran(10, json!({ "outcome": "joins", "unit": 3, "attached": false })), "A16 Spearman 1 of Levy runs into Hunters, joins them and fights again."),
        (abandoned(12), "A12 Sergeant is 3.25″ from Levy and is Abandoned! He turns to flee for the east edge."),
        (ran(12, json!({ "outcome": "leaves" })), ""),
        (scored(2, json!({ "fled": 12 })), "A15 Sergeant of Levy flees over the east edge and is gone. 2 points to Crown."),
        (json!({ "event": "killed", "figure": 9 }), "H8 Swordsman 2 of Levy is slain."),
        (scored(2, json!({ "objective": 0 })), "H15 2 points to Crown for the flag on the wall."),
        (json!({ "event": "last-survivor", "figure": 11, "was_fleeing": false }), "A14 Spearman 2 is the last of Levy, and fights on alone."),
        (abandoned(11), "A12 Spearman 2 is 3.25″ from Levy and is Abandoned! He turns to flee for the east edge."),
        (scored(1, json!({ "running": 11 })), "H16 Spearman 2 of Levy is still running, and counts as lost. 1 point to Crown."),
        (json!({ "event": "last-survivor", "figure": 11, "was_fleeing": true }), "R11 Spearman 2 is the last of Levy. He stops running and fights on."),
        (json!({ "event": "corrected", "correction": "wounds", "figure": 0, "left": 1 }), "– Correction: Swordsman 1 of Gate Guard has 1 wound left."),
        (json!({ "event": "corrected", "correction": "apart", "figure": 0, "to": { "at": [8, 3] } }), "– Correction: Swordsman 1 of Gate Guard is moved."),
        (json!({ "event": "corrected", "correction": "boxed", "figure": 0, "place": "front-left" }), "– Correction: Swordsman 1 of Gate Guard takes a place in the box."),
        (json!({ "event": "corrected", "correction": "tray", "unit": 0, "to": { "at": [11, 5] } }), "– Correction: the tray of Gate Guard is moved."),
        (json!({ "event": "corrected", "correction": "back", "figure": 8 }), "– Correction: Swordsman 1 of Levy is back on the table."),
        (json!({ "event": "returned", "figure": 8, "to": spot(7.0, 13.0, 0), "attached": false, "points": 1 }), "– His loss no longer counts: 1 point taken back from Crown."),
        (json!({ "event": "ended", "winner": "red", "ending": "points" }), "H16 Victory for Crown, 5–0 on points."),
    ]
}

fn scripted_events() -> Vec<Event> {
    script().into_iter().map(|(event, _)| from_value(event).unwrap()).collect()
}

#[test]
fn every_kind_of_event_is_told_with_its_rule() {
    let ((mut battle, names), script) = (battle(), script());
    let kinds = script.iter().map(|(event, _)| event["event"].as_str().unwrap().to_owned());
    let all = variants::<Event>(json!({ "event": "?" }));
    assert_eq!(kinds.collect::<BTreeSet<_>>(), BTreeSet::from_iter(all));

    let lines = tell(&mut battle, &scripted_events(), &names);
    let told = lines.iter().map(|it| format!("{} {}", it.rule.map_or("–", Rule::id), it.text.en));
    let expected = script.iter().map(|&(_, line)| line).filter(|line| !line.is_empty());
    assert_eq!(told.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn an_attack_carries_all_its_dice_and_the_attackers_side() {
    let (mut battle, names) = battle();
    let lines = tell(&mut battle, &scripted_events(), &names);
    let under = |rule| lines.iter().find(|line| line.rule == Some(rule)).unwrap();
    let attack = under(Rule::A10);
    assert_eq!(attack.text.ru, "Отряд «Стража» бьёт во фланг отряда «Ополчение»: 2 попадания.");
    assert_eq!(
        attack.dice,
        [(6, true), (2, false), (4, true)].map(|(face, hit)| Die { face, hit })
    );
    assert_eq!((attack.side, attack.tone), (Some(Side::Red), Tone::Plain));
    assert_eq!((under(Rule::A12).side, under(Rule::A12).tone), (Some(Side::Blue), Tone::Notable));
}

#[test]
fn a_whole_battle_is_told_to_its_result_and_no_die_is_lost() {
    for seed in 0..8 {
        let ((mut battle, names), events) = (battle(), random_events(seed));
        assert_eq!((outcome(&battle, &names), passage(&battle, &[], &names)), (None, (0, None)));
        let lines = tell(&mut battle, &events, &names);
        let hits = events.iter().map(|event| match event {
            Event::Rolled { hits, .. } => usize::from(*hits),
            _ => 0,
        });
        let shown = lines.iter().flat_map(|line| &line.dice).filter(|die| die.hit);
        assert_eq!(shown.count(), hits.sum::<usize>());
        let last = lines.last().unwrap();
        assert_eq!((outcome(&battle, &names).as_ref(), last.tone), (Some(&last.text), Tone::Round));
        for line in lines.iter().filter(|_| seed == 0) {
            println!("{:4}{}\n    {}", line.rule.unwrap().id(), line.text.en, line.text.ru);
        }
    }
}

#[test]
fn russian_declines_a_colour_and_quotes_a_name() {
    let (battle, names) = battle();
    let ended =
        [from_value(json!({ "event": "ended", "winner": "blue", "ending": "resigned" })).unwrap()];
    let said = |names| passage(&battle, &ended, names).1.unwrap().text.ru;
    let colours = Names { sides: Side::BOTH.map(|side| term("side", side)), ..Names::default() };
    assert_eq!(said(&names), "Побеждает армия «Порубежье»: противник сдался.");
    assert_eq!(said(&colours), "Побеждает армия синих: противник сдался.");
}

#[test]
fn a_unit_known_by_a_number_or_a_letter_gets_a_subject_that_its_verb_fits() {
    let (battle, names) = battle();
    let said = |units| {
        let names = Names { units, ..names.clone() };
        passage(&battle, &scripted_events(), &names).1.unwrap().text
    };
    let unnamed = text("The men of Unit 1 take the field.", "Отряд «№ 1» выходит на поле.");
    assert_eq!(said(vec![]), unnamed);
    assert_eq!(said(vec![Text::same("B")]).en, "The men of B take the field.");
    assert_eq!(said(vec![Text::same("2nd Pikes")]).en, "2nd Pikes take the field.");
}

#[test]
fn every_ending_and_every_skill_has_its_sentence() {
    let (battle, names) = battle();
    let mut events = Vec::new();
    for ending in variants::<brick_rules::Ending>(json!("?")) {
        let ended = |winner| json!({ "event": "ended", "winner": winner, "ending": ending });
        events.extend([Some("blue"), None].map(ended));
    }
    for skill in battle.lore().abilities.keys() {
        events.push(json!({ "event": "skill-used", "unit": 0, "skill": skill }));
    }
    for event in events {
        let lines = tell(&mut battle.clone(), &[from_value(event.clone()).unwrap()], &names);
        assert_eq!(lines[0].text.en.contains("Marches"), event["winner"] == "blue", "{lines:?}");
    }
}

#[test]
fn a_shuffled_record_without_names_is_told_as_far_as_it_replays() {
    let (mut battle, events) = (battle().0, scripted_events());
    let mut told = 0;
    for next in &events {
        for (index, event) in events.iter().enumerate() {
            if battle.clone().replay(event).is_ok() {
                let (taken, line) = passage(&battle, &events[index..], &Names::default());
                assert!((1..=events.len() - index).contains(&taken));
                told += line.iter().inspect(|line| assert_worded(&line.text)).count();
            }
        }
        battle.replay(next).unwrap();
    }
    assert!(told > 500, "{told}");
}

fn deployed(unit: u16, x: f64, y: f64, facing: u16) -> Value {
    json!({ "event": "deployed", "unit": unit, "to": spot(x, y, facing) })
}

fn told(events: &[Value]) -> Vec<String> {
    let events: Vec<Event> = from_value(json!(events)).unwrap();
    let (mut battle, names) = battle();
    tell(&mut battle, &events, &names).into_iter().map(|it| it.text.en).collect()
}

#[test]
fn a_move_names_the_enemy_it_ends_square_to_and_is_a_withdrawal_if_it_began_engaged() {
    let go = |x, y, facing| json!({ "event": "tray-moved", "unit": 1, "to": spot(x, y, facing), "distance": 2 });
    let lines = told(&[
        deployed(1, 9.0, 3.0, 0),
        deployed(2, 6.5, 10.0, 0),
        deployed(3, 11.0, 10.0, 90),
        // Within an inch of the Levy's sergeant, and square to the Hunters alone.
        go(10.0, 8.0, 0),
        go(9.8, 7.8, 45),
        go(8.5, 7.8, 45),
        go(6.5, 8.0, 0),
    ]);
    let expected = [
        "Outriders charge Hunters in the flank.",
        "Outriders shuffle 2″ in the melee.",
        "Outriders withdraw 2″, but are still engaged.",
        "Outriders withdraw 2″ and meet Levy in the rear.",
    ];
    assert_eq!(lines[3..], expected);
}

#[test]
fn units_that_found_no_room_are_named() {
    let began = json!({ "event": "round-began", "round": 1, "die": 5, "first": "blue" });
    let lines = told(&[
        deployed(0, 6.0, 3.0, 0),
        deployed(1, 2.0, 3.0, 0),
        deployed(3, 2.0, 12.0, 180),
        began,
    ]);
    let last = "Hunters take the field. No room is left for a unit of Marches, which misses the battle: Levy.";
    assert_eq!(lines[1..3], ["Outriders take the field.", last]);
}

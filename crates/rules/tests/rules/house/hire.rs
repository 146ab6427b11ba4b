//! H22: what figures of other peoples cost, and who counts as a shooter.

use crate::support::*;

/// For figures of these tags and points, where elves and dwarves are peoples.
fn hire_of(percent: u8, figures: &[(&str, u16)]) -> u32 {
    let rules = table([]).rules(|it| it.battle.hire = percent).0.rules;
    let profile = |&(tags, points): &(&str, u16)| {
        let tags = tags.split_whitespace().map(str::to_owned).collect();
        Profile { tags, points, ..Sword.profile() }
    };
    let profiles: Vec<_> = figures.iter().map(profile).collect();
    hire(&rules, &["elf".into(), "dwarf".into()], profiles.iter())
}

#[test]
fn an_army_is_of_the_people_that_it_spends_most_on_and_hires_the_rest() {
    assert_eq!(hire_of(30, &[("elf", 10), ("elf", 10), ("dwarf", 50)]), 6);
}

#[test]
fn the_sum_is_rounded_up_once() {
    assert_eq!(hire_of(30, &[("elf", 7), ("elf", 7), ("dwarf", 50)]), 5);
}

#[test]
fn those_of_no_people_or_of_the_armys_among_others_cost_no_more() {
    assert_eq!(hire_of(30, &[("elf", 10), ("", 90), ("mounted", 90), ("dwarf elf", 10)]), 0);
}

#[test]
fn at_no_percent_hiring_is_free() {
    assert_eq!(hire_of(0, &[("elf", 10), ("dwarf", 50)]), 0);
}

#[test]
fn each_leader_or_monster_beyond_two_of_a_kind_costs_double() {
    let extra = |copies, kinds: &[Kind]| {
        let rules = table([]).rules(|it| it.battle.copies = copies).0.rules;
        hire(&rules, &[], kinds.iter().map(|it| it.profile()).collect::<Vec<_>>().iter())
    };
    assert_eq!(extra(2, &[Captain, Captain, Troll, Troll, Bearer, Sword, Sword, Sword]), 0);
    assert_eq!(extra(2, &[Captain, Troll, Captain, Troll, Captain, Troll, Captain]), 30);
    assert_eq!(extra(0, &[Captain; 4]), 0);
}

#[test]
fn a_shooter_has_a_missile_weapon_or_a_deed_that_harms() {
    let doing = |does| deed(Deed { does, ..Deed::default() });
    let table = table([]).able(Hero, "bolt", doing(Does::Harm));
    let Setup { profiles, lore, .. } = table.able(Spear, "salve", doing(Does::Heal)).0;
    let shoots = [Bow, Hero, Spear, Sword].map(|it| profiles[it as usize].is_shooter(&lore));
    assert_eq!(shoots, [true, true, false, false]);
}

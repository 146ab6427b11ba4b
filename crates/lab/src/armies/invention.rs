//! Invented profiles, on which the cost formula is fitted.

use brick_files::NamedProfile;
use brick_rules::{
    Ability, Command, CommandModifier, Covers, Deed, Does, FacingArc, Gives, Lore, Profile, Shot,
    When,
};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// A profile with a few numbers changed, or an ability more. He keeps his cost, which only sets
/// the size of armies.
pub(super) fn variant(parent: &NamedProfile, known: &Lore, rng: &mut impl Rng) -> NamedProfile {
    let (mut profile, mut lore) = (parent.profile.clone(), known.clone());
    if rng.random_bool(0.5) {
        let key = format!("invented-{}", rng.random::<u32>());
        let ability = ability(&key, &mut lore, rng);
        let is_skill = profile.is_leader() && ability.gives.flies;
        lore.abilities.insert(key.clone(), ability);
        if is_skill {
            profile.command = Some(Command::Skill(key));
        } else {
            profile.abilities.push(key);
        }
    } else {
        (0..rng.random_range(1..=3)).for_each(|_| change_a_number(&mut profile, known, rng));
    }
    NamedProfile { lore: lore.used_by(&profile), profile, name: parent.name.clone() }
}

fn change_a_number(it: &mut Profile, lore: &Lore, rng: &mut impl Rng) {
    let step = [-1, 1, 1, 2][rng.random_range(0..4)];
    match rng.random_range(0..if it.is_leader() { 11 } else { 8 }) {
        0 => it.dice = it.dice.saturating_add_signed(step).max(1),
        1 => it.attack += step,
        2 => it.defence += step,
        3 => it.wounds = it.wounds.saturating_add_signed(step).max(1),
        4 => it.speed = (it.speed + f64::from(step)).max(1.0),
        5 => it.reach = rng.random_range(1..=3).into(),
        6 => it.skirmisher = !it.skirmisher,
        7 => it.shot = Some(Shot { range: rng.random_range(6..=20).into(), attack: step - 1 }),
        8 => {
            let skills = lore.abilities.iter().filter(|it| it.1.covers.is_none());
            it.command = skills.choose(rng).map(|it| Command::Skill(it.0.clone()));
        }
        _ => {
            let mut steps = [0; 4];
            steps[rng.random_range(0..4)] = step;
            let [attack, shooting, defence, speed] = steps;
            it.command =
                Some(Command::Modifier(CommandModifier { attack, shooting, defence, speed }));
        }
    }
}

fn gift(sign: i8, rng: &mut impl Rng) -> Ability {
    let (none, step) = (Gives::default(), sign * rng.random_range(1..=2));
    let gives = if rng.random_bool(0.5) {
        Gives { attack: step, ..none }
    } else {
        Gives { defence: step, ..none }
    };
    Ability { gives, ..Ability::default() }
}

/// A spell's gift goes into the lore.
fn ability(key: &str, lore: &mut Lore, rng: &mut impl Rng) -> Ability {
    let is_hostile = rng.random_bool(0.3);
    let gift = gift(if is_hostile { -1 } else { 1 }, rng);
    let deed = Deed {
        range: rng.random_range(4..=20).into(),
        dice: rng.random_range(1..=3),
        uses: rng.random_bool(0.5).then(|| rng.random_range(1..=3)),
        in_melee: rng.random_bool(0.5),
        ..Deed::default()
    };
    let does = |deed| Ability { deed: Some(deed), ..Ability::default() };
    match rng.random_range(0..12) {
        0 => Ability { when: When { arc: vec![FacingArc::Front], ..When::default() }, ..gift },
        1 => Ability { when: When { wounded: Some(true), ..When::default() }, ..gift },
        2 | 3 => {
            let covers = Some(if is_hostile { Covers::Enemies } else { Covers::Friends });
            Ability { covers, within: Some(rng.random_range(3..=9).into()), ..gift }
        }
        4 | 5 => Ability { gives: Gives { flies: true, ..Gives::default() }, ..Ability::default() },
        6 | 7 => does(Deed { radius: [0.0, 0.0, 1.0, 1.5][rng.random_range(0..4)], ..deed }),
        8 | 9 => does(Deed { does: Does::Heal, needs: rng.random_range(2..=4), ..deed }),
        _ => {
            let grants = format!("{key}-gift");
            lore.abilities.insert(grants.clone(), gift);
            let kind = if is_hostile { Does::Curse } else { Does::Bless };
            does(Deed {
                does: kind,
                needs: 2,
                grants: Some(grants),
                rounds: rng.random_range(1..=2),
                ..deed
            })
        }
    }
}

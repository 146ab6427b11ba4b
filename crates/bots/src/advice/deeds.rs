//! What a deed is likely to do, and which abilities count in an attack.

use brick_rules::{Does, Ground, Modifier, Odds, Reason, Target};

use super::{Course, Motive};

/// The deed's own effect. The wounds that it deals to the enemy are told as an attack's are.
pub(super) fn deed(course: &Course, found: &mut Vec<Motive>) {
    let Course { after, blows, .. } = course;
    let Some(attempt) = course.attempt() else { return };
    let Some(deed) = attempt.deed(after) else { return };
    let chances = attempt.chances(after);
    let at_least = |hits: u8| chances.iter().skip(hits.into()).fold(0.0, |sum, it| sum + it);
    let chance = at_least(1);
    match (deed.does, attempt.target) {
        (Does::Harm, _) => {
            let targets = Odds::of(after, blows).targets.into_iter();
            let friends =
                targets.filter(|it| after.side_of(it.figure) == after.side_of(attempt.figure));
            let hit = friends.map(|it| (it.figure, it.wounded + it.killed));
            found.extend(hit.take(2).map(|(figure, chance)| Motive::Endangers { figure, chance }));
        }
        (Does::Heal, Target::Figure(figure)) => found.push(Motive::Heals { figure, chance }),
        (_, Target::Figure(figure)) => {
            let ability = deed.grants.as_ref().and_then(|key| after.lore().id_of(key));
            let unit = after.figure(figure).unit;
            found.extend(ability.map(|ability| Motive::Enchants { unit, ability, chance }));
        }
        (does, Target::Area(area)) => found.extend(Ground::of(after, area).map(|it| match does {
            Does::Open => Motive::Opens { area, open: !it.is_open, chance },
            _ => Motive::Batters { area, chance: at_least(it.wounds) },
        })),
    }
}

/// The first ability that helps the attack, and the first that works against it.
pub(super) fn abilities(Course { blows, .. }: &Course, found: &mut Vec<Motive>) {
    let counted = || blows.iter().flat_map(|it| &it.modifiers).filter(|it| it.ability.is_some());
    let helps = |it: &&Modifier| {
        let sum = i32::from(it.value) + i32::from(it.dice);
        sum > 0 || (sum == 0 && it.reason == Reason::Ability)
    };
    let [aid, foil] = [true, false].map(|so| counted().find(|it| helps(it) == so)?.ability);
    found.extend(aid.map(|ability| Motive::Aided { ability }));
    found.extend(foil.map(|ability| Motive::Foiled { ability }));
}

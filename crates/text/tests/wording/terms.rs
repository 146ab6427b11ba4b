//! Short words and plurals.

use brick_rules::{
    Command, CommandModifier, Edge, FacingArc, Lore, Place, Reason, Role, Rule, Side,
};
use brick_text::{Args, command, kind, role, say, term};
use serde_json::{from_value, json};
use strum::VariantArray;

use crate::fixture::{assert_worded, text, variants};

#[test]
fn every_term_has_its_word() {
    Reason::VARIANTS.iter().for_each(|&it| assert_worded(&term("reason", it)));
    Rule::ALL.iter().for_each(|rule| assert_worded(&kind(rule.kind())));
    for name in variants::<Role>(json!("?")) {
        assert_worded(&role(from_value(json!(name)).unwrap()));
    }
    for (family, names) in [
        ("arc", variants::<FacingArc>(json!("?"))),
        ("edge", variants::<Edge>(json!("?"))),
        ("place", variants::<Place>(json!("?"))),
        ("side", variants::<Side>(json!("?"))),
    ] {
        names.iter().for_each(|name| assert_worded(&term(family, name)));
    }
}

#[test]
fn a_skill_is_given_by_name_and_effect() {
    let said = command(&Command::Skill("shield-wall".into()), &Lore::of_first_release());
    assert_eq!(said.en, "Shield Wall: is not knocked back, if the blow comes from the front");
    assert_eq!(said.ru, "Стена щитов: не отлетает от удара, если удар наносят с фронта");
}

#[test]
fn a_modifier_lists_only_what_it_changes() {
    let none = CommandModifier::default();
    let said = |modifier| command(&Command::Modifier(modifier), &Lore::default());
    assert_eq!(
        said(CommandModifier { attack: 1, speed: -2, ..none }),
        text("+1 in melee, −2″ to speed", "+1 в ближнем бою, −2″ к скорости")
    );
    assert_eq!(
        said(CommandModifier { shooting: 2, defence: 1, ..none }).en,
        "+2 to shooting, +1 to defence"
    );
    assert_eq!(said(none).en, "no effect");
}

#[test]
fn plurals_follow_each_language() {
    for (points, en, ru) in [
        (1.0, "1 point", "1 очко"),
        (2.0, "2 points", "2 очка"),
        (5.0, "5 points", "5 очков"),
        (11.0, "11 points", "11 очков"),
        (21.0, "21 points", "21 очко"),
        (2.5, "2.5 points", "2,5 очка"),
    ] {
        assert_eq!(say("log-points", &Args::new().number("points", points)), text(en, ru));
    }
}

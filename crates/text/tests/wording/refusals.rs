//! Refused orders.

use brick_rules::{FacingArc, FigureId, Refusal, Rule, Side, StandId, UnitId};
use brick_text::{Names, refusal};
use strum::VariantNames;

use crate::fixture::{assert_worded, battle, text};

#[rustfmt::skip]
fn one_of_each() -> Vec<Refusal> {
    use Refusal::*;
    let (figure, unit, stand) = (FigureId(2), UnitId(0), StandId::Tray(UnitId(2)));
    let (distance, limit, by) = (4.2, 3.0, 0.5);
    let (ability, area) = (brick_rules::AbilityId(3), brick_rules::AreaId(0));
    vec![
        UnknownPiece, BattleOver, NotYourTurn { side: Side::Blue }, DeployFirst,
        AlreadyDeployed { unit }, OutsideZone { distance, limit }, AlreadyActivated { unit },
        AnotherIsActing { unit }, NobodySteady { unit }, NoActionsLeft { unit },
        AlreadyAttacked { unit }, MoveUnfinished { figure }, NoMoveToEnd { unit },
        Fugitive { figure }, NotOnTable { figure }, NotInUnit { figure, unit },
        NamedTwice { figure }, NobodyNamed, MovesAsOne { figure }, NoTray { unit },
        Engaged { unit }, TooFar { cost: distance, speed: limit }, OffTable { by },
        Overlap { stand, by }, WallEdge, MustClimb, EnemyInTheWay { stand }, WallInTheWay,
        PostBlocked { figure }, NotSquare { stand, limit }, NoPlaceAhead { figure },
        LeftOut { figure }, TooFarToRecall { figure, distance, limit }, OtherLevel { figure },
        NotALeader { figure }, FifthNotLeader { unit }, LeaderTooFar { gap: distance, limit },
        EngagedTurn { unit }, TooManyClimbers { count: 3, limit: 2 },
        NotAtWall { figure, distance, limit }, NoLanding { figure }, NotAnEnemy { figure },
        NotInFront { figure, stand }, OutOfReach { figure, distance, reach: limit },
        Screened { figure, stand }, WallBetween { figure }, WrongRank { figure, arc: FacingArc::Rear },
        OutOfRange { figure, distance, range: limit }, EngagedShooter { figure },
        IntoMelee { stand }, NoSight { figure, stand },
        PlaceTaken { figure }, TooManyWounds { figure, most: 2 },
        OutsideZones { unit }, NotArrived { unit }, ArrivesEngaged { stand, limit },
        LargeInBox { figure }, Impassable { area }, AreaBetween { figure, area },
        NoSuchDeed { figure, ability }, NoUsesLeft { figure, ability },
        EngagedDoer { figure, ability }, WrongTarget { ability }, InTheGateway { stand, area },
        DeedTooFar { figure, ability, distance, range: limit },
        DeedTooNear { figure, ability, distance, least: limit },
    ]
}

#[test]
fn every_refusal_is_worded_with_all_its_names_and_numbers() {
    let (battle, names) = battle();
    let mut codes = Vec::new();
    for refused in one_of_each() {
        let problem = refusal(&refused, &battle, &names);
        assert_worded(&problem.message);
        assert_eq!(problem.rule, Some(refused.rule()));
        for (key, value) in serde_json::to_value(refused).unwrap().as_object().unwrap() {
            let expected = match key.as_str() {
                "code" => continue,
                "figure" => "Spearman".to_owned(),
                "unit" => "Gate Guard".to_owned(),
                "stand" => "Levy".to_owned(),
                "side" => "Marches".to_owned(),
                "ability" => "Mend".to_owned(),
                "area" => "Gate".to_owned(),
                "arc" => "rear".to_owned(),
                _ => value.as_f64().unwrap().to_string(),
            };
            assert!(problem.message.en.contains(&expected), "{expected} in {problem:?}");
        }
        codes.push(problem.code);
    }
    let missing = Refusal::VARIANTS.iter().filter(|&code| codes.iter().all(|it| it != code));
    assert_eq!(missing.collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn russian_lengths_have_a_decimal_comma() {
    let (battle, names) = battle();
    let refused = Refusal::OutOfReach { figure: FigureId(2), distance: 4.2, reach: 2.0 };
    let problem = refusal(&refused, &battle, &names);
    assert_eq!((problem.code.as_str(), problem.rule), ("out-of-reach", Some(Rule::R6)));
    assert_eq!(problem.message.en, "Spearman is 4.2″ away, and his reach is 2″.");
    assert_eq!(problem.message.ru, "Копейщик не достаёт: до цели 4,2″, а досягаемость — 2″.");
}

#[test]
fn a_length_just_over_its_limit_does_not_look_equal_to_it() {
    let (battle, names) = battle();
    let said = |cost| refusal(&Refusal::TooFar { cost, speed: 4.0 }, &battle, &names).message.en;
    assert!(said(4.003).contains("4.003″"));
    assert!(said(f64::INFINITY).contains("∞″"));
}

#[test]
fn whatever_has_no_name_gets_a_number_or_a_colour() {
    let (battle, names) = battle();
    let nameless = Names::default();
    assert_eq!(nameless.figure(&battle, FigureId(0)), text("Figure 1", "Боец 1"));
    assert_eq!(names.figure(&battle, FigureId(u16::MAX)).en, "Figure 65536");
    assert_eq!(names.stand(&battle, StandId::Tray(UnitId(8))), text("Unit 9", "отряд «№ 9»"));
    assert_eq!(nameless.side(Side::Blue), text("Blue", "Синие"));
}

#[test]
fn a_figure_goes_by_his_name_as_plain_text_and_not_by_his_id_in_a_file() {
    let (battle, names) = battle();
    let mut names = Names { figures: vec!["b1-3".to_owned()], ..names };
    names.profiles[0].name.en = "Swordsman { $x }".to_owned();
    let problem = refusal(&Refusal::NotOnTable { figure: FigureId(0) }, &battle, &names);
    assert_eq!(problem.message.en, "Swordsman { $x } is not on the table.");
}

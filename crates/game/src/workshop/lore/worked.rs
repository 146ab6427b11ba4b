//! What an ability changes for a plain warrior. Two small battles are set up in which its
//! conditions hold, one without it and one with it, and the engine is asked the same of each.

use brick_files::Rules;
use brick_rules::{
    Ability, Aim, Area, Attempt, Battle, Blow, BlowKind, Deed, Does, Facing, FacingArc, Field,
    Fighter, FigureId, Forces, Inches, Lore, Mission, Place, PlacedFigure, PlacedUnit, Placing,
    Point, Pose, Position, Profile, ProfileId, Rank, Role, Setup, Shot, Side, Target, Terrain,
    When,
};
use brick_text::{Args, Text, phrase, say, term};
use serde::Serialize;
use ts_rs::TS;

/// One line of the example.
#[derive(Serialize, TS)]
pub(crate) struct Worked {
    what: Text,
    /// None for a deed, which he could not do at all.
    without: Option<Text>,
    with: Text,
}

const TRIED: &str = "tried";
const CHARGE: &str = "charge";
const GROUND: &str = "ground";
/// For a plain warrior who has no missile weapon.
const BOW: Shot = Shot { range: 12.0, attack: 0 };
const FOE: FigureId = FigureId(0);
const HE: FigureId = FigureId(1);

/// Of a sound ability; for a spell, also of what it grants.
pub(super) fn all(ability: &Ability, lore: &Lore, rules: &Rules) -> Vec<Worked> {
    let granted = ability.deed.as_ref().and_then(|it| lore.abilities.get(it.grants.as_ref()?));
    let each = [ability].into_iter().chain(granted.filter(|it| it.out_of_range().is_empty()));
    each.filter_map(|it| lines(it, lore, rules)).flatten().collect()
}

fn lines(ability: &Ability, lore: &Lore, rules: &Rules) -> Option<Vec<Worked>> {
    let Ability { when, gives, .. } = ability;
    let charge = lore
        .abilities
        .values()
        .filter(|_| gives.stops_charge)
        .find(|it| it.when.charged == Some(true) && (it.gives.attack > 0 || it.gives.dice > 0));
    let trial = Trial::of(ability, charge, rules)?;
    let arc = when.arc.first().copied().unwrap_or(FacingArc::Front);
    let blow = |what, (striker, target), kind, charged| {
        let aim = Aim { striker, target };
        trial.line(what, |it| blow_odds(&Blow::supposed(it, aim, kind, arc, charged)))
    };
    let mut lines = Vec::new();
    if (gives.attack, gives.dice) != (0, 0) {
        let charged = when.charged == Some(true);
        lines.push(blow(phrase("worked-strikes"), (HE, FOE), BlowKind::Strike, charged));
    }
    if gives.shooting != 0 {
        lines.push(blow(phrase("worked-shoots"), (HE, FOE), BlowKind::Shot, false));
    }
    if gives.defence != 0 {
        let kind = when.blow.first().copied().unwrap_or(BlowKind::Strike);
        lines.push(blow(term("worked-takes", kind), (FOE, HE), kind, false));
    }
    if let Some(charge) = charge {
        let what = say("worked-charged", &Args::new().text("name", charge.name.clone()));
        lines.push(blow(what, (FOE, HE), BlowKind::Strike, true));
    }
    // No activation is under way here, so for a length a charge is taken as read.
    let at_rest = Ability { when: When { charged: None, ..when.clone() }, ..ability.clone() };
    let trial = Trial::of(&at_rest, None, rules)?;
    let length = |id, of: fn(Fighter) -> Inches| {
        let inches = |it| say("book-inches", &Args::new().number("length", it));
        trial.line(phrase(id), |it| inches(of(Fighter::of(it, HE))))
    };
    lines.extend((gives.speed != 0.0).then(|| length("worked-speed", |it| it.speed())));
    lines.extend((gives.reach != 0.0).then(|| length("worked-reach", |it| it.reach())));
    let range = |it: Fighter| it.shot().map_or(0.0, |it| it.range);
    lines.extend((gives.range != 0.0).then(|| length("worked-range", range)));
    lines.extend(ability.deed.as_ref().and_then(|it| deed_odds(it, &trial.with)));
    Some(lines)
}

fn deed_odds(deed: &Deed, battle: &Battle) -> Option<Worked> {
    let with = if deed.does == Does::Harm {
        let ability = battle.lore().id_of(TRIED)?;
        blow_odds(
            Attempt { figure: HE, ability, target: Target::Figure(FOE) }.blows(battle).first()?,
        )
    } else {
        odds(deed.dice, deed.needs, deed.chance())
    };
    Some(Worked { what: term("worked", deed.does), without: None, with })
}

fn blow_odds(blow: &Blow) -> Text {
    odds(blow.dice, blow.needs(), blow.chance())
}

/// With the chance that any of the dice works.
fn odds(dice: u8, needs: u8, chance: f64) -> Text {
    let percent = (100.0 * (1.0 - (1.0 - chance).powi(dice.into()))).round();
    let percent = if percent < 100.0 { percent.to_string() } else { ">99".to_owned() };
    let args = Args::new().number("dice", dice).number("needs", needs);
    say("worked-odds", &args.word("percent", percent))
}

struct Trial {
    without: Battle,
    with: Battle,
}

impl Trial {
    /// None if the ruleset's numbers allow no battle. The foe has `charge`, if there is one.
    fn of(ability: &Ability, charge: Option<&Ability>, rules: &Rules) -> Option<Self> {
        let mut setup = setup(ability, charge, rules);
        let without = Battle::new(&setup).ok()?;
        setup.profiles[1].abilities.push(TRIED.to_owned());
        Some(Self { without, with: Battle::new(&setup).ok()? })
    }

    fn line(&self, what: Text, ask: impl Fn(&Battle) -> Text) -> Worked {
        Worked { what, without: Some(ask(&self.without)), with: ask(&self.with) }
    }
}

fn setup(ability: &Ability, charge: Option<&Ability>, rules: &Rules) -> Setup {
    let (when, plain) = (&ability.when, rules.plain());
    let warrior = |tags: &[String], abilities| Profile {
        role: Role::Warrior,
        command: None,
        base: 2.0 * brick_rules::BASE_RADIUS,
        shot: plain.shot.or(Some(BOW)),
        wounds: plain.wounds.max(2),
        tags: tags.to_vec(),
        abilities,
        ..plain.clone()
    };
    let foe = warrior(&when.foe, charge.iter().map(|_| CHARGE.to_owned()).collect());
    let at = Point::new(6.0, 4.0);
    let lone = |pose| vec![Placing::Apart(pose)];
    let (his, theirs) =
        (Pose::new(at, Facing::new(0)), Pose::new(at * Point::new(1.0, 2.0), Facing::new(180)));
    let placings = match when.rank.first() {
        Some(Rank::None) => lone(his),
        Some(Rank::Rear) => {
            [Place::RearLeft, Place::FrontLeft, Place::FrontRight].map(Placing::Boxed).into()
        }
        Some(Rank::Front) | None => vec![Placing::Boxed(Place::FrontLeft)],
    };
    let unit = |side, tray, profile, wounded, placings: Vec<Placing>| {
        let figure = |placing| PlacedFigure { profile: ProfileId(profile), placing, wounded };
        PlacedUnit { side, tray, figures: placings.into_iter().map(figure).collect() }
    };
    let units = vec![
        unit(Side::Red, None, 0, 0, lone(theirs)),
        unit(Side::Blue, Some(his), 1, u8::from(when.wounded == Some(true)), placings),
    ];
    Setup {
        rules: rules.ruleset,
        profiles: vec![foe, warrior(&when.is, Vec::new())],
        lore: bare_lore(ability, charge),
        field: Field { areas: vec![Area::round(GROUND, at, 2.0)], ..Field::open(12.0, 12.0) },
        mission: Mission::default(),
        forces: Forces::Position(Position { round: 1, turn: Side::Red, units }),
    }
}

/// The ability as whoever it reaches has it, on ground that does nothing by itself.
fn bare_lore(ability: &Ability, charge: Option<&Ability>) -> Lore {
    let on = ability.when.on.iter().take(1).map(|_| GROUND.to_owned()).collect();
    let tried = Ability {
        when: When { on, ..ability.when.clone() },
        gives: ability.gives,
        deed: ability.deed.clone().filter(|it| it.does == Does::Harm),
        ..Ability::default()
    };
    let charge = Ability {
        when: When { charged: Some(true), ..When::default() },
        gives: charge.map(|it| it.gives).unwrap_or_default(),
        ..Ability::default()
    };
    Lore {
        abilities: [(TRIED.to_owned(), tried), (CHARGE.to_owned(), charge)].into(),
        terrain: [(GROUND.to_owned(), Terrain::default())].into(),
        ..Lore::default()
    }
}

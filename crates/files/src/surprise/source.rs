//! A deal as the text of a scenario file.

use brick_rules::{Point, Shape};
use brick_text::{Args, Text, phrase, say};
use toml_writer::ToTomlValue;

use super::deal::{Deal, Land, Task};
use super::piece::{HALF, Kind, Piece};

const WARLORDS_GUARD: &str = r#"front = ["militiaman", "militiaman"], rear = ["warlord"]"#;
const RELIEF: &str = r#"front = ["militiaman", "militiaman"], rear = ["militiaman", "militiaman"]"#;

pub(super) fn write(deal: &Deal, rounds: u8) -> String {
    let (name, about) = words(deal);
    let Point { x: width, y: depth } = 2.0 * HALF;
    let of = |kind| deal.terrain.iter().filter(move |it| it.kind == kind);
    let slabs = |kind| list(of(kind).map(|&it| slab(it)));
    let kinds =
        [(Kind::River, "river"), (Kind::Lake, "lake"), (Kind::Hill, "hill"), (Kind::Wood, "wood")];
    let areas = kinds.into_iter().flat_map(|(kind, key)| {
        of(kind).map(move |&it| format!(r#"{{ kind = "{key}", {} }}"#, outline(it)))
    });
    let lines = [
        format!("name = {}\nabout = {}\nrounds = {rounds}", text(&name), text(&about)),
        format!("table = {{ width = {width}, depth = {depth} }}"),
        format!("objectives = {}", list(deal.flags.iter().map(|&it| point(it)))),
        format!("walls = {}\nroads = {}", slabs(Kind::Wall), slabs(Kind::Road)),
        format!("areas = {}", list(areas)),
        format!("[red]\n{}", force(deal, rounds, slab)),
        format!("[blue]\n{}\n", force(deal, rounds, |it| slab(it.opposite()))),
    ];
    lines.join("\n")
}

/// `place` writes a zone of red's as this side has it.
fn force(deal: &Deal, rounds: u8, place: fn(Piece) -> String) -> String {
    let named = |id, rest: &str| format!("{{ name = {}, {rest} }}", text(&phrase(id)));
    let goal = match deal.task {
        Task::Flags => None,
        Task::Hold(zone) => Some(named(
            "surprise-middle",
            &format!(r#"kind = "hold", zone = {}, round = 2, points = 4"#, place(zone)),
        )),
        Task::BreakThrough(zone) => Some(named(
            "surprise-camp",
            &format!(
                r#"kind = "break-through", zone = {}, count = 3, round = {}, points = 8"#,
                place(zone),
                rounds - 1
            ),
        )),
        Task::Slay => Some(named("surprise-slay", r#"kind = "slay", who = "warlord", points = 8"#)),
    };
    let guard = matches!(deal.task, Task::Slay).then(|| named("surprise-guard", WARLORDS_GUARD));
    let relief = deal.relief.map(|(round, zone)| {
        named("surprise-relief", &format!("{RELIEF}, round = {round}, zone = {}", place(zone)))
    });
    format!(
        "zones = {}\ntroops = {}\ngoals = {}",
        list(deal.zones.iter().map(|&it| place(it))),
        list(guard.into_iter().chain(relief)),
        list(goal.into_iter())
    )
}

/// Its name, and what it is about.
fn words(deal: &Deal) -> (Text, Text) {
    let land = match deal.land {
        Land::Ford => "ford",
        Land::Woods => "woods",
        Land::Ruins => "ruins",
        Land::Hills => "hills",
        Land::Lakes => "lakes",
    };
    let task = match deal.task {
        Task::Flags => "flags",
        Task::Hold(_) => "hold",
        Task::BreakThrough(_) => "break-through",
        Task::Slay => "slay",
    };
    let args = Args::new().number("number", deal.number).word("land", land).word("task", task);
    let args = args.word("array", deal.array).number("round", deal.relief.map_or(0, |it| it.0));
    (say("surprise-name", &args), say("surprise-about", &args))
}

fn text(Text { en, ru }: &Text) -> String {
    format!("{{ en = {}, ru = {} }}", en.to_toml_value(), ru.to_toml_value())
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn point(from_middle: Point) -> String {
    let Point { x, y } = HALF + from_middle;
    format!("[{x}, {y}]")
}

fn slab(piece: Piece) -> String {
    format!("{{ {} }}", outline(piece))
}

fn outline(piece: Piece) -> String {
    match piece.shape {
        Shape::Disc(at, radius) => format!("at = {}, radius = {radius}", point(at)),
        Shape::Block(pose, half) => {
            let (Point { x, y }, facing) = (2.0 * half, pose.facing.degrees());
            format!("at = {}, width = {x}, depth = {y}, facing = {facing}", point(pose.at))
        }
    }
}

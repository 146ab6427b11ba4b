//! All that one battle needs, each thing in its place and clear of the rest.

use brick_files::Start;
use brick_rules::{Area, Facing, Field, Inches, Point, Pose, Shape, Side, TerrainLook};
use brick_text::{Args, Problem, Text, phrase, term};

use crate::ground::patch;
use crate::masonry::{WALK, gate, wall};
use crate::model::{Lot, Model, STUDS_AN_INCH, studs_in};
use crate::pieces::{FLAG_FOOT, flag, stick, tray};

/// Of walls and areas together, in square inches: four whole standard tables.
const MOST_TERRAIN: f64 = 3500.0;
/// Between things that wait beside the table.
const ELBOW_ROOM: Inches = 1.0;

/// What a model stands for.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Subject {
    Tray(Side),
    Stick,
    Flag,
    Wall,
    Gate,
    /// By the name of its kind.
    Area(Text),
}

/// One model, and everywhere that a copy of it stands.
#[derive(Debug)]
pub struct Build {
    /// What it stands for.
    pub subject: Subject,
    /// How it is made.
    pub model: Model,
    /// Each copy's centre on the table, and the height of its foot in plates.
    pub places: Vec<(Pose, i32)>,
}

/// A battle's trays and terrain. Roads are left out, since no rule reads them.
#[derive(Debug)]
pub struct Layout {
    /// The battle's.
    pub title: Text,
    /// No two alike.
    pub builds: Vec<Build>,
    /// The outlines of all that is down so far.
    taken: Vec<Shape>,
}

impl Subject {
    /// What it is called.
    pub fn name(&self) -> Text {
        match self {
            Self::Tray(side) => term("build-tray", side),
            Self::Stick => phrase("build-stick"),
            Self::Flag => phrase("build-flag"),
            Self::Wall => phrase("build-wall"),
            Self::Gate => phrase("build-gate"),
            Self::Area(kind) => kind.clone(),
        }
    }
}

impl Layout {
    /// The terrain stands as on the map. The trays wait at their sides' edges, and so does a gate
    /// or a flag that bricks have no room for.
    pub fn of(start: &Start) -> Result<Self, Vec<Problem>> {
        let (battle, field) = (start.battle()?, &start.setup.field);
        check_size(field)?;
        let (title, builds, taken) = (start.names.title.clone(), Vec::new(), Vec::new());
        let (mut layout, mut waiting) = (Self { title, builds, taken }, [Vec::new(), Vec::new()]);
        let kinds =
            field.areas.iter().filter_map(|it| Some((it, battle.lore().terrain.get(&it.kind)?)));
        let (gates, patches): (Vec<_>, Vec<_>) =
            kinds.partition(|it| it.1.look == TerrainLook::Gate);

        let mut walls = Vec::new();
        for it in &field.walls {
            let size = [it.width, it.depth];
            let (model, pose) = (wall(size), lengthwise(it.pose(), size));
            walls.push((outline(&model, pose), pose, model.size));
            layout.add(Subject::Wall, model, pose, 0);
        }
        for (area, _) in gates {
            let size = size_of(area);
            let pose = lengthwise(Pose::new(area.at, area.facing), size);
            waiting[0].extend(layout.add_if_clear(Subject::Gate, gate(size), pose));
        }
        for &at in &field.objectives {
            let under = walls.iter().find(|it| it.0.distance_to(at) <= 0.0);
            let pose = under.map(|&(_, pose, size)| on_studs(pose, size, at));
            let is_free = |pose| layout.others(&outline(&flag(), pose)) == 1;
            match pose.filter(|&it| is_free(it)) {
                Some(pose) => layout.add(Subject::Flag, flag(), pose, WALK),
                None => {
                    let pose = Pose::new(at, Facing::new(0));
                    waiting[0].extend(layout.add_if_clear(Subject::Flag, flag(), pose));
                }
            }
        }
        patches.into_iter().for_each(|(it, kind)| layout.add_patch(it, kind.look, &kind.name));

        for side in battle.unit_ids().map(|it| battle.unit(it).side) {
            waiting[side.index()].push((Subject::Tray(side), tray(side)));
        }
        waiting[0].push((Subject::Stick, stick()));
        Side::BOTH
            .into_iter()
            .zip(waiting)
            .for_each(|(side, all)| layout.line_up(field, side, all));
        Ok(layout)
    }

    /// A flag, a wall and a gate that stand nowhere, of those that this battle has none of.
    pub fn spares(&self) -> Vec<Build> {
        let all = [
            (Subject::Flag, flag()),
            (Subject::Wall, wall([6.0, 3.0])),
            (Subject::Gate, gate([4.0, 1.0])),
        ];
        let lacked = all.into_iter().filter(|it| self.builds.iter().all(|own| own.subject != it.0));
        lacked.map(|(subject, model)| Build { subject, model, places: Vec::new() }).collect()
    }

    /// Every part that it takes.
    pub fn lots(&self) -> Vec<Lot> {
        Lot::all(self.builds.iter().flat_map(|it| it.places.iter().flat_map(|_| &it.model.pieces)))
    }

    /// How many things a shape runs into.
    fn others(&self, shape: &Shape) -> usize {
        self.taken.iter().filter(|it| it.overlaps(shape)).count()
    }

    fn add(&mut self, subject: Subject, model: Model, pose: Pose, height: i32) {
        self.taken.push(outline(&model, pose));
        self.list(subject, model, (pose, height));
    }

    fn list(&mut self, subject: Subject, model: Model, place: (Pose, i32)) {
        match self.builds.iter_mut().find(|it| it.subject == subject && it.model == model) {
            Some(same) => same.places.push(place),
            None => self.builds.push(Build { subject, model, places: vec![place] }),
        }
    }

    /// Gives it back if it has no room.
    fn add_if_clear(&mut self, what: Subject, model: Model, at: Pose) -> Option<(Subject, Model)> {
        if self.others(&outline(&model, at)) > 0 {
            return Some((what, model));
        }
        self.add(what, model, at, 0);
        None
    }

    /// Paves an area in squares of two studs, around whatever is there already.
    fn add_patch(&mut self, area: &Area, look: TerrainLook, name: &Text) {
        let size = size_of(area).map(|it| (studs_in(it) / 2 * 2).max(2));
        let (pose, shape) = (Pose::new(area.at, area.facing), area.shape());
        let near: Vec<_> = self.taken.iter().filter(|it| it.is_within(&shape, 1.0)).collect();
        let covers = |x: i32, y: i32| {
            let square = block(pose, size, [x / 2 * 2, y / 2 * 2], [2, 2]);
            shape.distance_to(square.centre()) <= 0.0 && !near.iter().any(|it| it.overlaps(&square))
        };
        let model = patch(look, size, covers);
        let plates = model.pieces.iter().filter(|it| it.at[2] == 0);
        self.taken.extend(
            plates.map(|it| block(pose, size, [it.at[0], it.at[1]], [it.size[0], it.size[1]])),
        );
        if !model.pieces.is_empty() {
            self.list(Subject::Area(name.clone()), model, (pose, 0));
        }
    }

    /// Stands things in a row outside a side's edge, beyond any terrain that sticks out there.
    fn line_up(&mut self, field: &Field, side: Side, things: Vec<(Subject, Model)>) {
        let (edge, outwards, facing) = match side {
            Side::Red => (0.0, -1.0, Facing::new(0)),
            Side::Blue => (field.depth, 1.0, Facing::new(180)),
        };
        let mut left = 0.0;
        for (subject, model) in things {
            let width = f64::from(model.size[0]) / STUDS_AN_INCH;
            let mut at = Point::new(left + width / 2.0, edge + outwards * (1.0 + ELBOW_ROOM));
            while self.others(&outline(&model, Pose::new(at, facing))) > 0 {
                at.y += outwards * ELBOW_ROOM;
            }
            self.add(subject, model, Pose::new(at, facing), 0);
            left += width + ELBOW_ROOM;
        }
    }
}

fn check_size(field: &Field) -> Result<(), Vec<Problem>> {
    let sizes =
        field.walls.iter().map(|it| [it.width, it.depth]).chain(field.areas.iter().map(size_of));
    // Nothing is built narrower than an inch.
    let terrain: f64 = sizes.map(|[a, b]| a.max(1.0) * b.max(1.0)).sum();
    if terrain <= MOST_TERRAIN {
        return Ok(());
    }
    let args = Args::new().number("found", terrain.ceil()).number("most", MOST_TERRAIN);
    Err(vec![Problem::new("too-much-to-build", &args)])
}

fn size_of(area: &Area) -> [Inches; 2] {
    [area.width, area.depth].map(|it| area.radius.map(|it| 2.0 * it).or(it).unwrap_or(0.0))
}

/// Masonry is built with its longer side along x.
fn lengthwise(pose: Pose, [width, depth]: [Inches; 2]) -> Pose {
    Pose::new(pose.at, pose.facing.turned(if depth > width { 90 } else { 0 }))
}

fn inches([x, y]: [i32; 2]) -> Point {
    Point::new(x.into(), y.into()) / STUDS_AN_INCH
}

fn outline(model: &Model, pose: Pose) -> Shape {
    Shape::Block(pose, inches(model.size) / 2.0)
}

/// So many studs from a corner of a model, which is `whole` studs each way about `pose`.
fn block(pose: Pose, whole: [i32; 2], corner: [i32; 2], size: [i32; 2]) -> Shape {
    let half = inches(size) / 2.0;
    Shape::Block(pose.shifted(inches(corner) + half - inches(whole) / 2.0), half)
}

/// Where a flag's foot grips a wall's studs, as near a point as the battlements let it.
fn on_studs(wall: Pose, size: [i32; 2], near: Point) -> Pose {
    let local = (wall.local(near) + inches(size) / 2.0) * STUDS_AN_INCH;
    let corner = [0, 1]
        .map(|it| (local[it].round() as i32 - FLAG_FOOT / 2).clamp(1, size[it] - 1 - FLAG_FOOT));
    Pose::new(block(wall, size, corner, [FLAG_FOOT; 2]).centre(), wall.facing)
}

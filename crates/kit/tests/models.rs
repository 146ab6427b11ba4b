//! The models can be built, stand clear of each other, and are the same in every file.

use std::collections::{BTreeMap, BTreeSet};

use brick_files::{Scenario, Start, builtin};
use brick_kit::{Format, Layout, Model, Piece, STUDS_AN_INCH, Subject};
use brick_rules::{Point, Shape};
use brick_text::Lang;

/// Things at odd angles, in each other's way, over the edge, tiny, and of every look.
const JUMBLE: &str = r#"
name = "!x\n0 FILE evil.ldr"
objectives = [[10, 12], [10.4, 12], [12.9, 10.2], [20, 12], [20.2, 12], [0, 0], [30, 12]]
walls = [{ at = [10, 12], width = 3.1, depth = 7.4, facing = 30 }, { at = [30, 12], width = 8, depth = 7 }]
areas = [
  { kind = "gate", at = [14, 12], width = 6, depth = 1 },
  { kind = "gate", at = [20, 18], width = 0.5, depth = 4.5, facing = 10 },
  { kind = "wood", at = [18, 12], radius = 5 },
  { kind = "rocks", at = [21, 11], width = 7, depth = 3, facing = 70 },
  { kind = "hill", at = [2, 0], radius = 4 },
  { kind = "shrine", at = [5, 19], radius = 2 },
  { kind = "marsh", at = [30, 20], radius = 2 },
  { kind = "rough", at = [25, 5], radius = 2 },
  { kind = "rough", at = [15, 5], radius = 0.1 },
]
[terrain]
gate = { name = "Gate", look = "gate" }
rocks = { name = "Rocks", look = "rocks" }
hill = { name = "Hill", look = "hill" }
shrine = { name = "Shrine", look = "shrine" }
marsh = { name = "Marsh", look = "marsh" }
rough = { name = "Rough" }
"#;

fn layout_of(scenario: &Scenario) -> Result<Layout, Vec<brick_text::Problem>> {
    let crown = builtin().army("crown").unwrap();
    Layout::of(&Start::pair(&builtin().rules, scenario, [crown; 2]).unwrap())
}

fn written(text: &str) -> Scenario {
    Scenario::read(format!("format = 1\n{text}").as_bytes(), &builtin().rules).unwrap()
}

fn layouts() -> Vec<Layout> {
    let dealt = (0..6)
        .map(|it| builtin().scenario_or_deal(&format!("surprise-{it}")).unwrap().into_owned());
    let all =
        builtin().scenarios.iter().map(|it| it.1.clone()).chain(dealt).chain([written(JUMBLE)]);
    all.map(|it| layout_of(&it).unwrap()).collect()
}

fn share(a: &Piece, b: &Piece, axes: &[usize]) -> bool {
    axes.iter().all(|&it| a.at[it] < b.at[it] + b.size[it] && b.at[it] < a.at[it] + a.size[it])
}

fn rests_on(upper: &Piece, lower: &Piece) -> bool {
    upper.at[2] == lower.at[2] + lower.size[2] && share(upper, lower, &[0, 1])
}

/// How many things it falls into when it is picked up. Nothing may overlap or float.
fn lumps(Model { size, pieces }: &Model) -> usize {
    for (index, it) in pieces.iter().enumerate() {
        it.part().ldraw();
        assert!(
            [0, 1]
                .iter()
                .all(|&axis| it.at[axis] >= 0 && it.at[axis] + it.size[axis] <= size[axis])
        );
        assert!(
            !pieces[..index].iter().any(|other| share(it, other, &[0, 1, 2])),
            "{size:?} {it:?}"
        );
        assert!(it.at[2] == 0 || pieces.iter().any(|other| rests_on(it, other)), "{size:?} {it:?}");
    }
    let (mut loose, mut count) = (pieces.clone(), 0);
    while let Some(first) = loose.pop() {
        let mut held = vec![first];
        while let Some(it) = held.pop() {
            held.extend(loose.extract_if(.., |other| rests_on(&it, other) || rests_on(other, &it)));
        }
        count += 1;
    }
    count
}

#[test]
fn every_model_holds_together() {
    for build in layouts().iter().flat_map(|it| &it.builds) {
        let lumps = lumps(&build.model);
        match build.subject {
            Subject::Area(_) => {}
            Subject::Gate => assert_eq!(lumps, 4, "two posts and two leaves"),
            _ => assert_eq!(lumps, 1, "{:?} {:?}", build.subject, build.model.size),
        }
    }
}

#[test]
fn a_wall_or_a_gate_of_any_size_holds_together() {
    let inches = |studs: i32| f64::from(studs) / STUDS_AN_INCH;
    for (long, short) in
        (6..=25).flat_map(|long| (6..=long.min(19)).map(move |short| (long, short)))
    {
        let [width, depth] = [long, short].map(inches);
        let layout = layout_of(&written(&format!(
            "name = 'A'\nwalls = [{{ at = [9, 12], width = {width}, depth = {depth} }}]
             areas = [{{ kind = 'gate', at = [25, 12], width = {width}, depth = 1 }}]
             terrain.gate = {{ name = 'Gate', look = 'gate' }}"
        )));
        let builds = layout.unwrap().builds;
        assert_eq!(builds[0].model.size, [long, short]);
        assert_eq!([lumps(&builds[0].model), lumps(&builds[1].model)], [1, 4], "{long} by {short}");
    }
}

#[test]
fn nothing_on_the_table_runs_into_another_thing_or_hangs_in_the_air() {
    for layout in layouts() {
        let mut all = Vec::new();
        for build in &layout.builds {
            let inches = |[x, y]: [i32; 2]| Point::new(x.into(), y.into()) / STUDS_AN_INCH;
            for (&(pose, foot), it) in
                build.places.iter().flat_map(|at| build.model.pieces.iter().map(move |it| (at, it)))
            {
                let half = inches([it.size[0], it.size[1]]) / 2.0;
                let middle = inches([it.at[0], it.at[1]]) + half - inches(build.model.size) / 2.0;
                all.push((
                    Shape::Block(pose.shifted(middle), half),
                    foot + it.at[2],
                    foot + it.at[2] + it.size[2],
                ));
            }
        }
        for (index, (shape, foot, top)) in all.iter().enumerate() {
            let mut level = all[..index].iter().filter(|it| it.1 < *top && *foot < it.2);
            assert!(!level.any(|it| it.0.overlaps(shape)), "{}: {shape:?}", layout.title.en);
            assert!(*foot == 0 || all.iter().any(|it| it.2 == *foot && it.0.overlaps(shape)));
        }
    }
}

#[test]
fn it_has_a_tray_for_every_unit_and_every_flag_of_the_map() {
    let layout = layout_of(&written(JUMBLE)).unwrap();
    let count = |of: fn(&Subject) -> bool| -> usize {
        layout.builds.iter().filter(|it| of(&it.subject)).map(|it| it.places.len()).sum()
    };
    assert_eq!(
        count(|it| matches!(it, Subject::Tray(_))),
        2 * builtin().army("crown").unwrap().units().len()
    );
    assert_eq!([count(|it| *it == Subject::Flag), count(|it| *it == Subject::Gate)], [7, 2]);
}

type Counts = BTreeMap<(String, String), usize>;

/// By LDraw's part and colour, with each submodel as often as the table uses it.
fn in_model(model: &str) -> Counts {
    let files: Vec<_> = model.split("0 NOFILE\r\n").filter(|it| !it.is_empty()).collect();
    let used = |file: &str| -> Vec<Vec<String>> {
        let lines = file.lines().filter(|it| it.starts_with("1 "));
        lines.map(|it| it.split(' ').map(String::from).collect()).collect()
    };
    let starts = model.lines().filter(|it| it.starts_with("0 FILE "));
    assert_eq!(starts.collect::<BTreeSet<_>>().len(), files.len());
    let mut counts = Counts::new();
    for copy in used(files[0]) {
        let file = files.iter().find(|it| it.starts_with(&format!("0 FILE {}\r\n", copy[14])));
        for line in used(file.unwrap()) {
            assert_eq!(line.len(), 15);
            *counts.entry((line[14].replace(".dat", ""), line[1].clone())).or_default() += 1;
        }
    }
    counts
}

#[test]
fn the_model_the_wanted_list_and_the_table_agree() {
    for layout in layouts() {
        let [model, list, table] =
            [Format::Mpd, Format::Xml, Format::Csv].map(|it| layout.write(it, Lang::En).unwrap());
        let rows: Vec<Vec<_>> = table.lines().skip(1).map(|it| it.split(',').collect()).collect();
        let in_table = |part: usize| -> Counts {
            rows.iter()
                .map(|it| ((it[part].into(), it[part + 1].into()), it[2].parse().unwrap()))
                .collect()
        };
        assert_eq!(in_model(&model), in_table(3));

        assert!(list.starts_with("<INVENTORY>"), "BrickLink refuses a declaration");
        let list = roxmltree::Document::parse(&list).unwrap();
        let wanted = list.descendants().filter(|it| it.has_tag_name("ITEM")).map(|item| {
            let of = |tag| item.children().find(|it| it.has_tag_name(tag)).unwrap().text().unwrap();
            ((of("ITEMID").into(), of("COLOR").into()), of("MINQTY").parse().unwrap())
        });
        assert_eq!(wanted.collect::<Counts>(), in_table(5));
    }
}

#[test]
fn each_catalogue_gets_its_own_numbers() {
    let table = Layout::of(&Start::standard()).unwrap().write(Format::Csv, Lang::Ru).unwrap();
    assert!(table.contains("Круглая пластина 1×1;белый;3;6141;15;4073;1\r\n"), "{table}");
}

#[test]
fn terrain_past_the_limit_is_refused() {
    let vast = "name = 'A'\ntable = { width = 900, depth = 900 }\nwalls = [{ at = [450, 450], width = 800, depth = 800 }]";
    assert_eq!(layout_of(&written(vast)).unwrap_err()[0].code, "too-much-to-build");
}

//! Keeps the client's types, and its measures of stands, in step with the server's.

use std::collections::BTreeMap;
use std::path::Path;

use brick_rules::{BASE_RADIUS, Face, MOST_STEADY, Place, Post, TRAY_HALF};
use brick_text::{Measure, code};
use serde_json::json;
use ts_rs::{Config, TS, TypeVisitor};

/// Every named type reached, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_none() || self.0.contains_key(&T::ident(&config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        self.0.insert(T::ident(&config), declaration);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_clients_types_are_current() {
    let mut types = Declarations::default();
    brick_game::visit_types(&mut types);
    types.visit::<crate::room::Join>();
    types.visit::<crate::room::Consent>();
    types.visit::<crate::battles::LostSeat>();
    types.visit::<crate::battles::AllBattlesWanted>();
    types.visit::<crate::battles::AllBattles>();
    types.visit::<crate::battles::MyBattlesWanted>();
    types.visit::<crate::store::Belonging>();
    types.visit::<crate::http::Reach>();
    types.visit::<brick_club::NewEvent>();
    types.visit::<brick_club::Command>();
    types.visit::<brick_club::EventView>();
    types.visit::<crate::club::Registration>();
    types.visit::<crate::club::Obeyed>();
    types.visit::<crate::store::ListedEvent>();
    let fields = brick_files::profile_fields();
    let fields =
        fields.map(|(key, holds)| format!("  {},\n", json!({ "key": key, "holds": holds })));
    let fields =
        format!("export const PROFILE_FIELDS = [\n{}] as const;\n", String::from_iter(fields));
    types.0.insert("PROFILE_FIELDS".into(), fields);
    // The client's `api` words its own refusals, so `i18n` must not need it in turn.
    let words = ["Lang", "Measure", "Text"].map(|name| types.0.remove(name).unwrap());
    let per_inch =
        [Measure::Inches, Measure::Cm, Measure::Studs].map(|it| (code(it), it.per_inch()));
    let per_inch = format!("export const PER_INCH = {};\n", json!(BTreeMap::from(per_inch)));
    check("i18n/types.ts", words.into_iter().chain([per_inch]));
    let import =
        "import type { Lang, Measure, Text } from '../i18n/types';\nexport type { Lang, Text };\n";
    check("api/types.ts", [import.to_owned()].into_iter().chain(types.0.into_values()));
}

/// The client draws a file before the engine has judged it, so it needs these at once.
#[test]
fn the_clients_stands_are_current() {
    let places = Place::ALL.map(|it| format!("  {}: {},\n", json!(it), it.offset())).concat();
    let post =
        |face| format!("  {}: {},\n", json!(face), Post { face, gap: 0.0 }.offset(BASE_RADIUS));
    let posts = Face::ALL.map(post).concat();
    let shift = |face| {
        let at = |radius| Post { face, gap: 0.0 }.offset(radius);
        format!("  {}: {},\n", json!(face), at(1.0) - at(0.0))
    };
    let shifts = Face::ALL.map(shift).concat();
    let lines = [
        "import type { Face, Place } from './types';".to_owned(),
        format!("export const TRAY_HALF = {TRAY_HALF};"),
        format!("export const BASE_RADIUS = {BASE_RADIUS};"),
        format!("export const MOST_STEADY = {MOST_STEADY};"),
        "/** To the right of a tray's centre, and ahead of it. */\n\
         type Offset = [number, number];"
            .to_owned(),
        format!("export const PLACES: Record<Place, Offset> = {{\n{places}}};"),
        format!("export const POSTS: Record<Face, Offset> = {{\n{posts}}};"),
        format!(
            "/** How a post shifts with each inch that its base's radius grows. */\n\
             export const POST_SHIFTS: Record<Face, Offset> = {{\n{shifts}}};"
        ),
    ];
    check("api/stands.ts", lines.map(|it| it + "\n"));
}

fn check(file: &str, parts: impl IntoIterator<Item = String>) {
    let head =
        "// Generated from the Rust types: UPDATE=1 cargo test --workspace --lib typescript\n";
    let all = [head.to_owned()].into_iter().chain(parts).collect::<Vec<_>>().join("\n");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src").join(file);
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, &all).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(kept == all, "web/src/{file} is stale. {head}");
}

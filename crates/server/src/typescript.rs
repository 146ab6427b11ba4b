//! Keeps the client's types in step with the server's.

use std::collections::BTreeMap;
use std::path::Path;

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
    types.visit::<crate::http::Reach>();
    // The client's `api` words its own refusals, so `i18n` must not need it in turn.
    let words = ["Lang", "Text"].map(|name| types.0.remove(name).unwrap());
    check("i18n/types.ts", words);
    let import = "import type { Lang, Text } from '../i18n/types';\nexport type { Lang, Text };\n";
    check("api/types.ts", [import.to_owned()].into_iter().chain(types.0.into_values()));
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

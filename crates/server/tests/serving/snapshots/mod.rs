//! Every route and socket message, held to `tests/snapshots`. `UPDATE=1` rewrites `client.txt`, but
//! only ever adds to `promised.txt`.

mod shapes;
mod tour;

use std::collections::BTreeSet;
use std::fs;

use crate::support::*;
use shapes::Shapes;

const ROUTES: &str = include_str!("../../../src/http/routes.rs");
const PROTOCOL: &str = include_str!("../../../../game/src/protocol.rs");

/// How the lines begin that are on the socket only for the embedded client.
const NOT_PROMISED: &[&str] = &[
    "request options",
    "request point",
    "request suppose",
    "request threats",
    "request fighters",
    "request summary",
    "request differences",
    "answer options",
    "answer verdict",
    "answer threats",
    "answer fighters",
    "answer summary",
    "answer differences",
    "<attack>",
    "<glossary>",
    "<plan>",
    "<now> .aimed",
    "<now> .flights",
    "<now> .lesson",
    "<now> .thinking",
    "<now> .to_act",
    "<beat> .airborne",
    "<beat> .deed",
    "<beat> .line",
    "<brief> .pictures",
    "<brief> .lore",
    "<brief> .event",
    "<brief> .mission",
    "<brief> .profiles[].look",
    "<scene> .figures[].radius",
    "<scene> .standing.enchanted",
    "<scene> .standing.gates",
    "<scene> .standing.goals",
    "<scene> .units[].leash",
    "GET /api/catalog .armies[].units",
    "GET /api/catalog .scenarios[].about",
];

#[test]
fn every_route_and_message_keeps_its_shape() {
    let host = Host::on(&test_file("samples/version-1.sqlite"));
    let shapes = tour::everything(&host);
    let (promised, own) = ROUTES.split_once("fn for_the_client").unwrap();
    let (promised, mut own) = (calls(&host, promised), calls(&host, own));
    own.extend(brick_game::TOOLS.iter().map(|(path, _)| format!("POST /api/{path}")));
    let mut all = [promised, own.clone(), variants("Request", "request")].concat();
    all.extend([variants("Answer", "answer"), variants("Notice", "notice")].concat());
    all.retain(|label| !shapes.has(label));
    assert!(all.is_empty(), "the tour must visit {all:?}");

    let is_own = |line: &&String| {
        let on =
            |call: &String| line.strip_prefix(call).is_some_and(|it| it.starts_with([' ', ':']));
        own.iter().any(on) || NOT_PROMISED.iter().any(|it| line.starts_with(it))
    };
    let (own, promised): (Vec<_>, Vec<_>) = shapes.lines().partition(is_own);
    compare("client.txt", &own, false);
    compare("promised.txt", &promised, true);
}

/// The method and path of each route in some source, the methods as the server lists them.
fn calls(host: &Host, source: &str) -> Vec<String> {
    let paths = source.split(".route(").skip(1).map(|it| it.split('"').nth(1).unwrap());
    let calls = paths.flat_map(|path| {
        let refused = host.request(&format!("TRACE {}", path.replace(['{', '}'], "")), &[], "");
        let methods = refused.header("allow").unwrap().split(',').filter(|it| *it != "HEAD");
        methods.map(|method| format!("{method} {path}")).collect::<Vec<_>>()
    });
    let calls: Vec<_> = calls.collect();
    assert!(!calls.is_empty());
    calls
}

/// The variants of one of the protocol's enums, each after a label.
fn variants(name: &str, label: &str) -> Vec<String> {
    let body = PROTOCOL.split_once(&format!("enum {name} {{")).unwrap().1;
    let lines = body.lines().take_while(|line| *line != "}");
    let names = lines.filter_map(|it| it.strip_prefix("    ")?.split([' ', '(', ',']).next());
    let names = names.filter(|it| it.starts_with(char::is_uppercase));
    // It keeps the name that it was released under.
    names
        .map(|it| format!("{label} {}", it.replace("Attendance", "company").to_lowercase()))
        .collect()
}

fn compare(file: &str, found: &[&String], for_ever: bool) {
    let path = test_file(&format!("snapshots/{file}"));
    let text = fs::read_to_string(&path).unwrap();
    let found: BTreeSet<&str> = found.iter().map(|it| it.as_str()).collect();
    let mut kept: BTreeSet<&str> = text.lines().collect();
    if std::env::var_os("UPDATE").is_some() {
        kept.retain(|_| for_ever);
        kept.extend(&found);
        fs::write(path, kept.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    let (gone, new) = (&kept - &found, &found - &kept);
    assert!(gone.is_empty() && new.is_empty(), "{file}: gone {gone:#?}, new {new:#?}");
}

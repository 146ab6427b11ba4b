//! `profiles` and `schema`.

use serde_json::json;

use crate::support::*;

#[test]
fn an_exported_table_imports_as_a_ruleset_that_plays_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for (name, lang) in [("a.csv", "ru"), ("b.XLSX", "en")] {
        let table = folder.path().join(name);
        let table = table.to_str().unwrap();
        assert_has(&page(&["profiles", "export", table], lang), &[name]);
        let rules = Scratch::of(&run(&["profiles", "import", table, "--alone"]).out);
        let check = json(&["army", "check", "crown", "--rules", rules.path()]);
        assert_eq!(check, (0, json(&["army", "check", "crown"]).1));
    }
    let csv = std::fs::read_to_string(folder.path().join("a.csv")).unwrap();
    assert_has(&csv, &["Роль;Скорость", "Мечник;swordsman;воин;4"]);
}

#[test]
fn an_import_is_laid_over_the_ruleset_unless_it_is_wanted_alone() {
    let table = Scratch::of("Имя;Скорость\nБес;2,5");
    let rules = Scratch::of("format = 1\nchapter.rear_bonus = 5\nprofiles.elf = {}");
    let imp = json!({ "name": "Бес", "speed": 2.5 });
    let over = json(&["profiles", "import", table.path(), "--rules", rules.path()]).1;
    assert_eq!(over["profiles"], json!({ "elf": {}, "бес": imp }));
    assert_eq!(over["chapter"]["rear_bonus"], 5);
    let alone = json(&["profiles", "import", table.path(), "--alone"]);
    assert_eq!(alone, (0, json!({ "format": 1, "profiles": { "бес": imp } })));
}

#[test]
fn a_named_encoding_serves_the_files_that_need_it_and_spoils_no_other() {
    let (table, army) = (Scratch::of(""), Scratch::of(""));
    std::fs::write(table.path(), b"Name;Cost\n\xc1\xe5\xf1;8").unwrap();
    let rules = Scratch::of("format = 1\nprofiles.elf.name = 'Эльф'");
    let import = ["profiles", "import", table.path(), "--rules", rules.path()];
    assert_eq!(json(&import).1["errors"][0]["code"], "unknown-encoding");
    let read = json(&[&import[..], &["--encoding", "windows-1251"]].concat()).1;
    let expected = json!({ "elf": { "name": "Эльф" }, "бес": { "name": "Бес", "points": 8 } });
    assert_eq!(read["profiles"], expected);

    let file = b"format = 1\nname = 'W\xe4chter'\nunits = [{ front = ['archer', 'archer'] }]";
    std::fs::write(army.path(), file).unwrap();
    assert_has(&page(&["army", "check", army.path(), "--encoding", "cp1252"], "en"), &["Wächter"]);
    let unknown = run(&["army", "check", army.path(), "--encoding", "runes"]);
    assert_eq!(unknown.status, 2);
    assert_has(&unknown.err, &["runes", "windows-1251"]);
}

#[test]
fn what_an_import_passes_over_is_said_beside_the_answer() {
    let table = Scratch::of("Name,Cost,Painted\nInfantry\nLevy,8,yes");
    let done = run(&["profiles", "import", table.path(), "--alone"]);
    assert_eq!(done.out, "format = 1\n\n[profiles.levy]\nname = \"Levy\"\npoints = 8\n");
    assert_has(&done.err, &[":1: Column C, “Painted”", ":2: “Infantry”"]);
}

#[test]
fn an_export_writes_over_a_file_only_when_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.csv");
    std::fs::write(&path, "name,sped\na,1").unwrap();
    let table = path.to_str().unwrap();
    let refusal = |args: &[&str]| json(args).1["errors"][0]["code"].clone();
    assert_eq!(refusal(&["profiles", "export", table]), "file-exists");
    assert_eq!(refusal(&["profiles", "import", table]), "unknown-heading");
    assert_eq!(refusal(&["profiles", "export", "mine.toml"]), "not-a-table-name");
    assert_eq!(json(&["profiles", "export", table, "--force"]).0, 0);
    assert_eq!(json(&["profiles", "import", table]).0, 0);
}

#[test]
fn each_schema_is_printed_by_its_name() {
    for kind in ["ruleset", "army", "scenario", "position", "record"] {
        let (status, schema) = json(&["schema", kind]);
        assert_eq!(
            (status, &schema["title"]),
            (0, &json!(format!("Brick Conquest {kind}, format 1")))
        );
    }
    assert_eq!(run(&["schema", "castle"]).status, 2);
}

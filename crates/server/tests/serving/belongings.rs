//! The owner's own files and progress, in the database.

use crate::support::*;

#[test]
fn a_change_replaces_only_the_revision_that_its_sender_saw() {
    let host = Host::new();
    for (value, seen, kept, revision) in [
        (json!("first"), 0, json!("first"), 1),
        (json!("unaware"), 0, json!("first"), 1),
        (json!("second"), 1, json!("second"), 2),
        (json!(null), 1, json!("second"), 2),
        (json!(null), 2, json!(null), 3),
        (json!("from a browser that slept"), 2, json!(null), 3),
    ] {
        let found = host.belongings(&json!([["army", "a", value, seen]]));
        assert_eq!(found, json!([["army", "a", kept, revision]]));
    }
}

#[test]
fn they_outlast_a_restart_and_go_into_a_backup_and_a_salvage_with_no_battle() {
    let mut host = Host::new();
    let kept = host.belongings(&json!([["army", "z", "Ёжик", 0], ["lesson", "box", "passed", 0]]));
    let copies = ["backup", "salvage"].map(|it| host.folder.path().join(it));
    host.data().backup(&copies[0]).unwrap();
    host.stop();
    assert_eq!(host.data().salvage(&copies[1]).unwrap().belongings, 2);
    host.restart();
    for host in [&host, &Host::on(&copies[0]), &Host::on(&copies[1])] {
        assert_eq!(host.belongings(&json!([])), kept);
    }
}

#[test]
fn only_the_owner_reads_or_changes_them() {
    let host = Host::new();
    let change = json!([{"kind": "army", "id": "a", "value": "x", "revision": 0}]);
    for body in [json!([]), change] {
        host.request("POST /api/belongings", &[], &body.to_string()).is_refused(403, "owner-only");
    }
    assert_eq!(host.belongings(&json!([])), json!([]));
}

#[test]
fn what_would_pass_for_damage_is_refused_with_all_that_came_with_it() {
    let host = Host::new();
    let change = |id: &str, value| json!({"kind": "army", "id": id, "value": value, "revision": 0});
    for bad in [change("a", "\0"), change("\0", "x"), change(&"a".repeat(200), "x")] {
        let changes = json!([change("sound", "x"), bad]);
        host.as_owner("POST /api/belongings", &changes).is_refused(400, "bad-belonging");
    }
    assert_eq!(host.belongings(&json!([])), json!([]));
}

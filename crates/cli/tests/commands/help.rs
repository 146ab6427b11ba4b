//! `--help` and its examples, `--version`, and completions.

use std::collections::BTreeSet;

use crate::support::*;
use crate::workdir::Workdir;

#[test]
fn every_command_has_help_in_both_languages_with_examples_that_run() {
    let mut examples = BTreeSet::new();
    for (path, _) in every_command() {
        let args = [words(&path), vec!["--help"]].concat();
        let (english, russian) = (page(&args, "en"), page(&args, "ru"));
        assert_has(&english, &["Usage: brick-conquest", "Options:", "Examples:"]);
        assert_has(&russian, &["Вызов: brick-conquest", "Параметры:", "Примеры:"]);
        assert!(!russian.contains("default") && !russian.contains("Print"), "{russian}");
        let own = english.lines().filter_map(|it| it.strip_prefix(" brick-conquest"));
        let own: Vec<_> = own.map(str::to_owned).collect();
        assert!(!own.is_empty(), "`{path}` has no example");
        examples.extend(own);
    }
    for line in examples {
        Workdir::new().run(&line).unwrap_or_else(|why| panic!("the example `{line}` fails: {why}"));
    }
}

#[test]
fn the_version_is_the_packages() {
    let version = concat!("brick-conquest ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(page(&["--version"], "en"), version);
}

#[test]
fn each_shells_script_has_the_flags_and_their_descriptions_in_the_readers_language() {
    for shell in ["zsh", "fish", "PowerShell"] {
        assert_has(&page(&["completions", shell], "ru"), &["red-army", "Кто играет за красных"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_flags_and_choices() {
    let script = Scratch::of(&run(&["completions", "bash"]).out);
    for (typed, completed) in [
        ("tour", "tournament"),
        ("army ch", "check"),
        ("army check --sc", "--scenario"),
        ("simulate --red kn", "knight"),
    ] {
        let press_tab = format!(
            "source {}; COMP_WORDS=(brick-conquest {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             [[ $(complete -p brick-conquest) =~ -F\\ ([^ ]+) ]]
             ${{BASH_REMATCH[1]}} brick-conquest ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}
             echo ${{COMPREPLY[*]}}",
            script.path()
        );
        let Run { out, err, .. } =
            finish(std::process::Command::new("bash").args(["-c", &press_tab]));
        assert_eq!((out.trim(), err.as_str()), (completed, ""), "{typed}");
    }
}

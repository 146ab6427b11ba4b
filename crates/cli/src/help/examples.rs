//! The examples that end each command's help. The tests run them all.

use brick_text::{Lang, phrase};

/// Each one's arguments, and the `NAME` of its caption `cli-example-NAME`.
const EXAMPLES: &[(&str, &str)] = &[
    ("", "play"),
    ("serve --listen 0.0.0.0:8620", "home-network"),
    ("army print crown -o crown.html", "print"),
    ("compare --set chapter.rear_bonus=3", "compare-rule"),
    ("serve --open --listen 127.0.0.1:8621", "other-port"),
    ("judge position.toml --svg verdict.svg", "judge"),
    ("army check mine.toml --scenario standard", "check"),
    ("kit standard --blue-army horde --lengths cm -o kit.html", "kit"),
    ("kit first-game -o first.html", "first-game"),
    ("bricks assault -o assault.mpd", "bricks"),
    ("simulate --games 1000 --blue-army horde", "simulate"),
    ("simulate --red squire --blue random --report bots.html", "simulate-report"),
    ("compare --army crown --b-army mine.toml", "compare-army"),
    ("sweep profiles.archer.shot.range 8 16 --step 4", "sweep"),
    ("tournament --armies crown horde mine.toml", "tournament"),
    ("tournament --from 1000 -o b.json", "tournament-part"),
    ("merge a.json b.json --report both.html", "merge"),
    ("costs --rules mine.toml", "costs"),
    ("search --opponents crown -o best.toml", "search"),
    ("campaign simulate legends --bot squire --difficulty easy", "campaign"),
    ("replay battle.json", "replay"),
    ("profiles export profiles.xlsx", "export"),
    ("profiles import profiles.xlsx -o mine.toml", "import"),
    ("edition pack examples/edition -o ford.zip", "pack"),
    ("edition check ford.zip", "check-edition"),
    ("simulate --edition ford.zip --scenario king", "simulate-edition"),
    ("schema army -o army.schema.json", "schema"),
    ("backup copy.sqlite", "backup"),
    ("salvage saved", "salvage"),
    ("completions fish -o brick-conquest.fish", "completions"),
];

/// The program's own help has only so many of the first.
const FOREMOST: usize = 4;

/// Those of a command such as `army check`, or with `""` of the program.
pub fn of(command: &str, lang: Lang) -> String {
    let most = if command.is_empty() { FOREMOST } else { EXAMPLES.len() };
    let own = EXAMPLES.iter().filter(|(line, _)| line.starts_with(command)).take(most);
    let shown = own.map(|(line, name)| {
        let caption = phrase(&format!("cli-example-{name}"));
        format!("  # {}\n  brick-conquest {line}", caption.get(lang)).trim_end().to_owned()
    });
    shown.collect::<Vec<_>>().join("\n")
}

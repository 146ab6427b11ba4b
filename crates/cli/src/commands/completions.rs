//! `completions`: a script that teaches a shell the commands and their flags.

use serde_json::json;

use crate::arguments::Completions;
use crate::help;
use crate::output::Output;
use crate::refusal::Refused;

pub fn run(asked: &Completions, output: Output) -> Result<(), Refused> {
    let (mut program, mut script) = (help::command_line(output.lang), Vec::new());
    let name = program.get_name().to_owned();
    clap_complete::generate(asked.shell, &mut program, name, &mut script);
    // For bash, clap_complete 4.6 spells a name's hyphen in two ways, and so completes no flag.
    let script =
        String::from_utf8_lossy(&script).replace("brick__subcmd__conquest", "brick__conquest");
    let saved = output.save(&asked.to, &script, "cli-written");
    saved.unwrap_or_else(|| output.document(&json!({ "script": script }), &script))
}

//! Wrong usage, in the reader's language.

use brick_text::{Args, Problem, Text, phrase, say};
use clap::error::{ContextKind, Error, ErrorKind};

use crate::output::Output;

/// Says what is wrong with the command line, or lists the commands where one is missing.
pub fn explain(error: &Error, output: Output) {
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand && !output.json {
        error.print().ok();
    } else {
        let problem =
            Problem { code: "usage".into(), message: message(error), rule: None, line: None };
        output.refuse(&problem.into());
    }
}

fn message(error: &Error) -> Text {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|it| !it.is_empty());
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let choices = context(ContextKind::ValidValue);
    let flag = argument.as_deref().and_then(|it| it.split(' ').next()).unwrap_or_default();
    let id = match error.kind() {
        ErrorKind::InvalidValue if value.is_none() => "no-value",
        ErrorKind::InvalidValue => "choice",
        ErrorKind::ValueValidation if flag == "--listen" => "address",
        ErrorKind::ValueValidation if matches!(flag, "--public-url" | "--game-url") => "url",
        ErrorKind::ValueValidation if flag == "--encoding" => "encoding",
        ErrorKind::ValueValidation if flag == "--set" => "setting",
        ErrorKind::ValueValidation if matches!(flag, "<LOW>" | "<HIGH>" | "--step") => "decimal",
        ErrorKind::ValueValidation => "number",
        ErrorKind::UnknownArgument => "unknown-argument",
        ErrorKind::InvalidSubcommand => "unknown-command",
        ErrorKind::MissingRequiredArgument => "missing-argument",
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            "missing-command"
        }
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) != argument => "two-rulesets",
        ErrorKind::ArgumentConflict => "repeated",
        ErrorKind::TooManyValues => "takes-no-value",
        _ => "other",
    };
    let args = Args::new()
        .number("least", u8::from(!matches!(flag, "--seed" | "--from")))
        .word("argument", argument.or(context(ContextKind::InvalidSubcommand)).unwrap_or_default())
        .word("value", value.unwrap_or_default())
        .word("choices", choices.unwrap_or_default());
    let meant =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let advice = match meant.into_iter().find_map(context) {
        Some(word) => say("cli-usage-meant", &Args::new().word("word", word)),
        None => phrase("cli-usage-see-help"),
    };
    let fault = say(&format!("cli-usage-{id}"), &args);
    Text::each(|lang| format!("{} {}", fault.get(lang), advice.get(lang)))
}

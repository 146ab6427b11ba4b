//! `--help` in the reader's language.

mod examples;

use brick_text::{Args, Lang, phrase, say};
use clap::{Arg, ArgAction, Command, CommandFactory};

use crate::arguments::Arguments;

/// The command line with every description, heading and example filled in.
pub fn command_line(lang: Lang) -> Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let program = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .disable_help_subcommand(true);
    describe(program, "", lang)
}

fn words(id: &str, lang: Lang) -> String {
    phrase(id).get(lang).to_owned()
}

/// `path` is what is typed after the program's name to reach the command.
fn describe(command: Command, path: &str, lang: Lang) -> Command {
    let style = *command.get_styles().get_header();
    let heading = |id| format!("{style}{}{style:#}", words(id, lang));
    let mut ending = format!("{}\n{}", heading("cli-help-examples"), examples::of(path, lang));
    if path.is_empty() {
        ending = format!("{ending}\n\n{}", words("cli-help-status", lang));
    }
    let name = if ["edition ", "campaign "].iter().any(|it| path.starts_with(it)) {
        &path.replace(' ', "-")
    } else {
        command.get_name()
    };
    let about = words(&format!("cli-about-{name}"), lang);
    command
        .about(about)
        .help_template(format!(
            "{{about-with-newline}}\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            heading("cli-help-usage")
        ))
        .after_help(ending)
        .subcommand_help_heading(words("cli-help-commands", lang))
        .mut_args(|arg| describe_argument(arg, lang))
        .mut_subcommands(|inner| {
            let path = format!("{path} {}", inner.get_name());
            describe(inner, path.trim_start(), lang)
        })
}

fn describe_argument(arg: Arg, lang: Lang) -> Arg {
    let mut help = words(&format!("cli-help-{}", arg.get_id().as_str().replace('_', "-")), lang);
    // Clap's own notes on choices and defaults are English only.
    let takes_value = arg.get_action().takes_values();
    let choices = arg.get_possible_values();
    if takes_value && !choices.is_empty() && arg.get_id() != "lang" {
        let names: Vec<_> = choices.iter().map(|it| it.get_name()).collect();
        help = format!("{help}: {}", names.join(", "));
    }
    if let [default] = arg.get_default_values() {
        let args = Args::new().word("help", help).word("value", default.to_string_lossy());
        help = say("cli-help-default", &args).get(lang).to_owned();
    }
    let heading = if arg.is_positional() { "cli-help-arguments" } else { "cli-help-options" };
    let order = if arg.is_global_set() || arg.get_id() == "version" {
        100
    } else {
        arg.get_display_order()
    };
    arg.help(help)
        .help_heading(words(heading, lang))
        .display_order(order)
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}

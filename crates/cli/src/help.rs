//! `--help` in the reader's language.

use brick_text::{Args, Lang, say};
use clap::{Arg, ArgAction, Command};

/// The command line with every description and heading filled in.
pub fn worded(command: Command, lang: Lang) -> Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .disable_help_subcommand(true);
    describe(command, lang).after_help(phrase("cli-help-after", lang))
}

fn phrase(id: &str, lang: Lang) -> String {
    say(id, &Args::new()).get(lang).to_owned()
}

fn describe(command: Command, lang: Lang) -> Command {
    let about = phrase(&format!("cli-about-{}", command.get_name()), lang);
    let usage = phrase("cli-help-usage", lang);
    let heading = *command.get_styles().get_usage();
    command
        .about(about)
        .help_template(format!(
            "{{about-with-newline}}\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(phrase("cli-help-commands", lang))
        .mut_args(|arg| describe_argument(arg, lang))
        .mut_subcommands(|command| describe(command, lang))
}

fn describe_argument(arg: Arg, lang: Lang) -> Arg {
    let mut help = phrase(&format!("cli-help-{}", arg.get_id().as_str().replace('_', "-")), lang);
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
        .help_heading(phrase(heading, lang))
        .display_order(order)
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value)
}

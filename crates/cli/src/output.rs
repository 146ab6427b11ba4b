//! Where answers and refusals go, and in what form.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use brick_rules::Rule;
use brick_text::{Args, Lang, Problem, Text, phrase, say};
use console::Style;
use serde::Serialize;

use crate::arguments::Destination;
use crate::page::{Page, printable, rule_label};
use crate::refusal::Refused;
use crate::save::{Target, written};

#[derive(Serialize)]
struct Errors<'a> {
    errors: Vec<Fault<'a>>,
}

#[derive(Serialize)]
struct Fault<'a> {
    code: &'a str,
    message: &'a str,
    line: Option<usize>,
    rule: Option<Rule>,
    file: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Output {
    pub lang: Lang,
    pub json: bool,
}

impl Output {
    /// Finds `--lang` and `--json` even in a command line that does not parse.
    pub fn asked_for(given: &[OsString]) -> Self {
        let words = given.iter().skip(1).map(|it| it.to_string_lossy());
        let words: Vec<_> = words.take_while(|it| it != "--").collect();
        let asked = words.iter().enumerate().rev().find_map(|(index, word)| match word.as_ref() {
            "--lang" => words.get(index + 1).map(ToString::to_string),
            word => word.strip_prefix("--lang=").map(str::to_owned),
        });
        let named = |tag: String| {
            let code = tag.split(['-', '_', '.']).next()?;
            Lang::BOTH.into_iter().find(|lang| code.eq_ignore_ascii_case(lang.code()))
        };
        let lang = asked.into_iter().chain(sys_locale::get_locale()).find_map(named);
        Self { lang: lang.unwrap_or(Lang::En), json: words.iter().any(|it| it == "--json") }
    }

    /// Prints a command's answer as JSON, or as the page that `write` makes.
    pub fn answer(
        self,
        json: &impl Serialize,
        write: impl FnOnce(&mut Page),
    ) -> Result<(), Refused> {
        if self.json {
            return print_json(json);
        }
        let mut page = Page::new(self.lang);
        write(&mut page);
        print(&page.finish())
    }

    /// Prints an answer as JSON, or as the content of a file.
    pub fn document(self, json: &impl Serialize, content: &str) -> Result<(), Refused> {
        if self.json { print_json(json) } else { print(content) }
    }

    /// Writes a document if a file is named for it, and answers with the message `id`, which has a
    /// `$file`. With no file named there is no outcome.
    pub fn save(self, to: &Destination, content: &str, id: &str) -> Option<Result<(), Refused>> {
        let name = to.document.as_deref()?;
        let file = name.display().to_string();
        Some(Target::at(name, to.force).and_then(|target| target.write(content)).and_then(|()| {
            self.answer(&serde_json::json!({ "file": file }), |page| {
                page.line(say(id, &Args::new().word("file", &file)));
            })
        }))
    }

    /// A remark beside the answer, on standard error.
    pub fn note(self, text: &Text) {
        writeln!(io::stderr(), "{}", printable(text.get(self.lang))).ok();
    }

    /// The same about a place in a file, in the form that editors can follow.
    pub fn note_on(self, file: &Path, Problem { message, line, .. }: &Problem) {
        let line = line.map(|it| format!(":{it}")).unwrap_or_default();
        self.note(&Text::each(|lang| format!("{}{line}: {}", file.display(), message.get(lang))));
    }

    /// Writes a file besides the answer, and tells a person so by a message that has a `$file`.
    pub fn save_besides(self, target: &Target, content: &str, id: &str) -> Result<(), Refused> {
        target.write(content)?;
        if !self.json {
            self.note(&say(id, &Args::new().word("file", target.name.display().to_string())));
        }
        Ok(())
    }

    pub fn refuse(self, Refused { faults, answered }: &Refused) {
        let faults = faults.iter().map(|(file, Problem { code, message, rule, line })| Fault {
            code,
            message: message.get(self.lang),
            line: *line,
            rule: *rule,
            file: file.as_deref(),
        });
        let all = Errors { errors: faults.collect() };
        if self.json && !answered && print_json(&all).is_ok() {
            return;
        }
        let lines: String = all.errors.iter().map(|fault| self.line_of(fault)).collect();
        // With nowhere left to complain, the exit status has to do.
        io::stderr().write_all(lines.as_bytes()).ok();
    }

    /// In the form `file:line: error: message`, which editors can follow.
    fn line_of(self, fault: &Fault) -> String {
        let style = Style::new().for_stderr();
        let place = match (fault.file, fault.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        let rule = fault.rule.map(|it| format!(" ({})", rule_label(it).get(self.lang)));
        format!(
            "{}{} {}{}\n",
            style.clone().bold().apply_to(printable(&place)),
            style.clone().red().bold().apply_to(phrase("cli-error").get(self.lang)),
            printable(fault.message),
            style.dim().apply_to(rule.unwrap_or_default()),
        )
    }
}

/// `console` alone would let `CLICOLOR_FORCE` win, unlike the help.
pub fn heed_no_color() {
    if std::env::var_os("NO_COLOR").is_some_and(|it| !it.is_empty()) {
        console::set_colors_enabled(false);
        console::set_colors_enabled_stderr(false);
    }
}

fn print_json(json: &impl Serialize) -> Result<(), Refused> {
    match serde_json::to_string(json) {
        Ok(json) => print(&(json + "\n")),
        Err(error) => written(Err(error.into())),
    }
}

pub fn print(text: &str) -> Result<(), Refused> {
    let mut out = io::stdout().lock();
    written(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

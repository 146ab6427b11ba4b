//! Where answers and refusals go, and in what form.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use brick_rules::Rule;
use brick_text::{Args, Lang, Problem, say};
use console::Style;
use serde::Serialize;

use crate::page::{Page, printable, rule_label};

/// Every fault found, each with the file it is in.
#[derive(Debug, Default, PartialEq)]
pub struct Refused(Vec<(Option<String>, Problem)>);

impl Refused {
    pub fn in_file(file: &Path, problems: Vec<Problem>) -> Self {
        Self(problems.into_iter().map(|it| (Some(file.display().to_string()), it)).collect())
    }

    /// A refusal worded by `cli-CODE`.
    pub fn because(code: &str, args: &Args) -> Self {
        let message = say(&format!("cli-{code}"), args);
        Problem { code: code.to_owned(), message, rule: None, line: None }.into()
    }

    pub fn unwritten(error: io::Error) -> Self {
        Self::because("cannot-write", &Args::new().word("cause", error.to_string()))
    }

    #[must_use]
    pub fn about(self, file: &Path) -> Self {
        Self::in_file(file, self.0.into_iter().map(|(_, problem)| problem).collect())
    }
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        vec![problem].into()
    }
}

impl From<Vec<Problem>> for Refused {
    fn from(problems: Vec<Problem>) -> Self {
        Self(problems.into_iter().map(|problem| (None, problem)).collect())
    }
}

/// Refuses to write over a file of another kind: a slip such as `-o mine.toml` must not cost it.
pub fn check_replaceable(path: &Path, extensions: &[&str], code: &str) -> Result<(), Refused> {
    let extension = path.extension().unwrap_or_default();
    let expected = extensions.iter().any(|it| extension.eq_ignore_ascii_case(it));
    if !expected && path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        return Err(Refused::because(code, &Args::new()));
    }
    Ok(())
}

/// Both values, or the faults of both.
pub fn both<A, B>(a: Result<A, Refused>, b: Result<B, Refused>) -> Result<(A, B), Refused> {
    match (a, b) {
        (Ok(a), Ok(b)) => Ok((a, b)),
        (Err(a), Err(b)) if a != b => Err(Refused([a.0, b.0].concat())),
        (Err(refused), _) | (_, Err(refused)) => Err(refused),
    }
}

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
        let printed = if self.json {
            print_json(json)
        } else {
            let mut page = Page::new(self.lang);
            write(&mut page);
            print(&page.finish())
        };
        printed.map_err(Refused::unwritten)
    }

    pub fn refuse(self, Refused(faults): &Refused) {
        let faults = faults.iter().map(|(file, Problem { code, message, rule, line })| Fault {
            code,
            message: message.get(self.lang),
            line: *line,
            rule: *rule,
            file: file.as_deref(),
        });
        let all = Errors { errors: faults.collect() };
        if self.json && print_json(&all).is_ok() {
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
            style.clone().red().bold().apply_to(say("cli-error", &Args::new()).get(self.lang)),
            printable(fault.message),
            style.dim().apply_to(rule.unwrap_or_default()),
        )
    }
}

fn print_json(json: &impl Serialize) -> io::Result<()> {
    print(&(serde_json::to_string(json)? + "\n"))
}

/// A reader who has closed the pipe has had all he wants.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        printed => printed,
    }
}

//! Why a command was not carried out.

use std::io;
use std::path::Path;

use brick_text::{Args, Problem, say, system_cause};

/// Every fault found, each with the file it is in.
#[derive(Clone, Debug, PartialEq)]
pub struct Refused {
    pub faults: Vec<(Option<String>, Problem)>,
    /// Standard output has had its one document, so these belong on standard error.
    pub answered: bool,
}

impl Refused {
    pub fn in_file(file: &Path, problems: Vec<Problem>) -> Self {
        Self::from(problems).about(file)
    }

    /// A refusal worded by `cli-CODE`.
    pub fn because(code: &str, args: &Args) -> Self {
        let message = say(&format!("cli-{code}"), args);
        Problem { code: code.to_owned(), message, rule: None, line: None }.into()
    }

    /// One whose message has the system's `$cause`.
    pub fn caused(code: &str, error: &io::Error) -> Self {
        Self::because(code, &Args::new().text("cause", system_cause(error)))
    }

    #[must_use]
    pub fn about(mut self, file: &Path) -> Self {
        self.faults.iter_mut().for_each(|(place, _)| *place = Some(file.display().to_string()));
        self
    }

    #[must_use]
    pub fn after_answer(self) -> Self {
        Self { answered: true, ..self }
    }
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        vec![problem].into()
    }
}

impl From<Vec<Problem>> for Refused {
    fn from(problems: Vec<Problem>) -> Self {
        Self { faults: problems.into_iter().map(|it| (None, it)).collect(), answered: false }
    }
}

/// Both values, or the faults of both.
pub fn both<A, B>(a: Result<A, Refused>, b: Result<B, Refused>) -> Result<(A, B), Refused> {
    match (a, b) {
        (Ok(a), Ok(b)) => Ok((a, b)),
        (Err(a), Err(b)) if a != b => Err(Refused { faults: [a.faults, b.faults].concat(), ..a }),
        (Err(refused), _) | (_, Err(refused)) => Err(refused),
    }
}

/// Every value, or the faults of all.
pub fn all<T>(results: impl Iterator<Item = Result<T, Refused>>) -> Result<Vec<T>, Refused> {
    let mut gathered = Ok(Vec::new());
    for result in results {
        gathered = both(gathered, result).map(|(mut values, value)| {
            values.push(value);
            values
        });
    }
    gathered
}

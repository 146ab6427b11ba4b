//! The one way in for hand-written files: UTF-8 to text, text to a tree with line numbers, and
//! the tree to values, with every fault collected on the way.

mod entry;
mod faults;
mod numbers;
mod pasted;
mod slip;
mod syntax;
mod table;
mod text;
mod tree;
mod typed;
mod values;
mod words;

use brick_text::{Args, Problem};

pub(crate) use entry::Entry;
pub(crate) use faults::{Faults, problem};
pub(crate) use numbers::is_zero;
pub(crate) use pasted::{unfenced, unpasted};
pub(crate) use syntax::Source;
pub(crate) use table::Table;
pub use text::utf8_text;
pub(crate) use text::{check_size, plain_text};
pub(crate) use tree::{Lines, Node, Value, clipped};
pub(crate) use typed::{Damage, Typed};
pub(crate) use values::{MOST_LETTERS, Read};
pub use words::folded;
pub(crate) use words::{every, hint, likeness, variants};

/// The version of every format that this program writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

/// The largest ruleset, army, scenario or position.
pub const MOST_BYTES: usize = 1 << 20;

/// The tree of a TOML or JSON file.
pub(crate) fn parse(bytes: &[u8]) -> Result<Node, Vec<Problem>> {
    let text = utf8_text(bytes, MOST_BYTES).map_err(|problem| vec![problem])?;
    Source::of(&pasted::mended(text)).tree()
}

/// Reads a file's top level, which may have the given keys. `body` goes on past a
/// fault where it can, to find more; its answer counts only if there was none.
pub(crate) fn read<T>(
    tree: &Node,
    keys: &[&str],
    body: impl FnOnce(&Table) -> Option<T>,
) -> Result<T, Vec<Problem>> {
    let faults = Faults::default();
    let root = Entry::root(tree, &faults);
    let format = root.child("format");
    let version = format.as_ref().map(|entry| entry.read::<f64>());
    let refusal = match version {
        Some(None) => None,
        _ => check_format(version.flatten()).err(),
    };
    if let Some(problem) = refusal {
        format.as_ref().unwrap_or(&root).report(problem);
        // The keys of another version are not ours to judge.
        if format.is_some() {
            return faults.verdict(None);
        }
    }
    let value = root.table(keys).and_then(|table| body(&table));
    faults.verdict(value)
}

/// Whether a file of this version can be read.
pub(crate) fn check_format(version: Option<f64>) -> Result<(), Problem> {
    let args = Args::new().number("known", FORMAT);
    match version {
        None => Err(problem("no-format", &args)),
        Some(found) if found == f64::from(FORMAT) => Ok(()),
        Some(found) if found > f64::from(FORMAT) => {
            Err(problem("newer-format", &args.number("found", found)))
        }
        Some(found) => Err(problem("unknown-format", &args.number("found", found))),
    }
}

//! What a person reads, in both languages. `say` fails a test on a missing message or argument.

mod fixture;
mod lengths;
mod locales;
mod log;
mod lore;
mod refusals;
mod rulebook;
mod terms;

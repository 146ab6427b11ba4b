//! Whole battles between bots, and what must hold throughout them.

mod content;
mod extremes;
mod invariants;
mod orders;
mod random_battles;
mod random_files;
mod random_lore;
mod records;
mod series;
mod support;

//! The rulebook as a whole, an army's printed pages, and pictures of what the engine says about
//! a position.
//!
//! ```
//! use brick_files::{Start, builtin};
//! use brick_text::Lang;
//!
//! let file = std::fs::read("../../content/diagrams/flank.toml").unwrap();
//! let start = Start::read_position(&file, &builtin().rules).unwrap();
//! let image = brick_book::verdict_svg(&start.battle().unwrap(), &start.names, Lang::En);
//! assert!(image.contains("flank +1"));
//! ```

mod book;
mod diagram;
mod lore;
mod marks;
mod own_chapters;
mod print;
mod profiles;
mod svg;

pub use book::{Book, Chapter, Passage};
pub use diagram::{Diagram, diagrams};
pub use lore::{LoreList, LoreSection};
pub use marks::{Label, Mark, Marks, Shade};
pub use own_chapters::{Markup, OwnPage, OwnPages};
pub use print::{Paper, Press, Printout};
pub use profiles::{ProfileRow, ProfileTable};
pub use svg::{svg, verdict_svg};

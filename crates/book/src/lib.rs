//! The rulebook as a whole, and pictures of what the engine says about a position.
//!
//! ```
//! use brick_book::{Layer, marks, svg};
//! use brick_files::{Start, builtin};
//!
//! let file = include_bytes!("../../../content/diagrams/flank.toml");
//! let start = Start::read_position(file, &builtin().rules).unwrap();
//! let battle = start.battle().unwrap();
//! let marks = marks(&battle, &brick_rules::judge(&battle), Layer::VERDICT);
//! assert!(svg(&battle, &start.names, &marks, brick_text::Lang::En).contains("flank +1"));
//! ```

mod book;
mod diagram;
mod markdown;
mod marks;
mod print;
mod profiles;
mod svg;

pub use book::{Book, Chapter, Passage};
pub use diagram::{Diagram, diagrams};
pub use markdown::markdown;
pub use marks::{Label, Layer, Mark, Marks, Shade, checked, marks};
pub use print::{Paper, Printout};
pub use profiles::{ProfileRow, ProfileTable};
pub use svg::{svg, verdict_svg};

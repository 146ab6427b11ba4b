//! Trays and terrain in real bricks. The booklet, the exported files and the table in three
//! dimensions all show these same models.
//!
//! ```
//! use brick_kit::{Format, Layout};
//!
//! let layout = Layout::of(&brick_files::Start::standard()).unwrap();
//! let model = layout.write(Format::Mpd, brick_text::Lang::En).unwrap();
//! assert!(model.contains("3958.dat"));
//! ```

mod export;
mod layout;

mod ground;
mod masonry;
mod pieces;

mod model;

mod parts;

pub use export::Format;
pub use layout::{Build, Layout, Subject};
pub use masonry::{Outlines, TableModels};
pub use model::{Lot, Model, Piece, STUDS_AN_INCH};
pub use parts::{Colour, Part};
pub use pieces::{stick, tray};

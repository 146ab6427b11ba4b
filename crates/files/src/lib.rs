//! Reads rulesets, armies, scenarios, editions, campaigns, positions and records, and says exactly what is
//! wrong with one. `docs/formats.md` describes the formats. The readers take UTF-8, which
//! [`decode`] makes of a file however it was saved.
//!
//! ```
//! use brick_files::{Army, builtin};
//!
//! let file = "format = 1\nname = 'Pair'\nunits = [{ front = ['swordsman', 'spearmen'] }]";
//! let problems = Army::read(file.as_bytes(), &builtin().rules).unwrap_err();
//! assert_eq!((problems[0].code.as_str(), problems[0].line), ("unknown-profile", Some(3)));
//! ```

mod appraisal;
mod army;
mod campaign;
mod cast;
mod change;
mod cost;
mod doc;
mod draft;
mod edition;
mod embedded;
mod encoding;
mod flaws;
mod force;
mod input;
mod loan;
mod look;
mod lore;
mod lore_numbers;
mod position;
mod profile;
mod record;
mod room;
mod roster;
mod rules;
mod scenario;
mod schema;
mod settings;
mod shape;
mod sheet;
mod size;
mod sketch;
mod start;
mod stock;
mod surprise;
mod terrain;

pub use appraisal::{Appraisal, UnitAppraisal};
pub use army::{Army, ArmyUnit, Attached};
pub use campaign::{Campaign, Chapter, Way, legends};
pub use cost::{COST_TERMS, cost_terms, suggested_cost};
pub use doc::Doc;
pub use draft::{Drafted, lore_label};
pub use edition::{Contents, Edition, EditionFault, EditionFiles, Listed, Pictures};
pub use edition::{FirstGame, builtin, check_imprint, picture_name, repainted};
pub use encoding::decode;
pub use encoding_rs::Encoding;
pub use force::{Force, Troop};
pub use input::{FORMAT, MOST_BYTES, folded, utf8_text};
pub use loan::Loan;
pub use lore::MOST_ENTRIES;
pub use lore_numbers::{LoreNumber, lore_numbers};
pub use position::PositionFile;
pub use profile::NamedProfile;
pub use record::{DiceRun, Play, Pledge, Record, Seed, Step};
pub use roster::MOST_PROFILES;
pub use rules::Rules;
pub use scenario::Scenario;
pub use schema::SCHEMAS;
pub use settings::{Difference, Setting, differences, settings};
pub use shape::{CampaignDoc, Docs, FieldDoc, Holds, Kind};
pub use sheet::{
    Cell, csv_table, export_profiles, guarded, profile_fields, sheet_headings, xlsx_table,
};
pub use sheet::{Import, ImportedProfile, SheetChoices, SheetColumn, SheetFormat};
pub use size::Size;
pub use sketch::Sketch;
pub use start::Start;
pub use stock::own_differences;

//! Files as people write them: the forms that are accepted, and the faults that are named.

mod appraisals;
mod armies;
mod content;
mod designing;
mod edition_limits;
mod editions;
mod encodings;
mod forms;
mod limits;
mod lore;
mod pictures;
mod positions;
mod raising;
mod records;
mod rulesets;
mod schemas;
mod stored;
mod support;
mod surprises;
mod table_changes;
mod table_layouts;
mod tables;
mod tampering;
mod workbooks;

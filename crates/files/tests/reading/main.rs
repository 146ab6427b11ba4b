//! Files as people write them: the forms that are accepted, and the faults that are named.

mod armies;
mod content;
mod forms;
mod limits;
mod positions;
mod records;
mod rulesets;
mod support;

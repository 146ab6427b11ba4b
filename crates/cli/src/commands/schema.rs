//! `schema`: a format's JSON Schema.

use crate::arguments::Schema;
use crate::output::{Output, print};
use crate::refusal::Refused;

pub fn run(asked: &Schema, output: Output) -> Result<(), Refused> {
    let schema = brick_files::SCHEMAS.iter().find(|it| it.0.eq_ignore_ascii_case(&asked.kind));
    let (_, schema) = schema.expect("the command line takes only these kinds");
    output.save(&asked.to, schema, "cli-written").unwrap_or_else(|| print(schema))
}

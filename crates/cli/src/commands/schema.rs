//! `schema`: a format's JSON Schema.

use crate::arguments::Schema;
use crate::output::{Refused, print};

pub fn run(asked: &Schema) -> Result<(), Refused> {
    let schema = brick_files::SCHEMAS.iter().find(|it| it.0.eq_ignore_ascii_case(&asked.kind));
    print(schema.expect("the command line takes only these kinds").1).map_err(Refused::unwritten)
}

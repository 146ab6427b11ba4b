//! `bind MODULE FOLDER NAME` writes `NAME.js`, its types, and the packed module `NAME.bin`.
//! Unlike an installed wasm-bindgen, it always has the lock file's version.

use std::error::Error;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

/// Few, since every build of the site waits for them.
const ITERATIONS: NonZeroU64 = NonZeroU64::new(3).unwrap();

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bind MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_producers_section(true);
    bindgen.remove_name_section(true).generate(folder)?;

    // A plain file server compresses nothing, so the page unpacks it.
    let bound = fs::read(Path::new(folder).join(format!("{name}_bg.wasm")))?;
    let (options, mut packed) =
        (Options { iteration_count: ITERATIONS, ..Options::default() }, vec![]);
    zopfli::compress(options, Format::Gzip, &bound[..], &mut packed)?;
    Ok(fs::write(Path::new(folder).join(format!("{name}.bin")), packed)?)
}

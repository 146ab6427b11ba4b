//! `bind MODULE FOLDER NAME` writes `NAME.js`, its types, and the packed module `NAME.bin`.
//! Unlike an installed wasm-bindgen, it always has the lock file's version.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bind MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_producers_section(true);
    bindgen.remove_name_section(true).generate(folder)?;

    // A plain file server compresses nothing, so the page unpacks it. xz is a fifth less than gzip.
    let bound = fs::read(Path::new(folder).join(format!("{name}_bg.wasm")))?;
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    let mut packer = XzWriter::new(Vec::new(), options)?;
    packer.write_all(&bound)?;
    Ok(fs::write(Path::new(folder).join(format!("{name}.bin")), packer.finish()?)?)
}

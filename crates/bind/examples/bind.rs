//! `bind MODULE FOLDER NAME`. Unlike an installed wasm-bindgen, it always has the lock file's version.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bind MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_producers_section(true);
    Ok(bindgen.remove_name_section(std::env::var_os("KEEP_NAMES").is_none()).generate(folder)?)
}

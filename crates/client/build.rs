//! Builds `web/` into `OUT_DIR/web/dist`.
//!
//! The build runs on a copy, because `cargo install --git` must not write into the source tree.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LOCK_FILE: &str = "web/package-lock.json";

/// Everything the bundle is made from, relative to the repository's root.
const SOURCES: &[&str] = &[
    "content/locales",
    "crates/report/src/report.css",
    "examples/edition",
    "web/.npmrc",
    "web/index.html",
    "web/package.json",
    LOCK_FILE,
    "web/public",
    "web/site.config.ts",
    "web/src",
    "web/svelte.config.js",
    "web/tsconfig.json",
    "web/vite.config.ts",
];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const NEEDS_NODE: &str = "building the web client needs Node.js 20.19+ or 22.12+, with npm";

fn main() {
    if let Err(error) = build() {
        // Cargo fails the build with these lines alone, where a panic would bury them.
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    check_node()?;
    for source in SOURCES {
        let from = root.join(source);
        println!("cargo::rerun-if-changed={}", from.display());
        mirror(&from, &out.join(source)).map_err(|why| format!("cannot copy {source}: {why}"))?;
    }
    install_packages(&out)?;
    npm(&out, &["run", "build"])
}

/// Refuses a Node.js that Vite does not run on, since Vite's own failure there is obscure.
fn check_node() -> Result<()> {
    let output = Command::new("node")
        .arg("--version")
        .output()
        .map_err(|_| format!("{NEEDS_NODE}, but `node` is not on PATH"))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let version = text.trim().trim_start_matches('v');
    let mut numbers = version.split('.').map(|part| part.parse::<u32>().ok());
    match (numbers.next().flatten(), numbers.next().flatten()) {
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23..), _) => Ok(()),
        _ => Err(format!("{NEEDS_NODE}, but this is Node.js {version}").into()),
    }
}

/// Makes `to` a copy of the file or folder `from`, dropping whatever `from` no longer has.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        if let Some(folder) = to.parent() {
            fs::create_dir_all(folder)?;
        }
        // Unlike `fs::copy`, this leaves the copy writable when the source is read-only.
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        mirror(&entry.path(), &to.join(entry.file_name()))?;
    }
    Ok(())
}

/// Installs what the bundle needs, unless this very lock file is installed already.
fn install_packages(out: &Path) -> Result<()> {
    let lock = fs::read(out.join(LOCK_FILE))?;
    let stamp = out.join("web/node_modules/.installed-lock");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    // Linters and test tools are the only dev dependencies, so a player's build skips them.
    npm(out, &["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
    Ok(fs::write(stamp, lock)?)
}

/// Runs npm in the copy. Its output is captured, or Cargo would read it as instructions.
fn npm(out: &Path, args: &[&str]) -> Result<()> {
    let output = Command::new(NPM)
        .args(args)
        // Someone's own NODE_ENV=development would embed Svelte's slow, talkative build.
        .env("NODE_ENV", "production")
        .current_dir(out.join("web"))
        .output()
        .map_err(|_| format!("{NEEDS_NODE}, but `npm` is not on PATH"))?;
    if output.status.success() {
        return Ok(());
    }
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    Err(format!("`npm {}` failed:\n{stdout}{stderr}", args.join(" ")).into())
}

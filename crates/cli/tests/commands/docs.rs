//! The READMEs and `docs/`: their commands run, and their links lead somewhere.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::support::*;
use crate::workdir::Workdir;

/// How the other lines of `sh` blocks begin, and why they are not run here.
const NOT_RUN: &[(&str, &str)] = &[
    ("cargo ", "builds for minutes, or runs these very tests"),
    ("scripts/", "likewise; the script must exist"),
    ("npm ", "likewise"),
    ("python3 scripts/", "needs a release, or browsers that the tests do not"),
    ("python3 examples/bot.py", "tests/online/example_bot.rs runs it"),
    ("sha256sum ", "needs a release; scripts/smoke.py does the same"),
    ("tar ", "likewise"),
    ("mkdir ", "the shell's own"),
    ("cd ", "likewise"),
];

/// What is checked of one Markdown file.
#[derive(Default)]
struct Page {
    /// Commands that share a folder: the lines of a block, or one span of code.
    scripts: Vec<Vec<String>>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        let (source, mut page) = (fs::read_to_string(path).unwrap(), Self::default());
        let (mut text, mut is_shell) = (String::new(), false);
        let is_ours = |line: &str| line.split(' ').next() == Some("brick-conquest");
        for event in Parser::new_ext(&source, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::InlineHtml(html) => {
                    let id = html.strip_prefix("<a id=\"").and_then(|it| it.split('"').next());
                    page.anchors.extend(id.map(Into::into));
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::Start(Tag::CodeBlock(kind)) => {
                    is_shell = matches!(kind, CodeBlockKind::Fenced(it) if &*it == "sh");
                    text.clear();
                }
                Event::End(TagEnd::CodeBlock) => {
                    let joined = text.replace("\\\n", " ");
                    let lines = joined.lines().filter(|it| is_shell || is_ours(it));
                    page.scripts.push(lines.map(Into::into).collect());
                }
                Event::Code(code) if is_ours(&code) || code.starts_with("scripts/") => {
                    page.scripts.push(vec![code.into_string()]);
                }
                Event::Text(words) | Event::Code(words) => text += &words,
                _ => {}
            }
        }
        page
    }
}

/// As GitHub makes it of a heading.
fn anchor(heading: &str) -> String {
    let dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
    heading.to_lowercase().replace(dropped, "").replace(' ', "-")
}

fn pages() -> Vec<(PathBuf, Page)> {
    let files = ["", "docs"].map(|it| Path::new(ROOT).join(it).read_dir().unwrap());
    let paths = files.into_iter().flatten().map(|it| it.unwrap().path().canonicalize().unwrap());
    let pages = paths.filter(|it| it.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), Page::read(&path))).collect()
}

/// A line without its comment, and without what says where and how it runs.
fn bare(line: &str) -> &str {
    let ends = ["# ", " | ", " &"].into_iter().filter_map(|it| line.find(it));
    let mut line = line[..ends.min().unwrap_or(line.len())].trim();
    while let Some((first, rest)) = line.split_once(' ') {
        line = match first {
            "ssh" => rest.split_once(' ').map_or("", |(_host, rest)| rest),
            _ if first.contains('=') => rest,
            _ => break,
        };
    }
    line
}

fn check_line(line: &str, workdir: &Workdir) -> Result<(), String> {
    if let Some(arguments) = line.strip_prefix("brick-conquest") {
        let is_placeholder = |it: &str| it.chars().all(|it| it.is_ascii_uppercase() || it == '…');
        if arguments.contains('[') || words(arguments).into_iter().any(is_placeholder) {
            return check_synopsis(arguments.trim());
        }
        return workdir.run(arguments).map(drop);
    }
    if line.starts_with("--set ") {
        return workdir.run(&format!("simulate {line}")).map(drop);
    }
    let script = words(line).into_iter().find(|it| it.starts_with("scripts/"));
    if script.is_some_and(|it| !Path::new(ROOT).join(it).exists()) {
        return Err("there is no such script".into());
    }
    if line.is_empty() || NOT_RUN.iter().any(|(start, _why)| line.starts_with(start)) {
        return Ok(());
    }
    Err(format!("run it by hand, and add it with a reason to NOT_RUN in {}", file!()))
}

/// A line with placeholders cannot run, but its command and flags must exist.
fn check_synopsis(arguments: &str) -> Result<(), String> {
    let (_, command) =
        every_command().into_iter().rfind(|it| arguments.starts_with(&it.0)).unwrap();
    if command.has_subcommands() && arguments.starts_with(char::is_lowercase) {
        return Err("there is no such command".into());
    }
    let mut flags = arguments.split([' ', '[', ']']).filter_map(|it| it.strip_prefix("--"));
    let unknown = flags.find(|&flag| command.get_arguments().all(|it| it.get_long() != Some(flag)));
    unknown.map_or(Ok(()), |flag| Err(format!("there is no --{flag}")))
}

#[test]
fn every_command_in_the_docs_runs() {
    let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
    for (path, page) in pages() {
        for script in page.scripts.into_iter().filter(|it| seen.insert(it.clone())) {
            let workdir = Workdir::new();
            for line in script {
                if let Err(why) = check_line(bare(&line), &workdir) {
                    faults.push(format!("{}: `{line}`: {why}", path.display()));
                }
            }
        }
    }
    assert!(seen.len() > 20, "the docs' commands were not found");
    assert!(
        faults.is_empty(),
        "Mend these commands; if one only lacks a file, make it in `supply` in workdir.rs.\n{}",
        faults.join("\n")
    );
}

#[test]
fn a_wrong_command_would_be_noticed() {
    for line in [
        "brick-conquest simulate --gmaes 3",
        "ssh one brick-conquest compare --set chapter.nothing=3 &",
        "brick-conquest army print ARMY [--paper a4|letter] [--pdf FILE]",
        "brick-conquest army muster ARMY",
        "scripts/nothing",
        "make",
    ] {
        assert!(check_line(bare(line), &Workdir::new()).is_err(), "{line}");
    }
}

#[test]
fn every_relative_link_leads_to_a_file_and_its_heading() {
    let (pages, mut faults) = (pages(), Vec::new());
    for (path, page) in &pages {
        for link in page.links.iter().filter(|it| !it.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let Ok(target) = target.canonicalize() else {
                faults.push(format!("{}: ({link}) names no file", path.display()));
                continue;
            };
            let headings = pages.iter().find(|it| it.0 == target).map(|it| &it.1.anchors);
            if !heading.is_empty() && headings.is_some_and(|all| all.iter().all(|it| it != heading))
            {
                faults.push(format!("{}: ({link}) names no heading", path.display()));
            }
        }
    }
    assert!(faults.is_empty(), "Mend these links.\n{}", faults.join("\n"));
}

#[test]
fn the_page_of_commands_has_every_command_and_flag() {
    let page = fs::read_to_string(format!("{ROOT}/docs/commands.md")).unwrap();
    for (path, command) in every_command() {
        let flags = command.get_arguments().filter_map(|it| Some(format!("--{}", it.get_long()?)));
        for name in flags.chain([path]) {
            assert!(page.contains(&name), "add `{name}` to docs/commands.md");
        }
    }
}

//! A ruleset with one key changed, as if its file had been edited.

use brick_text::{Args, Problem, say};

use crate::input::{self, Node, Value, clipped, folded, hint};
use crate::{NamedProfile, Rules, builtin, settings};

/// The deepest key is `profiles.NAME.command.modifier.attack`.
const MOST_PARTS: usize = 5;

const LORE: [&str; 2] = ["abilities", "terrain"];

impl Rules {
    /// These rules with a dotted key set to a TOML value or a bare word.
    ///
    /// ```
    /// let rules = brick_files::builtin().rules.with("chapter.rear_bonus", "3").unwrap();
    /// assert_eq!(rules.ruleset.chapter.rear_bonus, 3);
    /// ```
    pub fn with(&self, key: &str, value: &str) -> Result<Self, Vec<Problem>> {
        let path: Vec<_> = key.splitn(MOST_PARTS, '.').map(str::trim).collect();
        self.check_path(&path).map_err(|problem| vec![problem])?;
        let mut source = Node::clone(&self.source);
        if folded(path[0]) == "profiles" && source.member("profiles").value == Value::Null {
            *source.member("profiles") =
                Node::clone(&builtin().rules.source).member("profiles").clone();
        }
        if let [table, key, _, ..] = path[..]
            && LORE.contains(&folded(table).as_str())
        {
            // An entry takes the place of the built-in one whole, so it starts as a copy.
            let entry = source.member(table).member(key);
            if entry.value == Value::Null {
                *entry = Node::clone(&builtin().rules.source).member(table).member(key).clone();
            }
        }
        path.iter().fold(&mut source, |node, key| node.member(key)).value = typed(value.trim());
        let changed = Self::of_source(source.into(), Some(&builtin().rules));
        // The fault is in the change, which is on no line.
        changed.map_err(|all| all.into_iter().map(|it| Problem { line: None, ..it }).collect())
    }

    /// The profile that someone means by a key, or what he may have meant.
    pub fn profile_named(&self, key: &str) -> Result<&NamedProfile, Problem> {
        self.profile(key).ok_or_else(|| {
            let known: Vec<_> = self.profiles().iter().map(|it| it.name.id.as_str()).collect();
            let args = Args::new().word("name", clipped(key)).text("hint", hint(key, &known));
            Problem::new("no-such-profile", &args)
        })
    }

    /// Catches what the reader would take for a new profile, and keys given without their table.
    fn check_path(&self, path: &[&str]) -> Result<(), Problem> {
        let profiles: Vec<_> = self.profiles().iter().map(|it| it.name.id.as_str()).collect();
        let is_profile = |key| profiles.iter().any(|it| folded(it) == folded(key));
        let key = clipped(&path.join("."));
        let meant = |word: String| say("file-did-you-mean", &Args::new().word("word", word));
        let setting = settings().into_iter().find(|it| folded(it.key) == folded(&key));
        let entries: Vec<_> = match folded(path[0]).as_str() {
            "abilities" => self.lore().abilities.keys().map(String::as_str).collect(),
            "terrain" => self.lore().terrain.keys().map(String::as_str).collect(),
            _ => Vec::new(),
        };
        let advice = match (path, setting) {
            ([_, name, _, ..], _)
                if !entries.is_empty() && !entries.contains(&folded(name).as_str()) =>
            {
                hint(name, &entries)
            }
            _ if !entries.is_empty() => return Ok(()),
            ([table, name, ..], _) if folded(table) == "profiles" && !is_profile(name) => {
                hint(name, &profiles)
            }
            ([name, ..], _) if is_profile(name) => meant(format!("profiles.{key}")),
            (_, Some(it)) => meant(format!("{}.{}", it.section, it.key)),
            ([_], None) => hint(&key, &settings().iter().map(|it| it.key).collect::<Vec<_>>()),
            _ => return Ok(()),
        };
        Err(Problem::new("unknown-setting", &Args::new().word("name", key).text("hint", advice)))
    }
}

fn typed(words: &str) -> Value {
    match input::parse(format!("value = {words}").as_bytes()).map(|it| it.value) {
        Ok(Value::Table(mut pairs)) if pairs.len() == 1 => pairs.remove(0).1.value,
        _ => Value::Words(words.to_owned()),
    }
}

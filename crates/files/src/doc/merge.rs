//! Bringing a table's profiles into a ruleset.

use brick_text::{Args, Problem};

use super::{Doc, canonical};
use crate::input::{Node, Value, folded, problem};
use crate::roster::MOST_PROFILES;
use crate::{Kind, Rules, builtin};

impl Doc {
    /// A ruleset that has only these profiles.
    pub(crate) fn of_profiles(profiles: Node) -> Self {
        Self::ruleset(&Value::Table(vec![("profiles".into(), profiles)]).into())
    }

    pub(super) fn ruleset(tree: &Node) -> Self {
        Self(canonical(tree, Kind::Ruleset, &builtin().rules).unwrap_or_else(|| tree.clone()))
    }

    fn profiles(&self) -> Option<&[(String, Node)]> {
        self.0.get("profiles").map(Node::pairs)
    }

    /// A ruleset's profiles as its file has them, or else as the built-in one does.
    pub(crate) fn profiles_of(rules: &Rules) -> Vec<(String, Node)> {
        let listed = |rules: &Rules| Self::ruleset(&rules.source).profiles().map(<[_]>::to_vec);
        listed(rules).or_else(|| listed(&builtin().rules)).unwrap_or_default()
    }

    /// A ruleset's file, or else the default rules, with this one's profiles added. One with the
    /// same key takes the old one's place.
    pub fn laid_over(&self, rules: Option<&Rules>) -> Result<Self, Vec<Problem>> {
        let empty = Value::Table(Vec::new()).into();
        let mut base = Self::ruleset(rules.map_or(&empty, |it| &*it.source));
        let mut all = Self::profiles_of(rules.unwrap_or(&builtin().rules));
        let keys: Vec<_> = all.iter().map(|(key, _)| folded(key)).collect();
        for (key, profile) in self.profiles().unwrap_or_default() {
            let wanted = folded(key);
            match keys.iter().position(|it| *it == wanted) {
                Some(index) => all[index].1 = profile.clone(),
                None => all.push((key.clone(), profile.clone())),
            }
        }
        if all.len() > MOST_PROFILES {
            let args = Args::new().count("count", all.len()).count("most", MOST_PROFILES);
            return Err(vec![problem("too-many-together", &args)]);
        }
        base.0.put("profiles", Value::Table(all));
        // Together they may be past the size of a file.
        Rules::read(base.to_toml().as_bytes()).map(|_| base)
    }
}

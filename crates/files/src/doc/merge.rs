//! Bringing a table's profiles into a ruleset.

use brick_text::Problem;

use super::{Doc, canonical};
use crate::content::RULESET;
use crate::input::{self, Node, Value, folded};
use crate::{Kind, Rules, builtin};

impl Doc {
    /// A ruleset that has only these profiles.
    pub(crate) fn of_profiles(profiles: Node) -> Self {
        Self::ruleset(&Value::Table(vec![("profiles".into(), profiles)]).into())
    }

    fn ruleset(tree: &Node) -> Self {
        Self(canonical::of(tree, Kind::Ruleset, &builtin().rules).unwrap_or_else(|| tree.clone()))
    }

    fn profiles(&self) -> Option<&[(String, Node)]> {
        let Value::Table(pairs) = &self.0.value else { return None };
        match &pairs.iter().find(|(key, _)| key == "profiles")?.1.value {
            Value::Table(profiles) => Some(profiles),
            _ => None,
        }
    }

    /// How many profiles it lists itself.
    pub fn profile_count(&self) -> usize {
        self.profiles().map_or(0, <[_]>::len)
    }

    /// A ruleset file, or else the default rules, with this one's profiles added. One with the
    /// same key takes the old one's place.
    pub fn laid_over(&self, ruleset: Option<&[u8]>) -> Result<Self, Vec<Problem>> {
        let mut base = Self::ruleset(&input::parse(ruleset.unwrap_or(b"format = 1"))?);
        let usual = Self::ruleset(&input::parse(RULESET.1)?);
        let mut all = base.profiles().or(usual.profiles()).unwrap_or_default().to_vec();
        let keys: Vec<_> = all.iter().map(|(key, _)| folded(key)).collect();
        for (key, profile) in self.profiles().unwrap_or_default() {
            let wanted = folded(key);
            match keys.iter().position(|it| *it == wanted) {
                Some(index) => all[index].1 = profile.clone(),
                None => all.push((key.clone(), profile.clone())),
            }
        }
        base.0.put("profiles", Value::Table(all));
        // Together they may be past a limit.
        Rules::read(base.to_toml().as_bytes()).map(|_| base)
    }
}

//! What an author adds to his edition that no rule reads: his pictures and his own text.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Text;

/// What a battle keeps of its edition besides the rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct Imprint {
    /// What the edition is called; may be empty.
    pub name: Text,
    /// Its pictures, by name.
    pub pictures: BTreeMap<String, Picture>,
    /// Its chapters, in order.
    pub chapters: Vec<OwnChapter>,
}

/// A chapter of an author's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct OwnChapter {
    /// The name of its file, without the endings.
    pub id: String,
    /// Markdown. It is empty in a language that it was not written in.
    pub text: Text,
}

/// A PNG or a JPEG as a `data:` address, which can stand in any markup and names nothing outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "String")]
pub struct Picture(String);

impl Picture {
    /// The address.
    pub fn address(&self) -> &str {
        &self.0
    }

    /// `png` or `jpeg`, and the file in base64.
    pub fn parts(&self) -> Option<(&str, &str)> {
        self.0.strip_prefix("data:image/")?.split_once(";base64,")
    }
}

impl TryFrom<String> for Picture {
    type Error = &'static str;

    fn try_from(address: String) -> Result<Self, Self::Error> {
        let picture = Self(address);
        let is_base64 = |it: u8| it.is_ascii_alphanumeric() || b"+/=".contains(&it);
        match picture.parts() {
            Some(("png" | "jpeg", data)) if data.bytes().all(is_base64) => Ok(picture),
            _ => Err("a picture is the data: address of a PNG or a JPEG"),
        }
    }
}

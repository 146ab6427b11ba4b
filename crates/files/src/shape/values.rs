//! What a key may hold, short of a table or a list.

use brick_rules::{Face, Facing, Place, Point, Role, Side, Skill};
use brick_text::Text;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::canonical::{Shape, Spelling};
use crate::FORMAT;
use crate::embedded::ARMIES;
use crate::input::Value::{self, List, Number, Switch, Words};
use crate::input::{Entry, folded, variants};
use crate::look::LOOKS;

#[derive(JsonSchema, TS)]
#[schemars(extend("const" = FORMAT))]
pub struct Format(pub u32);

#[derive(JsonSchema, TS)]
#[serde(untagged)]
pub enum Name {
    Same(String),
    /// Either language stands in for the other.
    #[schemars(extend("required" = [], "minProperties" = 1))]
    Each(Text),
}

#[derive(JsonSchema, TS)]
pub struct ProfileKey(pub String);

#[derive(JsonSchema, TS)]
#[schemars(extend("enum" = LOOKS))]
pub struct LookId(pub String);

#[derive(JsonSchema, TS)]
#[schemars(extend("enum" = ArmyId::all()))]
pub struct ArmyId(pub String);

impl ArmyId {
    fn all() -> Vec<&'static str> {
        ARMIES.iter().map(|&(id, _)| id).collect()
    }
}

pub type At = [f64; 2];

macro_rules! values {
    ($entry:ident, $keys:ident; $($($kind:ty),* => $value:expr, $blank:expr;)*) => {$($(
        impl Shape for $kind {
            fn canonical($entry: &Entry, $keys: &Spelling) -> Option<Value> {
                Some($value)
            }

            fn blank() -> Option<Value> {
                Some($blank)
            }
        }
    )*)*};
}

values! {
    entry, _keys;
    Format => entry.whole().map(|_| Number(FORMAT.into()))?, Number(FORMAT.into());
    f64 => Number(entry.read()?), Number(0.0);
    i8, u8, u16, u32 => Number(entry.whole()?), Number(0.0);
    Facing => Number(entry.read::<Facing>()?.degrees().into()), Number(0.0);
    bool => Switch(entry.read()?), Switch(false);
    At => point(entry.read()?), point(Point::ZERO);
    String => Words(entry.read()?), Words(String::new());
    Name => Value::name(entry.read()?), Words(String::new());
    ProfileKey => spelt(entry.read()?, _keys), Words(String::new());
    LookId => Words(entry.choice(LOOKS)?.into()), Words(String::new());
    ArmyId => Words(entry.choice(&Self::all())?.into()), Words(String::new());
    Face, Place, Role, Side, Skill =>
        Words(entry.choice(&variants::<Self>())?.into()), Words(variants::<Self>()[0].into());
}

fn point(at: Point) -> Value {
    List(vec![Number(at.x).into(), Number(at.y).into()])
}

fn spelt(typed: String, keys: &Spelling) -> Value {
    Words(keys.get(&folded(&typed)).map_or(typed, |&key| key.to_owned()))
}

/// What kind of value a field of a ruleset or a profile has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holds {
    Number,
    Whole,
    Switch,
    Word,
}

/// One of the engine's numbers or switches.
pub(crate) trait Scalar {
    const HOLDS: Holds;

    fn value(self) -> Value;
}

macro_rules! scalars {
    ($($kind:ty: $value:ident, $holds:ident;)*) => {$(
        impl Scalar for $kind {
            const HOLDS: Holds = Holds::$holds;

            fn value(self) -> Value {
                $value(self.into())
            }
        }
    )*};
}

scalars! {
    bool: Switch, Switch;
    f64: Number, Number;
    i8: Number, Whole;
    u8: Number, Whole;
    u16: Number, Whole;
}

//! What a key may hold, short of a table or a list.

use brick_rules::{
    BlowKind, Covers, Does, Face, Facing, FacingArc, GoalKind, Place, Point, Rank, Role, Side,
    TerrainLook,
};
use brick_text::Text;
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::canonical::{Shape, Spelling};
use crate::FORMAT;
use crate::input::Value::{self, List, Number, Switch, Words};
use crate::input::{Entry, folded, variants};
use crate::look::LOOKS;
use crate::picture_name;
use crate::scenario::built_in_armies;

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
#[schemars(extend("examples" = built_in_armies()))]
pub struct ArmyId(pub String);

/// Of a file in an edition's `pictures`, without its ending.
#[derive(JsonSchema, TS)]
pub struct PictureName(pub String);

/// Of an ability, a kind of terrain or a tag.
#[derive(JsonSchema, TS)]
pub struct Key(pub String);

/// A list, for which one value may stand. In canonical form it is always a list.
#[derive(JsonSchema, TS)]
#[schemars(with = "OneOrList<T>", bound = "T: JsonSchema")]
pub struct Several<T>(pub Vec<T>);

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it only gives a schema")]
enum OneOrList<T> {
    One(T),
    List(Vec<T>),
}

impl<T: Shape> Shape for Several<T> {
    fn canonical(entry: &Entry, keys: &Spelling) -> Option<Value> {
        match entry.value() {
            List(_) => Vec::<T>::canonical(entry, keys),
            _ => Some(List(vec![T::canonical(entry, keys)?.into()])),
        }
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
    Key, ProfileKey => spelt(entry.read()?, _keys), Words(String::new());
    LookId => Words(entry.choice(LOOKS)?.into()), Words(String::new());
    PictureName => Words(picture_name(&entry.read::<String>()?)), Words(String::new());
    ArmyId => Words(folded(&entry.read::<String>()?)), Words(String::new());
    BlowKind, Covers, Does, Face, FacingArc, GoalKind, Place, Rank, Role, Side, TerrainLook =>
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

//! A tree as the engine's types. Serde tells each kind of fault to an error type of our own, which
//! so has the cause and the line.

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};

use super::{Node, Value, clipped};

#[derive(Debug, Default, thiserror::Error)]
#[error("{cause} {name}")]
pub(crate) struct Damage {
    /// A variant of `file-not-a-record`.
    pub cause: &'static str,
    pub name: String,
    /// The words that an enum would have taken.
    pub choices: &'static [&'static str],
    pub line: Option<usize>,
}

impl Damage {
    fn of(cause: &'static str, name: &str) -> Self {
        Self { cause, name: clipped(name), ..Self::default() }
    }
}

impl Error for Damage {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self::of("value", "")
    }

    fn missing_field(name: &'static str) -> Self {
        Self::of("missing", name)
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::of("duplicate", name)
    }

    fn unknown_field(name: &str, _: &[&str]) -> Self {
        Self::of("unknown", name)
    }

    fn unknown_variant(name: &str, choices: &'static [&'static str]) -> Self {
        Self { choices, ..Self::of("unknown", name) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Typed<'a>(pub &'a Node);

type Read<'a, V> = Result<<V as Visitor<'a>>::Value, Damage>;

impl<'a> Typed<'a> {
    fn members(self) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Self)>, Damage> {
        MapDeserializer::new(self.0.pairs().iter().map(|(key, node)| (key.as_str(), Typed(node))))
    }

    /// The innermost value that is at fault gives the line.
    fn placed<T>(self, read: Result<T, Damage>) -> Result<T, Damage> {
        read.map_err(|it| Damage { line: it.line.or(Some(self.0.line)), ..it })
    }
}

impl<'a> Deserializer<'a> for Typed<'a> {
    type Error = Damage;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<'a, V> {
        self.placed(match &self.0.value {
            Value::Null => visitor.visit_unit(),
            Value::Switch(switch) => visitor.visit_bool(*switch),
            Value::Number(number) if !number.is_finite() => Err(Damage::custom("")),
            // By its bits, so that −0 stays a length of its own.
            Value::Number(it) if (*it as u64 as f64).to_bits() == it.to_bits() => {
                visitor.visit_u64(*it as u64)
            }
            Value::Number(it) if *it < 0.0 && *it as i64 as f64 == *it => {
                visitor.visit_i64(*it as i64)
            }
            Value::Number(number) => visitor.visit_f64(*number),
            Value::Words(words) => visitor.visit_str(words),
            Value::List(all) => {
                SeqDeserializer::new(all.iter().map(Typed)).deserialize_any(visitor)
            }
            Value::Table(_) => self.members().deserialize_any(visitor),
        })
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<'a, V> {
        if self.0.value == Value::Null { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<'a, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<'a, V> {
        self.placed(match &self.0.value {
            Value::Words(word) => visitor.visit_enum(word.as_str().into_deserializer()),
            Value::Table(only) if only.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(self.members()))
            }
            _ => Err(Damage::custom("")),
        })
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Damage> for Typed<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

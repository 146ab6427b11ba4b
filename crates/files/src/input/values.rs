//! Numbers, words and names, as people type them.

use brick_rules::{
    BlowKind, Covers, Does, Face, Facing, FacingArc, GoalKind, Lore, Place, Point, Rank, Role,
    Side, TerrainLook,
};
use brick_text::{Args, Text};

use super::numbers::{self, INCH_MARKS, Unread};
use super::tree::Value;
use super::{Entry, folded, problem};

pub(crate) const MOST_LETTERS: usize = 1000;

/// Something that an entry can hold.
pub(crate) trait Read: Sized {
    fn read(entry: &Entry) -> Option<Self>;
}

/// A finite number, which in quotes may have a decimal comma or a fraction, and one of the given marks.
fn number(entry: &Entry, marks: &[&str]) -> Option<f64> {
    let number = match entry.value() {
        Value::Number(number) => *number,
        Value::Words(typed) => match numbers::parse(typed, marks) {
            Ok(number) => number,
            Err(Unread::NoNumber) => return entry.expected("number"),
            Err(Unread::Ambiguous) => {
                entry.report_with(|args| problem("ambiguous-number", &args));
                return None;
            }
        },
        _ => return entry.expected("number"),
    };
    if number.is_finite() { Some(number) } else { entry.refuse("not-finite", Args::new()) }
}

fn whole(entry: &Entry, marks: &[&str]) -> Option<f64> {
    let number = number(entry, marks)?;
    if number.fract() != 0.0 {
        entry.report_with(|args| problem("not-whole", &args));
        return None;
    }
    Some(number)
}

impl<T: Read> Read for Option<T> {
    fn read(entry: &Entry) -> Option<Self> {
        entry.read().map(Some)
    }
}

impl<T: Read> Read for Vec<T> {
    /// A short list, or one value that stands for a list of itself.
    fn read(entry: &Entry) -> Option<Self> {
        let Value::List(_) = entry.value() else { return Some(vec![entry.read()?]) };
        let each: Vec<_> = entry.list(Lore::MOST_LISTED)?.iter().map(Entry::read).collect();
        each.into_iter().collect()
    }
}

impl Read for f64 {
    fn read(entry: &Entry) -> Option<Self> {
        number(entry, INCH_MARKS)
    }
}

macro_rules! integers {
    ($($kind:ty),*) => {$(
        impl Read for $kind {
            /// One that does not fit is reported and saturates, so that the engine's own
            /// bounds can be named in place of the type's.
            fn read(entry: &Entry) -> Option<Self> {
                let (number, least, most) = (entry.whole()?, Self::MIN.into(), Self::MAX.into());
                if !(least..=most).contains(&number) {
                    entry.outside(least, most);
                }
                Some(number as Self)
            }
        }
    )*};
}
integers!(i8, i32, u8, u16, u32);

macro_rules! variants {
    ($($kind:ty),*) => {$(
        impl Read for $kind {
            fn read(entry: &Entry) -> Option<Self> {
                entry.variant()
            }
        }
    )*};
}
variants!(BlowKind, Covers, Does, Face, FacingArc, GoalKind, Place, Rank, Role, Side, TerrainLook);

impl Read for Facing {
    fn read(entry: &Entry) -> Option<Self> {
        Some(Self::new(whole(entry, &["°"])?.rem_euclid(360.0) as i32))
    }
}

impl Read for bool {
    fn read(entry: &Entry) -> Option<Self> {
        match entry.value() {
            Value::Switch(switch) => Some(*switch),
            Value::Words(word) => match folded(word).as_str() {
                "true" | "yes" | "да" => Some(true),
                "false" | "no" | "нет" => Some(false),
                _ => entry.expected("switch"),
            },
            _ => entry.expected("switch"),
        }
    }
}

impl Read for Point {
    fn read(entry: &Entry) -> Option<Self> {
        if !matches!(entry.value(), Value::List(items) if items.len() == 2) {
            return entry.expected("point");
        }
        let both = entry.list(2)?;
        let (x, y) = (both[0].read(), both[1].read());
        Some(Self::new(x?, y?))
    }
}

impl Read for String {
    fn read(entry: &Entry) -> Option<Self> {
        let words = match entry.value() {
            Value::Words(words) => words.trim().to_owned(),
            number @ Value::Number(_) => number.sketch(),
            _ => return entry.expected("text"),
        };
        entry.check_length(&words).map(|()| words)
    }
}

impl Entry<'_> {
    /// A whole number of any size.
    pub(crate) fn whole(&self) -> Option<f64> {
        whole(self, &[])
    }

    /// Whether a name or an id of this entry is neither empty nor too long.
    pub(crate) fn check_length(&self, words: &str) -> Option<()> {
        match words.chars().count() {
            0 => self.refuse("empty", Args::new()),
            1..=MOST_LETTERS => Some(()),
            count => self
                .refuse("too-long", Args::new().count("count", count).count("most", MOST_LETTERS)),
        }
    }
}

impl Read for Text {
    /// One string for both languages, or `{ en, ru }`, where either stands in for the other.
    fn read(entry: &Entry) -> Option<Self> {
        let Value::Table(_) = entry.value() else { return entry.read::<String>().map(Self::same) };
        let table = entry.table(&["en", "ru"])?;
        let ru: Option<String> = table.get("ru");
        let en = table.or("en", ru.clone())?;
        Some(Self { ru: ru.unwrap_or_else(|| en.clone()), en })
    }
}

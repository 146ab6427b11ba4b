//! Numbers and intervals as they are written.

use brick_lab::{Estimate, Measure};
use brick_text::{Args, Text, say};

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A share of one, written in per cent.
    Share,
    /// Anything else.
    Count,
}

/// Russian has a decimal comma, and both have a true minus.
pub(crate) fn localised(english: &str) -> Text {
    let en = english.replace('-', "−");
    Text { ru: en.replace('.', ","), en }
}

impl Unit {
    /// A measure's.
    pub const fn of(measure: Measure) -> Self {
        if measure.is_share() { Self::Share } else { Self::Count }
    }

    /// An estimate's value, low and high, all to the same places.
    fn digits(self, Estimate { value, low, high }: Estimate, signed: bool) -> [String; 3] {
        let (scale, places) = match self {
            Self::Share => (100.0, 1),
            Self::Count => (1.0, if value.abs() < 10.0 { 2 } else { 1 }),
        };
        [value, low, high].map(|number| {
            let plain = format!("{:.places$}", (number * scale).abs());
            let zero = plain.bytes().all(|it| matches!(it, b'0' | b'.'));
            match (zero, number < 0.0, signed) {
                (false, true, _) => format!("-{plain}"),
                (false, false, true) => format!("+{plain}"),
                _ => plain,
            }
        })
    }

    const fn sign(self) -> &'static str {
        if matches!(self, Self::Share) { "%" } else { "" }
    }

    /// "48.2%", or a dash if there is no estimate.
    pub fn value(self, estimate: Option<Estimate>) -> Text {
        let written = estimate.map(|it| format!("{}{}", self.digits(it, false)[0], self.sign()));
        localised(written.as_deref().unwrap_or("—"))
    }

    /// "44.1–52.3".
    pub fn interval(self, estimate: Option<Estimate>) -> Text {
        let digits = estimate.map(|it| self.digits(it, false));
        localised(&digits.map(|[_, low, high]| format!("{low}–{high}")).unwrap_or_default())
    }

    /// "48.2% (44.1–52.3)".
    pub fn in_full(self, estimate: Option<Estimate>) -> Text {
        let (value, interval) = (self.value(estimate), self.interval(estimate));
        let full = |lang| format!("{} ({})", value.get(lang), interval.get(lang));
        if estimate.is_some() { Text::each(full) } else { value }
    }

    /// "+3.2 pp".
    pub fn change(self, change: Estimate) -> Text {
        let value = localised(&self.digits(change, true)[0]);
        match self {
            Self::Share => say("report-points", &Args::new().text("value", value)),
            Self::Count => value,
        }
    }

    /// "−1.0 … +7.4".
    pub fn change_interval(self, change: Estimate) -> Text {
        let [low, high] = [1, 2].map(|end| localised(&self.digits(change, true)[end]));
        Text::each(|lang| format!("{} … {}", low.get(lang), high.get(lang)))
    }

    /// A round number on an axis.
    pub(crate) fn tick(self, value: f64) -> Text {
        let value = if self == Self::Share { value * 100.0 } else { value };
        localised(&format!("{}{}", (value * 1e6).round() / 1e6 + 0.0, self.sign()))
    }
}

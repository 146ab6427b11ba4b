//! Charts. Their lengths are percentages, so they fit any width and their lettering keeps its size.

use brick_lab::Estimate;
use brick_text::Lang;
use maud::{Markup, html};

use crate::Unit;

/// The classes that colour the first and second of a pair.
pub(crate) type Tones = [&'static str; 2];

pub(crate) const SIDES: Tones = ["red-side", "blue-side"];
pub(crate) const ARMIES: Tones = ["own", "other"];
pub(crate) const VARIANTS: Tones = ["first", "second"];

/// The values at the two ends of an axis.
#[derive(Clone, Copy)]
pub(crate) struct Scale(pub f64, pub f64);

impl Scale {
    pub const SHARE: Self = Self(0.0, 1.0);

    /// From zero to the highest interval's end.
    pub fn up_to(estimates: impl IntoIterator<Item = Estimate>) -> Self {
        Self(0.0, estimates.into_iter().map(|it| it.high).fold(1e-9, f64::max))
    }

    /// As far below zero as above.
    pub fn around_zero(changes: impl IntoIterator<Item = Estimate>) -> Self {
        let reach = changes.into_iter().map(|it| it.high.max(-it.low)).fold(1e-9, f64::max);
        Self(-reach, reach)
    }

    fn at(self, value: f64) -> String {
        format!("{:.1}%", ((value - self.0) / (self.1 - self.0) * 100.0).clamp(0.0, 100.0))
    }

    /// A few round numbers that enclose it.
    fn ticks(self) -> Vec<f64> {
        let rough = (self.1 - self.0).max(0.01) / 4.0;
        let power = 10f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= rough);
        let step = step.unwrap_or(10.0 * power);
        let (first, last) = ((self.0 / step).floor(), (self.1 / step - 1e-9).ceil());
        let first = if first == last && first > 0.0 { first - 1.0 } else { first };
        let count = (last - first).clamp(1.0, 8.0) as u8;
        (0..=count).map(|it| (first + f64::from(it)) * step).collect()
    }
}

fn whisker(scale: Scale, it: Estimate, y: usize) -> Markup {
    let [low, high] = [it.low, it.high].map(|end| scale.at(end));
    html! {
        line.whisker x1=(low) x2=(high) y1=(y) y2=(y) {}
        @for x in [&low, &high] { line.whisker x1=(x) x2=(x) y1=(y - 3) y2=(y + 3) {} }
    }
}

/// A bar for each estimate, with its interval, and a line at `mark`.
pub(crate) fn bars(scale: Scale, mark: Option<f64>, bars: &[(&str, Option<Estimate>)]) -> Markup {
    let pitch = if bars.len() > 1 { 13 } else { 18 };
    html! {
        svg.bars height=(pitch * bars.len()) aria-hidden="true" {
            @for (index, &(tone, estimate)) in bars.iter().enumerate() {
                @let (top, height) = (index * pitch + 1, pitch - 2);
                rect.track y=(top) width="100%" height=(height) rx="2" {}
                @if let Some(it) = estimate {
                    rect class={ "bar " (tone) } y=(top) width=(scale.at(it.value)) height=(height) rx="2" {}
                    (whisker(scale, it, top + height / 2))
                }
            }
            @if let Some(x) = mark.map(|it| scale.at(it)) { line.mark x1=(x) x2=(x) y1="-2" y2="110%" {} }
        }
    }
}

/// A difference and its interval, beside zero.
pub(crate) fn change(scale: Scale, change: Estimate) -> Markup {
    html! {
        svg.change height="18" aria-hidden="true" {
            line.mark x1="50%" x2="50%" y1="-6" y2="24" {}
            (whisker(scale, change, 9))
            circle cx=(scale.at(change.value)) cy="9" r="4" {}
        }
    }
}

/// Lines through estimates, with an interval at each point.
pub(crate) struct Plot<'a> {
    pub label: &'a str,
    pub lang: Lang,
    pub unit: Unit,
    pub xs: &'a [f64],
    pub lines: &'a [(&'a str, Vec<Option<Estimate>>)],
}

impl Plot<'_> {
    pub fn draw(&self) -> Markup {
        let &Self { label, lang, unit, xs, lines } = self;
        let all = lines.iter().flat_map(|it| it.1.iter().flatten().copied());
        let high = Scale::up_to(all.clone()).1;
        let ticks = Scale(all.map(|it| it.low).fold(high, f64::min), high).ticks();
        let up = Scale(ticks[ticks.len() - 1], ticks[0]);
        let (Some(&first), Some(&last)) = (xs.first(), xs.last()) else { return html! {} };
        let margin = if first < last { (last - first) * 0.06 } else { 1.0 };
        let along = Scale(first - margin, last + margin);
        html! {
            svg.plot role="img" aria-label=(label) {
                @for &tick in &ticks {
                    line.grid x1="0" x2="100%" y1=(up.at(tick)) y2=(up.at(tick)) {}
                    text.up x="-6" y=(up.at(tick)) dy="4" { (unit.tick(tick).get(lang)) }
                }
                @for &x in xs.iter().step_by(xs.len().div_ceil(7)) {
                    text.along x=(along.at(x)) y="100%" dy="17" { (Unit::Count.tick(x).get(lang)) }
                }
                @for (tone, estimates) in lines {
                    @let points: Vec<_> = xs.iter().zip(estimates).filter_map(|(&x, &it)| Some((along.at(x), it?))).collect();
                    g class=(tone) {
                        @for ((x1, a), (x2, b)) in points.iter().zip(points.iter().skip(1)) {
                            line.trend x1=(x1) x2=(x2) y1=(up.at(a.value)) y2=(up.at(b.value)) {}
                        }
                        @for (x, it) in &points {
                            line.spread x1=(x) x2=(x) y1=(up.at(it.low)) y2=(up.at(it.high)) {}
                            circle cx=(x) cy=(up.at(it.value)) r="3.5" {
                                title { (unit.in_full(Some(*it)).get(lang)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What the colours stand for.
pub(crate) fn legend<'a>(keys: impl IntoIterator<Item = (&'a str, String)>) -> Markup {
    html! { p.legend { @for (tone, label) in keys { span { i class={ "key " (tone) } {} (label) } " " } } }
}

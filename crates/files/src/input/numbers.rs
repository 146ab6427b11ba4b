//! A number in words: with a decimal comma, a fraction or a unit.

/// The chapter writes an inch as `'`, and word processors curl both marks.
pub(super) const INCH_MARKS: &[&str] =
    &["''", "'", "\"", "″", "′", "’", "”", "inches", "inch", "in", "дюймов", "дюйма", "дюйм"];

/// The parts of an inch on a ruler. Any other pair, such as `6/12`, is likelier two numbers.
const FRACTIONS: [(&str, &str, f64); 7] = [
    ("1/2", "½", 0.5),
    ("1/4", "¼", 0.25),
    ("3/4", "¾", 0.75),
    ("1/8", "⅛", 0.125),
    ("3/8", "⅜", 0.375),
    ("5/8", "⅝", 0.625),
    ("7/8", "⅞", 0.875),
];

pub(super) enum Unread {
    NoNumber,
    /// Its comma could mark a fraction or thousands.
    Ambiguous,
}

/// The number that was typed, which may end in one of the marks.
pub(super) fn parse(typed: &str, marks: &[&str]) -> Result<f64, Unread> {
    let typed = typed.trim().to_lowercase().replace(['−', '–'], "-").replace('⁄', "/");
    let digits = marks.iter().find_map(|it| typed.strip_suffix(it)).unwrap_or(&typed).trim();
    let decimal = digits.replace(',', ".").parse::<f64>().ok();
    let number = decimal.or_else(|| with_fraction(digits)).ok_or(Unread::NoNumber)?;
    let thousands = digits.split_once(',').is_some_and(|(_, tail)| tail.len() == 3);
    if thousands && number.abs() >= 1.0 {
        return Err(Unread::Ambiguous);
    }
    // A spreadsheet works out 50 × 1.1 as 55.00000000000001, and shows 55.
    Ok(if number.abs() < 1e6 { (number * 1e9).round() / 1e9 + 0.0 } else { number })
}

/// Whether a number or a length is zero, however it was typed.
pub(crate) fn is_zero(typed: &str) -> bool {
    parse(typed, INCH_MARKS).is_ok_and(|it| it == 0.0)
}

/// `2 1/2`, `2-1/2`, `2½` or `½`, but not `21/2`.
fn with_fraction(digits: &str) -> Option<f64> {
    let (whole, part) = FRACTIONS.iter().find_map(|&(slashed, sign, part)| {
        let apart = |whole: &&str| !whole.ends_with(|it: char| it.is_ascii_digit());
        Some((digits.strip_suffix(sign).or(digits.strip_suffix(slashed).filter(apart))?, part))
    })?;
    if whole.is_empty() {
        return Some(part);
    }
    let whole: u32 = whole.strip_suffix('-').unwrap_or(whole).trim_end().parse().ok()?;
    Some(f64::from(whole) + part)
}

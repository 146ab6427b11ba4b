//! Readable output: headings, sentences and aligned tables, in colour on a terminal.

use brick_rules::{Rule, Side};
use brick_text::{Lang, Text, kind, phrase};
use console::{Alignment, Style, measure_text_width, pad_str};

/// Users' words without what a terminal would obey: control and direction characters.
pub fn printable(words: &str) -> String {
    let obeyed = |it: char| {
        it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    words.replace(['\n', '\t'], " ").replace(obeyed, "\u{fffd}")
}

/// "A10, author’s rule".
pub fn rule_label(rule: Rule) -> Text {
    Text::each(|lang| format!("{}, {}", rule.id(), kind(rule.kind()).get(lang)))
}

/// Phrases separated by commas, or a dash for none.
pub fn listed(items: impl IntoIterator<Item = Text>) -> Text {
    let items: Vec<_> = items.into_iter().collect();
    if items.is_empty() {
        return Text::same("—");
    }
    Text::joined(&items, ", ")
}

/// A share of one as a percentage, to a tenth.
pub fn percent(share: f64) -> Cell {
    let english = format!("{:.1}%", share * 100.0);
    Cell::from(Text { ru: english.replace('.', ","), en: english }).right()
}

/// A piece of a line.
pub struct Cell {
    text: Text,
    style: Style,
    align: Alignment,
}

impl From<Text> for Cell {
    fn from(text: Text) -> Self {
        Self { text, style: Style::new(), align: Alignment::Left }
    }
}

impl Cell {
    pub fn number(number: impl ToString) -> Self {
        Self::from(Text::same(number.to_string())).right()
    }

    pub fn right(self) -> Self {
        Self { align: Alignment::Right, ..self }
    }

    pub fn bold(self) -> Self {
        Self { style: self.style.bold(), ..self }
    }

    pub fn dim(self) -> Self {
        Self { style: self.style.dim(), ..self }
    }

    pub fn of_side(self, side: Side) -> Self {
        let style = if side == Side::Red { self.style.red() } else { self.style.blue() };
        Self { style, ..self }
    }
}

pub struct Page {
    lang: Lang,
    text: String,
}

impl Page {
    pub fn new(lang: Lang) -> Self {
        Self { lang, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn shown(&self, cell: &Cell) -> String {
        cell.style.apply_to(printable(cell.text.get(self.lang))).to_string()
    }

    /// A line of its own, at the margin.
    pub fn line(&mut self, cell: impl Into<Cell>) {
        self.text += &(self.shown(&cell.into()) + "\n");
    }

    /// Starts a section, naming the rule that governs it.
    pub fn heading(&mut self, title: Text, rule: Option<Rule>) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text += &self.shown(&Cell::from(title).bold());
        if let Some(rule) = rule {
            self.text += &format!("  {}", self.shown(&Cell::from(rule_label(rule)).dim()));
        }
        self.text.push('\n');
    }

    /// Indented rows in aligned columns, under the messages `cli-column-NAME` if any are named.
    pub fn table(&mut self, columns: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) {
        let mut rows: Vec<_> = rows.into_iter().collect();
        if rows.is_empty() {
            rows.push(vec![Cell::from(phrase("cli-none")).dim()]);
        } else if !columns.is_empty() {
            let header = columns.iter().zip(&rows[0]).map(|(name, below)| Cell {
                align: below.align,
                ..Cell::from(phrase(&format!("cli-column-{name}"))).dim()
            });
            rows.insert(0, header.collect());
        }
        let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = measure_text_width(&self.shown(cell)).max(*width);
            }
        }
        for row in &rows {
            let padded = row.iter().zip(&widths).map(|(cell, &width)| {
                format!("  {}", pad_str(&self.shown(cell), width, cell.align, None))
            });
            let line: String = padded.collect();
            self.text += line.trim_end();
            self.text.push('\n');
        }
    }
}

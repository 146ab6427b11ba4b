//! A study's battles as CSV, written as they are played.

use std::io::{self, Write};

use brick_files::guarded;
use brick_lab::{Contest, Firing, Row, Study};
use brick_rules::Side;
use brick_text::Lang;
use csv::{Terminator, Writer, WriterBuilder};
use strum::VariantArray;

use crate::words::contest_label;

const HEADINGS: [&str; 18] = [
    "battle",
    "contest",
    "label",
    "contender",
    "red_army",
    "blue_army",
    "red_bot",
    "blue_bot",
    "first",
    "winner",
    "red_score",
    "blue_score",
    "red_lost",
    "blue_lost",
    "rounds",
    "orders",
    "units",
    "units_formed",
];

/// A row to a battle. After a failure to write it writes no more, and [`Csv::finish`] tells of it.
pub struct Csv<W: Write> {
    writer: io::Result<Writer<W>>,
    /// Each contest's label, armies and bots.
    contests: Vec<(String, [String; 2], [String; 2])>,
}

const fn colour(side: Option<Side>) -> &'static str {
    match side {
        Some(Side::Red) => "red",
        Some(Side::Blue) => "blue",
        None => "",
    }
}

impl<W: Write> Csv<W> {
    /// Writes the headings. Excel needs the byte order mark, and in Russian expects semicolons.
    pub fn new(mut out: W, study: &Study, lang: Lang) -> Self {
        let marked = out.write_all("\u{feff}".as_bytes());
        let mut csv = Self::continued(out, study, lang);
        csv.writer = marked.and(csv.writer);
        let fired = Firing::VARIANTS.iter().map(|&it| <&str>::from(it));
        csv.write(HEADINGS.into_iter().chain(fired).map(str::to_owned).collect());
        csv
    }

    /// For rows that will follow those of another.
    pub fn continued(out: W, study: &Study, lang: Lang) -> Self {
        let delimiter = if lang == Lang::Ru { b';' } else { b',' };
        let writer =
            WriterBuilder::new().delimiter(delimiter).terminator(Terminator::CRLF).from_writer(out);
        let contests = study.contests().iter().enumerate().map(|(index, contest)| {
            let label = guarded(contest_label(study, index).get(lang));
            let armies = contest.armies.each_ref().map(|it| guarded(it.get(lang)));
            (label, armies, contest.bots.map(|it| it.to_string()))
        });
        Self { writer: Ok(writer), contests: contests.collect() }
    }

    /// Adds a battle of the study.
    pub fn row(&mut self, &Row { index, contest, contender, ref facts }: &Row) {
        let (label, armies, bots) = self.contests[contest].clone();
        let mut cells = vec![index.to_string(), contest.to_string(), label];
        cells.push(colour(Some(contender)).to_owned());
        cells.extend([armies, bots].into_iter().flat_map(|pair| Contest::seated(pair, contender)));
        cells.push(colour(facts.first).to_owned());
        cells.push(facts.winner.map_or("draw", |side| colour(Some(side))).to_owned());
        let counts = (facts.score.map(u64::from).into_iter())
            .chain(Side::BOTH.map(|side| facts.lost(side)))
            .chain([facts.rounds.into(), facts.tally.orders, facts.units, facts.formed])
            .chain(Firing::VARIANTS.iter().map(|&it| facts.times(it)));
        cells.extend(counts.map(|it| it.to_string()));
        self.write(cells);
    }

    fn write(&mut self, cells: Vec<String>) {
        if let Ok(Err(error)) = self.writer.as_mut().map(|it| it.write_record(cells)) {
            self.writer = Err(error.into());
        }
    }

    /// Writes what is left.
    pub fn finish(self) -> io::Result<W> {
        self.writer?.into_inner().map_err(|it| it.into_error())
    }
}

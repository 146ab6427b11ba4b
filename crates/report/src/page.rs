//! The report as a whole.

use brick_lab::{Estimate, Kind, Results};
use brick_text::{Args, Lang, Text};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::battles::{Replay, replays};
use crate::words::said;
use crate::{Summary, Unit, contest_label};

/// The style of [`Report::body`]. It touches nothing outside it, and follows the page's
/// `color-scheme`.
pub const CSS: &str = include_str!("report.css");

const PAGE_CSS: &str = include_str!("page.css");

/// A tournament's other pairings are only in its matrix.
const MOST_PAIRINGS: usize = 6;

/// Results with their battles to watch, ready to be written in either language.
pub struct Report<'a> {
    results: &'a Results,
    replays: Vec<Replay>,
    stale: bool,
}

/// A report in one language.
pub(crate) struct Sheet<'a> {
    pub results: &'a Results,
    pub lang: Lang,
}

impl<'a> Report<'a> {
    /// Plays the examples again, on the current rayon pool. Their links begin with `game`: the
    /// game's address, or nothing inside the game itself.
    pub fn new(results: &'a Results, game: &str) -> Self {
        let (replays, stale) = replays(results, game);
        Self { results, replays, stale }
    }

    /// An `article` with no script and no `style` attribute. Its headings begin at `h2`.
    pub fn body(&self, lang: Lang) -> String {
        let (results, study) = (self.results, self.results.study());
        let sheet = Sheet { results, lang };
        let battles = sheet.battles(&self.replays, self.stale);
        let body = html! {
            article.lab-report lang=(lang.code()) {
                (sheet.head(&Summary::of(results)))
                @if results.seed_count() > 0 {
                    @match study.kind() {
                        Kind::Series => { (sheet.wins(&[0])) (battles) (sheet.measures(0)) (sheet.details(&[0])) }
                        Kind::Compare => { (sheet.differences()) (battles) (sheet.wins(&[0, 1])) (sheet.details(&[0, 1])) }
                        Kind::Sweep { key, values } => {
                            @let ends = [0, values.len() - 1];
                            (sheet.sweep(key, values)) (battles) (sheet.wins(&ends)) (sheet.details(&ends))
                        }
                        Kind::Tournament { entrants } => {
                            (sheet.standings(entrants)) (sheet.matrix(entrants)) (battles) (sheet.pairings())
                        }
                    }
                    footer.note { (sheet.phrase("method")) }
                }
            }
        };
        body.into_string()
    }

    /// A file that needs no other.
    pub fn page(&self, lang: Lang) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(lang.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (Summary::of(self.results).title.get(lang)) " · Brick Conquest" }
                    style { (PreEscaped(PAGE_CSS)) (PreEscaped(CSS)) }
                }
                body {
                    main {
                        h1 { (said("brand", &Args::new()).get(lang)) }
                        (PreEscaped(self.body(lang)))
                    }
                }
            }
        };
        page.into_string() + "\n"
    }
}

impl Sheet<'_> {
    pub fn text(&self, text: &Text) -> String {
        text.get(self.lang).to_owned()
    }

    pub fn phrase(&self, id: &str) -> String {
        self.text(&said(id, &Args::new()))
    }

    pub fn label(&self, contest: usize) -> String {
        self.text(&contest_label(self.results.study(), contest))
    }

    /// Under the heading `report-ID` and the note `report-ID-note`.
    pub fn section(&self, id: &str, content: Markup) -> Markup {
        html! {
            section {
                h3 { (self.phrase(id)) }
                p.note { (self.phrase(&format!("{id}-note"))) }
                (content)
            }
        }
    }

    /// A value with its interval.
    pub fn figure(&self, unit: Unit, estimate: Option<Estimate>) -> Markup {
        html! { b { (self.text(&unit.value(estimate))) } " " small { (self.text(&unit.interval(estimate))) } }
    }

    fn head(&self, summary: &Summary) -> Markup {
        html! {
            header {
                h2 { (self.text(&summary.title)) }
                p.note { (self.text(&summary.extent)) }
                div.setups {
                    @for (label, lines) in &summary.setups {
                        div.setup {
                            @if *label != Text::default() { b.tag { (self.text(label)) } }
                            ul { @for line in lines { li { (self.text(line)) } } }
                        }
                    }
                }
                div.answer {
                    p { (self.text(&summary.answer)) }
                    @if !summary.findings.is_empty() {
                        ul { @for line in &summary.findings { li { (self.text(line)) } } }
                    }
                    @for line in &summary.remarks { p.remark { (self.text(line)) } }
                }
                p.caveat { (self.text(&summary.caveat)) }
            }
        }
    }

    fn pairings(&self) -> Markup {
        self.section(
            "pairings",
            html! {
                @for contest in self.results.most_lopsided().into_iter().take(MOST_PAIRINGS) {
                    details {
                        summary { (self.label(contest)) }
                        (self.wins(&[contest])) (self.measures(contest)) (self.details(&[contest]))
                    }
                }
            },
        )
    }
}

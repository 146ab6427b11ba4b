//! The book as a page for `docs/`.

use brick_book::{Book, Diagram, Passage, ProfileTable};
use brick_text::{Article, Described, Lang, Text, kind};

/// The book in Markdown. It expects each diagram's image at `diagrams/ID.LANG.svg`.
pub fn markdown(book: &Book, diagrams: &[Diagram], lang: Lang) -> String {
    let mut page = Page { blocks: Vec::new(), lang };
    page.passage("#", &book.preface);
    let chapters = book.chapters.iter().map(|it| (it.id, &it.title));
    let closing = [
        ("profiles", &book.profiles.heading.title),
        ("abilities", &book.lore.heading.title),
        ("questions", &book.questions.title),
    ];
    page.list(chapters.chain(closing).map(|(id, title)| format!("[{}](#{id})", title.get(lang))));
    page.passage("##", &book.opening);
    for chapter in &book.chapters {
        page.blocks.push(format!("## {}{}", anchor(chapter.id), chapter.title.get(lang)));
        for article in &chapter.articles {
            page.article(article);
            diagrams.iter().filter(|it| it.rules[0] == article.rule).for_each(|it| page.figure(it));
        }
    }
    page.blocks.push(anchor("profiles"));
    page.profiles(&book.profiles);
    page.blocks.push(anchor("abilities"));
    page.passage("##", &book.lore.heading);
    for list in &book.lore.lists {
        page.blocks.push(format!("### {}", list.title.get(lang)));
        let entry = |it: &Described| format!("**{}**: {}.", it.name.get(lang), it.all().get(lang));
        page.list(list.entries.iter().map(entry));
    }
    page.blocks.push(anchor("questions"));
    page.passage("##", &book.questions);
    let mut rulings: Vec<_> = book.chapters.iter().flat_map(|it| &it.articles).collect();
    rulings.sort_by_key(|it| it.rule as usize);
    page.list(rulings.iter().filter_map(|it| {
        let (id, question) = (it.rule.id(), it.question.as_ref()?.get(lang));
        Some(format!("[{id}](#{}). {question}", id.to_lowercase()))
    }));
    page.blocks.push(format!("---\n\n[{}]({})", book.credit.title.get(lang), book.source));
    page.paragraphs(&book.credit.text);
    page.blocks.join("\n\n") + "\n"
}

struct Page {
    blocks: Vec<String>,
    lang: Lang,
}

impl Page {
    fn paragraphs(&mut self, text: &Text) {
        self.blocks.extend(text.get(self.lang).lines().map(String::from));
    }

    fn list(&mut self, items: impl Iterator<Item = String>) {
        self.blocks.push(items.map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n"));
    }

    fn passage(&mut self, level: &str, passage: &Passage) {
        self.blocks.push(format!("{level} {}", passage.title.get(self.lang)));
        self.paragraphs(&passage.text);
    }

    fn article(&mut self, article: &Article) {
        let (id, title, whose) =
            (article.rule.id(), article.title.get(self.lang), kind(article.kind));
        let anchor = anchor(&id.to_lowercase());
        self.blocks.push(format!("### {anchor}{id}. {title} · _{}_", whose.get(self.lang)));
        self.paragraphs(&article.text);
    }

    fn figure(&mut self, Diagram { id, caption, .. }: &Diagram) {
        let (title, text) = (caption.title.get(self.lang), caption.text.get(self.lang));
        self.blocks.push(format!("![{title}](diagrams/{id}.{}.svg)", self.lang.code()));
        self.blocks.push(format!("_{text}_"));
    }

    fn profiles(&mut self, table: &ProfileTable) {
        self.passage("##", &table.heading);
        let line = |first: &str, rest: &[Text]| {
            let cells = rest.iter().map(|it| it.get(self.lang)).collect::<Vec<_>>();
            format!("| {first} | {} |", cells.join(" | "))
        };
        let mut lines = vec![
            line(table.columns[0].get(self.lang), &table.columns[1..]),
            "| --- ".repeat(table.columns.len()) + "|",
        ];
        for row in &table.rows {
            let (name, notes) = (row.name.get(self.lang), row.notes.get(self.lang));
            let notes = if notes.is_empty() { String::new() } else { format!(" ({notes})") };
            lines.push(line(&format!("**{name}**{notes}"), &row.cells));
        }
        self.blocks.push(lines.join("\n"));
    }
}

fn anchor(id: &str) -> String {
    format!(r#"<a id="{id}"></a>"#)
}

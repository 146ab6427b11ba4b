//! An author's text stays text.

use brick_book::OwnPages;
use serde_json::{Value, from_value, json};

fn page(en: &str, ru: &str) -> Value {
    let chapters = json!([{"id": "lore", "text": {"en": en, "ru": ru}}]);
    let pictures = json!({"king": "data:image/png;base64,"});
    let imprint = json!({"name": {"en": "", "ru": ""}, "pictures": pictures, "chapters": chapters});
    json!(OwnPages::from(from_value::<brick_text::Imprint>(imprint).unwrap()))["chapters"][0].take()
}

/// What is in the one paragraph of a chapter.
fn pieces(markdown: &str) -> Value {
    page(markdown, "")["en"][0]["children"].take()
}

#[test]
fn the_first_heading_is_the_title_and_either_language_stands_in() {
    let both = page("# Of *horses*\nThey run.", "Без заголовка");
    assert_eq!(both["title"], json!({"en": "Of horses", "ru": "lore"}));
    assert_eq!(both["en"], json!([{"tag": "p", "children": ["They run."]}]));
    let russian = page("", "# Кони\nБегут.");
    assert_eq!((&russian["title"]["en"], &russian["en"]), (&json!("Кони"), &russian["ru"]));
}

#[test]
fn html_stays_as_typed_and_only_the_web_and_his_own_pictures_are_reached() {
    assert_eq!(pieces("<script>alert(1)</script>"), json!(["<script>alert(1)</script>"]));
    for address in ["javascript:alert(1)", "JavaScript://%0aalert(1)", "data:text/html,x", "/api/x"]
    {
        assert_eq!(pieces(&format!("[here]({address})")), json!(["here"]));
    }
    assert_eq!(pieces("![a spy](https://example.org/spy.png)"), json!(["a spy"]));
    assert_eq!(pieces("[here](https://example.org)")[0]["detail"], "https://example.org");
    let picture = json!([{"tag": "img", "detail": "king", "children": ["He"]}]);
    assert_eq!(pieces("![He](../pictures/King.png)"), picture);
}

#[test]
fn endless_nesting_keeps_its_words() {
    let deep = page(&format!("{} deep", ">".repeat(50_000)), "")["en"].to_string();
    assert!(deep.contains("\"deep\"") && deep.len() < 1000, "{deep}");
}

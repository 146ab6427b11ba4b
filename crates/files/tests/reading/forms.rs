//! However a file was saved or typed, it means the same.

use crate::support::*;

fn as_json(file: &str) -> String {
    serde_json::to_string_pretty(&toml::from_str::<toml::Value>(file).unwrap()).unwrap()
}

pub fn utf16(file: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    file.encode_utf16().flat_map(order).collect()
}

pub fn saved_forms(file: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{file}");
    vec![
        ("plain", file.into()),
        ("BOM", marked.clone().into()),
        ("CRLF", file.replace('\n', "\r\n").into()),
        ("CR", file.replace('\n', "\r").into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
    ]
}

fn assert_same_in_every_form<T: PartialEq + std::fmt::Debug>(
    file: &str,
    read: impl Fn(&[u8]) -> Reading<T>,
) {
    let expected = read(file.as_bytes()).unwrap();
    for (form, bytes) in [saved_forms(file), saved_forms(&as_json(file))].concat() {
        assert_eq!(read(&bytes).as_ref(), Ok(&expected), "{form}");
    }
}

#[test]
fn every_kind_of_file_reads_the_same_in_either_syntax_and_any_form_of_unicode() {
    assert_same_in_every_form(POSITION, |it| position(it));
    assert_same_in_every_form(SCENARIO, |it| scenario(it));
    assert_same_in_every_form(ARMY, |it| army(it).map(|it| (it.units().to_vec(), it.name)));
    assert_same_in_every_form(RULESET, |it| {
        let rules = brick_files::Rules::read(&utf8(it)?)?;
        // Writing the sample as JSON sorts its keys.
        let mut profiles = rules.profiles().to_vec();
        profiles.sort_by_key(|it| it.name.id.clone());
        Ok((rules.ruleset, rules.plain().clone(), profiles))
    });
}

#[test]
fn lines_are_counted_the_same_in_every_form() {
    for (form, bytes) in saved_forms(&edited(POSITION, "side = \"blue\"", "side = \"green\"")) {
        assert_eq!(faults(position(bytes)), [("unknown-word".into(), Some(27))], "{form}");
    }
}

#[test]
fn words_and_numbers_may_be_typed_loosely() {
    let expected = position(POSITION).unwrap();
    for (old, new) in [
        ("\"swordsman\"", "\" SwordsMan \""),
        ("\"front-left\"", "\"Front Left\""),
        ("\"rear-right\"", "\"REAR_RIGHT\""),
        ("side = \"red\"", "Side = \"Red \""),
        ("reach = 2.5", "reach = \"2,5\""),
        ("reach = 2.5", "reach = \"2.5'\""),
        ("reach = 2.5", "reach = '2.5\"'"),
        ("reach = 2.5", "reach = \"2,5 ″\""),
        ("reach = 2.5", "reach = '2 1/2\"'"),
        ("facing = 270", "facing = -90"),
        ("facing = 270", "facing = 270.0"),
        ("facing = 270", "facing = \"−90°\""),
        ("facing = 270", "facing = 630"),
        ("round = 3", "round = \"3\""),
        ("abandoned = true", "abandoned = \"TRUE\""),
        ("wounded = 1", "wounded = 1, facing = 0"),
    ] {
        assert_eq!(position(edited(POSITION, old, new)).as_ref(), Ok(&expected), "{new}");
    }
}

#[test]
fn text_pasted_from_a_chat_or_a_web_page_is_read() {
    let expected = position(POSITION).unwrap();
    for pasted in [
        format!("```toml\n{POSITION}```\n"),
        format!("```json\n{}\n```", as_json(POSITION)),
        POSITION.replace(' ', "\u{a0}"),
        edited(POSITION, "\"Стража\"", "“Стража”"),
    ] {
        assert_eq!(position(&pasted).as_ref(), Ok(&expected), "{pasted}");
    }
    let name = "“Старый\u{a0}брод”";
    assert_eq!(scenario(format!("format = 1\nname = '{name}'\nabout = ''")).unwrap().name.ru, name);
    let remarked = format!("// “a”\n{{\"format\": 1, /* “b” */ \"name\": \"{name}\"}}");
    assert_eq!(scenario(remarked).unwrap().name.ru, name);
}

#[test]
fn json_may_have_comments_trailing_commas_and_nulls() {
    let file = "// Bare.\n{\"format\": 1, \"name\": {\"ru\": \"Поле\"}, \"walls\": null,}";
    let read = scenario(file).unwrap();
    assert_eq!((read.name.en.as_str(), read.field), ("Поле", brick_rules::Field::open(36.0, 24.0)));
}

#[test]
fn faults_in_json_have_their_lines() {
    let file = |third: &str| format!("{{\"format\": 1,\n\"name\": \"a\",\n{third}\n}}");
    assert_refused(scenario(file("\"point\": 3")), "unknown-key", Some(3), &["points"]);
    assert_refused(scenario(file("\"name\": \"b\"")), "duplicate-key", Some(3), &["name"]);
    assert_refused(scenario(file("\"units\": 1e999")), "not-finite", Some(3), &["units"]);
    assert_refused(scenario(file("\"units\" 3")), "syntax", Some(3), &["JSON"]);
}

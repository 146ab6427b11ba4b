//! Wrong usage, and the choice of language.

use crate::support::*;

#[test]
fn wrong_usage_exits_with_2_and_says_why_in_both_languages() {
    for (args, word, russian) in [
        ("jugde x", "judge", "Команды «jugde» нет"),
        ("judge", "<POSITION>", "Не хватает аргумента"),
        ("judge a b", "b", "Лишний"),
        ("simulate --game 3", "--games", "Может быть"),
        ("simulate --games 0", "--games", "целое число от 1"),
        ("simulate --seed -1", "--seed", "целое число от 0"),
        ("simulate --seed 1 --seed 2", "--seed", "несколько раз"),
        ("simulate --red wizard", "random, page, squire", "не подходит"),
        ("simulate --red", "--red", "нужно значение"),
        ("serve --listen here", "127.0.0.1:8620", "нужны адрес и порт"),
        ("serve --rules x", "--rules", "неизвестный"),
    ] {
        let args = words(args);
        let [en, ru] = ["en", "ru"].map(|lang| run(&[&["--lang", lang], &args[..]].concat()));
        assert_eq!((en.status, ru.status, en.out.as_str()), (2, 2, ""), "{args:?}");
        assert_has(&en.err, &[word]);
        assert_has(&ru.err, &[russian]);
    }
}

#[test]
fn wrong_usage_under_json_is_json() {
    for args in [&["army"][..], &["judge"], &["--lang", "de"]] {
        let (status, answer) = json(args);
        assert_eq!((status, answer["errors"][0]["code"].as_str()), (2, Some("usage")), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_picks_the_language_unless_one_is_asked_for() {
    let in_russia = |args: &[&str]| finish(program(args).env("LC_ALL", "ru_RU.UTF-8")).out;
    assert_has(&in_russia(&["army", "check", "crown"]), &["Корона"]);
    assert_has(&in_russia(&["army", "check", "crown", "--lang=EN"]), &["Crown"]);
}

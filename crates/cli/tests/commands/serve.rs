//! `serve` and `backup`, on ports that the system picks.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::support::*;

fn health(address: &str) -> std::io::Result<String> {
    let (mut stream, mut answer) = (TcpStream::connect(address)?, String::new());
    let request = format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    stream.read_to_string(&mut answer).map(|_| answer)
}

#[test]
fn it_prints_the_address_that_it_answers_on() {
    let forms = [("--lang=ru", "Адрес: ", "/#owner="), ("--json", "\"url\":\"", "\"")];
    for (form, before, after) in forms {
        let data = tempfile::tempdir().unwrap();
        let mut command = program(&["serve", "--listen", "127.0.0.1:0", form, "--data"]);
        let (_server, line) = Serving::start(command.arg(data.path()));
        let (_, address) = line.split_once(&format!("{before}http://")).unwrap();
        assert_has(&health(address.split_once(after).unwrap().0).unwrap(), &["200 OK"]);
        let secret = std::fs::read_to_string(data.path().join("owner.secret")).unwrap();
        assert_has(&line, &[&format!("/#owner={}", secret.trim())]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_goes_on_serving_when_nobody_reads_what_it_prints() {
    // No other test listens on this loopback address, so the port stays free.
    let address = TcpListener::bind("127.0.0.2:0").unwrap().local_addr().unwrap().to_string();
    let (data, (_, pipe)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    let mut command = program(&["serve", "--listen", &address, "--data"]);
    command.arg(data.path()).stdout(pipe.try_clone().unwrap()).stderr(pipe);
    let mut server = Serving(command.spawn().unwrap());
    let answer = eventually(|| {
        assert!(server.0.try_wait().unwrap().is_none(), "the server ended");
        health(&address).ok()
    });
    assert_has(&answer, &["200 OK"]);
}

#[cfg(target_os = "linux")]
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let found = (0..6000).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        look()
    });
    found.expect("it never happened")
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_opened_and_a_second_start_opens_the_game_that_is_running() {
    let home = tempfile::tempdir().unwrap();
    let browser = home.path().join("browser");
    std::fs::write(&browser, "#!/bin/sh\necho \"$1\" > next && mv next opened").unwrap();
    std::fs::set_permissions(&browser, std::os::unix::fs::PermissionsExt::from_mode(0o700))
        .unwrap();
    let play = |address: &str| {
        let mut command = program(&["serve", "--open", "--listen", address]);
        command.env("XDG_DATA_HOME", home.path()).env("BROWSER", &browser).current_dir(&home);
        command
    };
    let (_server, line) = Serving::start(&mut play("127.0.0.1:0"));
    let url = line.rsplit(' ').next().unwrap();
    let opened = || {
        let note = home.path().join("opened");
        let link = eventually(|| std::fs::read_to_string(&note).ok());
        std::fs::remove_file(note).unwrap();
        link.trim().to_owned()
    };
    assert_eq!(opened(), url);

    let (address, _) = url.trim_start_matches("http://").split_once("/#owner=").unwrap();
    let again = finish(&mut play(address));
    assert_eq!((again.status, again.err.as_str()), (0, ""));
    assert_has(&again.out, &["already running", url]);
    assert_eq!(opened(), url);
    let other_user = tempfile::tempdir().unwrap();
    assert_eq!(finish(play(address).env("XDG_DATA_HOME", other_user.path())).status, 0);
    assert_eq!(opened(), format!("http://{address}"));
    assert_eq!(finish(play(address).args(["--data", "other"])).status, 1);
}

#[test]
fn another_program_on_the_port_is_not_taken_for_the_game() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = other.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let (mut stream, _) = other.accept().unwrap();
        stream.write_all(b"HTTP/1.0 200 OK\r\n\r\n<title>Notes</title>").unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        std::io::copy(&mut stream, &mut std::io::sink())
    });
    let Run { status, err, .. } = run(&["serve", "--open", "--listen", &address, "--lang", "ru"]);
    assert_eq!(status, 1);
    assert_has(&err, &[&address, "занят другой программой", "serve --open --listen"]);
}

#[test]
fn a_port_that_is_taken_is_refused() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (status, answer) = json(&["serve", "--listen", &taken.local_addr().unwrap().to_string()]);
    assert_eq!((status, answer["errors"][0]["code"].as_str()), (1, Some("port-taken")));
}

#[test]
fn a_public_url_with_a_path_is_wrong_usage() {
    let Run { status, err, .. } = run(&["serve", "--public-url", "https://example.org/bricks"]);
    assert_eq!(status, 2);
    assert_has(&err, &["--public-url", "no path"]);
}

#[cfg(target_os = "linux")]
#[test]
fn it_serves_from_the_users_folder_is_backed_up_meanwhile_and_stops_on_sigterm() {
    let home = tempfile::tempdir().unwrap();
    let at_home = |args: &[&str]| {
        let mut command = program(args);
        command.env("XDG_DATA_HOME", home.path()).current_dir(home.path());
        command
    };
    assert_has(&finish(&mut at_home(&["backup", "copy"])).err, &["no database"]);
    let serve = ["serve", "--listen", "127.0.0.1:0"];
    let (mut server, _) = Serving::start(&mut at_home(&serve));
    assert_has(&finish(&mut at_home(&serve)).err, &["Another server"]);
    let copied = finish(&mut at_home(&["backup", "copy"])).out;
    assert_has(&copied, &["brick-conquest/battles.sqlite", "Battles: 0"]);
    assert!(home.path().join("copy").exists());

    let kill = format!("kill -TERM {}", server.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(server.0.wait().unwrap().success());
}

//! `serve` and `backup`, on ports that the system picks.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};

use crate::support::*;

struct Serving(Child);

impl Drop for Serving {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[test]
fn it_prints_the_address_that_it_answers_on() {
    for (form, before) in [("--lang=ru", "Адрес: "), ("--json", "{\"url\":\"")] {
        let data = tempfile::tempdir().unwrap();
        let mut command = program(&["serve", "--listen", "127.0.0.1:0", form, "--data"]);
        let mut server = Serving(command.arg(data.path()).stdout(Stdio::piped()).spawn().unwrap());
        let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (_, address) = line.split_once(&format!("{before}http://")).unwrap();
        let address = address.trim_end_matches("\"}");
        let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
        let request =
            format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert_has(&answer, &["200 OK"]);
    }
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
    let mut server = Serving(at_home(&serve).stdout(Stdio::piped()).spawn().unwrap());
    BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_has(&finish(&mut at_home(&serve)).err, &["Another server"]);
    let copied = finish(&mut at_home(&["backup", "copy"])).out;
    assert_has(&copied, &["brick-conquest/battles.sqlite", "Battles: 0"]);
    assert!(home.path().join("copy").exists());

    let kill = format!("kill -TERM {}", server.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(server.0.wait().unwrap().success());
}

//! `serve`, on ports that the system picks.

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

//! The real binary on a loopback port, and its HTTP routes.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use brick_files::Record;
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::Lost;

/// A running server. Dropping it sends SIGKILL.
pub struct Server {
    pub process: Child,
    pub api: Api,
}

impl Server {
    pub fn start(data: &Path) -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_brick-conquest"))
            .args(["serve", "--json", "--listen", "127.0.0.1:0", "--data"])
            .arg(data)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let said: Value = serde_json::from_str(&line).unwrap_or_default();
        let url = said["url"].as_str().unwrap_or_else(|| panic!("it did not start: {line}"));
        Self { process, api: Api(url.trim_start_matches("http://").parse().unwrap()) }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Where a server answers.
#[derive(Clone, Copy)]
pub struct Api(pub SocketAddr);

impl Api {
    pub async fn get(self, path: &str) -> Result<String, Lost> {
        self.call("GET", path, "").await
    }

    pub async fn post(self, path: &str, body: &Value) -> Result<Value, Lost> {
        Ok(serde_json::from_str(&self.call("POST", path, &body.to_string()).await?)?)
    }

    /// A battle's record. Reading one checks that it replays.
    pub async fn record(self, id: &str) -> Result<Record, Lost> {
        let text = self.get(&format!("/api/battles/{id}/record")).await?;
        Ok(Record::read(text.as_bytes()).unwrap())
    }

    async fn call(self, method: &str, path: &str, body: &str) -> Result<String, Lost> {
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            self.0,
            body.len()
        );
        let (mut stream, mut answer) = (TcpStream::connect(self.0).await?, String::new());
        stream.write_all(request.as_bytes()).await?;
        stream.read_to_string(&mut answer).await?;
        let (head, body) = answer.split_once("\r\n\r\n").ok_or(Lost)?;
        if !head.lines().any(|line| line == format!("content-length: {}", body.len())) {
            return Err(Lost);
        }
        assert!(head.starts_with("HTTP/1.1 200"), "{method} {path}: {answer}");
        Ok(body.to_owned())
    }
}

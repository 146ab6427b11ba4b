//! `serve`, and the program run with no command.

mod browser;
mod running;

use brick_server::{Clock, Config, Limits, Server, running_owner_secret};
use brick_text::{Args, Problem, phrase, say};
use serde_json::json;

use crate::arguments::Serve;
use crate::output::Output;
use crate::refusal::Refused;

pub fn run(asked: &Serve, output: Output) -> Result<(), Refused> {
    let config = Config {
        listen: asked.listen,
        data: asked.data.clone(),
        public: asked.public_url.clone(),
        lang: output.lang,
        limits: Limits::default(),
        clock: Clock::default(),
    };
    let server = match Server::bind(config) {
        Ok(server) => server,
        Err(problem) if asked.wants_any_game() => return join(asked, problem, output),
        Err(problem) => return Err(problem.into()),
    };
    announce(&server, asked, output)?;
    if asked.open {
        let url = owners_link(&server.url(), server.owner_secret());
        std::thread::spawn(move || browser::open(&url));
    }
    server.run();
    Ok(())
}

/// The secret follows the `#`, which a browser sends to no server and so to no proxy's log.
fn owners_link(address: &str, secret: &str) -> String {
    format!("{address}/#owner={secret}")
}

fn announce(server: &Server, asked: &Serve, output: Output) -> Result<(), Refused> {
    let (url, shared) = (server.url(), server.shared_url());
    let link = |address: &str| owners_link(address, server.owner_secret());
    let mut answer = json!({ "url": url, "owner_url": link(&url) });
    if let Some(shared) = &shared {
        answer["shared_url"] = json!(shared);
    }
    output.answer(&answer, |page| {
        page.line(say("cli-serving", &Args::new().word("url", link(&url))));
        if let Some(shared) = &shared {
            page.line(say("cli-serving-others", &Args::new().word("url", shared)));
        }
        if let Some(public) = &asked.public_url {
            page.line(say("cli-serving-afar", &Args::new().word("url", link(public.origin()))));
        }
        page.line(phrase("cli-serving-secret"));
    })
}

/// A player who starts the game a second time wants its page back. If another program has the
/// port, a free one is not taken unasked: a browser keeps his armies and seats by address.
fn join(asked: &Serve, problem: Problem, output: Output) -> Result<(), Refused> {
    let port_taken = problem.code == "port-taken";
    // Outside Linux, a game that listens on every address leaves the loopback one free.
    let may_be_running = port_taken || problem.code == "data-in-use";
    match may_be_running.then(|| running::game_at(asked.listen)).flatten() {
        Some(url) => {
            // Another user's game gets no secret of ours.
            let secret = running_owner_secret(asked.data.as_deref());
            let link = secret.map(|secret| owners_link(&url, &secret));
            let opened = link.as_ref().unwrap_or(&url);
            output.answer(&json!({ "url": url, "owner_url": link }), |page| {
                page.line(say("cli-already-serving", &Args::new().word("url", opened)));
            })?;
            browser::open(opened);
            Ok(())
        }
        None if port_taken => {
            let mut other = asked.listen;
            other.set_port(other.port().wrapping_add(1));
            let args = Args::new().word("address", asked.listen.to_string());
            Err(Refused::because("port-taken", &args.word("other", other.to_string())))
        }
        None => Err(problem.into()),
    }
}

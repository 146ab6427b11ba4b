//! `serve`, and the program run with no command.

use brick_server::{Config, Limits, Server};
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::{Serve, USUAL_ADDRESS};
use crate::output::{Output, Refused};

pub fn run(asked: Serve, output: Output) -> Result<(), Refused> {
    start(asked, output)?.run();
    Ok(())
}

/// Serves at the usual address, and opens it in a browser where there is one.
pub fn play(output: Output) -> Result<(), Refused> {
    let server = start(Serve { listen: USUAL_ADDRESS, data: None, public_url: None }, output)?;
    let url = server.url();
    if has_desktop() {
        // The address is already printed, so a browser that fails to open costs nothing.
        std::thread::spawn(move || open::that(url).ok());
    }
    server.run();
    Ok(())
}

fn start(Serve { listen, data, public_url }: Serve, output: Output) -> Result<Server, Refused> {
    let (lang, limits) = (output.lang, Limits::default());
    let server = Server::bind(Config { listen, data, public: public_url, lang, limits })?;
    let (url, shared) = (server.url(), server.shared_url());
    let mut answer = json!({ "url": url });
    if let Some(shared) = &shared {
        answer["shared_url"] = json!(shared);
    }
    output.answer(&answer, |page| {
        page.line(say("cli-serving", &Args::new().word("url", &url)));
        if let Some(shared) = &shared {
            page.line(say("cli-serving-others", &Args::new().word("url", shared)));
        }
    })?;
    Ok(server)
}

/// Without one, Linux would start a text browser in the server's terminal.
fn has_desktop() -> bool {
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"];
    cfg!(any(windows, target_os = "macos"))
        || signs.iter().any(|name| std::env::var_os(name).is_some_and(|it| !it.is_empty()))
}

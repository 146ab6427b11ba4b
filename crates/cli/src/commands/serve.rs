//! `serve`, and the program run with no command.

use brick_server::{Config, Server};
use brick_text::{Args, say};
use serde_json::json;

use crate::arguments::{Serve, USUAL_ADDRESS};
use crate::output::{Output, Refused};

pub fn run(Serve { listen, data }: Serve, output: Output) -> Result<(), Refused> {
    let server = Server::bind(Config { listen, data })?;
    announce(&server, output)?;
    Ok(server.run()?)
}

/// Serves at the usual address, and opens it in a browser where there is one.
pub fn play(output: Output) -> Result<(), Refused> {
    let server = Server::bind(Config { listen: USUAL_ADDRESS, data: None })?;
    let url = announce(&server, output)?;
    if has_desktop() {
        // The address is already printed, so a browser that fails to open costs nothing.
        std::thread::spawn(move || open::that(url).ok());
    }
    Ok(server.run()?)
}

fn announce(server: &Server, output: Output) -> Result<String, Refused> {
    let url = format!("http://{}", server.address());
    output.answer(&json!({ "url": url }), |page| {
        page.line(say("cli-serving", &Args::new().word("url", &url)));
    })?;
    Ok(url)
}

/// Without one, Linux would start a text browser in the server's terminal.
fn has_desktop() -> bool {
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"];
    cfg!(any(windows, target_os = "macos"))
        || signs.iter().any(|name| std::env::var_os(name).is_some_and(|it| !it.is_empty()))
}

//! Accepting connections. `axum::serve` would neither count them nor time out a silent one.

use std::io::{ErrorKind, Write};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use brick_game::problem::Refused;
use brick_text::Problem;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;

use super::gate::{Gate, Peer};
use super::routes::router;
use super::{App, Doorway};

const MOST_HEADER_BYTES: usize = 64 << 10;
/// How long a client may go on sending after its last answer.
const LINGER: Duration = Duration::from_secs(5);

/// Never returns; drop it to stop accepting.
pub(crate) async fn accept(mut doorway: Doorway, app: Arc<App>) {
    let (gate, router) = (app.gate.clone(), router(app));
    loop {
        let (stream, address) = doorway.next().await;
        match gate.connect(address.ip(), stream.local_addr().ok()) {
            Ok(peer) => {
                let shut_out = gate.shut_out(&peer);
                let served = serve(stream, peer, gate.clone(), router.clone());
                tokio::spawn(async {
                    tokio::select! { biased; () = shut_out => {} () = served => {} }
                });
            }
            Err(problem) => turn_away(stream, problem),
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, gate: Arc<Gate>, router: Router) {
    // Previews are small and wanted at once.
    stream.set_nodelay(true).ok();
    let (peer, routes) = (Arc::new(peer), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer.clone());
        routes.call(request)
    });
    let mut connection = http1::Builder::new()
        .timer(gate.clock.clone())
        // It also ends a connection that is idle between requests.
        .header_read_timeout(gate.limits.patience)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut closing = gate.closing.subscribe();
    // No page needs a connection for this long, and one that never reads must not keep its place.
    let lifetime = gate.limits.patience * 30;
    let ended = tokio::select! {
        ended = &mut connection => match ended {
            Ok(()) => true,
            // As after an idle timeout. The client has not been told, and must be at once.
            Err(_) => return,
        },
        _ = gate.clock.within(lifetime, closing.wait_for(|closing| *closing)) => false,
    };
    if !ended {
        std::pin::Pin::new(&mut connection).graceful_shutdown();
        gate.clock.within(gate.limits.patience * 3, connection).await;
    } else if let Some(parts) = connection.into_parts() {
        drop(closing);
        gate.clock.within(LINGER, discard_input(parts.io.inner())).await;
    }
}

/// hyper leaves a refused body unread. Closing on it would reset the connection, and a client that
/// is still sending would never see the refusal.
async fn discard_input(stream: &TcpStream) {
    let mut bin = vec![0; 16 << 10];
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut bin) {
            Ok(1..) => tokio::task::yield_now().await,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Ok(0) | Err(_) => return,
        }
    }
}

/// Spends no task on it: a new connection has room for so short an answer.
fn turn_away(stream: TcpStream, problem: Problem) {
    let body = serde_json::to_string(&Refused::from(problem)).unwrap_or_default();
    let head =
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nconnection: close";
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.into_std().and_then(|mut stream| stream.write_all(answer.as_bytes())).ok();
}

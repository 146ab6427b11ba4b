//! Accepting connections. `axum::serve` would neither count them nor time out a silent one.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use brick_text::Problem;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::Refused;
use super::gate::{Gate, Peer};

const MOST_HEADER_BYTES: usize = 64 << 10;

/// Never returns; drop it to stop accepting.
pub(crate) async fn accept(listener: TcpListener, gate: Arc<Gate>, router: Router) {
    loop {
        let Ok((stream, address)) = listener.accept().await else {
            // Most likely the system is out of descriptors for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        match gate.connect(address.ip()) {
            Ok(peer) => drop(tokio::spawn(serve(stream, peer, gate.clone(), router.clone()))),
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
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(gate.limits.patience)
        .max_buf_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let (mut connection, mut closing) = (std::pin::pin!(connection), gate.closing.subscribe());
    // No page needs a connection for this long, and one that never reads must not keep its place.
    let lifetime = gate.limits.patience * 30;
    tokio::select! {
        _ = &mut connection => return,
        _ = tokio::time::timeout(lifetime, closing.changed()) => {}
    }
    connection.as_mut().graceful_shutdown();
    tokio::time::timeout(gate.limits.patience * 3, connection).await.ok();
}

/// Spends no task on it: a new connection has room for so short an answer.
fn turn_away(stream: TcpStream, problem: Problem) {
    let body = serde_json::to_string(&Refused::from(problem)).unwrap_or_default();
    let head =
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nconnection: close";
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.into_std().and_then(|mut stream| stream.write_all(answer.as_bytes())).ok();
}

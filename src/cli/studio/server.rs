//! The studio over HTTP. It serves its page from memory, and passes requests on to engines.

use std::io::{self, Read};
use std::net::Ipv4Addr;

use oxhttp::model::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS,
};
use oxhttp::model::{Body, HeaderValue, Method, Request, Response, StatusCode};
use oxhttp::{ListeningServer, Server};

use super::engines::Engines;
use super::{guard, page};
use crate::studio::MOST_REQUEST_BYTES;

/// A browser opens six connections, and each has a thread.
const MOST_CONNECTIONS: usize = 64;
const TEXT: &str = "text/plain; charset=utf-8";

/// Begins to serve on the loopback address.
pub fn start(port: u16) -> io::Result<ListeningServer> {
    let engines = Engines::default();
    let server = Server::new(move |request| respond(request, port, &engines));
    server.bind((Ipv4Addr::LOCALHOST, port)).with_max_concurrent_connections(MOST_CONNECTIONS).spawn()
}

fn respond(request: &mut Request<Body>, port: u16, engines: &Engines) -> Response<Body> {
    if !guard::admits(request, port) {
        return refuse(request, StatusCode::FORBIDDEN, "Only the studio's own page is answered.");
    }
    let path = request.uri().path().to_owned();
    match (request.method().clone(), path.strip_prefix("/engines/")) {
        (Method::POST, Some(name)) => ask(request, name, engines),
        (Method::DELETE, Some(name)) => {
            engines.stop(name);
            response(StatusCode::OK, TEXT, "")
        }
        (Method::GET, None) => match page::file(&path) {
            Some((kind, bytes)) => response(StatusCode::OK, kind, bytes),
            None => refuse(request, StatusCode::NOT_FOUND, "The studio has no such page."),
        },
        _ => refuse(request, StatusCode::METHOD_NOT_ALLOWED, "The studio takes no such request."),
    }
}

fn ask(request: &mut Request<Body>, name: &str, engines: &Engines) -> Response<Body> {
    let most = MOST_REQUEST_BYTES as u64;
    let mut text = String::new();
    let is_announced_too_large = request.body().len().is_some_and(|length| length > most);
    if !is_announced_too_large && request.body_mut().take(most + 1).read_to_string(&mut text).is_err() {
        return refuse(request, StatusCode::BAD_REQUEST, "A request must be UTF-8.");
    }
    if is_announced_too_large || text.len() > MOST_REQUEST_BYTES {
        return refuse(request, StatusCode::PAYLOAD_TOO_LARGE, "The request is too large.");
    }
    let line = engines.ask(name, &text).unwrap_or_else(|error| {
        engines.stop(name);
        serde_json::json!({ "failure": error.to_string() }).to_string()
    });
    response(StatusCode::OK, "application/json", line)
}

/// Answers at once and hangs up, without reading the rest of the request.
fn refuse(request: &mut Request<Body>, status: StatusCode, why: &'static str) -> Response<Body> {
    let close = HeaderValue::from_static("close");
    *request.body_mut() = Body::empty();
    request.headers_mut().insert(CONNECTION, close.clone());
    let mut refusal = response(status, TEXT, why);
    refusal.headers_mut().insert(CONNECTION, close);
    refusal
}

fn response(status: StatusCode, kind: &'static str, body: impl Into<Body>) -> Response<Body> {
    Response::builder()
        .status(status)
        .header(CONTENT_TYPE, kind)
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(CACHE_CONTROL, "no-cache")
        // The rest of the policy stands in the pages themselves, so that it holds on any host.
        .header(CONTENT_SECURITY_POLICY, "frame-ancestors 'self'")
        .body(body.into())
        .expect("the headers are sound")
}

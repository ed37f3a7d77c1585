//! Who may talk to the server. Any page on the web can send requests to the loopback address, or have its own
//! name lead there, so only those of the studio's own page are answered.

use oxhttp::model::header::{HOST, ORIGIN};
use oxhttp::model::{Method, Request};

/// Whether a request names this server as its host, and comes from its page. Only one that reads may have no origin.
pub fn admits<T>(request: &Request<T>, port: u16) -> bool {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(host) = header(HOST).filter(|host| is_own(host, port)) else { return false };
    if request.uri().authority().is_some_and(|named| named != host) {
        return false;
    }
    match header(ORIGIN) {
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => request.method() == Method::GET,
    }
}

fn is_own(host: &str, port: u16) -> bool {
    // A browser leaves out the usual port of HTTP.
    let (name, named_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    ["127.0.0.1", "localhost"].contains(&name) && named_port == port.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_admitted(method: &str, host: &str, origin: Option<&str>) -> bool {
        let mut request = Request::builder().method(method).uri("/").header(HOST, host);
        if let Some(origin) = origin {
            request = request.header(ORIGIN, origin);
        }
        admits(&request.body(()).unwrap(), 5267)
    }

    #[test]
    fn only_the_own_page_is_admitted() {
        assert!(is_admitted("GET", "127.0.0.1:5267", None));
        assert!(is_admitted("POST", "localhost:5267", Some("http://localhost:5267")));
        for host in ["example.test:5267", "127.0.0.1:80", "127.0.0.1", "localhost.example.test:5267", ""] {
            assert!(!is_admitted("GET", host, None), "{host}");
        }
        for origin in [None, Some("null"), Some("http://127.0.0.1:8000"), Some("https://127.0.0.1:5267")] {
            assert!(!is_admitted("POST", "127.0.0.1:5267", origin), "{origin:?}");
        }
    }
}

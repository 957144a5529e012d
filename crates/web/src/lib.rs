//! The browser board. Its TypeScript source is in `ui/`, and `npm run build` bundles that into
//! `dist/`, which is checked in and embedded here, so that cargo alone builds the server.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};

/// The page may use its own files and call its own server, and nothing else. Trusted types make the
/// browser refuse any text as markup, so a name in a record cannot become script even through a bug.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
const NOBODY: &str = "'none'";

#[derive(Clone, Copy)]
struct File {
    media_type: &'static str,
    text: &'static str,
}

const PAGE: File = File { media_type: "text/html", text: include_str!("../dist/index.html") };

const FILES: [(&str, File); 4] = [
    ("/", PAGE),
    ("/board.js", File { media_type: "text/javascript", text: include_str!("../dist/board.js") }),
    ("/board.css", File { media_type: "text/css", text: include_str!("../dist/board.css") }),
    ("/icon.svg", File { media_type: "image/svg+xml", text: include_str!("../dist/icon.svg") }),
];

/// Serves the board at `/`. It expects the API over gRPC-Web on the same origin.
pub fn router() -> Router {
    FILES
        .into_iter()
        .fold(Router::new(), |router, (path, file)| router.route(path, file.route(NOBODY)))
}

/// Serves the board alone at `/embed`, for pages of these origins to put in a frame. `*` stands for
/// all. The whole board, which has the user's games, is never framed. It needs [`router`] beside it.
pub fn embed_router(origins: &[&str]) -> Router {
    let ancestors = if origins.is_empty() { NOBODY } else { &origins.join(" ") };
    Router::new().route("/embed", PAGE.route(ancestors))
}

impl File {
    fn route(self, ancestors: &str) -> MethodRouter {
        let (tag, policy) = (self.entity_tag(), format!("{POLICY}; frame-ancestors {ancestors}"));
        get(async move |request: HeaderMap| self.reply(&tag, &policy, &request))
    }

    fn entity_tag(self) -> String {
        let mut hasher = DefaultHasher::new();
        self.text.hash(&mut hasher);
        format!("\"{:016x}\"", hasher.finish())
    }

    /// Browsers ask every time, so an upgrade shows at once, but fetch a file only if it changed.
    fn reply(self, tag: &str, policy: &str, request: &HeaderMap) -> Response {
        let headers = [
            (CONTENT_TYPE, &*format!("{}; charset=utf-8", self.media_type)),
            (ETAG, tag),
            (CACHE_CONTROL, "no-cache"),
            (CONTENT_SECURITY_POLICY, policy),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "no-referrer"),
        ];
        match request.get(IF_NONE_MATCH).and_then(|known| known.to_str().ok()) {
            Some(known) if known.contains(tag) => {
                (StatusCode::NOT_MODIFIED, headers).into_response()
            }
            _ => (headers, self.text).into_response(),
        }
    }
}

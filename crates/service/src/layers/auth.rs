//! Bearer tokens, each with its own cap on open calls.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http::StatusCode;
use http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use sixfold_analysis::Refusal;
use tonic::Status;

use super::{RETRY_HINT, holding, refuse};
use crate::methods;
use crate::tokens::{Token, Tokens};

/// None on a server that anybody may call.
type Known = State<Option<Arc<Tokens>>>;

/// Guards the RPCs.
pub async fn check_call(State(tokens): Known, mut request: Request, next: Next) -> Response {
    let Some(tokens) = tokens.filter(|_| !methods::is_health(request.uri().path())) else {
        return next.run(request).await;
    };
    let token = match identify(&tokens, &request) {
        Ok(token) => token,
        Err(problem) => return refuse(Status::unauthenticated(problem)),
    };
    tracing::Span::current().record("token_line", token.line);
    request.extensions_mut().insert(token.caller());
    match token.calls.clone().try_acquire_owned() {
        Ok(place) => holding(place, next.run(request).await),
        Err(_) => {
            let what = "this token has too many calls open";
            refuse(Refusal::busy(what, "max-calls-per-token", token.most_calls, RETRY_HINT))
        }
    }
}

/// Guards a plain HTTP page.
pub async fn check_page(State(tokens): Known, request: Request, next: Next) -> Response {
    match tokens.and_then(|tokens| identify(&tokens, &request).err()) {
        None => next.run(request).await,
        Some(problem) => {
            (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], problem).into_response()
        }
    }
}

fn identify<'a>(tokens: &'a Tokens, request: &Request) -> Result<&'a Token, &'static str> {
    let header = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok());
    match header.and_then(|header| header.split_once(' ')) {
        Some((scheme, secret)) if scheme.eq_ignore_ascii_case("bearer") => {
            tokens.find(secret.trim().as_bytes()).ok_or("this server does not know the token")
        }
        _ => Err("this server needs a token: send the header `authorization: Bearer TOKEN`"),
    }
}

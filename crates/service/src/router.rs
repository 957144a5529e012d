//! Which request goes where, and through which layers.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::IntoResponse;
use axum::routing::get;
use http::HeaderValue;
use http::header::CONTENT_TYPE;
use prometheus_client::registry::Registry;
use sixfold_analysis::Analyst;
use sixfold_proto::health::health_server::HealthServer;
use sixfold_proto::v1::analysis_service_server::AnalysisServiceServer;
use sixfold_proto::v1::file_service_server::FileServiceServer;
use sixfold_proto::v1::job_service_server::JobServiceServer;
use sixfold_proto::v1::rules_service_server::RulesServiceServer;
use tonic::Status;
use tonic::server::NamedService;
use tonic_web::GrpcWebLayer;
use tower::{Service, ServiceBuilder};

use crate::api::Api;
use crate::health::Health;
use crate::jobs::JobApi;
use crate::layers::admission::Admission;
use crate::layers::observe::CallMetrics;
use crate::layers::{
    admission, auth, connect, cors, deadline, http1, linger, messages, observe, web_text,
};
use crate::tokens::Tokens;
use crate::{Config, Error, methods};

pub fn build(
    config: &Config,
    analyst: &Analyst,
    health: &Health,
    jobs: &JobApi,
    mut registry: Registry,
) -> Result<Router, Error> {
    let tokens =
        config.token_file.as_ref().map(|path| Tokens::read(path, config.max_calls_per_token));
    let tokens = tokens.transpose()?.map(Arc::new);
    let cors = cors::layer(&config.cors_origins)?;

    // Outermost first. From `observe` inwards, every call is plain gRPC.
    let api = ServiceBuilder::new()
        .layer(cors.clone())
        .layer(from_fn(linger::linger))
        .layer(from_fn_with_state(config.caps, connect::translate))
        .layer(from_fn(http1::carry_grpc))
        .map_request(web_text::answer_in_kind)
        .layer(GrpcWebLayer::new())
        .map_request(|request: Request<tonic::body::Body>| request.map(Body::new))
        .layer(from_fn_with_state(CallMetrics::new(&mut registry), observe::record))
        .layer(from_fn_with_state(tokens.clone(), auth::check_call))
        .layer(from_fn_with_state(Admission::new(config), admission::admit))
        .layer(from_fn(deadline::read))
        .layer(from_fn_with_state(messages::Limits::new(config.caps), messages::read))
        .service(rpcs(analyst, health, jobs));

    let (health, registry) = (health.clone(), Arc::new(registry));
    let metrics =
        get(async move || metrics(&registry)).layer(from_fn_with_state(tokens, auth::check_page));
    let openapi = ([(CONTENT_TYPE, "application/json")], sixfold_proto::OPENAPI);
    Ok(Router::new()
        .route("/healthz", get(async move || health.http()))
        .route("/metrics", metrics)
        .route("/openapi.json", get(openapi).layer(cors))
        .merge(sixfold_web::router())
        .merge(embedded_board(&config.embed_origins)?)
        .fallback_service(api))
}

fn embedded_board(origins: &[String]) -> Result<Router, Error> {
    let spelled = |text: &str| match text {
        "*" => Ok(HeaderValue::from_static("*")),
        _ => cors::origin(text).ok_or_else(|| Error::Origin(text.to_owned())),
    };
    let given = origins.iter().map(|text| text.trim()).filter(|text| !text.is_empty());
    let values = given.map(spelled).collect::<Result<Vec<_>, _>>()?;
    let texts: Vec<_> = values.iter().filter_map(|value| value.to_str().ok()).collect();
    Ok(sixfold_web::embed_router(&texts))
}

fn rpcs(analyst: &Analyst, health: &Health, jobs: &JobApi) -> Router {
    let (api, most) = (Api(analyst.clone()), analyst.caps().message_bytes);
    let reflection = || {
        let builder =
            tonic_reflection::server::Builder::configure().include_reflection_service(false);
        methods::DESCRIPTORS
            .into_iter()
            .fold(builder, |builder, set| builder.register_encoded_file_descriptor_set(set))
    };
    let valid = "built-in descriptors are valid";
    Router::new()
        .merge(route(RulesServiceServer::new(api.clone()).max_decoding_message_size(most)))
        .merge(route(FileServiceServer::new(api.clone()).max_decoding_message_size(most)))
        .merge(route(AnalysisServiceServer::new(api).max_decoding_message_size(most)))
        .merge(route(JobServiceServer::new(jobs.clone()).max_decoding_message_size(most)))
        .merge(route(HealthServer::new(health.clone())))
        .merge(route(reflection().build_v1().expect(valid)))
        .merge(route(reflection().build_v1alpha().expect(valid)))
        .fallback(async || Status::unimplemented("there is no such service").into_http::<Body>())
}

fn route<S>(service: S) -> Router
where
    S: Service<Request, Error = Infallible> + NamedService + Clone + Send + Sync + 'static,
    S::Response: IntoResponse,
    S::Future: Send,
{
    Router::new().route_service(&format!("/{}/{{method}}", S::NAME), service)
}

fn metrics(registry: &Registry) -> impl IntoResponse + use<> {
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, registry)
        .expect("a string takes any text");
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}

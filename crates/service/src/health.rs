//! One state of health, told over gRPC and over plain HTTP.

use futures_util::stream::{self, BoxStream, StreamExt};
use http::StatusCode;
use sixfold_proto::health::health_check_response::ServingStatus;
use sixfold_proto::health::*;
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status};

use crate::methods;

type Reply<T> = Result<Response<T>, Status>;

#[derive(Clone, Default)]
pub struct Health {
    stopping: CancellationToken,
    stopped: CancellationToken,
}

impl Health {
    pub fn stop_serving(&self) {
        self.stopping.cancel();
    }

    /// Ends the `Watch` streams, which would keep their connections open.
    pub fn end_watches(&self) {
        self.stopped.cancel();
    }

    pub fn http(&self) -> (StatusCode, &'static str) {
        if self.stopping.is_cancelled() {
            (StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n")
        } else {
            (StatusCode::OK, "SERVING\n")
        }
    }

    fn status(&self, service: &str) -> ServingStatus {
        match services().any(|known| known == service) {
            false => ServingStatus::ServiceUnknown,
            true if self.stopping.is_cancelled() => ServingStatus::NotServing,
            true => ServingStatus::Serving,
        }
    }
}

/// The empty name stands for the whole server.
fn services() -> impl Iterator<Item = &'static str> {
    methods::services().filter(|name| name.starts_with("sixfold.")).chain([""])
}

fn report(status: ServingStatus) -> HealthCheckResponse {
    HealthCheckResponse { status: status.into() }
}

#[tonic::async_trait]
impl health_server::Health for Health {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(&self, request: Request<HealthCheckRequest>) -> Reply<HealthCheckResponse> {
        match self.status(&request.get_ref().service) {
            ServingStatus::ServiceUnknown => Err(Status::not_found("there is no such service")),
            status => Ok(Response::new(report(status))),
        }
    }

    async fn list(&self, _: Request<HealthListRequest>) -> Reply<HealthListResponse> {
        let statuses = services().map(|name| (name.to_owned(), report(self.status(name))));
        Ok(Response::new(HealthListResponse { statuses: statuses.collect() }))
    }

    async fn watch(&self, request: Request<HealthCheckRequest>) -> Reply<Self::WatchStream> {
        let (Self { stopping, stopped }, now) =
            (self.clone(), self.status(&request.get_ref().service));
        let later = async move {
            stopping.cancelled().await;
            (now == ServingStatus::Serving).then_some(ServingStatus::NotServing)
        };
        let end = async move {
            stopped.cancelled().await;
            None
        };
        let statuses =
            stream::iter([Some(now)]).chain(stream::once(later)).chain(stream::once(end));
        Ok(Response::new(statuses.filter_map(async |status| status.map(report).map(Ok)).boxed()))
    }
}

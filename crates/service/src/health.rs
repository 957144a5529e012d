//! One state of health, told over gRPC and over plain HTTP.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use futures_util::stream::{self, BoxStream, StreamExt};
use http::StatusCode;
use sixfold_proto::v1::{
    analysis_service_server, file_service_server, job_service_server, rules_service_server,
};
use tonic::{Code, Request, Response, Status};
use tonic_health::ServingStatus;
use tonic_health::pb::health_check_response::ServingStatus::ServiceUnknown;
use tonic_health::pb::health_server::{self, HealthServer};
use tonic_health::pb::{HealthCheckRequest, HealthCheckResponse};
use tonic_health::server::{HealthReporter, HealthService};

/// The empty name stands for the whole server.
const SERVICES: [&str; 5] = [
    "",
    analysis_service_server::SERVICE_NAME,
    file_service_server::SERVICE_NAME,
    job_service_server::SERVICE_NAME,
    rules_service_server::SERVICE_NAME,
];

#[derive(Clone, Default)]
pub struct Health {
    reporter: HealthReporter,
    stopping: Arc<AtomicBool>,
}

impl Health {
    pub async fn serving() -> Self {
        let health = Self::default();
        health.report(ServingStatus::Serving).await;
        health
    }

    pub async fn stop_serving(&self) {
        self.stopping.store(true, Relaxed);
        self.report(ServingStatus::NotServing).await;
    }

    /// Ends the `Watch` streams, which would keep their connections open.
    pub async fn end_watches(&mut self) {
        for service in SERVICES {
            self.reporter.clear_service_status(service).await;
        }
    }

    pub fn grpc(&self) -> HealthServer<GrpcHealth> {
        HealthServer::new(GrpcHealth(HealthService::from_health_reporter(self.reporter.clone())))
    }

    pub fn http(&self) -> (StatusCode, &'static str) {
        if self.stopping.load(Relaxed) {
            (StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n")
        } else {
            (StatusCode::OK, "SERVING\n")
        }
    }

    async fn report(&self, status: ServingStatus) {
        for service in SERVICES {
            self.reporter.set_service_status(service, status).await;
        }
    }
}

/// tonic's service, except that `Watch` treats an unknown name as the protocol says.
pub struct GrpcHealth(HealthService);

#[tonic::async_trait]
impl health_server::Health for GrpcHealth {
    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        self.0.check(request).await
    }

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        match self.0.watch(request).await {
            Err(status) if status.code() == Code::NotFound => {
                let unknown = HealthCheckResponse { status: ServiceUnknown.into() };
                let whole_server =
                    self.0.watch(Request::new(HealthCheckRequest::default())).await?;
                let until_shutdown = whole_server.into_inner().filter(|_| async { false });
                Ok(Response::new(stream::iter([Ok(unknown)]).chain(until_shutdown).boxed()))
            }
            known => Ok(known?.map(StreamExt::boxed)),
        }
    }
}

//! One state of health, told over gRPC and over plain HTTP.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use http::StatusCode;
use sixfold_proto::v1::{analysis_service_server, rules_service_server};
use tonic_health::ServingStatus;
use tonic_health::pb::health_server::HealthServer;
use tonic_health::server::{HealthReporter, HealthService};

/// The empty name stands for the whole server.
const SERVICES: [&str; 3] =
    ["", analysis_service_server::SERVICE_NAME, rules_service_server::SERVICE_NAME];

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

    pub fn grpc(&self) -> HealthServer<HealthService> {
        HealthServer::new(HealthService::from_health_reporter(self.reporter.clone()))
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

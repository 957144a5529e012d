//! Searching on replicas of the service, with one engine version for as long as any has it.

use std::sync::Arc;
use std::time::Duration;

use sixfold_client::Client;
use sixfold_proto::v1::analyze_batch_response::Outcome;
use sixfold_proto::v1::{AnalyzeRequest, Limits, Options};
use tokio::sync::Mutex;

use crate::Error;
use crate::chunk::Chunk;

pub struct Replicas {
    /// Has the short patience of a first call.
    client: Client,
    patience: Duration,
    engine: Mutex<String>,
}

impl Replicas {
    pub fn new(client: &Client, patience: Duration, engine: String) -> Self {
        Self { client: client.clone(), patience, engine: Mutex::new(engine) }
    }

    pub async fn evaluate(self: Arc<Self>, chunk: Chunk) -> Result<(Chunk, Vec<Outcome>), Error> {
        let patient = self.client.clone().with_patience(self.patience);
        let mut has_moved = false;
        loop {
            let engine = self.engine.lock().await.clone();
            match patient.analyze_batch(&chunk.requests(&engine)).await {
                Ok(outcomes) => return Ok((chunk, outcomes)),
                // One move a chunk, so that mixed replicas which all fail end the batch.
                Err(_) if !has_moved && self.move_on_from(&engine).await => has_moved = true,
                Err(failure) => return Err(failure.into()),
            }
        }
    }

    /// Whether an upgrade has replaced `failed`. If so, all later chunks ask for its successor.
    async fn move_on_from(&self, failed: &str) -> bool {
        let Ok(offer) = self.client.list_games().await else { return false };
        let is_replaced = offer.engine != failed;
        if is_replaced {
            *self.engine.lock().await = offer.engine;
        }
        is_replaced
    }
}

/// `preferred` if any replica has that version, or else one that some replica has.
pub async fn choose_engine(client: &Client, preferred: Option<&str>) -> Result<String, Error> {
    let offered = client.list_games().await?.engine;
    let Some(preferred) = preferred.filter(|&preferred| preferred != offered) else {
        return Ok(offered);
    };
    let probe = AnalyzeRequest {
        setup: None,
        limits: Some(Limits { nodes: 1, ..Limits::default() }),
        options: Some(Options { engine: preferred.to_owned(), ..Options::default() }),
    };
    Ok(client.analyze(&probe).await.map_or(offered, |analysis| analysis.engine))
}

//! A request for analysis: checked once, then run.

use sixfold_proto::v1::{self, Analysis, AnalyzeRequest};
use sixfold_rules::{Error, Move, Notation, Resolved};
use sixfold_search::{ENGINE, Observer, Report, Request};

use crate::naming::Naming;
use crate::{Caps, Reason, Refusal, report, resolve};

/// A request for analysis that will not be refused.
pub struct Search {
    request: Request,
    notation: Notation,
}

impl Search {
    pub fn new(request: AnalyzeRequest, caps: &Caps) -> Result<Self, Refusal> {
        let options = request.options.unwrap_or_default();
        check_options(&options, caps)?;
        let limits = caps.check_limits(request.limits)?;
        let resolved = resolve(request.setup.unwrap_or_default(), caps)?;
        let request = Request {
            limits,
            lines: options.lines.max(1) as usize,
            threads: options.threads.max(1) as usize,
            only: first_moves(&resolved, &options.only, "only")?,
            avoid: first_moves(&resolved, &options.avoid, "avoid")?,
            explain: options.explain,
            seed: options.seed,
            pending: resolved.pending,
            clock: None,
            max_table_bytes: caps.table_bytes,
            position: resolved.position,
        };
        let (notation, shape) = (resolved.notation, request.position.shape());
        request.check().map_err(|error| refusal(notation.reword(shape, error)))?;
        Ok(Self { request, notation })
    }

    pub fn request(&self) -> &Request {
        &self.request
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// A report as the caller receives it.
    pub fn analysis(&self, report: &Report) -> Analysis {
        let naming = Naming { notation: self.notation, position: &self.request.position };
        naming.analysis(report::analysis(&self.request, report))
    }

    /// How many threads it asks for.
    pub fn threads(&self) -> usize {
        self.request.threads.min(Caps::NONE.threads as usize)
    }

    /// Searches on as many threads as have been granted.
    pub fn run(&self, threads: usize, observer: &mut dyn Observer) -> Result<Analysis, Refusal> {
        let granted = Request { threads, ..self.request.clone() };
        Ok(self.analysis(&sixfold_search::analyze(&granted, observer).map_err(refusal)?))
    }
}

fn check_options(options: &v1::Options, caps: &Caps) -> Result<(), Refusal> {
    if !options.engine.is_empty() && options.engine != ENGINE {
        let description = format!("this engine is {ENGINE}, not {:?}", options.engine);
        let refusal = Refusal::new(Reason::EngineMismatch, "options.engine", description);
        return Err(refusal.with("engine", ENGINE));
    }
    caps.check_options(options)
}

fn first_moves(
    Resolved { position, notation, .. }: &Resolved,
    texts: &[String],
    field: &'static str,
) -> Result<Vec<Move>, Refusal> {
    let parse = |(index, text): (usize, &String)| {
        notation
            .parse_move(position, text)
            .map_err(|error| refusal(error.at_move(index, text).in_field(field)))
    };
    texts.iter().enumerate().map(parse).collect()
}

/// Finds the field that the search complains of in the API's requests.
pub fn refusal(error: Error) -> Refusal {
    match error.field {
        Some("only" | "avoid") => Refusal::from_rules("options", error),
        Some("depth") => Refusal::from_rules("limits", error),
        Some("level") => Refusal::new(error.kind.into(), "level", error),
        _ => Refusal::from_rules("setup", error),
    }
}

//! What the protocol modules expect to find around them.

pub mod exit {
    #[derive(Debug, thiserror::Error)]
    #[error("{0}")]
    pub struct BadInput(pub String);
}

pub mod output {
    /// No control character of the input may come out again.
    pub fn line(text: impl std::fmt::Display) -> anyhow::Result<()> {
        let text = text.to_string();
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        Ok(())
    }
}

pub mod searcher {
    use anyhow::Result;
    use sixfold_search::{Engine, Limits, Request, analyze};

    /// Searches a few nodes on the spot, whatever the limits.
    #[derive(Default)]
    pub struct Searcher {}

    impl Searcher {
        pub fn start(&mut self, request: Request, _infinite: bool) -> Result<()> {
            let limits = Limits { nodes: Some(2), ..request.limits };
            let mut request = Request { limits, threads: 1, ..request };
            let report = analyze(&request, &mut ())?;
            match report.best_move() {
                Some(best) => request.position.play(best)?,
                None => assert!(request.position.ending().is_some()),
            }
            Ok(())
        }

        pub fn stop(&mut self) -> Result<()> {
            Ok(())
        }

        pub fn finish(&mut self) -> Result<()> {
            Ok(())
        }

        /// A new one each time, so that no table of gigabytes is ever cleared.
        pub fn engine(&mut self) -> Result<Box<Engine>> {
            Ok(Box::default())
        }
    }
}

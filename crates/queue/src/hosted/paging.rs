//! Page sizes and page tokens, as in Google's API guideline AIP-158.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sixfold_analysis::{Reason, Refusal};

pub struct PageSize {
    pub usual: usize,
    pub most: usize,
}

impl PageSize {
    pub fn grant(&self, asked: i32) -> Result<usize, Refusal> {
        match usize::try_from(asked) {
            Ok(0) => Ok(self.usual),
            Ok(asked) => Ok(asked.min(self.most)),
            Err(_) => Err(Refusal::new(Reason::BadSetup, "page_size", "must not be negative")),
        }
    }
}

/// A place in a list. It gives no access: each call checks whose job it is.
#[derive(Debug, PartialEq)]
pub struct PageToken {
    pub job: String,
    pub place: [u64; 2],
}

impl PageToken {
    pub fn write(job: &str, place: [u64; 2]) -> String {
        URL_SAFE_NO_PAD.encode(serde_json::json!([job, place]).to_string())
    }

    /// `None` for the first page.
    pub fn read(text: &str) -> Result<Option<Self>, Refusal> {
        if text.is_empty() {
            return Ok(None);
        }
        let json = URL_SAFE_NO_PAD.decode(text).unwrap_or_default();
        let (job, place) = serde_json::from_slice(&json).map_err(|_| Self::refusal())?;
        Ok(Some(Self { job, place }))
    }

    pub fn refusal() -> Refusal {
        Refusal::new(Reason::BadSetup, "page_token", "is not a next_page_token of this list")
    }
}

#[test]
fn a_token_is_read_back_and_other_text_is_refused() {
    let token = PageToken::read(&PageToken::write("ab12", [u64::MAX, 7]));
    assert_eq!(token, Ok(Some(PageToken { job: "ab12".into(), place: [u64::MAX, 7] })));
    for text in ["1", "é", "W10"] {
        assert_eq!(PageToken::read(text), Err(PageToken::refusal()));
    }
}

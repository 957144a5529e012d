//! `ReadText`: the bytes of a file, as text.

use sixfold_proto::v1::{ReadTextRequest, ReadTextResponse};
use sixfold_rules::formats::READABLE;

use crate::{Caps, Reason, Refusal};

/// Decodes a file as the command line does. Unpacked, it may be as long as a message.
pub fn read_text(request: ReadTextRequest, caps: &Caps) -> Result<ReadTextResponse, Refusal> {
    let most = caps.message_bytes;
    match sixfold_text::read(&request.content[..], most, READABLE) {
        Ok(text) => Ok(ReadTextResponse { text }),
        Err(error) if error.kind() == std::io::ErrorKind::FileTooLarge => {
            Err(Refusal::over_limit("content", "the unpacked file", "max-message-size", most))
        }
        Err(error) => Err(Refusal::new(Reason::BadNotation, "content", error)),
    }
}

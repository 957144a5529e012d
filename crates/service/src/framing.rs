//! Cutting a body into its messages, none of which may be larger than a cap.

use std::io::Read;

use axum::body::Body;
use bytes::{Buf, Bytes, BytesMut};
use flate2::read::MultiGzDecoder;
use futures_util::{Stream, StreamExt, stream};
use http::HeaderValue;
use sixfold_analysis::{Reason, Refusal};
use sixfold_proto::rpc;
use tonic::{Code, Status};

/// The flags, and the length in four bytes.
pub const PREFIX_BYTES: usize = 5;
const COMPRESSED: u8 = 1;

/// What tells where a message ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// The end of the body.
    Whole,
    /// The end of a line.
    Lines,
    /// Its prefix, in gRPC and in Connect's streams alike.
    Envelopes,
}

/// How to read the messages of one body.
#[derive(Clone, Copy)]
pub struct Reader {
    pub framing: Framing,
    /// The cap on a message's size, packed or unpacked.
    pub most: usize,
    /// Envelopes may be packed with gzip. Without envelopes, the whole body is.
    pub gzip: bool,
}

impl Reader {
    /// The messages up to the first error. Those before it are passed on, and so get their replies.
    pub fn messages(self, body: Body) -> impl Stream<Item = Result<Bytes, Status>> {
        let start = (Some(body.into_data_stream()), BytesMut::new());
        stream::try_unfold(start, move |(mut chunks, mut buffer)| async move {
            let mut seen = 0;
            while let Some(open) = &mut chunks {
                if let Some(message) = self.cut(&mut buffer, seen)? {
                    return Ok(Some((message, (chunks, buffer))));
                }
                seen = buffer.len();
                match open.next().await {
                    Some(chunk) => buffer.extend_from_slice(&chunk.map_err(broken)?),
                    None if self.is_packed_whole() => {
                        (chunks, buffer) = (None, self.unpack(&buffer)?.into());
                    }
                    None => chunks = None,
                }
            }
            Ok(self.cut_rest(&mut buffer)?.map(|message| (message, (chunks, buffer))))
        })
    }

    fn is_packed_whole(self) -> bool {
        self.gzip && self.framing != Framing::Envelopes
    }

    /// Takes the first message, if all of it has come. No line ends in the first `seen` bytes.
    fn cut(self, buffer: &mut BytesMut, seen: usize) -> Result<Option<Bytes>, Status> {
        let end = match self.framing {
            Framing::Envelopes => return self.open_envelope(buffer),
            Framing::Lines if !self.gzip => line_end(buffer, seen),
            _ => None,
        };
        self.check(end.unwrap_or(buffer.len()))?;
        Ok(end.map(|end| buffer.split_to(end).freeze()))
    }

    /// The same, once the body has ended.
    fn cut_rest(self, buffer: &mut BytesMut) -> Result<Option<Bytes>, Status> {
        let end = match self.framing {
            _ if buffer.is_empty() => return Ok(None),
            Framing::Envelopes => return Err(Status::internal("the body ends inside a message")),
            Framing::Lines => line_end(buffer, 0),
            Framing::Whole => None,
        };
        Ok(Some(buffer.split_to(end.unwrap_or(buffer.len())).freeze()))
    }

    fn open_envelope(self, buffer: &mut BytesMut) -> Result<Option<Bytes>, Status> {
        let Some(mut prefix) = buffer.get(..PREFIX_BYTES) else { return Ok(None) };
        let (flags, length) = (prefix.get_u8(), prefix.get_u32() as usize);
        self.check(length)?;
        if buffer.len() - PREFIX_BYTES < length {
            return Ok(None);
        }
        buffer.advance(PREFIX_BYTES);
        let message = buffer.split_to(length).freeze();
        match flags {
            0 => Ok(Some(message)),
            COMPRESSED if self.gzip => self.unpack(&message).map(Some),
            COMPRESSED => Err(Status::internal("a message is compressed, but no header says how")),
            _ => Err(Status::internal(format!("a message has the unknown flags {flags:#04x}"))),
        }
    }

    fn unpack(self, packed: &[u8]) -> Result<Bytes, Status> {
        let mut message = Vec::new();
        if !packed.is_empty() {
            let mut unpacked =
                MultiGzDecoder::new(packed).take((self.most as u64).saturating_add(1));
            unpacked.read_to_end(&mut message).map_err(|error| {
                Refusal::new(Reason::BadNotation, "request", format!("it is not gzip: {error}"))
            })?;
        }
        self.check(message.len())?;
        Ok(message.into())
    }

    /// The code is the one that gRPC prescribes. No retry hint goes with it.
    fn check(self, bytes: usize) -> Result<(), Status> {
        if bytes <= self.most {
            return Ok(());
        }
        let (what, cap) = ("the message's size in bytes", "max-message-size");
        let refusal = Refusal::over_limit("request", what, cap, self.most);
        Err(rpc::Status { code: Code::ResourceExhausted.into(), ..refusal.into() }.into())
    }
}

fn line_end(buffer: &[u8], seen: usize) -> Option<usize> {
    buffer[seen..].iter().position(|&byte| byte == b'\n').map(|at| seen + at + 1)
}

pub fn broken(error: axum::Error) -> Status {
    Status::from_error(error.into())
}

/// Whether a header that names an encoding names gzip. Any other but `identity` is refused.
pub fn is_gzip(encoding: Option<HeaderValue>) -> Result<bool, Status> {
    match encoding {
        Some(name) if name.as_bytes().eq_ignore_ascii_case(b"gzip") => Ok(true),
        Some(name) if !name.as_bytes().eq_ignore_ascii_case(b"identity") => {
            Err(Status::unimplemented("the supported encodings are gzip and identity"))
        }
        _ => Ok(false),
    }
}

/// A message behind its prefix.
pub fn envelope(flags: u8, message: &[u8]) -> Bytes {
    [&[flags][..], &(message.len() as u32).to_be_bytes(), message].concat().into()
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    /// The lengths of the messages, or the code that ends them.
    fn read(framing: Framing, bytes: &[u8], chunk_bytes: usize) -> Vec<Result<usize, Code>> {
        let chunks = bytes.chunks(chunk_bytes).map(|chunk| Ok::<_, Status>(chunk.to_vec()));
        let body = Body::from_stream(stream::iter(chunks.collect::<Vec<_>>()));
        let messages = Reader { framing, most: 30, gzip: false }.messages(body);
        let lengths = messages.map(|message| message.map(|it| it.len()).map_err(|it| it.code()));
        lengths.collect().now_or_never().unwrap()
    }

    #[test]
    fn messages_are_the_same_wherever_chunks_end() {
        let envelopes = [30, 0, 7, 31, 1].map(|length| envelope(0, &vec![0xff; length])).concat();
        let lines = format!("{:29}\n\nlast", "");
        for size in 1..=envelopes.len() {
            let expected = [Ok(30), Ok(0), Ok(7), Err(Code::ResourceExhausted)];
            assert_eq!(read(Framing::Envelopes, &envelopes, size), expected);
            assert_eq!(read(Framing::Envelopes, &envelopes[..38], size)[1], Err(Code::Internal));
            assert_eq!(read(Framing::Lines, lines.as_bytes(), size), [Ok(30), Ok(1), Ok(4)]);
            assert_eq!(read(Framing::Whole, lines.as_bytes(), size), expected[3..]);
        }
    }
}

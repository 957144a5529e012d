//! The file of a network.
//!
//! It is `SFGN`, a version byte, a geometry byte and the number of blocks in a byte. Then come the
//! fields of [`Network`] in their order, as little-endian 16-bit numbers in the layout of memory.

use bytemuck::Pod;

use super::{Block, Convolution, Network};

pub const MAGIC: &[u8; 4] = b"SFGN";
const VERSION: u8 = 1;

impl Network {
    pub fn read(hex: bool, bytes: &[u8]) -> Result<Self, String> {
        let Some([version, geometry, blocks, body @ ..]) = bytes.strip_prefix(MAGIC) else {
            return Err("this is not a network for a grow game".to_owned());
        };
        if *version != VERSION {
            return Err(format!("the file has version {version}, and this engine reads {VERSION}"));
        } else if *geometry != u8::from(hex) {
            return Err("the file is for the other grow game".to_owned());
        }
        let mut reader = Reader { rest: body, taps: if hex { 7 } else { 5 } };
        reader.network(*blocks).filter(|_| reader.rest.is_empty()).ok_or_else(|| {
            format!("the file does not end after {blocks} blocks: it has {} bytes", bytes.len())
        })
    }
}

struct Reader<'a> {
    rest: &'a [u8],
    taps: usize,
}

impl Reader<'_> {
    fn network(&mut self, blocks: u8) -> Option<Network> {
        Some(Network {
            cell_features: self.several(256)?,
            board_features: self.several(256)?,
            blocks: (0..blocks).map(|_| self.block()).collect::<Option<_>>()?,
            head: self.one()?,
        })
    }

    fn block(&mut self) -> Option<Block> {
        let pools = self.several(3)?;
        Some(Block { pools, first: self.convolution()?, second: self.convolution()? })
    }

    fn convolution(&mut self) -> Option<Convolution> {
        Some(Convolution { taps: self.several(self.taps)?, bias: self.one()? })
    }

    fn several<T: Pod>(&mut self, count: usize) -> Option<Vec<T>> {
        (0..count).map(|_| self.one()).collect()
    }

    fn one<T: Pod>(&mut self) -> Option<T> {
        self.rest.split_off(..size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }
}

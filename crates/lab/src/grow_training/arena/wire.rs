//! The bytes between the arena and the learner, on standard input and output.
//!
//! A message is its length in four bytes and then its bytes, and numbers are little-endian. Encodings
//! are a [`Row`] for each board and then for each cell. Outputs and labels are 16-bit numbers in
//! 1024ths. Before the outputs comes a message with a [`PolicyGradient`] as two floats.

use std::io::{self, Read, Write};

use anyhow::{Context, Result, ensure};

use super::{Numbers, PolicyGradient, View};

const ONE: f32 = 1024.0;

pub type Row = [u8; 20];

pub fn rows(views: &[View]) -> Vec<Row> {
    views.iter().map(board_row).chain(views.iter().flat_map(cell_rows)).collect()
}

/// The board's eight features, and its number of cells in two bytes.
fn board_row(view: &View) -> Row {
    let mut row = Row::default();
    row[..8].copy_from_slice(&view.features);
    row[8..10].copy_from_slice(&(view.sites.len() as u16).to_le_bytes());
    row
}

/// For each cell its twelve features, the signed steps to six neighbours or 0, and two groups.
fn cell_rows(view: &View) -> impl Iterator<Item = Row> {
    view.sites.iter().enumerate().map(|(index, site)| {
        let step =
            |next: u16| if next == 0 { 0 } else { next.wrapping_sub(index as u16 + 1) as u8 };
        let mut row = Row::default();
        row[..12].copy_from_slice(&site.features);
        row[12..18].copy_from_slice(&site.neighbours.map(step));
        row[18..].copy_from_slice(&site.groups);
        row
    })
}

pub fn send(output: &mut impl Write, message: &[u8]) -> io::Result<()> {
    output.write_all(&(message.len() as u32).to_le_bytes())?;
    output.write_all(message)?;
    output.flush()
}

pub fn send_numbers(output: &mut impl Write, rows: &[Numbers]) -> io::Result<()> {
    let fixed = |&number: &f32| ((number * ONE + 0.5f32.copysign(number)) as i16).to_le_bytes();
    send(output, rows.as_flattened().iter().map(fixed).collect::<Vec<_>>().as_flattened())
}

pub fn receive_policy_gradient(input: &mut impl Read) -> Result<PolicyGradient> {
    let [temperature, far_share] = bytemuck::pod_read_unaligned(&receive(input, 8)?);
    Ok(PolicyGradient { temperature, far_share })
}

pub fn receive_numbers(input: &mut impl Read, rows: usize) -> Result<Vec<Numbers>> {
    let (bytes, number) = (receive(input, 8 * rows)?, |it| f32::from(i16::from_le_bytes(it)) / ONE);
    Ok(bytes.as_chunks().0.as_chunks().0.iter().map(|row| row.map(number)).collect())
}

fn receive(input: &mut impl Read, length: usize) -> Result<Vec<u8>> {
    let (mut header, mut message) = ([0; 4], vec![0; length]);
    input.read_exact(&mut header).context("the learner's message has no length")?;
    let stated = u32::from_le_bytes(header) as usize;
    ensure!(stated == length, "the learner's message has {stated} bytes, and should have {length}");
    input.read_exact(&mut message).context("the learner's message ends early")?;
    Ok(message)
}

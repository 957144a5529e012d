//! From bitboards to a number for each cell, without vectors.

use super::PLANES;

/// Transposes four squares of 16 by 16 bits that lie side by side.
#[inline(always)]
pub fn transpose(planes: [u64; PLANES]) -> [u16; 64] {
    let mut words = [0; 16];
    words[..PLANES].copy_from_slice(&planes);
    swap_corners::<8>(&mut words);
    swap_corners::<4>(&mut words);
    swap_corners::<2>(&mut words);
    swap_corners::<1>(&mut words);
    let mut numbers = [0; 64];
    for (quarter, numbers) in numbers.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        for (number, word) in numbers.iter_mut().zip(&words) {
            *number = (word >> (16 * quarter)) as u16;
        }
    }
    numbers
}

/// In every square of twice `SIZE` bits a side, swaps the two quarters that are off the diagonal.
#[inline(always)]
fn swap_corners<const SIZE: usize>(words: &mut [u64; 16]) {
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..8 {
        let upper = pair / SIZE * 2 * SIZE + pair % SIZE;
        let difference = (words[upper] >> SIZE ^ words[upper + SIZE]) & low_halves;
        words[upper] ^= difference << SIZE;
        words[upper + SIZE] ^= difference;
    }
}

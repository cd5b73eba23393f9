//! No values in the registers crash a scan, and every press is acknowledged.

#![no_main]

use shinpan_plc::{Plc, Program};

/// The first register and length of each block that the program reads.
const BLOCKS: [(usize, usize); 6] = [(100, 1), (100, 35), (200, 17), (5000, 100), (6000, 100), (7100, 300)];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&program, rest)) = bytes.split_first() else { return };
    let mut plc = Plc::new(Program::ALL[usize::from(program) % Program::ALL.len()]);
    for &[block, offset, low, high] in rest.as_chunks().0 {
        let (first, length) = BLOCKS[usize::from(block & 0x7F) % BLOCKS.len()];
        let offset = usize::from(u16::from_le_bytes([offset, block >> 7]));
        plc.registers_mut()[first + offset % length] = u16::from_le_bytes([low, high]);
        plc.scan();
        assert_eq!(plc.registers()[100], 0);
    }
});

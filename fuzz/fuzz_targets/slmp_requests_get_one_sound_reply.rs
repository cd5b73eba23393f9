//! No bytes crash the SLMP server, and every well-framed request gets exactly one well-framed reply.

#![no_main]

use shinpan_plc::slmp::serve_bytes;
use shinpan_plc::{Plc, Program};

const ROUTE: [u8; 5] = [0x00, 0xFF, 0xFF, 0x03, 0x00];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    serve_bytes(Plc::new(Program::Full), bytes);

    let Ok(length) = u16::try_from(bytes.len()) else { return };
    let request = [&[0x50, 0x00][..], &ROUTE, &length.to_le_bytes(), bytes].concat();
    let reply = serve_bytes(Plc::new(Program::Full), &request);
    assert_eq!(reply[..7], [&[0xD0, 0x00][..], &ROUTE].concat());
    assert_eq!(usize::from(u16::from_le_bytes([reply[7], reply[8]])), reply.len() - 9);
    let is_refusal = reply[9..11] != [0, 0];
    assert!(!is_refusal || reply.len() == 20);
});

//! 3E and 4E frames, and the numbers that both ends share. Everything is little-endian.

use std::io::{self, Read};

pub const BATCH_READ: u16 = 0x0401;
pub const BATCH_WRITE: u16 = 0x1401;
pub const RANDOM_READ: u16 = 0x0403;
pub const RANDOM_WRITE: u16 = 0x1402;
pub const CPU_MODEL: u16 = 0x0101;
pub const ECHO: u16 = 0x0619;

pub const DEVICE_D: u8 = 0xA8;
pub const DEVICE_M: u8 = 0x90;

pub const MAX_WORDS: usize = 960;

/// Network 0, station FF, module 03FF, drop 0: the CPU that the cable is plugged into.
pub const OWN_STATION: [u8; 5] = [0x00, 0xFF, 0xFF, 0x03, 0x00];

const REQUEST_3E: u8 = 0x50;
const REQUEST_4E: u8 = 0x54;
/// Set in the first byte of a reply.
const REPLY: u8 = 0x80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub is_reply: bool,
    /// A 4E frame has a serial number and a 3E frame has none.
    pub serial: Option<u16>,
    pub route: [u8; 5],
    /// What the length counts: the timer or end code, and all that follows. Its 16-bit length bounds memory.
    pub body: Vec<u8>,
}

impl Frame {
    /// Reads one frame. After an error the stream has lost its place, and must be closed.
    pub fn read(stream: &mut impl Read) -> io::Result<Frame> {
        let [kind, zero] = bytes(stream)?;
        let serial = match (kind & !REPLY, zero) {
            (REQUEST_3E, 0) => None,
            (REQUEST_4E, 0) => Some(bytes(stream).map(|[low, high, _, _]| u16::from_le_bytes([low, high]))?),
            _ => {
                let cause = format!("{kind:02X} {zero:02X} does not begin a binary 3E or 4E frame");
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
        };
        let route = bytes(stream)?;
        let mut body = vec![0; u16::from_le_bytes(bytes(stream)?).into()];
        stream.read_exact(&mut body)?;
        Ok(Frame { is_reply: kind & REPLY != 0, serial, route, body })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let kind = if self.serial.is_some() { REQUEST_4E } else { REQUEST_3E };
        let mut bytes = Vec::with_capacity(13 + self.body.len());
        bytes.extend([if self.is_reply { kind | REPLY } else { kind }, 0]);
        if let Some(serial) = self.serial {
            bytes.extend(u32::from(serial).to_le_bytes());
        }
        bytes.extend(self.route);
        bytes.extend((self.body.len() as u16).to_le_bytes());
        bytes.extend(&self.body);
        bytes
    }
}

fn bytes<const N: usize>(stream: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes)?;
    Ok(bytes)
}

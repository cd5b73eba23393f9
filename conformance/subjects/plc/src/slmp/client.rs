//! A client that reads and writes D registers. It sends 3E frames with Q/L subcommands, which iQ-R also takes.

use std::io::{self, BufReader, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use shinpan_spec::input::excerpt;

use super::frame::{BATCH_READ, BATCH_WRITE, DEVICE_D, Frame, MAX_WORDS, OWN_STATION};

/// How long the PLC may take before it gives up on a request itself, in quarters of a second.
const MONITORING_TIMER: u16 = 16;
/// Addresses have three bytes.
const ADDRESSES: u64 = 1 << 24;

/// Why a PLC could not be reached, or did not do as it was asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not `HOST:PORT`.
    #[error("{} is not HOST:PORT, such as 127.0.0.1:5007", excerpt(.0))]
    BadAddress(String),
    /// The host is not loopback, and remote hosts were not allowed.
    #[error("{} is not a loopback address, and may be a live controller; pass --allow-remote to use it", excerpt(.0))]
    Remote(String),
    /// The registers cannot be named in a request.
    #[error("SLMP cannot address registers beyond D{}", ADDRESSES - 1)]
    OutOfRange,
    /// The connection failed, or the reply was not SLMP.
    #[error("the PLC at {address}: {cause}")]
    Connection {
        /// The PLC.
        address: String,
        /// What went wrong.
        cause: io::Error,
    },
    /// No whole reply came in time.
    #[error("the PLC at {address} did not answer within {timeout:?}")]
    TimedOut {
        /// The PLC.
        address: String,
        /// How long it had.
        timeout: Duration,
    },
    /// The PLC refused. CPUs differ in the code that they give for the same fault.
    #[error("the PLC refused to {action} {count} words from D{first}, with end code {code:04X}")]
    EndCode {
        /// `read` or `write`.
        action: &'static str,
        /// The first register.
        first: u32,
        /// How many registers.
        count: usize,
        /// The PLC's code, which is never 0.
        code: u16,
    },
}

/// A connection to a PLC. After a failed exchange, the next one connects afresh.
#[derive(Debug)]
pub struct Client {
    address: SocketAddr,
    timeout: Duration,
    stream: Option<TcpStream>,
}

impl Client {
    /// Connects to `HOST:PORT` and sends nothing. `timeout` bounds this and each later exchange.
    ///
    /// Unless `allow_remote`, the host must be `localhost` or a loopback address, and no name is looked up.
    pub fn connect(address: &str, allow_remote: bool, timeout: Duration) -> Result<Client, Error> {
        let failed = |cause| Error::Connection { address: address.to_owned(), cause };
        let candidates = match loopback(address)? {
            Some(candidates) => candidates,
            None if allow_remote => address.to_socket_addrs().map_err(failed)?.collect(),
            None => return Err(Error::Remote(address.to_owned())),
        };
        let mut first_failure = None;
        for address in candidates {
            match open(address, timeout) {
                Ok(stream) => return Ok(Client { address, timeout, stream: Some(stream) }),
                Err(cause) => first_failure = first_failure.or(Some(cause)),
            }
        }
        Err(failed(first_failure.unwrap_or_else(|| io::Error::other("the name has no address"))))
    }

    /// Fills `words` from the D registers starting at `first`, in as many requests as it takes.
    pub fn read(&mut self, first: u32, words: &mut [u16]) -> Result<(), Error> {
        check_range(first, words.len())?;
        for (first, words) in (first..).step_by(MAX_WORDS).zip(words.chunks_mut(MAX_WORDS)) {
            let data = self.batch(BATCH_READ, first, words.len(), &[])?;
            for (word, &bytes) in words.iter_mut().zip(data.as_chunks().0) {
                *word = u16::from_le_bytes(bytes);
            }
        }
        Ok(())
    }

    /// Writes `words` to the D registers starting at `first`, in as many requests as it takes.
    pub fn write(&mut self, first: u32, words: &[u16]) -> Result<(), Error> {
        check_range(first, words.len())?;
        for (first, words) in (first..).step_by(MAX_WORDS).zip(words.chunks(MAX_WORDS)) {
            self.batch(BATCH_WRITE, first, words.len(), words)?;
        }
        Ok(())
    }

    /// Sends one batch command and returns the reply's data, which has the length that it should.
    fn batch(&mut self, command: u16, first: u32, count: usize, written: &[u16]) -> Result<Vec<u8>, Error> {
        let mut body: Vec<u8> = [MONITORING_TIMER, command, 0].iter().flat_map(|word| word.to_le_bytes()).collect();
        body.extend(&first.to_le_bytes()[..3]);
        body.push(DEVICE_D);
        body.extend([count as u16].iter().chain(written).flat_map(|word| word.to_le_bytes()));
        let request = Frame { is_reply: false, serial: None, route: OWN_STATION, body };
        let (action, expected) = if command == BATCH_READ { ("read", 2 * count) } else { ("write", 0) };
        let address = self.address;
        match self.exchange(&request, expected) {
            Ok((0, data)) => Ok(data),
            Ok((code, _)) => Err(Error::EndCode { action, first, count, code }),
            Err(cause) if matches!(cause.kind(), io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock) => {
                Err(Error::TimedOut { address: address.to_string(), timeout: self.timeout })
            }
            Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => {
                let cause = io::Error::new(cause.kind(), "it closed the connection");
                Err(Error::Connection { address: address.to_string(), cause })
            }
            Err(cause) => Err(Error::Connection { address: address.to_string(), cause }),
        }
    }

    /// The stream is kept only after a sound reply, so that a late one is never taken for the next request's.
    fn exchange(&mut self, request: &Frame, expected: usize) -> io::Result<(u16, Vec<u8>)> {
        let mut stream = self.stream.take().map_or_else(|| open(self.address, self.timeout), Ok)?;
        stream.write_all(&request.to_bytes())?;
        let mut reader = BufReader::new(Deadline { stream: &stream, since: Instant::now(), limit: self.timeout });
        let reply = Frame::read(&mut reader)?;
        let is_alone = reply.is_reply && reply.serial.is_none() && reader.buffer().is_empty();
        match reply.body.split_first_chunk().map(|(code, data)| (u16::from_le_bytes(*code), data)) {
            Some((code, data)) if is_alone && (code != 0 || data.len() == expected) => {
                self.stream = Some(stream);
                Ok((code, data.to_vec()))
            }
            _ => Err(io::Error::new(io::ErrorKind::InvalidData, "its reply does not fit the request")),
        }
    }
}

/// Bounds a whole reply, where a socket's own timeout bounds only each piece of it.
struct Deadline<'a> {
    stream: &'a TcpStream,
    since: Instant,
    limit: Duration,
}

impl Read for Deadline<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.limit.saturating_sub(self.since.elapsed());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

fn open(address: SocketAddr, timeout: Duration) -> io::Result<TcpStream> {
    let stream = TcpStream::connect_timeout(&address, timeout)?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(timeout))?;
    Ok(stream)
}

fn check_range(first: u32, count: usize) -> Result<(), Error> {
    if u64::from(first) + count as u64 <= ADDRESSES { Ok(()) } else { Err(Error::OutOfRange) }
}

/// The loopback addresses that the text names, or `None` for any other host. It touches no network.
fn loopback(address: &str) -> Result<Option<Vec<SocketAddr>>, Error> {
    if let Ok(literal) = address.parse::<SocketAddr>() {
        return Ok(literal.ip().to_canonical().is_loopback().then(|| vec![literal]));
    }
    let parts = address.split_once(':').and_then(|(host, port)| Some((host, port.parse::<u16>().ok()?)));
    let (host, port) = parts.filter(|(host, _)| !host.is_empty()).ok_or_else(|| Error::BadAddress(address.into()))?;
    let own: [IpAddr; 2] = [Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    Ok(host.eq_ignore_ascii_case("localhost").then(|| own.map(|ip| SocketAddr::new(ip, port)).to_vec()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_literals_and_localhost_are_local() {
        for address in ["127.0.0.1:1", "127.9.8.7:65535", "[::1]:5007", "[::ffff:127.0.0.1]:1", "LocalHost:80"] {
            let found = loopback(address).unwrap().unwrap();
            assert!(found.iter().all(|found| found.ip().to_canonical().is_loopback()), "{address}");
        }
        for address in ["192.0.2.1:5007", "0.0.0.0:1", "[::]:1", "[2001:db8::1]:1", "localhost.invalid:1", "127.1:1"] {
            assert!(loopback(address).unwrap().is_none(), "{address}");
        }
        for address in ["", "127.0.0.1", ":5007", "localhost:", "localhost:65536", "::1", "[::1]"] {
            assert!(matches!(loopback(address), Err(Error::BadAddress(_))), "{address}");
        }
    }
}

//! The server: one PLC, and a thread for each of a bounded number of clients.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::cpu::Cpu;
use super::frame::Frame;
use crate::Plc;

/// After a failed accept, such as for want of file descriptors.
const BACK_OFF: Duration = Duration::from_millis(50);

/// Serves one PLC to every client that connects.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    cpu: Arc<Mutex<Cpu>>,
}

struct Connection {
    stream: Arc<TcpStream>,
    last_request: Arc<Mutex<Option<Instant>>>,
    thread: JoinHandle<()>,
}

impl Server {
    /// How many clients are served at once. One more takes the place of the one that has been quiet longest,
    /// starting with those that never sent a whole request, so stalled clients cannot lock others out.
    pub const MAX_CLIENTS: usize = 64;

    /// Starts to listen. Clients wait until [`Server::run`].
    pub fn bind(address: impl ToSocketAddrs, plc: Plc) -> io::Result<Server> {
        let listener = TcpListener::bind(address)?;
        Ok(Server { address: listener.local_addr()?, listener, cpu: Arc::new(Mutex::new(Cpu::new(plc))) })
    }

    /// Where it listens, with the port that was chosen if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process ends.
    pub fn run(self) -> ! {
        let mut connections = Vec::new();
        loop {
            let admitted = self.listener.accept().and_then(|(stream, _)| {
                make_room(&mut connections);
                self.admit(stream)
            });
            match admitted {
                Ok(connection) => connections.push(connection),
                Err(_) => thread::sleep(BACK_OFF),
            }
        }
    }

    fn admit(&self, stream: TcpStream) -> io::Result<Connection> {
        stream.set_nodelay(true)?;
        let (stream, last_request) = (Arc::new(stream), Arc::new(Mutex::new(None)));
        let thread = thread::Builder::new().name("slmp client".into()).spawn({
            let (cpu, stream, last_request) = (self.cpu.clone(), stream.clone(), last_request.clone());
            move || {
                converse(&cpu, BufReader::new(&*stream), &*stream, || *lock(&last_request) = Some(Instant::now()));
                close(&stream);
            }
        })?;
        Ok(Connection { stream, last_request, thread })
    }
}

impl std::fmt::Debug for Server {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Server").field("address", &self.address).finish_non_exhaustive()
    }
}

fn make_room(connections: &mut Vec<Connection>) {
    connections.retain(|connection| !connection.thread.is_finished());
    if connections.len() >= Server::MAX_CLIENTS
        && let Some(quietest) = (0..connections.len()).min_by_key(|&index| *lock(&connections[index].last_request))
    {
        // Closing the socket wakes its thread, which then ends.
        close(&connections.remove(quietest).stream);
    }
}

fn close(stream: &TcpStream) {
    // It fails only if the client has gone already.
    let _ = stream.shutdown(Shutdown::Both);
}

/// Answers until the client leaves or sends what is not a request. The PLC is never held while waiting on a client.
fn converse(cpu: &Mutex<Cpu>, mut input: impl Read, mut output: impl Write, mut on_request: impl FnMut()) {
    while let Ok(request @ Frame { is_reply: false, .. }) = Frame::read(&mut input) {
        on_request();
        let reply = lock(cpu).answer(&request);
        if output.write_all(&reply.to_bytes()).is_err() {
            break;
        }
    }
}

/// All that a client would get back for sending these bytes. For fuzzing; not a stable API.
pub fn serve_bytes(plc: Plc, input: &[u8]) -> Vec<u8> {
    let mut output = Vec::new();
    converse(&Mutex::new(Cpu::new(plc)), input, &mut output, || {});
    output
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

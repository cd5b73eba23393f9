//! A subject's process: bounded in what it can make us hold, in how long it can make us wait, and in how long it lives.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use shinpan_subject::wire::{MAX_LINE_BYTES, read_line};
use shinpan_subject::{Answer, Trouble};

use crate::interrupt;

const STDERR_KEPT: usize = 4096;
/// Lines read ahead of the one being waited for. With the longest line, this bounds a subject's share of memory.
const LINES_AHEAD: usize = 4;
const GLANCE: Duration = Duration::from_millis(50);

/// How to start a subject, and how long to wait for it.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// For one request.
    pub timeout: Duration,
}

impl Launch {
    /// For the first answer, which may have to wait for an interpreter or an evaluation file.
    pub fn greeting_timeout(&self) -> Duration {
        if self.timeout == Launch::USUAL_TIMEOUT {
            Duration::from_secs(30)
        } else {
            self.timeout.saturating_mul(3).clamp(Duration::from_secs(5), self.timeout.max(Duration::from_secs(30)))
        }
    }

    pub const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
}

/// The end of what a subject's processes have written to standard error.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<VecDeque<u8>>>);

impl Log {
    fn follow(&self, mut stream: impl Read) {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(read @ 1..) = stream.read(&mut buffer) {
            let Ok(mut kept) = self.0.lock() else { return };
            kept.extend(&buffer[read.saturating_sub(STDERR_KEPT)..read]);
            let surplus = kept.len().saturating_sub(STDERR_KEPT);
            kept.drain(..surplus);
        }
    }

    pub fn text(&self) -> String {
        self.0
            .lock()
            .map(|mut kept| String::from_utf8_lossy(kept.make_contiguous()).trim().to_owned())
            .unwrap_or_default()
    }
}

pub struct Child {
    process: std::process::Child,
    /// Written by a thread of its own, so that a subject that never reads cannot block us.
    input: Option<Sender<String>>,
    lines: Receiver<Vec<u8>>,
    pub log: Log,
    /// Whether it is waiting for a request, and so will exit by itself at the end of its input.
    pub is_idle: bool,
}

impl Child {
    pub fn spawn(launch: &Launch) -> Answer<Child> {
        let (program, arguments) =
            launch.command.split_first().ok_or_else(|| Trouble::error("no command was given"))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process =
            command.spawn().map_err(|error| Trouble::Crashed(format!("cannot run {program:?}: {error}")))?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (process.stdin.take(), process.stdout.take(), process.stderr.take())
        else {
            return Err(Trouble::error("the subject's streams could not be opened"));
        };
        let (input, requests) = channel::<String>();
        std::thread::spawn(move || requests.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (sender, lines) = sync_channel(LINES_AHEAD);
        std::thread::spawn(move || {
            let mut stdout = BufReader::with_capacity(1 << 16, stdout);
            while let Some(line) = read_line(&mut stdout).ok().filter(|line| !line.is_empty()) {
                let is_too_long = line.len() > MAX_LINE_BYTES;
                if sender.send(line).is_err() || is_too_long {
                    break;
                }
            }
        });
        let log = Log::default();
        let follower = log.clone();
        std::thread::spawn(move || follower.follow(stderr));
        Ok(Child { process, input: Some(input), lines, log, is_idle: false })
    }

    /// Queues text for the subject. If it has gone, the next read says so.
    pub fn send(&mut self, text: String) {
        self.is_idle = false;
        self.input.iter().for_each(|input| drop(input.send(text.clone())));
    }

    /// The next line's bytes, without its ending. `since` is when the wait of `limit` began.
    pub fn read_line(&mut self, since: Instant, limit: Duration) -> Answer<Vec<u8>> {
        let mut has_exited = false;
        loop {
            let left = limit.saturating_sub(since.elapsed());
            if left.is_zero() || interrupt::is_requested() {
                return Err(Trouble::TimedOut(format!("no answer within {} s", limit.as_secs_f64())));
            }
            match self.lines.recv_timeout(left.min(GLANCE)) {
                Ok(line) if line.len() > MAX_LINE_BYTES => {
                    return Err(Trouble::Crashed(format!("wrote a line of over {} MiB", MAX_LINE_BYTES >> 20)));
                }
                Ok(line) => return Ok(line.trim_ascii_end().to_vec()),
                Err(RecvTimeoutError::Disconnected) => return Err(self.obituary()),
                // A child that it left behind may hold the pipe open. A launcher that exits cleanly may have meant that.
                Err(RecvTimeoutError::Timeout) if has_exited => return Err(self.obituary()),
                Err(RecvTimeoutError::Timeout) => {
                    has_exited = matches!(self.process.try_wait(), Ok(Some(status)) if !status.success())
                }
            }
        }
    }

    fn wait_for_exit(&mut self, limit: Duration) -> Option<std::process::ExitStatus> {
        let started = Instant::now();
        loop {
            match self.process.try_wait() {
                Ok(None) if started.elapsed() < limit => std::thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }

    fn obituary(&mut self) -> Trouble {
        let status = self.wait_for_exit(Duration::from_millis(300));
        // Its last words may still be in the pipe.
        let started = Instant::now();
        while Arc::strong_count(&self.log.0) > 2 && started.elapsed() < GLANCE {
            std::thread::sleep(Duration::from_millis(1));
        }
        Trouble::Crashed(status.map_or("closed its output without answering".into(), |status| {
            format!("ended without answering ({status})")
        }))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.input = None;
        if self.is_idle {
            self.wait_for_exit(Duration::from_millis(500));
        }
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.process),
            rustix::process::Signal::KILL,
        );
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// A subject's process, started when it is needed and again after it has been killed.
pub struct Restartable {
    pub launch: Launch,
    child: Option<Child>,
    log: Log,
    pub wait_limit: Option<Duration>,
}

impl Restartable {
    pub fn new(launch: Launch) -> Restartable {
        Restartable { launch, child: None, log: Log::default(), wait_limit: None }
    }

    pub fn timeout(&self) -> Duration {
        self.wait_limit.map_or(self.launch.timeout, |limit| limit.min(self.launch.timeout))
    }

    /// Holds one conversation, after `greet` if the process is new. A crash or a time-out kills the process.
    pub fn talk<T>(
        &mut self,
        greet: impl FnOnce(&mut Child) -> Answer<()>,
        talk: impl FnOnce(&mut Child) -> Answer<T>,
    ) -> Answer<T> {
        let mut child = match self.child.take() {
            Some(child) => child,
            None => {
                let mut child = Child::spawn(&self.launch)?;
                self.log = child.log.clone();
                greet(&mut child)?;
                child
            }
        };
        let answer = talk(&mut child);
        if !matches!(answer, Err(Trouble::Crashed(_) | Trouble::TimedOut(_))) {
            child.is_idle = true;
            self.child = Some(child);
        }
        answer
    }

    pub fn log(&self) -> String {
        self.log.text()
    }
}

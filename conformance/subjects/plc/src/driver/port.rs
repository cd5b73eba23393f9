//! The way to a PLC's registers: in this process, or over the network.

use std::time::Duration;

use shinpan_subject::{Answer, Trouble};

use crate::Plc;
use crate::slmp::{self, Client};

pub trait Port: Send {
    fn read(&mut self, first: u32, words: &mut [u16]) -> Answer<()>;

    fn write(&mut self, first: u32, words: &[u16]) -> Answer<()>;

    /// Gives the PLC time to scan.
    fn pause(&mut self, time: Duration);
}

/// The model scans after every write, as it does behind the server, so there is never anything to wait for.
impl Port for Plc {
    fn read(&mut self, first: u32, words: &mut [u16]) -> Answer<()> {
        words.copy_from_slice(run(self, first, words.len())?);
        Ok(())
    }

    fn write(&mut self, first: u32, words: &[u16]) -> Answer<()> {
        run(self, first, words.len())?.copy_from_slice(words);
        self.scan();
        Ok(())
    }

    fn pause(&mut self, _: Duration) {}
}

fn run(plc: &mut Plc, first: u32, length: usize) -> Answer<&mut [u16]> {
    let (first, count) = (first as usize, plc.registers().len());
    let beyond =
        || Trouble::Error(format!("the map names D{}, but the model ends at D{}", first + length - 1, count - 1));
    plc.registers_mut().get_mut(first..first + length).ok_or_else(beyond)
}

impl Port for Client {
    fn read(&mut self, first: u32, words: &mut [u16]) -> Answer<()> {
        Client::read(self, first, words).map_err(trouble)
    }

    fn write(&mut self, first: u32, words: &[u16]) -> Answer<()> {
        Client::write(self, first, words).map_err(trouble)
    }

    fn pause(&mut self, time: Duration) {
        std::thread::sleep(time);
    }
}

/// What goes wrong with the link says nothing about the ladder.
fn trouble(error: slmp::Error) -> Trouble {
    Trouble::Lost(error.to_string())
}

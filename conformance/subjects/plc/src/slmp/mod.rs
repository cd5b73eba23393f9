//! SLMP, also called the MC protocol, in binary frames over TCP.
//!
//! SLMP has no authentication and no encryption: whoever can reach the port can write any register.
//!
//! ```
//! use std::time::Duration;
//!
//! use shinpan_plc::slmp::{Client, Server};
//! use shinpan_plc::{Plc, Program};
//!
//! let server = Server::bind("127.0.0.1:0", Plc::new(Program::Full))?;
//! let address = server.address().to_string();
//! std::thread::spawn(move || server.run());
//!
//! let mut client = Client::connect(&address, false, Duration::from_secs(10))?;
//! client.write(100, &[77])?; // Select the king on 5i.
//! let mut selected = [0];
//! client.read(110, &mut selected)?;
//! assert_eq!(selected, [0x20]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod cpu;
mod frame;
mod server;

pub use client::{Client, Error};
pub use server::Server;
#[doc(hidden)]
pub use server::serve_bytes;

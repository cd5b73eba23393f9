//! A PLC on the network.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use shinpan_plc::{Driver, RegisterMap};
use shinpan_spec::Variant;
use shinpan_subject::Trouble;

use super::chosen::Chosen;

#[derive(clap::Args)]
pub struct PlcArgs {
    /// The PLC's register map, if it is not the standard one
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Allow a PLC that is not on loopback
    #[arg(long)]
    allow_remote: bool,
}

impl PlcArgs {
    pub fn own_map(&self) -> Result<Option<RegisterMap>> {
        Ok(self.map.as_deref().map(RegisterMap::load).transpose()?)
    }

    /// Connects without writing. With `will_write`, it names the host and the registers before anything can be written.
    pub fn connect(
        &self,
        address: &str,
        variants: Vec<Variant>,
        timeout: Duration,
        will_write: bool,
    ) -> Result<Driver> {
        let map = self.own_map()?.unwrap_or_else(RegisterMap::standard);
        let warning = format!("Writing to the PLC at {address}: {}", map.describe_writes());
        let driver = Driver::connect(address, map, variants, self.allow_remote, timeout)?;
        if will_write {
            crate::output::remark(&warning);
        }
        Ok(driver)
    }

    pub fn choose(&self, address: &str, variants: Vec<Variant>, timeout: Duration) -> Result<Chosen> {
        let (address, args) = (address.to_owned(), PlcArgs { map: self.map.clone(), ..*self });
        let chosen = Chosen::new(variants, move |held| {
            args.connect(&address, held.to_vec(), timeout, true).map_err(Trouble::error)
        });
        Ok(Chosen { is_shared: true, ..chosen })
    }

    pub fn words(&self) -> Vec<String> {
        let map = self.map.iter().flat_map(|path| ["--map".to_owned(), path.display().to_string()]);
        map.chain(self.allow_remote.then(|| "--allow-remote".to_owned())).collect()
    }
}

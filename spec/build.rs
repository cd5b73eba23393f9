//! Rebuilds the crate when a file is added to a folder that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=clauses");
    println!("cargo::rerun-if-changed=formal/model");
    println!("cargo::rerun-if-changed=variants");
}

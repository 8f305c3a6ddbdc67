//! `nimsum judge`.

use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args) -> Result<(), Failure> {
    Err(Failure::Other("judge is not built yet".into()))
}

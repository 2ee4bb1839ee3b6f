//! Remote workers.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::Args;

#[derive(Args)]
#[command(after_help = "AGENT_TOKEN must hold the token that clients are to send.")]
pub struct Worker {
    /// 0 takes any free one [default: AGENT_ADDR's, PORT, or 8080]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// The address to listen on [default: AGENT_ADDR's, or 127.0.0.1]
    #[arg(long, value_name = "IP")]
    pub host: Option<IpAddr>,
    /// The workspace is kept in DIR/workspace [default: a temporary folder]
    #[arg(long, value_name = "DIR")]
    pub work_dir: Option<PathBuf>,
}

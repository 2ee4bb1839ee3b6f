//! The GitHub webhook.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Args, value_parser};

#[derive(Args)]
pub struct Webhook {
    /// 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    pub port: u16,
    /// The address to listen on
    #[arg(long, value_name = "IP", default_value = "127.0.0.1")]
    pub host: IpAddr,
    /// The hook's secret. Other users can see a flag, so prefer GITHUB_WEBHOOK_SECRET
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub secret: Option<String>,
    /// Jobs and clones are kept in .muster-webhook here
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub work_dir: PathBuf,
    /// GitHub's API [default: GITHUB_API_URL, the setting github_api_url, or github.com's]
    #[arg(long, value_name = "URL")]
    pub api_url: Option<String>,
    /// How many jobs may be waiting or running
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u16).range(1..))]
    pub max_jobs: u16,
    /// How long one job may work
    #[arg(long, value_name = "SECONDS", default_value_t = 600, value_parser = value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// The pause between two comments
    #[arg(long, value_name = "SECONDS", default_value_t = 3)]
    pub comment_spacing: u16,
}

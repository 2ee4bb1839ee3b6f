//! Instances on Unikraft Cloud.

use clap::{Args, Subcommand};

#[derive(Args)]
pub struct Instances {
    #[command(subcommand)]
    pub command: Option<InstancesCommand>,
}

#[derive(Subcommand)]
pub enum InstancesCommand {
    /// The same as giving no command
    List,
    /// Delete instances and their records; needs UKC_TOKEN
    Delete {
        /// An id or a name
        #[arg(value_name = "ID", required_unless_present = "all")]
        ids: Vec<String>,
        /// Every recorded one, also if an agent is using it
        #[arg(long, conflicts_with = "ids")]
        all: bool,
    },
    /// Drop a record, and leave its instance as it is
    Forget { id: String },
}

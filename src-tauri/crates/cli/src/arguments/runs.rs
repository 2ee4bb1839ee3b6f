//! Launching agents, and looking at their runs.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use muster_app::agents::{Access, Mode};

#[derive(Args)]
pub struct Run {
    /// One that `muster engines` lists
    pub engine: String,
    /// What to do; for generic-cli, a shell command [default: continue the project]
    #[arg(allow_hyphen_values = true)]
    pub instruction: Option<String>,
    /// What the agent may do without asking [default: edit; generic-cli has only all]
    #[arg(long, value_parser = one_of(&Access::EACH, Access::name))]
    pub access: Option<Access>,
    /// [default: headless]
    #[arg(long, value_parser = one_of(&Mode::EACH, Mode::name))]
    pub mode: Option<Mode>,
    /// Hand this ticket to the agent
    #[arg(long, value_name = "ID", conflicts_with = "instruction")]
    pub ticket: Option<String>,
    /// Continue the conversation of this run, in its mode and with its access unless told otherwise
    #[arg(long, value_name = "RUN", conflicts_with = "ticket")]
    pub resume: Option<String>,
    /// For the engine muster: split the work among workers
    #[arg(long, conflicts_with = "autopilot")]
    pub coordinator: bool,
    /// Run on the `muster worker` at this address; its changes come back for review
    #[arg(long, value_name = "URL", conflicts_with_all = ["autopilot", "resume", "coordinator"])]
    pub worker: Option<String>,
    /// For the engine muster: give the worker this machine's model and its key
    #[arg(long, requires = "worker")]
    pub send_key: bool,
    /// Send the key even as plain HTTP over a network
    #[arg(long, requires = "send_key")]
    pub in_clear: bool,
    /// From now on, let engines load this project's own settings
    #[arg(long)]
    pub trust: bool,
    /// Start the agent again while there is workable work
    #[arg(long, conflicts_with_all = ["ticket", "resume"])]
    pub autopilot: bool,
    /// [default: the setting autopilot_max_runs]
    #[arg(long, value_name = "N", requires = "autopilot")]
    pub max_runs: Option<u32>,
    /// [default: the setting autopilot_max_minutes]
    #[arg(long, value_name = "N", requires = "autopilot")]
    pub max_minutes: Option<f64>,
    /// [default: the setting autopilot_max_cost_usd]
    #[arg(long, value_name = "USD", requires = "autopilot")]
    pub max_cost: Option<f64>,
}

#[derive(Args)]
pub struct Runs {
    /// List every project's runs
    #[arg(long)]
    pub all: bool,
    /// List only the runs that hold this text, in any case
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    pub search: String,
    #[command(subcommand)]
    pub command: Option<RunsCommand>,
}

#[derive(Subcommand)]
pub enum RunsCommand {
    /// Print a run's transcript
    Show {
        id: String,
        /// Write it to this file instead
        #[arg(long, short, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Stop a run and all that it started, whichever process owns it
    Stop {
        #[arg(required_unless_present = "all")]
        id: Option<String>,
        /// Stop every run in every project
        #[arg(long, conflicts_with = "id")]
        all: bool,
    },
    /// Answer a run's oldest request for permission
    Answer {
        id: String,
        /// allow, reject, or the id of an answer that the agent offers
        answer: String,
    },
    #[command(flatten)]
    Changes(super::RunChanges),
}

pub(super) fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|value| name(*value))).try_map(move |word| {
        values.iter().copied().find(|value| name(*value) == word).ok_or("it is not listed")
    })
}

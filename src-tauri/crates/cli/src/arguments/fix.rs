//! The flags of `muster fix`.

use std::num::NonZeroUsize;

use clap::Args;

use super::writes::assignment;

#[derive(Args)]
pub struct Fix {
    /// Only this rule's findings; prints the question for one that needs a decision
    #[arg(long)]
    pub rule: Option<String>,
    /// Only the rule's Nth finding, in the order of `muster check`
    #[arg(long, value_name = "N", requires = "rule")]
    pub nth: Option<NonZeroUsize>,
    /// Answer the question; repeat it for each field
    #[arg(long = "answer", value_name = "KEY=VALUE", value_parser = assignment, requires = "rule")]
    pub answers: Vec<(String, String)>,
    /// Take back the last repair, if its files have not changed since
    #[arg(long, conflicts_with = "rule")]
    pub undo: bool,
}

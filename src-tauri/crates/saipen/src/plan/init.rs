//! A new workspace.

use std::path::Path;

use serde_json::json;

use super::draft::state::quoted_if_needed;
use super::{Context, Failures, Naming, Outcome, Plan, input};
use crate::Workspace;
use crate::format::board::Board;
use crate::format::state::State;
use crate::journal::{Lineage, Policy, Role, Target, Transaction};
use crate::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH};
use crate::write::{Code, Refusal};

const BOARD: &str = "# Board\n\n## DOING\n\n## TODO\n\n## DONE\n\n## BLOCKED\n";
const LOG: &str = "# Log\n";
pub(crate) const STYLE_OF_7_225: &str = "ded-4ae736e4";

#[derive(Clone, Debug)]
pub struct Setup {
    pub agent: String,
    /// Where the protocol is installed, or empty.
    pub saipen_home: String,
    /// That install's style marker. An engine checks it only when `saipen_home` names it.
    pub style_contract: Option<String>,
}

pub fn init(root: &Path, setup: &Setup, context: &Context) -> Result<Plan, Refusal> {
    input::one_line("The agent's name", &setup.agent)?;
    input::one_line("The protocol's home", &setup.saipen_home)?;
    let style = setup.style_contract.as_deref().unwrap_or(STYLE_OF_7_225);
    let fields = [
        ("phase", "PLAN".into()),
        ("task", "none".into()),
        (
            "next_action",
            quoted_if_needed("WAIT: init -- provide the first project goal or raw backlog"),
        ),
        ("blocker", "none".into()),
        ("agent", quoted_if_needed(&setup.agent)),
        ("saipen_version", "7".into()),
        ("schema_version", "3".into()),
        ("style_contract", quoted_if_needed(style)),
        ("saipen_home", quoted_if_needed(&setup.saipen_home)),
        ("mode", "full".into()),
        ("execution_intent", "normal".into()),
        ("transition_from", "INIT".into()),
        ("updated", quoted_if_needed(&crate::format::stamp::utc(context.now))),
    ];
    let state = format!(
        "---\n{}---\n",
        fields.map(|(key, value): (&str, String)| format!("{key}: {value}\n")).concat()
    );

    let workspace = Workspace {
        root: root.to_owned(),
        state: Some(Document::new(STATE_PATH, state.as_str().into(), State::parse)),
        board: Some(Document::new(BOARD_PATH, BOARD.into(), Board::parse)),
        log: Some(Document::new(LOG_PATH, LOG.into(), |_| ())),
        ..Workspace::default()
    };
    Failures::none().refuse_new(&workspace, context.now)?;

    let files = [
        (LOG_PATH, Role::Log, LOG),
        (BOARD_PATH, Role::Board, BOARD),
        (STATE_PATH, Role::State, &state),
    ];
    let target = |(path, role, text): (&str, Role, &str)| Target {
        path: path.into(),
        role,
        before: None,
        after: Some(text.into()),
    };
    let Naming { operation, op_id, payload_hash } = Naming::new("init", "init", json!({}), context);
    let transaction = Transaction {
        op_id,
        operation: operation.into(),
        created_at: context.now,
        agent: setup.agent.clone(),
        payload_hash,
        policy: Policy::CoreFast,
        lineage: Lineage::AsFound,
        targets: files.map(target).into(),
        reads: Vec::new(),
        metadata: None,
        receipt_stays_in_ops: false,
    };
    let outcome = Outcome::new(
        Code::Initialized,
        format!("Started a SAIPEN workspace in {}.", root.display()),
    );
    Ok(Plan { outcome, transaction: Some(transaction) })
}

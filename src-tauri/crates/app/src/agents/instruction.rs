//! What an agent is told when the user says nothing more than "go on".

use std::path::{Path, PathBuf};

use muster_engines::table::Engine;
use muster_saipen::Workspace;
use muster_saipen::format::board::{Section, Ticket};

use crate::{ApiError, App, Result};

const CONTINUE: &str = "saipen continue";
/// What SAIPEN's installer writes into an engine's instructions.
const INSTALLED_MARKS: [&str; 2] = ["<!-- SAIPEN:BEGIN -->", "# saipen protocol auto-loaded"];

const HOW_TO_RECORD: &str = "\
Take the ticket through the phases SCOUT, BUILD, VERIFY, REVIEW and SHIP, and stop when it is done.

Record each step. If you can run the `muster` command, use it, since it keeps the files valid:
- `muster ticket start ID` claims a ticket, and `muster phase NAME` moves on
- `muster log RUN \"<check> -> PASS conf: high\" --ticket ID` records a check that you ran in VERIFY
- `muster ticket done ID` closes it from SHIP, and `muster ticket block ID REASON` sets it aside
- `muster check` tells whether the files are valid
Otherwise edit the three files in the form that they have: append numbered events to LOG.md and never \
change old ones, move the ticket's line between the sections of BOARD.md, and update STATE.md last.

If you need the owner's decision, set next_action in STATE.md to \"WAIT: blocked -- <your question>\" and stop.";

impl App {
    /// Continues the project, with `ticket` if one is handed over.
    pub(super) fn instruction(
        &self,
        root: &Path,
        engine: &Engine,
        ticket: Option<&str>,
        is_away: bool,
    ) -> Result<String> {
        let workspace = Workspace::read(root);
        let handed = ticket.map(|id| open_ticket(&workspace, id)).transpose()?;
        let opening = match boot_file(&workspace) {
            // Its system prompt teaches the protocol, and its tools cannot leave the project.
            _ if engine.is_built_in() => {
                return Ok(self_contained(&workspace, handed, "Stop when it is done."));
            }
            // What is installed here says nothing of a worker.
            _ if is_away => return Ok(self_contained(&workspace, handed, HOW_TO_RECORD)),
            _ if self.knows_the_protocol(engine) => CONTINUE.to_owned(),
            Some(boot) => {
                format!("{CONTINUE}\n\nThe protocol starts at {}. Read that first.", boot.display())
            }
            None => return Ok(self_contained(&workspace, handed, HOW_TO_RECORD)),
        };
        Ok(match handed {
            Some(ticket) => format!(
                "{opening}\n\nWork on this ticket, and stop when it is done.\n{}",
                describe(ticket)
            ),
            None => opening,
        })
    }

    fn knows_the_protocol(&self, engine: &Engine) -> bool {
        let is_marked = |path: PathBuf| {
            let file = muster_files::read_file(&path);
            file.is_ok_and(|file| INSTALLED_MARKS.iter().any(|mark| file.text.contains(mark)))
        };
        let home = self.surroundings().home.as_ref();
        home.is_some_and(|home| {
            engine.instruction_files.iter().any(|file| is_marked(home.join(file)))
        })
    }
}

fn open_ticket<'a>(workspace: &'a Workspace, id: &str) -> Result<&'a Ticket> {
    let refuse = |why: &str| Err(ApiError::invalid_launch(format!("{id} {why}")));
    match workspace.board.as_ref().and_then(|board| board.ticket(id)) {
        None => refuse("is not on the board"),
        Some(ticket) if ticket.section == Some(Section::Done) => refuse("is done; reopen it first"),
        Some(ticket) if ticket.section == Some(Section::Blocked) => {
            refuse("is blocked; unblock it first")
        }
        Some(ticket) => Ok(ticket),
    }
}

/// Where the project's `saipen_home` has the protocol on this machine.
fn boot_file(workspace: &Workspace) -> Option<PathBuf> {
    let home = workspace.state.as_ref()?.text("saipen_home")?.trim();
    let home = workspace.root.join(Some(home).filter(|home| !home.is_empty())?);
    ["saipen/BOOT.md", "BOOT.md"]
        .into_iter()
        .map(|file| home.join(file))
        .find(|boot| boot.is_file())
}

fn self_contained(workspace: &Workspace, handed: Option<&Ticket>, how: &str) -> String {
    let field = |(label, key): (&str, &str)| {
        let value =
            workspace.state.as_ref()?.shown(key).filter(|value| !value.trim().is_empty())?;
        Some(format!("{label}: {value}\n"))
    };
    let fields =
        [("Phase", "phase"), ("Next action", "next_action"), ("Note from the owner", "human_note")];
    let state: String = fields.into_iter().filter_map(field).collect();
    let board = workspace.board.as_ref();
    let ticket = handed.or_else(|| board?.section(Section::Doing).next()).or_else(|| board?.pick());
    let standing = format!(
        "This project keeps its state in .saipen/STATE.md, BOARD.md and LOG.md. Read them first.\n{state}"
    );
    // Lists of runs show only how an instruction begins.
    match ticket {
        Some(ticket) => format!("Work on {}\n\n{standing}\n{how}", describe(ticket)),
        None => format!(
            "No ticket is ready to be worked on. Say what stands in the way or should come next, and change nothing.\n\n{standing}"
        ),
    }
}

fn describe(ticket: &Ticket) -> String {
    let proof = ticket.field("verify").map(|proof| format!("\nIt is done when: {proof}"));
    format!("{}: {}{}", ticket.id, ticket.priority_and_title().1, proof.unwrap_or_default())
}

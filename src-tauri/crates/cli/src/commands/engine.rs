//! The project's own SAIPEN engine.

use std::path::Path;

use muster_app::{App, Operation, Result, WriteOptions};
use serde_json::json;

use super::write::{current_folder, print};
use crate::Outcome;
use crate::arguments::EngineCommand;
use crate::output::{Output, printable};

pub fn engine(
    app: &App,
    command: EngineCommand,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    let here = current_folder()?;
    let (code, sentence, home) = match command {
        EngineCommand::Recover => {
            let options = WriteOptions { seen: None, dry_run };
            let result = app.perform_in(&here, &Operation::RecoverByEngine, options)?;
            return Ok(print(app, &result, output));
        }
        EngineCommand::Approve => {
            ("ENGINE_APPROVED", "cli-engine-approved", app.approve_engine_in(&here, dry_run)?)
        }
        EngineCommand::Revoke { home } => {
            let home = app.revoke_engine_in(&here, home.as_deref(), dry_run)?;
            ("ENGINE_REVOKED", "cli-engine-revoked", home)
        }
    };
    let message = describe(app, if dry_run { "cli-engine-unchanged" } else { sentence }, &home);
    let result =
        json!({"ok": true, "code": code, "message": message, "home": home, "dry_run": dry_run});
    output.result(&result, |output| output.line(printable(&message)));
    Ok(Outcome::Success)
}

fn describe(app: &App, sentence: &str, home: &Path) -> String {
    app.strings().format(sentence, &[("home", home.display().to_string().into())])
}

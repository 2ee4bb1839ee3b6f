//! `doctor`.

use muster_app::{App, Check, CheckStatus};
use serde_json::json;

use crate::Outcome;
use crate::output::{BAD, DOUBTFUL, GOOD, Output, PLAIN, STRONG};
use crate::table::{self, Cell};

pub fn doctor(app: &App, output: &mut Output) -> Outcome {
    let checks = app.doctor();
    let healthy = checks.iter().all(|check| check.status != CheckStatus::Problem);
    output.result(&json!({"ok": healthy, "checks": checks}), |output| {
        table::print(&checks.iter().map(row).collect::<Vec<_>>(), output);
    });
    if healthy { Outcome::Success } else { Outcome::Failure }
}

fn row(check: &Check) -> [Cell; 3] {
    let status = match check.status {
        CheckStatus::Ok => Cell::new(GOOD, "ok"),
        CheckStatus::Note => Cell::new(DOUBTFUL, "note"),
        CheckStatus::Problem => Cell::new(BAD, "problem"),
    };
    [status, Cell::new(STRONG, check.subject), Cell::new(PLAIN, &check.message)]
}

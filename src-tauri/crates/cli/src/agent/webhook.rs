//! `muster webhook`.

use std::process::ExitCode;
use std::time::Duration;

use muster_agent::FailureKind;
use muster_app::App;
use muster_serve::webhook::{self, Options};

use super::{cancelled_by_signals, report, usage};
use crate::arguments::Webhook;
use crate::output::Output;

pub fn webhook(app: &App, arguments: Webhook, dry_run: bool, output: &mut Output) -> ExitCode {
    if dry_run {
        return report(&usage("The webhook has no dry run."), output);
    }
    let options = Options {
        host: arguments.host,
        port: arguments.port,
        secret: arguments.secret,
        work_dir: arguments.work_dir,
        api_url: arguments.api_url,
        max_jobs: arguments.max_jobs.into(),
        job_time: Duration::from_secs(arguments.timeout.into()),
        comment_spacing: Duration::from_secs(arguments.comment_spacing.into()),
        announces_json: output.wants_json(),
    };
    let served = tokio::runtime::Runtime::new()
        .map_err(|error| FailureKind::Task.because(format!("The server cannot start: {error}")))
        .and_then(|runtime| {
            runtime.block_on(webhook::serve(app.clone(), options, cancelled_by_signals()?))
        });
    served.map_or_else(|failure| report(&failure, output), |()| ExitCode::SUCCESS)
}

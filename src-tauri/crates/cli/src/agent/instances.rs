//! `muster instances`: what the agent has started on Unikraft Cloud.

use std::path::Path;
use std::process::ExitCode;

use muster_agent::tools::cloud_of;
use muster_agent::{Failure, FailureKind};
use muster_app::{App, Strings};
use muster_remote::unikraft::{Cloud, Listed, Record, Standing};
use serde_json::json;

use super::{report, runtime, usage};
use crate::arguments::{Instances, InstancesCommand};
use crate::output::{DOUBTFUL, MUTED, Output, PLAIN, STRONG, printable};
use crate::table::{self, Cell};

pub fn instances(app: &App, arguments: Instances, dry_run: bool, output: &mut Output) -> ExitCode {
    let command = arguments.command.unwrap_or(InstancesCommand::List);
    carry_out(app, command, dry_run, output).unwrap_or_else(|failure| report(&failure, output))
}

fn carry_out(
    app: &App,
    command: InstancesCommand,
    dry_run: bool,
    output: &mut Output,
) -> Result<ExitCode, Failure> {
    let (strings, failed) = (app.strings(), |cause: String| FailureKind::Task.because(cause));
    let cloud = cloud_of(&app.agent_host(Path::new("."))?);
    let cloud = cloud.ok_or_else(|| usage("There is no home folder, where the records are."))?;
    let records = match &command {
        InstancesCommand::List => {
            list(&cloud.list().map_err(failed)?, &strings, output);
            return Ok(ExitCode::SUCCESS);
        }
        InstancesCommand::Delete { all: true, .. } => cloud.records(),
        InstancesCommand::Delete { ids, .. } => ids.iter().map(|id| cloud.record(id)).collect(),
        InstancesCommand::Forget { id } => cloud.record(id).map(|record| vec![record]),
    };
    let records = records.map_err(failed)?;
    let outcomes = match command {
        _ if dry_run => records.iter().map(|_| Ok("cli-instance-untouched")).collect(),
        InstancesCommand::Forget { .. } => {
            records.iter().map(|it| cloud.forget(it).map(|()| "cli-instance-forgotten")).collect()
        }
        _ => delete(&cloud, &records)?,
    };
    Ok(tell(&records, &outcomes, &strings, output))
}

/// The id of the words for a success, or the cause of a failure.
type Outcome = Result<&'static str, String>;

fn delete(cloud: &Cloud, records: &[Record]) -> Result<Vec<Outcome>, Failure> {
    let deletions = runtime()?.block_on(cloud.delete_each(records.to_vec())).into_iter();
    Ok(deletions.map(|deletion| deletion.outcome.map(|()| "cli-instance-deleted")).collect())
}

fn tell(records: &[Record], ends: &[Outcome], strings: &Strings, output: &mut Output) -> ExitCode {
    let (is_ok, each) = (ends.iter().all(Result::is_ok), || records.iter().zip(ends));
    let told = |(record, end): (&Record, &Outcome)| {
        let (id, name, error) = (&record.id, &record.name, end.as_ref().err());
        json!({"id": id, "name": name, "error": error})
    };
    let all: Vec<_> = each().map(told).collect();
    output.result(&json!({"ok": is_ok, "instances": all}), |output| {
        if records.is_empty() {
            output.line(strings.get("cli-no-instances"));
        }
        for (Record { name, .. }, end) in each() {
            match end {
                Ok(id) => output.line(printable(&strings.format(id, &[("name", name.into())]))),
                Err(cause) => output.error(&format!("{name}: {cause}")),
            }
        }
    });
    if is_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn list(instances: &[Listed], strings: &Strings, output: &mut Output) {
    let row = |instance: &Listed| {
        let (style, standing) = match instance.standing {
            Standing::InUse => (PLAIN, "cli-instance-in-use"),
            Standing::Kept => (PLAIN, "cli-instance-kept"),
            Standing::LeftBehind => (DOUBTFUL, "cli-instance-left-behind"),
        };
        [
            Cell::new(STRONG, &instance.name),
            Cell::new(style, &strings.get(standing)),
            Cell::new(PLAIN, &instance.age),
            Cell::new(MUTED, &instance.id),
            Cell::new(MUTED, &instance.url),
        ]
    };
    output.result(instances, |output| match instances {
        [] => output.line(strings.get("cli-no-instances")),
        _ => table::print(&instances.iter().map(row).collect::<Vec<_>>(), output),
    });
}

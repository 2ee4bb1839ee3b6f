//! The agent with nobody watching: prompts in, text or events out.

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use muster_agent::{Agent, Cancel, Failure, FailureKind, Host};
use muster_app::App;
use tokio::sync::mpsc;

use super::printer::{Form, Printer};
use super::result::RunResult;
use super::{cancelled_by_signals, open, runtime, usage};
use crate::arguments;
use crate::output::Output;

pub fn run(app: &App, host: &Host, arguments: &arguments::Agent, output: &mut Output) -> ExitCode {
    let form = match arguments.jsonl || host.switch("JSONL") {
        _ if output.wants_json() => Form::Aside,
        true if !host.switch("HEADLESS_PLAIN") => Form::Events,
        _ => Form::Text,
    };
    let (printer, mut result) = (Printer::new(form), RunResult::new(host));
    let outcome = prompts(arguments).and_then(|prompts| {
        let (runtime, cancel) = (runtime()?, cancelled_by_signals()?);
        let _within = runtime.enter();
        let mut agent = open(app, host, arguments)?;
        agent.log_to_stderr_if_verbose();
        agent.warnings().iter().for_each(|warning| output.warning(warning));
        let outcome = runtime.block_on(answer_each(&mut agent, prompts, &cancel, &printer));
        result.count(&agent);
        runtime.block_on(agent.close()).iter().for_each(|warning| output.warning(warning));
        outcome
    });
    if let Err(failure) = &outcome {
        printer.fail(failure, host);
    }
    result.settle(host, &outcome);
    output.result(&result, |_| ());
    let named = || host.own_variable("RESULT_PATH").map(|(_, path)| PathBuf::from(path));
    let saved =
        arguments.result_json.clone().or_else(named).map_or(Ok(()), |path| result.save(&path));
    if let Err(failure) = &saved {
        output.error(&failure.message);
    }
    outcome.and(saved).map_or_else(|failure| failure.exit_code().into(), |()| ExitCode::SUCCESS)
}

type Prompts = mpsc::Receiver<Result<String, Failure>>;

/// Stdin is read on a thread, so that a signal is heeded while it is silent.
fn prompts(arguments: &arguments::Agent) -> Result<Prompts, Failure> {
    let (sender, prompts) = mpsc::channel(1);
    let read = |path: &PathBuf| {
        let file = muster_files::read_unicode(path).map(|text| text.with_plain_endings());
        file.map_err(|cause| usage(format!("The prompt file {} {cause}.", path.display())))
    };
    let given = arguments.prompt.clone().or_else(|| arguments.begin.clone());
    match given.map(Ok).or_else(|| arguments.prompt_file.as_ref().map(read)) {
        Some(prompt) => drop(sender.try_send(Ok(prompt?))),
        None => drop(std::thread::spawn(move || {
            let lines = io::stdin().lines().map(|line| match line {
                Ok(line) if line.contains('\0') => {
                    Err(usage("Stdin holds a NUL, so it is UTF-16 or not text. Send UTF-8."))
                }
                Ok(line) => Ok(line.trim_start_matches('\u{feff}').to_owned()),
                Err(error) => Err(usage(format!("Stdin cannot be read as text: {error}"))),
            });
            let mut lines =
                lines.filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
            lines.try_for_each(|line| sender.blocking_send(line))
        })),
    }
    Ok(prompts)
}

async fn answer_each(
    agent: &mut Agent,
    mut prompts: Prompts,
    cancel: &Cancel,
    printer: &Printer,
) -> Result<(), Failure> {
    let mut outcome =
        Err(usage("There is no prompt. Give one with -p, with --prompt-file, or on stdin."));
    loop {
        match cancel.run_until_cancelled(prompts.recv()).await {
            None => return Err(FailureKind::Cancelled.because("The run was cancelled.")),
            Some(None) => return outcome,
            Some(Some(prompt)) => outcome = Ok(agent.run(&prompt?, cancel, printer).await?),
        }
    }
}

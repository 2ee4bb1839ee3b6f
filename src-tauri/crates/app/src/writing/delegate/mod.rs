//! Handing a write to the project's own SAIPEN engine. Our lock is free by then.

mod answer;
mod approval;
mod engine;

use std::path::Path;
use std::thread;
use std::time::Duration;

use muster_saipen::Workspace;
use muster_saipen::plan::{Delegation, delegation};
use muster_saipen::write::{Refusal, refuse_if_stale};

use crate::{App, Code, Operation, Remedy, ResultCode, WriteOptions, WriteResult};
use answer::Answer;
use engine::Engine;

const RETRY_PAUSES: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_secs(1)];

impl App {
    /// `native` is the writer's own answer, which stands unless it calls for the engine.
    pub(super) fn delegate_if_called_for(
        &self,
        root: &Path,
        operation: &Operation,
        options: &WriteOptions,
        native: WriteResult,
    ) -> WriteResult {
        if !matches!(native.code, ResultCode::Known(code) if code.calls_for_engine()) {
            return native;
        }
        self.delegate(root, operation, options, native)
            .unwrap_or_else(|refusal| WriteResult::new(Err(refusal), options.dry_run))
    }

    fn delegate(
        &self,
        root: &Path,
        operation: &Operation,
        options: &WriteOptions,
        native: WriteResult,
    ) -> Result<WriteResult, Refusal> {
        let (workspace, seen) = (Workspace::read(root), options.seen.as_deref());
        refuse_if_stale(seen, &workspace)?;
        let Some(delegation) = delegation(&workspace, operation)? else { return Ok(native) };
        let engine = Engine::find(self, root).map_err(|refusal| Refusal {
            message: format!("{} {refusal}", native.message),
            ..refusal
        });
        if options.dry_run {
            return Ok(preview(engine, delegation, native));
        }
        let result = run(&engine?, delegation, seen);
        self.0.fleet.get().inspect(|fleet| fleet.refresh(root));
        Ok(result)
    }
}

/// The commands are given even if they could not run, so that they can be read before approving.
fn preview(
    engine: Result<Engine<'_>, Refusal>,
    Delegation { commands, notes, .. }: Delegation,
    native: WriteResult,
) -> WriteResult {
    let result = match engine {
        Err(refusal) => WriteResult::new(Err(refusal), true),
        Ok(engine) => {
            let (reason, home) = (&native.message, engine.home.display());
            let message = format!("{reason} The engine in {home} would run {}.", list(&commands));
            WriteResult {
                ok: true,
                code: ResultCode::Known(Code::EngineRequired),
                message,
                ..native
            }
        }
    };
    WriteResult { notes, engine_commands: Some(commands), ..result }
}

fn run(engine: &Engine<'_>, delegation: Delegation, seen: Option<&str>) -> WriteResult {
    let Delegation { commands, notes, if_braked } = delegation;
    let mut result = WriteResult { notes, ..WriteResult::new(Err(Code::Noop.because("")), false) };
    let mut done = 0;
    for command in &commands {
        // After the first command, the change that `seen` would notice is our own.
        let answer = ask(engine, command, seen.filter(|_| done == 0));
        (result.ok, result.code, result.message) = (answer.ok, answer.code, answer.message);
        result.ticket = result.ticket.or(answer.ticket);
        result.event_id = result.event_id.or(answer.event_id);
        for file in answer.changed_files {
            if !result.changed_files.contains(&file) {
                result.changed_files.push(file);
            }
        }
        if !result.ok {
            break;
        }
        done += 1;
    }
    if result.ok {
        let ran = format!("The project's engine ran {}. {}", list(&commands), result.message);
        result.message = ran.trim_end().into();
    } else if done > 0 {
        result.message = format!(
            "The engine stopped at step {} of {}, {}: {} What it had done stays: {}.",
            done + 1,
            commands.len(),
            list(&commands[done..=done]),
            result.message,
            list(&commands[..done])
        );
    }
    let remedy = if_braked.filter(|_| result.code == Code::WaitBlocked);
    WriteResult {
        remedy: remedy.map(|operation| Remedy::Operation { operation }),
        engine_commands: Some(commands.into_iter().take(done + 1).collect()),
        ..result
    }
}

/// Tries again only after the two answers which say that nothing happened.
fn ask(engine: &Engine<'_>, command: &[String], seen: Option<&str>) -> Answer {
    let mut answer = engine.run(command);
    for pause in RETRY_PAUSES {
        if answer.ok || answer.code != Code::WriterBusy && answer.code != Code::StaleState {
            break;
        }
        thread::sleep(pause);
        if let Err(refusal) = refuse_if_stale(seen, &Workspace::read(engine.root)) {
            return refusal.into();
        }
        answer = engine.run(command);
    }
    answer
}

/// For a person to read. No shell ever sees it.
fn list(commands: &[Vec<String>]) -> String {
    let word = |word: &String| {
        if word.contains(char::is_whitespace) { format!("\"{word}\"") } else { word.clone() }
    };
    let line = |words: &Vec<String>| words.iter().map(word).collect::<Vec<_>>().join(" ");
    commands.iter().map(|words| format!("`{}`", line(words))).collect::<Vec<_>>().join(", ")
}

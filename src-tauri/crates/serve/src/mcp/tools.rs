//! The tools on offer, and what they say of themselves.

use std::path::{Path, PathBuf};

use muster_agent::tools::protocol::changes;
use muster_agent::tools::{filled, parse, schema};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::answer::{Answer, Outcome, Refusal};
use super::desk::Desk;
use super::{fleet, project, writes};

pub(super) struct Tool {
    pub name: &'static str,
    title: &'static str,
    description: &'static str,
    reach: Reach,
    schema: fn() -> Value,
    run: Box<Run>,
}

type Run = dyn Fn(&Desk, JsonObject) -> Outcome + Send + Sync;

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Fleet,
    Project,
    Write,
}

/// Where a write goes.
pub(super) struct Target<'a> {
    pub desk: &'a Desk,
    pub root: PathBuf,
    pub dry_run: bool,
}

/// Its name, title and description.
type About = [&'static str; 3];

#[rustfmt::skip]
pub(super) fn all() -> Vec<Tool> {
    vec![
        Tool::of_fleet(fleet::status, ["fleet_status", "List projects",
            "List the user's SAIPEN projects, one to a line: path, phase, task, ticket counts and verdict."]),
        Tool::of_fleet(fleet::inbox, ["fleet_inbox", "What needs the user",
            "List what waits for the user in every project, oldest first: questions, blocks, finished runs, ready outboxes."]),
        Tool::of_fleet(fleet::search, ["fleet_search", "Search projects",
            "Search the tickets, logs and outboxes of every project."]),
        Tool::of_project(project::status, ["saipen_status", "Project status",
            "Show a project's phase, next action, owner's note, open tickets and latest log events. Call this first."]),
        Tool::of_project(project::board, ["saipen_board", "Project board",
            "List a project's tickets in board order, with their needs, proof and blockers."]),
        Tool::of_project(project::findings, ["saipen_findings", "Protocol findings",
            "Check a project's SAIPEN files against the protocol. saipen_fix mends a finding marked fixable."]),
        Tool::writing(|target, input| target.plan(changes::ticket, input), ["saipen_ticket", "Add or move a ticket",
            "Add a ticket, or move one. start claims it and enters SCOUT; done closes it from SHIP."]),
        Tool::writing(writes::reorder, ["saipen_reorder", "Reorder a ticket",
            "Move a ticket within its section. The top of TODO is picked first."]),
        Tool::writing(|target, input| target.plan(changes::phase, input), ["saipen_phase", "Enter a phase",
            "Enter the next phase of the work. REVIEW needs a PASS that was logged in VERIFY."]),
        Tool::writing(|target, input| target.plan(changes::checkpoint, input), ["saipen_checkpoint", "Log an event",
            "Log what was run and its result (RUN), or what was decided (DEC). The log is never rewritten."]),
        Tool::writing(|target, input| target.plan(changes::wait, input), ["saipen_wait", "Ask the owner",
            "Stop the project with a question for its owner. End your turn afterwards."]),
        Tool::writing(writes::note, ["saipen_note", "Set the owner's note",
            "Replace or clear the owner's note, which the next agent obeys. Use it only when the user asks."]),
        Tool::writing(writes::record, ["saipen_record", "Record outside work",
            "File a ticket and an event for work that the user did outside the protocol."]),
        Tool::writing(writes::request, ["saipen_request", "Record a request",
            "Protocol 8 only: record the user's request as a ticket, even while the project is blocked or waiting."]),
        Tool::writing(writes::collect, ["saipen_collect", "Collect outboxes",
            "Turn a sub-agent's ready package into a ticket."]),
        Tool::writing(writes::fix, ["saipen_fix", "Mend findings",
            "Mend the findings that have exactly one right repair. The user can undo it with `muster fix --undo`."]),
    ]
}

impl Tool {
    fn of_fleet<Input: DeserializeOwned + JsonSchema + 'static>(
        run: fn(&Desk, Input) -> Result<String, Refusal>,
        about: About,
    ) -> Self {
        Self::new::<Input>(about, Reach::Fleet, move |desk, fields| {
            run(desk, input(about, fields)?).map(Answer::Text)
        })
    }

    fn of_project<Input: DeserializeOwned + JsonSchema + 'static>(
        run: fn(&Desk, &Path, Input) -> Result<String, Refusal>,
        about: About,
    ) -> Self {
        Self::new::<Input>(about, Reach::Project, move |desk, mut fields| {
            let project = filled(take(&mut fields, "project", "string")?);
            let input = input(about, fields)?;
            run(desk, &desk.root(project.as_deref())?, input).map(Answer::Text)
        })
    }

    fn writing<Input: DeserializeOwned + JsonSchema + 'static>(
        run: fn(&Target<'_>, Input) -> Outcome,
        about: About,
    ) -> Self {
        Self::new::<Input>(about, Reach::Write, move |desk, mut fields| {
            let project = filled(take(&mut fields, "project", "string")?);
            let dry_run = take(&mut fields, "dry_run", "boolean")?.unwrap_or(false);
            let input = input(about, fields)?;
            let root = desk.root(project.as_deref())?;
            if !dry_run {
                desk.app.check_tool_access(&root)?;
            }
            // A diff or a refusal quotes the files too.
            project::read(&root)?;
            run(&Target { desk, root, dry_run }, input)
        })
    }

    fn new<Input: JsonSchema>(
        [name, title, description]: About,
        reach: Reach,
        run: impl Fn(&Desk, JsonObject) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        Self { name, title, description, reach, schema: schema::<Input>, run: Box::new(run) }
    }

    pub fn writes(&self) -> bool {
        self.reach == Reach::Write
    }

    pub fn call(&self, desk: &Desk, arguments: JsonObject) -> Outcome {
        (self.run)(desk, arguments)
    }

    pub fn listed(&self) -> rmcp::model::Tool {
        let mut schema = (self.schema)();
        if self.reach != Reach::Fleet {
            let description = "Its path or name. By default, the project of the current folder.";
            schema["properties"]["project"] = json!({"description": description, "type": "string"});
        }
        if self.writes() {
            let description = "Show the diff and write nothing.";
            schema["properties"]["dry_run"] =
                json!({"description": description, "type": "boolean"});
        }
        // Only these two replace what was there; the others add to it, or can be moved back.
        let replaces = ["saipen_note", "saipen_fix"].contains(&self.name);
        let annotations = ToolAnnotations::with_title(self.title)
            .read_only(!self.writes())
            .destructive(replaces)
            .idempotent(!self.writes() || replaces)
            .open_world(false);
        let schema = schema.as_object().cloned().unwrap_or_default();
        rmcp::model::Tool::new(self.name, self.description, schema)
            .with_title(self.title)
            .with_annotations(annotations)
    }
}

fn input<Input: DeserializeOwned + JsonSchema>(
    [name, ..]: About,
    fields: JsonObject,
) -> Result<Input, Refusal> {
    parse(name, &fields.into()).map_err(Refusal::usage)
}

fn take<T: DeserializeOwned>(
    fields: &mut JsonObject,
    key: &str,
    kind: &str,
) -> Result<Option<T>, Refusal> {
    let value = serde_json::from_value(fields.remove(key).unwrap_or_default());
    value.map_err(|_| Refusal::usage(format!("`{key}` must be a {kind}.")))
}

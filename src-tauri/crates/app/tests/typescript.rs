//! Keeps the window's types equal to Rust's. `MUSTER_UPDATE_GENERATED=1` rewrites them.

use std::collections::BTreeMap;
use std::{env, fs};

use muster_app::registration;
use muster_app::workers;
use muster_app::{
    ApiError, Event, Operation, ProjectDetail, SearchResults, Snapshot, TimelinePage,
    TimelineQuery, WriteOptions, WriteResult,
};
use muster_app::{agents, changes, context, files, hooks};
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = "../../../ui/src/api/types.ts";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return T::visit_generics(self);
        }
        let declaration =
            format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_windows_types_are_current() {
    let mut all =
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.visit::<(ApiError, Event, Snapshot, SearchResults)>();
    all.visit::<(ProjectDetail, TimelinePage, TimelineQuery)>();
    all.visit::<(Operation, WriteOptions, WriteResult)>();
    all.visit::<(registration::McpClient, registration::McpRequest, registration::McpChange)>();
    all.visit::<(context::Status, context::Request, context::Plan)>();
    all.visit::<(hooks::HookMessage, hooks::HookTemplate, hooks::HookPreview)>();
    all.visit::<(hooks::HookInstall, hooks::HookRequest, hooks::HookChange)>();
    all.visit::<(context::Synced, context::live::Cell)>();
    all.visit::<(context::live::ScopePlan, context::live::Approved)>();
    all.visit::<(context::editing::PackShelf, context::editing::PackText)>();
    all.visit::<(muster_app::ProjectBoard, muster_app::SettingsImport, muster_app::Translation)>();
    all.visit::<(files::FileList, files::FileKind, files::FileEdit, files::SaveResult)>();
    all.visit::<(files::ReaderRow, files::ProjectFile, files::DiscardedVersion)>();
    all.visit::<(muster_app::RepairRequest, muster_app::RepairOptions)>();
    all.visit::<(muster_app::RepairResult, muster_app::RepairStatus, muster_app::Form)>();
    all.visit::<(agents::EngineStatus, agents::Probe, agents::Launch, agents::LaunchPreview)>();
    all.visit::<(agents::RunQuery, agents::RunList, agents::Page, agents::Span)>();
    all.visit::<(agents::Input, agents::AutopilotRequest)>();
    all.visit::<(changes::Changes, changes::ChangeDiff, changes::Selection)>();
    all.visit::<(changes::KeptWork, changes::Merged)>();
    all.visit::<(changes::CommitResult, muster_app::quick_actions::QuickActions)>();
    all.visit::<(muster_app::ModelSetup, muster_app::ModelAnswer, muster_app::ModelInfo)>();
    all.visit::<(workers::KnownWorker, workers::WorkerAnswer, workers::RunChanges)>();
    all.visit::<(workers::Apply, workers::Applied)>();
    let declarations: Vec<_> = all.by_name.into_values().collect();
    let generated = format!(
        "// Generated from Rust by the `typescript` test of muster-app. Do not edit.\n\n{}",
        declarations.join("\n")
    );
    let generated: String = generated.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if env::var_os("MUSTER_UPDATE_GENERATED").is_some() {
        fs::write(PATH, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == generated,
        "run this test with MUSTER_UPDATE_GENERATED=1"
    );
}

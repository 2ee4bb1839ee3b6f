//! The commands of `ui/src/api/agents.ts`.

use std::path::PathBuf;

use muster_app::Result;
use muster_app::agents::{
    AutopilotRequest, EngineStatus, Input, Launch, LaunchPreview, Match, Page, Probe, Run, RunList,
    RunQuery, Span,
};
use tauri::{AppHandle, WebviewWindow, command};
use tauri_plugin_dialog::DialogExt;

use super::{call, refused, tell};

#[command]
pub async fn engines(handle: AppHandle, probe: Probe) -> Result<Vec<EngineStatus>> {
    call(handle, move |app| Ok(app.engines(probe))).await
}

#[command]
pub async fn launch(handle: AppHandle, root: PathBuf, launch: Launch) -> Result<Run> {
    call(handle, move |app| app.launch(&root, &launch)).await
}

#[command]
pub async fn preview_launch(
    handle: AppHandle,
    root: PathBuf,
    launch: Launch,
) -> Result<LaunchPreview> {
    call(handle, move |app| app.preview_launch(&root, &launch)).await
}

#[command]
pub async fn set_trusted(handle: AppHandle, root: PathBuf, trusted: bool) -> Result<()> {
    call(handle, move |app| app.set_trusted(&app.project_folder(&root)?, trusted)).await
}

#[command]
pub async fn runs(handle: AppHandle, query: RunQuery) -> Result<RunList> {
    call(handle, move |app| app.runs(&query)).await
}

#[command]
pub async fn run(handle: AppHandle, id: String) -> Result<Run> {
    call(handle, move |app| app.run(&id)).await
}

#[command]
pub async fn transcript_page(handle: AppHandle, id: String, span: Span) -> Result<Page> {
    call(handle, move |app| app.transcript_page(&id, span)).await
}

#[command]
pub async fn find_in_transcript(
    handle: AppHandle,
    id: String,
    text: String,
    from: u64,
) -> Result<Option<Match>> {
    call(handle, move |app| app.find_in_transcript(&id, &text, from)).await
}

/// The page never names the file, so it can write only where the user has chosen.
#[command]
pub async fn export_run(
    handle: AppHandle,
    window: WebviewWindow,
    id: String,
) -> Result<Option<PathBuf>> {
    let picker = handle.dialog().file().set_parent(&window);
    call(handle, move |app| {
        let run = app.run(&id)?;
        let chosen =
            picker.set_file_name(format!("{}-{}.txt", run.name, run.id)).blocking_save_file();
        let path = chosen.map(|file| file.into_path().map_err(refused)).transpose()?;
        path.map(|path| app.export_run(&id, &path).map(|()| path)).transpose()
    })
    .await
}

#[command]
pub async fn mark_run_seen(handle: AppHandle, id: String) -> Result<()> {
    call(handle, move |app| app.mark_run_seen(&id)).await
}

#[command]
pub async fn stop_run(handle: AppHandle, id: String) -> Result<()> {
    call(handle, move |app| app.stop_run(&id)).await
}

#[command]
pub async fn stop_all_runs(handle: AppHandle) -> Result<()> {
    call(handle, |app| app.stop_all_runs()).await
}

#[command]
pub async fn give_run(handle: AppHandle, id: String, input: Input) -> Result<()> {
    call(handle, move |app| app.give_run(&id, input)).await
}

#[command]
pub async fn start_autopilot(
    handle: AppHandle,
    roots: Vec<PathBuf>,
    request: AutopilotRequest,
) -> Result<()> {
    call(handle, move |app| app.start_autopilot(&roots, &request)).await
}

#[command]
pub async fn turn_autopilot_off(handle: AppHandle, root: Option<PathBuf>) -> Result<()> {
    tell(handle, move |app| app.turn_autopilot_off(root.as_deref())).await
}

#[command]
pub async fn dismiss_autopilot(handle: AppHandle, root: Option<PathBuf>) -> Result<()> {
    tell(handle, move |app| app.dismiss_autopilot(root.as_deref())).await
}

#[command]
pub async fn workable_projects(handle: AppHandle) -> Result<Vec<PathBuf>> {
    call(handle, |app| Ok(app.workable_projects())).await
}

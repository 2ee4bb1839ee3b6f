//! What the page may call: the functions in `ui/src/api/`.

mod agents;
mod changes;
mod context;
mod desktop;
mod engine;
mod files;
mod hooks;
mod kept;
mod mcp;
mod model;
mod quick_actions;
mod repair;
mod workers;
mod writing;

use std::fmt::Display;
use std::path::PathBuf;

use muster_app::{
    ApiError, App, ErrorCode, ProjectBoard, ProjectDetail, Result, SearchResults, Settings,
    SettingsPatch, Snapshot, TimelinePage, TimelineQuery,
};
use tauri::{AppHandle, Manager, WebviewWindow, command};
use tauri_plugin_dialog::DialogExt;

pub fn handler() -> impl Fn(tauri::ipc::Invoke) -> bool {
    tauri::generate_handler![
        snapshot,
        window_drawn,
        project_detail,
        project_boards,
        timeline,
        search,
        rescan,
        refresh_projects,
        settings,
        change_settings,
        add_roots,
        set_pinned,
        set_hidden,
        open_demo,
        dismiss_notice,
        pick_folder,
        open_folder,
        agents::engines,
        agents::launch,
        agents::preview_launch,
        agents::set_trusted,
        agents::runs,
        agents::run,
        agents::transcript_page,
        agents::find_in_transcript,
        agents::export_run,
        agents::mark_run_seen,
        agents::stop_run,
        agents::stop_all_runs,
        agents::give_run,
        agents::start_autopilot,
        agents::turn_autopilot_off,
        agents::dismiss_autopilot,
        agents::workable_projects,
        changes::changes,
        changes::change_diff,
        changes::commit_changes,
        changes::revert_changes,
        changes::too_large_to_keep,
        changes::delete_untracked,
        changes::undo_discard,
        kept::kept_work,
        kept::kept_diff,
        kept::merge_kept_work,
        kept::remove_kept_work,
        context::follow_context,
        context::refresh_unwatched_context,
        context::scope_context,
        context::stale_context_diff,
        context::preview_injections,
        context::apply_injections,
        context::pack_shelf,
        context::pack_texts,
        context::create_pack,
        context::copy_pack,
        context::add_pack_file,
        context::delete_pack,
        context::sync_context,
        context::context_due_for_sync,
        desktop::snap_window,
        desktop::close_window,
        desktop::quit,
        desktop::drag_window,
        desktop::minimize_window,
        desktop::toggle_maximized,
        desktop::starts_at_login,
        desktop::set_start_at_login,
        desktop::translation,
        desktop::themes,
        desktop::save_custom_theme,
        desktop::remove_theme,
        desktop::import_theme,
        desktop::import_settings,
        engine::approve_engine,
        files::list_files,
        files::open_file,
        files::file_version,
        files::follow_file,
        files::save_file,
        files::compare_file,
        files::reader_rows,
        files::unsaved_files,
        files::unsaved_edit,
        files::keep_edit,
        files::discard_text,
        files::discarded_versions,
        files::discarded_text,
        hooks::hook_messages,
        hooks::hook_template,
        hooks::preview_hook_message,
        hooks::save_hook_override,
        hooks::reset_hook_message,
        hooks::hook_installs,
        hooks::change_hooks,
        mcp::mcp_clients,
        mcp::change_mcp_client,
        model::model_setup,
        model::set_model_address,
        model::save_model_key,
        model::forget_model_key,
        model::list_models,
        model::test_model,
        quick_actions::quick_actions,
        quick_actions::run_quick_action,
        quick_actions::open_terminal,
        quick_actions::open_editor,
        repair::repair,
        repair::undo_repair,
        repair::repair_form,
        repair::repair_status,
        workers::known_workers,
        workers::add_worker,
        workers::remove_worker,
        workers::test_worker,
        workers::run_changes,
        workers::run_diff,
        workers::apply_run_changes,
        workers::fetch_run_changes,
        workers::discard_run_changes,
        writing::perform,
        writing::init_project,
    ]
}

/// Runs `work` on a thread that may block, so that a dead mount holds up no other command.
async fn call<T: Send + 'static>(
    handle: AppHandle,
    work: impl FnOnce(&App) -> Result<T> + Send + 'static,
) -> Result<T> {
    tauri::async_runtime::spawn_blocking(move || work(&handle.state())).await.map_err(refused)?
}

/// For work that has no result.
async fn tell(handle: AppHandle, work: impl FnOnce(&App) + Send + 'static) -> Result<()> {
    call(handle, |app| {
        work(app);
        Ok(())
    })
    .await
}

fn refused(cause: impl Display) -> ApiError {
    ApiError::new(ErrorCode::Desktop, cause.to_string())
}

#[command]
async fn snapshot(handle: AppHandle) -> Result<Snapshot> {
    call(handle, |app| Ok(app.snapshot())).await
}

#[command]
async fn window_drawn(handle: AppHandle) -> Result<()> {
    tell(handle, App::window_drawn).await
}

#[command]
async fn project_detail(handle: AppHandle, root: PathBuf) -> Result<ProjectDetail> {
    call(handle, move |app| app.project_detail(&root)).await
}

#[command]
async fn project_boards(handle: AppHandle, roots: Vec<PathBuf>) -> Result<Vec<ProjectBoard>> {
    call(handle, move |app| Ok(app.project_boards(&roots))).await
}

#[command]
async fn timeline(handle: AppHandle, root: PathBuf, query: TimelineQuery) -> Result<TimelinePage> {
    call(handle, move |app| app.timeline(&root, &query)).await
}

#[command]
async fn search(handle: AppHandle, text: String) -> Result<SearchResults> {
    call(handle, move |app| Ok(app.search(&text))).await
}

#[command]
async fn rescan(handle: AppHandle) -> Result<()> {
    tell(handle, App::rescan).await
}

#[command]
async fn refresh_projects(handle: AppHandle, roots: Vec<PathBuf>) -> Result<()> {
    tell(handle, move |app| app.refresh_projects(&roots)).await
}

#[command]
async fn settings(handle: AppHandle) -> Result<Settings> {
    call(handle, |app| Ok(app.settings())).await
}

#[command]
async fn change_settings(handle: AppHandle, patch: SettingsPatch) -> Result<Settings> {
    call(handle, |app| app.change_settings(patch)).await
}

#[command]
async fn add_roots(handle: AppHandle, paths: Vec<PathBuf>) -> Result<Settings> {
    call(handle, move |app| app.add_roots(&paths)).await
}

#[command]
async fn set_pinned(handle: AppHandle, root: PathBuf, pinned: bool) -> Result<Settings> {
    call(handle, move |app| app.set_pinned(&root, pinned)).await
}

#[command]
async fn set_hidden(handle: AppHandle, root: PathBuf, hidden: bool) -> Result<Settings> {
    call(handle, move |app| app.set_hidden(&root, hidden)).await
}

#[command]
async fn open_demo(handle: AppHandle) -> Result<Settings> {
    call(handle, App::open_demo).await
}

#[command]
async fn dismiss_notice(handle: AppHandle, id: u32) -> Result<()> {
    tell(handle, move |app| app.dismiss_notice(id)).await
}

#[command]
async fn pick_folder(handle: AppHandle, window: WebviewWindow) -> Result<Option<PathBuf>> {
    let picker = handle.dialog().file().set_parent(&window);
    call(handle, |_| {
        picker.blocking_pick_folder().map(|folder| folder.into_path().map_err(refused)).transpose()
    })
    .await
}

#[command]
async fn open_folder(handle: AppHandle, root: PathBuf) -> Result<()> {
    call(handle, move |app| {
        tauri_plugin_opener::open_path(app.project_folder(&root)?, None::<&str>).map_err(|cause| {
            refused(format!("{} cannot be opened in a file manager: {cause}", root.display()))
        })
    })
    .await
}

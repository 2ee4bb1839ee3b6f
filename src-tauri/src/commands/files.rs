//! The commands of `ui/src/api/files.ts`.

use std::path::PathBuf;

use muster_app::Result;
use muster_app::files::{
    DiscardedVersion, FileConflict, FileEdit, FileKind, FileList, OpenedFile, ProjectFile,
    ReaderRow, SaveResult,
};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn list_files(handle: AppHandle, root: PathBuf) -> Result<FileList> {
    call(handle, move |app| app.list_files(&root)).await
}

#[command]
pub async fn open_file(handle: AppHandle, root: PathBuf, path: String) -> Result<OpenedFile> {
    call(handle, move |app| app.open_file(&root, &path)).await
}

#[command]
pub async fn file_version(handle: AppHandle, root: PathBuf, path: String) -> Result<String> {
    call(handle, move |app| app.file_version(&root, &path)).await
}

#[command]
pub async fn follow_file(handle: AppHandle, root: PathBuf, path: String) -> Result<FileKind> {
    call(handle, move |app| app.follow_file(&root, &path)).await
}

#[command]
pub async fn save_file(
    handle: AppHandle,
    root: PathBuf,
    path: String,
    edit: FileEdit,
    settles_conflict: bool,
) -> Result<SaveResult> {
    call(handle, move |app| app.save_file(&root, &path, &edit, settles_conflict)).await
}

#[command]
pub async fn compare_file(
    handle: AppHandle,
    root: PathBuf,
    path: String,
    edit: FileEdit,
) -> Result<FileConflict> {
    call(handle, move |app| app.compare_file(&root, &path, &edit)).await
}

#[command]
pub async fn reader_rows(
    handle: AppHandle,
    kind: FileKind,
    text: String,
) -> Result<Vec<ReaderRow>> {
    call(handle, move |_| Ok(muster_app::files::reader_rows(kind, &text))).await
}

#[command]
pub async fn unsaved_files(handle: AppHandle) -> Result<Vec<ProjectFile>> {
    call(handle, |app| Ok(app.unsaved_files())).await
}

#[command]
pub async fn unsaved_edit(
    handle: AppHandle,
    root: PathBuf,
    path: String,
) -> Result<Option<FileEdit>> {
    call(handle, move |app| app.unsaved_edit(&root, &path)).await
}

#[command]
pub async fn keep_edit(
    handle: AppHandle,
    root: PathBuf,
    path: String,
    edit: Option<FileEdit>,
) -> Result<()> {
    call(handle, move |app| app.keep_edit(&root, &path, edit.as_ref())).await
}

#[command]
pub async fn discard_text(
    handle: AppHandle,
    root: PathBuf,
    path: String,
    text: String,
) -> Result<()> {
    call(handle, move |app| app.discard_text(&root, &path, &text)).await
}

#[command]
pub async fn discarded_versions(
    handle: AppHandle,
    root: PathBuf,
    path: String,
) -> Result<Vec<DiscardedVersion>> {
    call(handle, move |app| Ok(app.discarded_versions(&root, &path))).await
}

#[command]
pub async fn discarded_text(
    handle: AppHandle,
    root: PathBuf,
    path: String,
    id: String,
) -> Result<String> {
    call(handle, move |app| app.discarded_text(&root, &path, &id)).await
}

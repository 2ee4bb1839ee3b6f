//! The workspace on its way in and out.

use std::fs::{self, File};
use std::io::Seek;
use std::path::Path;
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use muster_remote::archive::{self, ArchiveError, MAX_ARCHIVE_BYTES};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio_util::io::ReaderStream;

use super::folder::{Upload, WorkDir};
use super::turns::claim_of;
use super::{Worker, blocking, failed};
use crate::http::{LimitedBody, Refusal};

type Pack = fn(&Path, Option<Arc<Upload>>, &File) -> Result<(), Refusal>;

pub async fn upload(
    State(worker): State<Arc<Worker>>,
    request: Request,
) -> Result<Json<Value>, Refusal> {
    let claim = claim_of(request.headers());
    let mut body = LimitedBody::of(request, MAX_ARCHIVE_BYTES)?;
    worker.turns().may_replace(claim.as_deref())?;
    let mut file = tokio::fs::File::from_std(worker.folder.scratch_file().map_err(failed)?);
    while let Some(chunk) = body.chunk().await? {
        file.write_all(&chunk).await.map_err(failed)?;
    }
    file.flush().await.map_err(failed)?;
    let (file, _turn) = (file.into_std().await, worker.transfers.acquire().await);
    let worker = worker.clone();
    blocking(move || replace(&worker, file, claim)).await.map(|()| success())
}

fn replace(worker: &Worker, archive: File, claim: Option<String>) -> Result<(), Refusal> {
    let scratch = worker.folder.scratch().map_err(failed)?;
    let staged = WorkDir::staged(&scratch);
    fs::create_dir(&staged).map_err(failed)?;
    let upload = Upload::new(claim, archive::unpack(archive, &staged).map_err(refusal)?);
    let _alone = worker.files.blocking_write();
    let mut turns = worker.turns();
    // Another client may have come while this one's body was on its way.
    turns.may_replace(upload.claim.as_deref())?;
    worker.folder.swap(&scratch, &upload).map_err(failed)?;
    turns.replaced(upload);
    Ok(())
}

pub async fn download(
    State(worker): State<Arc<Worker>>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    send(worker, &headers, |root, _, out| {
        archive::pack_everything(root, out).map(drop).map_err(refusal)
    })
    .await
}

pub async fn changes(
    State(worker): State<Arc<Worker>>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    send(worker, &headers, |root, upload, out| {
        archive::pack_changes(root, &upload.ok_or_else(no_workspace)?.files, out).map_err(refusal)
    })
    .await
}

/// With no claim named, it frees the workspace from whoever holds it.
pub async fn release(
    State(worker): State<Arc<Worker>>,
    headers: HeaderMap,
) -> Result<Json<Value>, Refusal> {
    let mut turns = worker.turns();
    turns.check_own(claim_of(&headers).as_deref())?;
    turns.release();
    Ok(success())
}

/// By way of the disk, so that a failure has a status and a slow reader holds up no upload.
async fn send(worker: Arc<Worker>, headers: &HeaderMap, pack: Pack) -> Result<Response, Refusal> {
    let (claim, _turn) = (claim_of(headers), worker.transfers.acquire().await);
    let worker = worker.clone();
    let (file, size) = blocking(move || {
        let _unswapped = worker.files.blocking_read();
        worker.turns().check_own(claim.as_deref())?;
        let (root, upload) = (worker.folder.workspace(), worker.turns().upload());
        if !root.is_dir() {
            return Err(no_workspace());
        }
        let mut file = worker.folder.scratch_file().map_err(failed)?;
        pack(&root, upload, &file)?;
        let size = file.rewind().and_then(|()| file.metadata()).map_err(failed)?.len();
        Ok((file, size))
    })
    .await?;
    let chunks = ReaderStream::with_capacity(tokio::fs::File::from_std(file), 1 << 16);
    let headers = [
        (header::CONTENT_TYPE, "application/gzip".into()),
        (header::CONTENT_LENGTH, size.to_string()),
    ];
    Ok((headers, Body::from_stream(chunks)).into_response())
}

pub fn success() -> Json<Value> {
    Json(json!({"status": "success"}))
}

fn no_workspace() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, "no_workspace", "No workspace has been uploaded.")
}

fn refusal(error: ArchiveError) -> Refusal {
    let status = match error.code() {
        "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
        "io" => StatusCode::INTERNAL_SERVER_ERROR,
        _ => StatusCode::BAD_REQUEST,
    };
    Refusal::new(status, error.code(), error.to_string())
}

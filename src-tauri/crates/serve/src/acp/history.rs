//! `session/list`: the conversations that can be loaded again.

use muster_agent::conversation::saved_sessions;
use muster_app::App;
use serde_json::{Value, json};

use crate::rpc::{self, Fault, Work};

const PAGE: usize = 100;

pub fn list(app: &App, params: &Value) -> Result<Work, Fault> {
    let root = (!params["cwd"].is_null()).then(|| super::folder(params)).transpose()?;
    let skipped = match &params["cursor"] {
        Value::Null => Some(0),
        cursor => cursor.as_str().and_then(|cursor| cursor.parse::<usize>().ok()),
    };
    let skipped = skipped.ok_or_else(|| Fault::bad_params("The cursor is not one of Muster's."))?;
    let data_dir = app.surroundings().data_dir.clone();
    let page = move || {
        let real = root.as_ref().map(|root| muster_files::canonical(root).unwrap_or(root.clone()));
        let mut saved = saved_sessions(&data_dir)
            .filter(|session| real.as_ref().is_none_or(|real| session.root == *real))
            .skip(skipped);
        let listed = saved.by_ref().take(PAGE).map(|session| {
            // An editor knows the folder by the name that it asked with.
            let cwd = root.as_ref().unwrap_or(&session.root).to_string_lossy();
            json!({"sessionId": session.id, "cwd": cwd, "title": session.title, "updatedAt": session.changed})
        });
        let sessions: Value = listed.collect();
        json!({"sessions": sessions, "nextCursor": saved.next().map(|_| (skipped + PAGE).to_string())})
    };
    Ok(Box::pin(async { Ok(rpc::blocking(page).await.into()) }))
}

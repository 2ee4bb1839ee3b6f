//! The commands of `ui/src/api/mcp.ts`.

use muster_app::Result;
use muster_app::registration::{McpChange, McpClient, McpRequest};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn mcp_clients(handle: AppHandle) -> Result<Vec<McpClient>> {
    call(handle, |app| app.mcp_clients(&[])).await
}

#[command]
pub async fn change_mcp_client(handle: AppHandle, request: McpRequest) -> Result<McpChange> {
    call(handle, move |app| app.change_mcp_client(&request)).await
}

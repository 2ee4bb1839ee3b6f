//! The commands of `ui/src/api/model.ts`.

use muster_app::{App, ModelAnswer, ModelInfo, ModelSetup, Provider, Result, Settings};
use tauri::{AppHandle, command};

use super::call;

#[command]
pub async fn model_setup(handle: AppHandle) -> Result<ModelSetup> {
    call(handle, App::model_setup).await
}

#[command]
pub async fn set_model_address(handle: AppHandle, address: Option<String>) -> Result<Settings> {
    call(handle, move |app| app.set_model_address(address.as_deref())).await
}

#[command]
pub async fn save_model_key(
    handle: AppHandle,
    provider: Provider,
    origin: String,
    key: String,
) -> Result<()> {
    call(handle, move |app| app.save_model_key(provider, &origin, &key)).await
}

#[command]
pub async fn forget_model_key(handle: AppHandle, provider: Provider, origin: String) -> Result<()> {
    call(handle, move |app| app.forget_model_key(provider, &origin)).await
}

#[command]
pub async fn list_models(handle: AppHandle) -> Result<Vec<ModelInfo>> {
    call(handle, App::list_models).await
}

#[command]
pub async fn test_model(handle: AppHandle) -> Result<ModelAnswer> {
    call(handle, App::test_model).await
}

//! Other people's programs that tests need, installed once.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// Outside the checkout, where an engine would find Muster's own repository and instructions.
pub fn folder(name: &str) -> Result<PathBuf> {
    let caches = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let caches = caches.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(caches.with_context(|| format!("there is no home folder to keep {name} in"))?.join(name))
}

/// Does nothing if `folder` already holds a finished install of `versions`.
pub fn install(folder: &Path, versions: &str, install: fn(&Path) -> Result<()>) -> Result<()> {
    let stamp = folder.join("installed");
    if fs::read_to_string(&stamp).is_ok_and(|installed| installed == versions) {
        return Ok(());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    install(folder)?;
    Ok(fs::write(stamp, versions)?)
}

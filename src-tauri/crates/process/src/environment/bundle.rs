//! An AppImage points search paths at its own libraries, which break other programs.

use std::path::Path;

use super::Environment;

/// What the AppImage runtime sets. zsh would take `ARGV0` for the name of every command it runs.
const RUNTIME_VARIABLES: [&str; 4] = ["APPDIR", "APPIMAGE", "ARGV0", "OWD"];

pub(super) fn strip(environment: &mut Environment) {
    // The folders are Unix ones, and a root would contain every entry.
    let is_bundle = |folder: &&str| folder.starts_with('/') && Path::new(folder).parent().is_some();
    let Some(bundle) = environment.get("APPDIR").filter(is_bundle).map(str::to_owned) else {
        return;
    };
    for name in RUNTIME_VARIABLES {
        environment.remove(name);
    }
    let is_bundled = |entry: &str| Path::new(entry).starts_with(&bundle);
    environment.variables.retain(|_, (_, value)| {
        if !value.split(':').any(is_bundled) {
            return true;
        }
        // Prefixing an unset list leaves an empty entry, which would mean the working folder.
        let kept: Vec<_> =
            value.split(':').filter(|entry| !entry.is_empty() && !is_bundled(entry)).collect();
        *value = kept.join(":");
        !value.is_empty()
    });
}

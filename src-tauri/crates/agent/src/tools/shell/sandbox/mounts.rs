//! What a sandbox can see. It starts empty, so a secret or a socket that nobody thought of is hidden.

use std::env::split_paths;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use muster_files::canonical;
use muster_process::Environment;

use crate::Host;

const SYSTEM: [&str; 11] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/nix/store",
    "/snap",
    "/sys",
];
/// Compilers and downloaded packages in the home folder. Their credentials lie beside these.
const TOOLCHAINS: [&str; 17] = [
    ".asdf",
    ".cargo/bin",
    ".cargo/git",
    ".cargo/registry",
    ".ghcup",
    ".local/lib",
    ".local/share/mise/installs",
    ".local/share/pipx",
    ".local/share/uv/python",
    ".m2/repository",
    ".nvm/versions",
    ".pyenv",
    ".rbenv",
    ".rustup",
    ".sdkman/candidates",
    ".volta",
    "go/pkg",
];

/// Of two mounts on one path, the later kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mount {
    Shown,
    /// An empty folder in its place, which is thrown away afterwards.
    Hidden,
    Writable,
    Shielded,
}

pub(super) fn real_home(host: &Host) -> Option<PathBuf> {
    canonical(host.home.as_ref()?).ok().filter(|home| home.parent().is_some())
}

/// `shielded` are the paths in the project that stay read-only.
pub(super) fn arguments(
    host: &Host,
    environment: &Environment,
    shielded: Vec<PathBuf>,
) -> Vec<OsString> {
    let data = canonical(&host.data_dir).ok();
    let hidden = [Some("/tmp".into()), real_home(host), data].into_iter().flatten();
    let named = split_paths(host.variable("MUSTER_SANDBOX_HIDES").unwrap_or_default());
    let hidden = hidden.chain(named.filter_map(|folder| canonical(&folder).ok()));
    let mut mounts: Vec<_> =
        (shown(host, environment).into_iter().map(|path| (path, Mount::Shown)))
            .chain(hidden.map(|path| (path, Mount::Hidden)))
            .chain([(host.root.clone(), Mount::Writable)])
            .chain(shielded.into_iter().map(|path| (path, Mount::Shielded)))
            .collect();
    // A folder sorts before what is in it, so the more particular mount lies on top.
    mounts.sort();
    let mut arguments: Vec<OsString> = ["--dev", "/dev", "--proc", "/proc"].map(Into::into).into();
    for (path, mount) in mounts {
        let (option, times) = match mount {
            Mount::Shown => ("--ro-bind-try", 2),
            Mount::Hidden => ("--tmpfs", 1),
            Mount::Writable => ("--bind", 2),
            Mount::Shielded => ("--ro-bind", 2),
        };
        arguments.push(option.into());
        arguments.extend(std::iter::repeat_n(path.into_os_string(), times));
    }
    arguments.extend(["--remount-ro", "/"].map(Into::into));
    arguments
}

fn shown(host: &Host, environment: &Environment) -> Vec<PathBuf> {
    let toolchains = host.home.iter().flat_map(|home| TOOLCHAINS.map(|folder| home.join(folder)));
    let programs = split_paths(environment.get("PATH").unwrap_or_default());
    let (home, data) = (real_home(host), canonical(&host.data_dir).ok());
    let is_fit = |folder: &PathBuf| {
        let Some(real) = canonical(folder).ok().filter(|_| folder.is_absolute()) else {
            return false;
        };
        // The project could turn a folder of its own into a link to anywhere.
        !folder.starts_with(&host.root)
            && !real.starts_with(&host.root)
            && real.parent().is_some()
            && !home.iter().chain(&data).any(|secret| secret.starts_with(&real))
            && !data.as_ref().is_some_and(|data| real.starts_with(data))
    };
    let mut shown = Vec::from(SYSTEM.map(PathBuf::from));
    for folder in toolchains.chain(programs).chain(repository(&host.root)).filter(is_fit) {
        let is_hidden = |other: &PathBuf| {
            home.as_ref().is_some_and(|home| folder.starts_with(home) && !other.starts_with(home))
        };
        if !shown.iter().any(|other| folder.starts_with(other) && !is_hidden(other)) {
            shown.push(folder);
        }
    }
    shown
}

/// A linked worktree or a submodule keeps its history outside itself.
fn repository(root: &Path) -> impl Iterator<Item = PathBuf> {
    let main = muster_git::main_worktree(root).map(|main| main.join(".git"));
    let own = muster_git::git_dir(root).filter(|_| root.join(".git").is_file());
    main.into_iter().chain(own).filter(|folder| folder.join("HEAD").is_file())
}

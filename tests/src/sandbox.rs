use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{Binaries, Finished, Process, Workspace};

/// A scratch home folder, data folder and scan root, and commands that see nothing else.
pub struct Sandbox {
    path: PathBuf,
    binaries: Binaries,
    _folder: TempDir,
}

/// The folder that holds `corpus/` and `fixtures/`.
#[track_caller]
pub fn reference_data() -> PathBuf {
    env::var_os("MUSTER_REFERENCE_DATA").expect("this test needs MUSTER_REFERENCE_DATA").into()
}

impl Default for Sandbox {
    fn default() -> Self {
        Self::new()
    }
}

impl Sandbox {
    pub fn new() -> Self {
        Self::with_binaries(Binaries::for_tests())
    }

    pub fn with_binaries(binaries: Binaries) -> Self {
        Self::in_folder(tempfile::Builder::new().prefix("muster-").tempdir().unwrap(), binaries)
    }

    /// In a folder of a fixed name, which the caller keeps other tests out of.
    pub fn at(path: &Path, binaries: Binaries) -> Self {
        fs::remove_dir_all(path).ok();
        let mut exactly = tempfile::Builder::new();
        exactly.prefix(path.file_name().unwrap()).rand_bytes(0);
        Self::in_folder(exactly.tempdir_in(path.parent().unwrap()).unwrap(), binaries)
    }

    fn in_folder(folder: TempDir, binaries: Binaries) -> Self {
        let sandbox =
            Self { path: dunce::canonicalize(&folder).unwrap(), binaries, _folder: folder };
        for name in ["home", "data", "projects", "temp", "bin"] {
            fs::create_dir(sandbox.path.join(name)).unwrap();
        }
        // Only git is let in from the real PATH, so that no installed agent can be found.
        #[cfg(unix)]
        if let Ok(git) = which::which("git") {
            std::os::unix::fs::symlink(git, sandbox.path.join("bin/git")).unwrap();
        }
        sandbox.configure(json!({"scan_roots": [sandbox.scan_root()]}));
        sandbox
    }

    pub fn binaries(&self) -> &Binaries {
        &self.binaries
    }

    /// The canonical folder that holds the others. It is not scanned.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn home(&self) -> PathBuf {
        self.path.join("home")
    }

    /// `MUSTER_HOME`.
    pub fn data_dir(&self) -> PathBuf {
        self.path.join("data")
    }

    pub fn scan_root(&self) -> PathBuf {
        self.path.join("projects")
    }

    /// `config.json` as it is now.
    pub fn settings(&self) -> Value {
        fs::read(self.data_dir().join("config.json"))
            .map_or(json!({}), |bytes| serde_json::from_slice(&bytes).expect("config.json is JSON"))
    }

    /// Sets these keys in `config.json` and keeps the others.
    pub fn configure(&self, changes: Value) {
        let mut settings = self.settings();
        for (key, value) in changes.as_object().expect("an object of settings") {
            settings[key] = value.clone();
        }
        fs::write(self.data_dir().join("config.json"), settings.to_string()).unwrap();
    }

    /// Writes a small conformant workspace at `name`, a path below the scan root.
    pub fn workspace(&self, name: &str) -> Workspace {
        Workspace::create(self.scan_root().join(name))
    }

    /// Puts a writable copy of the corpus workspace `name` in the scan root.
    pub fn copy_from_corpus(&self, name: &str) -> Workspace {
        Workspace::copy(&reference_data().join("corpus").join(name), self.scan_root().join(name))
    }

    /// Puts a writable copy of every corpus workspace in the scan root, in order of name.
    pub fn copy_corpus(&self) -> Vec<Workspace> {
        let entries = WalkDir::new(reference_data().join("corpus")).min_depth(1).max_depth(1);
        (entries.sort_by_file_name().into_iter().map(Result::unwrap))
            .filter(|entry| entry.path().join(".saipen").is_dir())
            .map(|entry| self.copy_from_corpus(&entry.file_name().to_string_lossy()))
            .collect()
    }

    /// `program` with a cleared environment, started in the scratch home folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command =
            Command::new(which::which(&program).unwrap_or_else(|_| program.as_ref().into()));
        command.env_clear().current_dir(self.home());
        command.env("HOME", self.home()).env("MUSTER_HOME", self.data_dir());
        command.env("LANG", "C.UTF-8").env("GIT_CONFIG_NOSYSTEM", "1");
        if cfg!(windows) {
            self.isolate_on_windows(&mut command);
        } else {
            command.env("PATH", self.path.join("bin")).env("TMPDIR", self.path.join("temp"));
        }
        command
    }

    fn isolate_on_windows(&self, command: &mut Command) {
        let (home, temp) = (self.home(), self.path.join("temp"));
        command.env("USERPROFILE", &home).env("TEMP", &temp).env("TMP", &temp);
        command.env("APPDATA", home.join(r"AppData\Roaming"));
        command.env("LOCALAPPDATA", home.join(r"AppData\Local"));
        for name in ["SystemRoot", "ComSpec", "PATHEXT"] {
            command.envs(env::var_os(name).map(|value| (name, value)));
        }
        // Git for Windows does not run apart from its folder, which holds no agent.
        let git = which::which("git").ok().and_then(|git| Some(git.parent()?.to_owned()));
        let path = env::join_paths([self.path.join("bin")].into_iter().chain(git)).unwrap();
        // In the system's own spelling.
        command.env("Path", path);
    }

    /// Runs `muster` to its end.
    #[track_caller]
    pub fn muster(&self, arguments: &[&str]) -> Finished {
        Process::start(self.command(&self.binaries.cli).args(arguments)).finish()
    }

    /// Runs `muster` so that file permissions count. Root ignores them, so under root the
    /// sandbox is handed to the user `nobody`, who runs a copy of the program.
    #[cfg(unix)]
    #[track_caller]
    pub fn muster_unprivileged(&self, arguments: &[&str]) -> Finished {
        use std::os::unix::fs::{MetadataExt, lchown};
        use std::os::unix::process::CommandExt;
        const NOBODY: u32 = 65534;

        if tempfile::tempfile().unwrap().metadata().unwrap().uid() != 0 {
            return self.muster(arguments);
        }
        // Copied by another process: a file that this one has open for writing could be inherited
        // by a parallel test's child, and then cannot be run.
        let program = self.path.join("muster");
        Process::start(self.command("cp").arg(&self.binaries.cli).arg(&program))
            .finish()
            .expect_success();
        for entry in WalkDir::new(&self.path) {
            lchown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        Process::start(self.command(program).args(arguments).uid(NOBODY).gid(NOBODY)).finish()
    }

    /// Runs the real git in `folder`, expects success and returns what it printed.
    #[track_caller]
    pub fn git(&self, folder: &Path, arguments: &[&str]) -> String {
        let mut git = self.command("git");
        for setting in
            ["user.name=test", "user.email=test@example.invalid", "init.defaultBranch=main"]
        {
            git.args(["-c", setting]);
        }
        Process::start(git.current_dir(folder).args(arguments)).finish().expect_success().stdout
    }

    /// Lets Muster commit. [`Sandbox::git`] needs none.
    pub fn set_git_identity(&self) {
        let identity = "[user]\nname = Ann\nemail = ann@example.invalid\n";
        fs::write(self.home().join(".gitconfig"), identity).unwrap();
    }

    /// Makes `folder` a repository on branch `main` if need be, and commits everything in it.
    #[track_caller]
    pub fn commit_all(&self, folder: &Path) {
        self.git(folder, &["init"]);
        self.git(folder, &["add", "--all"]);
        self.git(folder, &["commit", "--allow-empty", "--message", "Save the work"]);
    }
}

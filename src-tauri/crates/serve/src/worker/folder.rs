//! The worker's disk: the workspace, and beside it what is on its way in or out.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_remote::archive::Manifest;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

const WORKSPACE: &str = "workspace";
const OWN: &str = ".muster-worker";
const FORMAT: u32 = 1;

/// What the workspace was when it arrived, and whose it is.
#[derive(Serialize, Deserialize)]
pub struct Upload {
    version: u32,
    pub claim: Option<String>,
    pub files: Manifest,
}

pub struct WorkDir {
    root: PathBuf,
    _lock: File,
    _temporary: Option<TempDir>,
}

impl Upload {
    pub fn new(claim: Option<String>, files: Manifest) -> Self {
        Self { version: FORMAT, claim, files }
    }
}

impl WorkDir {
    /// The error is a sentence that names the folder.
    pub fn open(chosen: Option<&Path>) -> io::Result<Self> {
        let root = chosen.map_or_else(std::env::temp_dir, Path::to_owned);
        Self::open_at(&root, chosen.is_none()).map_err(|error| {
            io::Error::other(format!("{} cannot be the work folder: {error}", root.display()))
        })
    }

    fn open_at(root: &Path, is_temporary: bool) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        let temporary =
            is_temporary.then(|| TempDir::with_prefix_in("muster-worker-", root)).transpose()?;
        let root = muster_files::canonical(temporary.as_ref().map_or(root, TempDir::path))?;
        if root.join(WORKSPACE).symlink_metadata().is_ok() && !root.join(OWN).is_dir() {
            return Err(io::Error::other(
                "it has a `workspace` that no worker made, which an upload would replace",
            ));
        }
        fs::create_dir_all(root.join(OWN))?;
        #[cfg(unix)]
        fs::set_permissions(root.join(OWN), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let lock = File::create(root.join(OWN).join("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => io::Error::other("another worker is using it"),
            TryLockError::Error(error) => error,
        })?;
        let folder = Self { root, _lock: lock, _temporary: temporary };
        folder.recover().map(|()| folder)
    }

    /// Puts right what a crash left: half a swap, and jobs that nobody can follow any more.
    fn recover(&self) -> io::Result<()> {
        if !self.workspace().exists() && self.own("previous").exists() {
            fs::rename(self.own("previous"), self.workspace())?;
        }
        for job in fs::read_dir(self.own("jobs")).into_iter().flatten().flatten() {
            muster_process::end_marked(&job.file_name().to_string_lossy(), &[], Duration::ZERO);
        }
        fs::create_dir_all(self.own("scratch"))?;
        fs::rename(self.own("previous"), self.scratch()?.keep().join("previous")).ok();
        for name in ["jobs", "scratch"] {
            fs::remove_dir_all(self.own(name)).ok();
            fs::create_dir_all(self.own(name))?;
        }
        Ok(())
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn workspace(&self) -> PathBuf {
        self.root.join(WORKSPACE)
    }

    pub fn last_upload(&self) -> Option<Upload> {
        let upload = serde_json::from_slice(&fs::read(self.own("upload.json")).ok()?).ok();
        upload.filter(|upload: &Upload| upload.version == FORMAT)
    }

    /// Its name marks the job's processes.
    pub fn job_folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("job-").rand_bytes(20).tempdir_in(self.own("jobs"))
    }

    /// On the workspace's own disk, so that a rename can swap it in.
    pub fn scratch(&self) -> io::Result<TempDir> {
        TempDir::new_in(self.own("scratch"))
    }

    pub fn scratch_file(&self) -> io::Result<File> {
        tempfile::tempfile_in(self.own("scratch"))
    }

    /// Where in a scratch folder the next workspace is put together.
    pub fn staged(scratch: &TempDir) -> PathBuf {
        scratch.path().join(WORKSPACE)
    }

    /// Makes what is staged in `scratch` the workspace. The old one goes when `scratch` is dropped.
    pub fn swap(&self, scratch: &TempDir, upload: &Upload) -> io::Result<()> {
        let (workspace, previous) = (self.workspace(), self.own("previous"));
        let (record, draft) = (self.own("upload.json"), scratch.path().join("upload.json"));
        fs::write(&draft, serde_json::to_vec(upload)?)?;
        // After a crash, no record is better than that of another workspace.
        fs::remove_file(&record).ok();
        if workspace.symlink_metadata().is_ok() {
            muster_files::rename(&workspace, &previous)?;
        }
        muster_files::rename(&Self::staged(scratch), &workspace)
            .inspect_err(|_| drop(fs::rename(&previous, &workspace)))?;
        fs::rename(draft, record).ok();
        fs::rename(previous, scratch.path().join("previous")).ok();
        Ok(())
    }

    fn own(&self, name: &str) -> PathBuf {
        self.root.join(OWN).join(name)
    }
}

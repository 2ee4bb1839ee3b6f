//! Replacing a file so that a reader, or a crash, sees the old bytes or the new and nothing between.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Keeps the file's permissions, and writes through a link instead of replacing the link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // `tempfile` hands paths to Windows as they are, so a long one needs its `\\?\` prefix.
    let prefixed = cfg!(windows).then(|| fs::canonicalize(folder).ok()).flatten();
    let folder = prefixed.as_deref().unwrap_or(folder);
    let mut builder = tempfile::Builder::new();
    // A new file gets the usual mode, less the umask, not a temporary file's private one.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.prefix(".muster-").suffix(".tmp").tempfile_in(folder)?;
    if let Ok(existing) = fs::metadata(&target) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    // Keeping it also clears the attribute that tells Windows a file is temporary.
    let draft = draft.into_temp_path().keep()?;
    rename(&draft, &target).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    sync_folder(folder)
}

/// Creates a file with the permissions of `like`, if that exists. It is not synced yet.
pub fn create_like(path: &Path, bytes: &[u8], like: Option<&Path>) -> io::Result<fs::File> {
    let mut file = fs::File::create_new(path)?;
    if let Some(model) = like.and_then(|like| fs::metadata(like).ok()) {
        // Only root may give a file away, and some disks have no owners or modes at all.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&file, Some(model.uid()), Some(model.gid()))
                .or_else(|_| fchown(&file, None, Some(model.gid())))
                .ok();
        }
        if file.metadata()?.permissions() != model.permissions() {
            file.set_permissions(model.permissions())?;
        }
    }
    file.write_all(bytes)?;
    Ok(file)
}

/// Makes the files' contents outlast a power cut. A disk serves syncs that arrive together in one go.
pub fn sync_together(files: Vec<fs::File>) -> io::Result<()> {
    thread::scope(|scope| {
        let start =
            |file: fs::File| thread::Builder::new().spawn_scoped(scope, move || file.sync_all());
        let syncs = files.into_iter().map(start).collect::<io::Result<Vec<_>>>()?;
        syncs.into_iter().try_for_each(|sync| sync.join().expect("a sync does not panic"))
    })
}

/// On Windows a virus scanner or an editor can hold a file for a moment, so this waits there.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED_OR_IN_USE: [Option<i32>; 3] = [Some(5), Some(32), Some(33)];
    let mut pauses = (0..10).map(|attempt| Duration::from_millis(1 << attempt));
    loop {
        let Err(error) = fs::rename(from, to) else { return Ok(()) };
        let may_pass = cfg!(windows) && ACCESS_DENIED_OR_IN_USE.contains(&error.raw_os_error());
        thread::sleep(pauses.next().filter(|_| may_pass).ok_or(error)?);
    }
}

/// Makes the folder's list of names outlast a power cut, where the system has a way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, Unsupported};
    if cfg!(windows) {
        return Ok(());
    }
    match fs::File::open(folder)?.sync_all() {
        Err(error) if matches!(error.kind(), InvalidInput | Unsupported) => Ok(()),
        synced => synced,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn the_link_and_the_mode_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        replace(&file, b"old").unwrap();
        fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();

        replace(&link, b"new").unwrap();

        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

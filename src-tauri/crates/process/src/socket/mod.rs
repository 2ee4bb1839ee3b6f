//! A local socket that only the user can open: a Unix socket in a private folder, or a named pipe.

mod messages;

use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use interprocess::local_socket::GenericFilePath;
use prelude::*;

pub use interprocess::local_socket::{Listener, Stream, prelude};
pub use messages::{Messages, read_message, write_message};
pub use platform::{create_private_folder, listen, remove};

pub fn connect(address: &str) -> io::Result<Stream> {
    Stream::connect(address.to_fs_name::<GenericFilePath>()?)
}

/// Makes the listener's `accept` return. A named pipe holds up each caller until the one before has
/// been accepted, so the waiting is done on a thread that can be left behind.
pub fn wake(address: &str) {
    const PATIENCE: Duration = Duration::from_secs(1);
    let (address, (done, finished)) = (address.to_owned(), mpsc::channel());
    thread::spawn(move || done.send(connect(&address).is_ok()));
    finished.recv_timeout(PATIENCE).ok();
}

#[cfg(unix)]
mod platform {
    use std::fs::{self, Permissions};
    use std::io;
    use std::os::unix::fs::PermissionsExt;
    use std::path::Path;

    use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, prelude::*};

    const SOCKET_NAME: &str = "muster.sock";
    const SPARE_FOLDER_PREFIX: &str = "muster-socket-";

    pub fn create_private_folder(folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        // A file system without modes refuses this. `listen` then looks elsewhere.
        let _ = fs::set_permissions(folder, Permissions::from_mode(0o700));
        Ok(())
    }

    /// Listens in `folder` if possible. Its path may be too long for a socket (about 100 bytes), or
    /// its file system may have no sockets; a new private folder in `/tmp` serves then.
    pub fn listen(folder: &Path) -> io::Result<(Listener, String)> {
        listen_in(&std::path::absolute(folder)?).or_else(|_| {
            let spare = tempfile::Builder::new()
                .prefix(SPARE_FOLDER_PREFIX)
                .permissions(Permissions::from_mode(0o700))
                .tempdir_in("/tmp")?;
            listen_in(&spare.keep())
        })
    }

    fn listen_in(folder: &Path) -> io::Result<(Listener, String)> {
        if fs::metadata(folder)?.permissions().mode() & 0o077 != 0 {
            return Err(io::Error::other(format!("{} is open to other users", folder.display())));
        }
        let path = folder.join(SOCKET_NAME);
        let address = path.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
        // The caller holds the lock, so whatever has this name is left over from a crash.
        let _ = fs::remove_file(address);
        let options = ListenerOptions::new().name(address.to_fs_name::<GenericFilePath>()?);
        Ok((options.reclaim_name(false).create_sync()?, address.to_owned()))
    }

    /// Clears away the spare folder, if `address` is in one.
    pub fn remove(address: &str) {
        let socket = Path::new(address);
        let is_spare = |folder: &&Path| {
            folder
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with(SPARE_FOLDER_PREFIX))
        };
        if let Some(folder) = socket.parent().filter(is_spare) {
            let _ = fs::remove_file(folder.join(SOCKET_NAME));
            let _ = fs::remove_dir(folder);
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::hash::{BuildHasher, RandomState};
    use std::path::Path;
    use std::{fs, io};

    use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, prelude::*};
    use interprocess::os::windows::local_socket::ListenerOptionsExt;
    use interprocess::os::windows::security_descriptor::SecurityDescriptor;

    pub fn create_private_folder(folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    pub fn listen(folder: &Path) -> io::Result<(Listener, String)> {
        // Pipe names are shared by all users. Nobody can take a random one first.
        let address = format!(r"\\.\pipe\muster-{:016x}", RandomState::new().hash_one(folder));
        let owner_only = SecurityDescriptor::deserialize(widestring::u16cstr!("D:P(A;;GA;;;OW)"))?;
        let options =
            ListenerOptions::new().name(address.as_str().to_fs_name::<GenericFilePath>()?);
        Ok((options.security_descriptor(owner_only).create_sync()?, address))
    }

    /// A pipe disappears with its last handle.
    pub fn remove(_address: &str) {}
}

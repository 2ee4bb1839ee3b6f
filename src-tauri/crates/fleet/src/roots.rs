//! Where a scan starts.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Roots {
    /// The home folder and the other local drives, whichever are attached at the time.
    Default {
        home: Option<PathBuf>,
    },
    Chosen(Vec<PathBuf>),
}

impl Roots {
    pub fn resolve(&self) -> Vec<PathBuf> {
        let home = match self {
            Self::Chosen(roots) => return roots.clone(),
            Self::Default { home } => home.as_deref(),
        };
        let drives = local_drives().into_iter().filter(|drive| is_data_drive(drive, home));
        home.map(Path::to_owned).into_iter().chain(drives).collect()
    }
}

#[cfg(not(windows))]
fn local_drives() -> Vec<PathBuf> {
    use sysinfo::{DiskRefreshKind, Disks};

    let disks = Disks::new_with_refreshed_list_specifics(DiskRefreshKind::nothing());
    let disks = disks.iter().flat_map(|disks| disks.iter());
    let local = disks.filter(|disk| is_local(&disk.file_system().to_string_lossy()));
    local.map(|disk| disk.mount_point().to_owned()).collect()
}

/// By letter, since not every drive that has one is listed as a volume.
#[cfg(windows)]
#[allow(unsafe_code)]
fn local_drives() -> Vec<PathBuf> {
    const REMOVABLE_OR_FIXED: [u32; 2] = [2, 3];
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetDriveTypeW(root: *const u16) -> u32;
    }
    let is_local = |letter: &u8| {
        let root = [*letter, b':', b'\\', 0].map(u16::from);
        // SAFETY: it only reads the name, which ends with a NUL.
        REMOVABLE_OR_FIXED.contains(&unsafe { GetDriveTypeW(root.as_ptr()) })
    };
    let root = |letter: u8| PathBuf::from(format!(r"{}:\", char::from(letter)));
    // A card reader has its letter even when it is empty.
    (b'A'..=b'Z').filter(is_local).map(root).filter(|root| root.is_dir()).collect()
}

#[cfg(not(windows))]
fn is_local(file_system: &str) -> bool {
    !["nfs", "cifs", "smb", "fuse.", "9p", "afp", "webdav"]
        .iter()
        .any(|kind| file_system.starts_with(kind))
}

fn is_data_drive(mount_point: &Path, home: Option<&Path>) -> bool {
    let holds_home = home.is_some_and(|home| home.starts_with(mount_point));
    let where_drives_go = ["/mnt", "/media", "/run/media", "/Volumes"];
    !holds_home
        && (cfg!(windows) || where_drives_go.iter().any(|base| mount_point.starts_with(base)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn system_and_network_mounts_are_not_default_roots() {
        let home = Some(Path::new("/mnt/users/ann"));
        let mounts = ["/", "/boot", "/mnt/users", "/mnt/data", "/run/media/ann/stick"];
        let kept: Vec<_> =
            mounts.into_iter().filter(|m| is_data_drive(Path::new(m), home)).collect();
        assert_eq!(kept, ["/mnt/data", "/run/media/ann/stick"]);
        assert!(
            is_local("ext4") && is_local("fuseblk") && !is_local("fuse.sshfs") && !is_local("nfs4")
        );
    }
}

//! A workspace as an archive. An archive is never trusted, whichever side made it.

mod changes;
mod names;
mod pack;
mod read;
mod skips;
mod unpack;
mod walk;

use std::io;

pub use changes::{Manifest, Summary, pack_changes, read_changes};
pub use names::{is_in_git, is_reached_directly};
pub use pack::{Packed, pack, pack_everything};
pub use read::{Entry, read};
pub use skips::{LeftOut, Reason, describe_left_out};
pub use unpack::{link, unpack};
pub use walk::is_executable;

pub const MAX_FILE_BYTES: u64 = 10 << 20;
pub(crate) const MAX_TOTAL_BYTES: u64 = 500 << 20;
pub const MAX_ENTRIES: usize = 200_000;
/// A plain tar of the largest workspace, with its headers and padding.
pub const MAX_ARCHIVE_BYTES: u64 = 800 << 20;

/// Names are quoted, so that an archive cannot put control characters in a message.
#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("The archive is not a tar, a tar.gz or a zip.")]
    Unknown,
    #[error("The archive is damaged or cut off: {0}.")]
    Damaged(String),
    #[error("The archive's path {name:?} {fault}.")]
    Path { name: String, fault: &'static str },
    #[error(
        "The archive's link {name:?} points to {target:?}, which may lie outside the workspace."
    )]
    Link { name: String, target: String },
    #[error("The archive's entry {0:?} is not a file, a folder or a link.")]
    Special(String),
    #[error("The archive's file {0:?} is too large: the limit is {limit} MiB a file.", limit = MAX_FILE_BYTES >> 20)]
    FileTooLarge(String),
    #[error("The archive is too large: it expands beyond the limit of {} MiB.", MAX_TOTAL_BYTES >> 20)]
    TooLarge,
    #[error("The workspace has more than {MAX_ENTRIES} files and folders.")]
    TooMany,
    #[error("The files come to more than {limit} MiB, and {0:?} has the most. Name what is not needed in .musterignore.", limit = MAX_TOTAL_BYTES >> 20)]
    ProjectTooLarge(String),
    #[error("{name:?} {cause}, so it is not known what to leave out.")]
    Rules { name: String, cause: String },
    #[error("{name:?} cannot be {action}: {cause}.")]
    Io { name: String, action: &'static str, cause: io::Error },
}

impl ArchiveError {
    /// For programs.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unknown | Self::Damaged(_) => "bad_archive",
            Self::Path { .. } => "unsafe_path",
            Self::Link { .. } => "unsafe_link",
            Self::Special(_) => "special_file",
            Self::FileTooLarge(_) | Self::TooLarge | Self::TooMany | Self::ProjectTooLarge(_) => {
                "too_large"
            }
            Self::Rules { .. } | Self::Io { .. } => "io",
        }
    }

    /// `action` completes "cannot be".
    pub fn io(action: &'static str, name: &str) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { name: name.to_owned(), action, cause }
    }
}

type Result<T> = std::result::Result<T, ArchiveError>;

//! The project's folder, which file tools cannot leave.
//!
//! A path is first resolved link by link, so that it is judged by where it really leads. It is then
//! opened from the folder's handle, so a link that is swapped in afterwards leads nowhere outside.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use cap_std::fs::{Dir, File, OpenOptions};
use muster_files::{MAX_FILE_BYTES, ReadError, canonical};

const MAX_LINKS: usize = 40;

pub(super) struct Boundary {
    root: PathBuf,
    pub handle: Dir,
}

/// A path from the root that had no link and no `..` in it when it was resolved. It may not exist.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Place(PathBuf);

impl Boundary {
    pub fn open(root: &Path) -> io::Result<Self> {
        let handle = Dir::open_ambient_dir(root, cap_std::ambient_authority())?;
        Ok(Self { root: root.to_owned(), handle })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn absolute(&self, place: &Place) -> PathBuf {
        self.root.components().chain(place.0.components()).collect()
    }

    pub fn resolve(&self, path: impl AsRef<Path>) -> Result<Place, String> {
        self.walk(path.as_ref(), true)
    }

    /// If the path ends in a link, gives the link itself.
    pub fn resolve_parents(&self, path: impl AsRef<Path>) -> Result<Place, String> {
        self.walk(path.as_ref(), false)
    }

    pub fn folder(&self, path: &str) -> Result<Place, String> {
        let place = self.resolve(path)?;
        match self.handle.metadata(place.path()) {
            Ok(metadata) if metadata.is_dir() => Ok(place),
            Ok(_) => Err(format!("{place} is not a folder.")),
            Err(error) => Err(place.unread(error)),
        }
    }

    fn walk(&self, path: &Path, follows_last: bool) -> Result<Place, String> {
        if path.as_os_str().as_encoded_bytes().contains(&0) {
            return Err("A path cannot hold a NUL character.".into());
        }
        let outside = || {
            let (path, root) = (path.display(), self.root.display());
            format!("{path} leads outside the project. Only what is under {root} can be reached.")
        };
        let (mut reached, mut ahead) = (PathBuf::new(), Vec::new());
        self.queue(path, &mut reached, &mut ahead).ok_or_else(outside)?;
        let mut links = 0;
        while let Some(name) = ahead.pop() {
            if name == ".." {
                reached.pop().then_some(()).ok_or_else(outside)?;
                continue;
            }
            reached.push(name);
            if ahead.is_empty() && !follows_last {
                break;
            }
            let Ok(target) = self.handle.read_link_contents(&reached) else { continue };
            links += 1;
            if links > MAX_LINKS {
                return Err(format!("{} leads through a loop of links.", path.display()));
            }
            reached.pop();
            self.queue(&target, &mut reached, &mut ahead).ok_or_else(outside)?;
        }
        Ok(Place(reached))
    }

    /// Puts the path's names on the stack `ahead`. `None` if it starts outside the project.
    fn queue(&self, path: &Path, reached: &mut PathBuf, ahead: &mut Vec<OsString>) -> Option<()> {
        let mut path = path;
        if path.is_absolute() {
            reached.clear();
            path = path.strip_prefix(&self.root).ok().or_else(|| self.below_alias(path))?;
        }
        for part in path.components().rev() {
            match part {
                Component::Prefix(_) | Component::RootDir => return None,
                Component::CurDir => {}
                name => ahead.push(name.as_os_str().to_owned()),
            }
        }
        Some(())
    }

    /// The root may have another name, as `/tmp` has on macOS.
    fn below_alias<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        // On Windows, even looking at a share signs in to its server.
        if cfg!(windows) && path.to_string_lossy().replace('/', r"\").starts_with(r"\\") {
            return None;
        }
        let is_root = |folder: &&Path| canonical(folder).is_ok_and(|real| real == self.root);
        path.strip_prefix(path.ancestors().filter(is_root).last()?).ok()
    }

    /// Only an ordinary file: a pipe would wait for ever, and to open a device can act on it.
    pub fn file(&self, place: &Place) -> Result<File, ReadError> {
        if !self.handle.metadata(place.path())?.is_file() {
            return Err(ReadError::NotAFile);
        }
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        cap_std::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
        let file = self.handle.open_with(place.path(), options.read(true))?;
        if file.metadata()?.is_file() { Ok(file) } else { Err(ReadError::NotAFile) }
    }

    pub fn read(&self, place: &Place) -> Result<Vec<u8>, ReadError> {
        let within_limit = |bytes: u64| match bytes {
            0..=MAX_FILE_BYTES => Ok(bytes as usize),
            _ => Err(ReadError::TooLarge { bytes }),
        };
        let file = self.file(place)?;
        let mut bytes = Vec::with_capacity(within_limit(file.metadata()?.len())? + 1);
        within_limit(file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64)?;
        Ok(bytes)
    }
}

impl Place {
    pub fn is_root(&self) -> bool {
        self.0.as_os_str().is_empty()
    }

    /// To open from the boundary's handle.
    pub fn path(&self) -> &Path {
        if self.is_root() { Path::new(".") } else { &self.0 }
    }

    /// Empty for the root.
    pub fn relative(&self) -> &Path {
        &self.0
    }

    /// `name` is one that this folder lists.
    pub fn child(&self, name: impl AsRef<Path>) -> Self {
        Self(self.0.join(name))
    }

    pub fn parent(&self) -> Option<Self> {
        self.0.parent().map(|parent| Self(parent.to_owned()))
    }

    pub fn unread(&self, cause: impl Into<ReadError>) -> String {
        format!("{self} {}.", cause.into())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.path().to_string_lossy();
        out.write_str(&if cfg!(windows) { text.replace('\\', "/").into() } else { text })
    }
}

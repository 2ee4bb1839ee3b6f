//! Starting at login. The operating system holds the choice, so its own settings can change it too.

#[cfg_attr(windows, path = "run_key.rs")]
#[cfg_attr(target_os = "macos", path = "launch_agent.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "desktop_entry.rs")]
mod system;

use std::path::PathBuf;

use crate::{ApiError, App, ErrorCode, NoticeKind, Result};

impl App {
    pub fn starts_at_login(&self) -> bool {
        system::program(self.surroundings()).is_some()
    }

    pub fn set_start_at_login(&self, is_on: bool) -> Result<()> {
        let surroundings = self.surroundings();
        let outcome = match is_on {
            true => system::register(surroundings, &self.login_command()?),
            false => system::unregister(surroundings),
        };
        outcome.map_err(|error| {
            ApiError::new(ErrorCode::Io, format!("starting at login cannot be changed: {error}"))
        })
    }

    /// Points the entry at this copy if the one that it names is gone. While that one is there it
    /// stays, so that trying a second copy changes nothing.
    pub fn mend_start_at_login(&self) {
        if system::program(self.surroundings()).is_some_and(|program| !program.exists())
            && let Err(error) = self.set_start_at_login(true)
        {
            self.notify(NoticeKind::Settings, error.message);
        }
    }

    /// The window's program: the one beside this one, else the one on PATH.
    pub fn desktop_program(&self) -> Result<PathBuf> {
        let (name, surroundings) = ("muster-desktop", self.surroundings());
        (surroundings.program_beside(name))
            .or_else(|| which::which_in(name, surroundings.variable("PATH"), ".").ok())
            .ok_or_else(|| {
                ApiError::new(ErrorCode::Desktop, self.strings().get("cli-no-desktop-program"))
            })
    }

    fn login_command(&self) -> Result<Vec<String>> {
        let surroundings = self.surroundings();
        let mut words = vec![self.desktop_program()?, "--hidden".into()];
        // A login does not pass through the shell that set the variable.
        if surroundings.variable("MUSTER_HOME").is_some_and(|folder| !folder.is_empty()) {
            words.extend(["--data-dir".into(), surroundings.data_dir.clone()]);
        }
        let text = |word: PathBuf| {
            let message = format!("{} cannot be named in a login entry", word.display());
            let text = word.to_str().filter(|text| !text.contains(char::is_control));
            text.map(String::from).ok_or_else(|| ApiError::new(ErrorCode::Io, message))
        };
        words.into_iter().map(text).collect()
    }
}

#[cfg(not(windows))]
mod entry_file {
    use std::path::PathBuf;
    use std::{fs, io};

    pub fn write(path: Option<PathBuf>, text: &str) -> io::Result<()> {
        let path = path.ok_or_else(|| io::Error::other("there is no home folder"))?;
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.and_then(|()| muster_files::replace(&path, text.as_bytes())).map_err(named(path))
    }

    pub fn remove(path: Option<PathBuf>) -> io::Result<()> {
        let Some(path) = path.filter(|path| path.is_symlink() || path.exists()) else {
            return Ok(());
        };
        fs::remove_file(&path).map_err(named(path))
    }

    fn named(path: PathBuf) -> impl FnOnce(io::Error) -> io::Error {
        move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
    }
}

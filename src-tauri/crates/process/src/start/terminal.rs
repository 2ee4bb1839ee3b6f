//! A program in a pseudo-terminal.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{
    Child, ChildKiller, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system,
};

use super::{Program, STARTING, Started};
use crate::tree::{Hold, Kin};
use crate::{Tree, Waiter, lock};

/// Muster's end of a terminal.
pub(crate) struct Console {
    master: Mutex<Option<Box<dyn MasterPty + Send>>>,
    _keyboard: Keyboard,
    /// A handle to the root, with which Windows does not give its id out again.
    _root: Option<Box<dyn ChildKiller + Send + Sync>>,
}

/// The library's writer presses Enter when it is dropped, which could answer an agent's question.
/// The console shares it, so that it lasts as long as the tree.
#[derive(Clone)]
struct Keyboard(Arc<Mutex<Box<dyn Write + Send>>>);

pub(super) fn start(program: &Program, columns: u16, rows: u16, kin: Kin) -> io::Result<Started> {
    let mut command = CommandBuilder::new(&program.path);
    command.args(&program.arguments);
    command.cwd(&program.folder);
    command.env_clear();
    for (name, value) in program.environment.iter() {
        command.env(name, value);
    }
    // The inherited ones describe the terminal that Muster was started in, if any.
    for name in ["COLUMNS", "LINES", "TERM_PROGRAM", "TERM_PROGRAM_VERSION"] {
        command.env_remove(name);
    }
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");

    let _alone = lock(&STARTING);
    let PtyPair { master, slave } =
        native_pty_system().openpty(size(columns, rows)).map_err(io::Error::other)?;
    // This reader takes EIO, which Linux gives once the program's end is closed, as end of file.
    let output = master.try_clone_reader().map_err(io::Error::other)?;
    let keyboard = Keyboard(Arc::new(Mutex::new(master.take_writer().map_err(io::Error::other)?)));
    let child = slave.spawn_command(command).map_err(io::Error::other)?;
    let console =
        Console { master: Mutex::new(Some(master)), _keyboard: keyboard.clone(), _root: None };
    let exit = follow(child, kin, console)?;
    let input: Box<dyn Write + Send> = Box::new(keyboard);
    Ok(Started { tree: exit.tree.clone(), exit, input: Some(input), output, errors: None })
}

#[cfg(unix)]
fn follow(child: Box<dyn Child>, kin: Kin, console: Console) -> io::Result<Waiter> {
    // The library's own status has lost the signal's number.
    let mut root = child
        .downcast::<std::process::Child>()
        .map_err(|_| io::Error::other("the terminal's process cannot be followed"))?;
    let tree = Tree::new(root.id(), kin, Hold::Console(console));
    Ok(Waiter { tree, wait: Box::new(move || root.wait()) })
}

#[cfg(windows)]
fn follow(
    mut root: Box<dyn Child + Send + Sync>,
    kin: Kin,
    console: Console,
) -> io::Result<Waiter> {
    use std::os::windows::process::ExitStatusExt;

    let id = root.process_id().ok_or_else(io::Error::last_os_error)?;
    let console = Console { _root: Some(root.clone_killer()), ..console };
    let wait = move || Ok(std::process::ExitStatus::from_raw(root.wait()?.exit_code()));
    Ok(Waiter { tree: Tree::new(id, kin, Hold::Console(console)), wait: Box::new(wait) })
}

impl Console {
    pub fn resize(&self, columns: u16, rows: u16) {
        if let Some(master) = &*lock(&self.master) {
            // It fails only when the program is gone.
            master.resize(size(columns, rows)).ok();
        }
    }

    /// Asks the console's programs to leave, and ends its output, which outlives them otherwise.
    #[cfg(windows)]
    pub fn close(&self) {
        let master = lock(&self.master).take();
        // Closing blocks until the output has been read.
        std::thread::spawn(move || drop(master));
    }
}

impl Write for Keyboard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        lock(&self.0).flush()
    }
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { cols: columns.max(1), rows: rows.max(1), pixel_width: 0, pixel_height: 0 }
}

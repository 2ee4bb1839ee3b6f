//! A program whose output goes to pipes, in a session or Job Object of its own.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{STARTING, Started};
use crate::tree::{Hold, Kin};
use crate::{Tree, Waiter, lock};

const PAUSE: Duration = Duration::from_millis(10);
const BUSY_RETRIES: usize = 20;

pub(crate) fn piped(mut command: Command, kin: Kin) -> io::Result<Started> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = spawn(apart(command))?;
    let input = child.stdin().take().map(|pipe| Box::new(pipe) as Box<dyn Write + Send>);
    let errors = child.stderr().take().map(|pipe| Box::new(pipe) as Box<dyn Read + Send>);
    let output = child.stdout().take().expect("it was piped above");
    // With the usual 64 KiB a fast writer sleeps whenever the reader is busy. A refusal, at the
    // user's quota of pipe memory, costs only speed.
    #[cfg(target_os = "linux")]
    rustix::pipe::fcntl_setpipe_size(&output, 1 << 20).ok();
    let exit = follow(child, kin);
    Ok(Started { tree: exit.tree.clone(), exit, input, output: Box::new(output), errors })
}

fn spawn(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    let mut spawn = || {
        let _alone = lock(&STARTING);
        command.spawn()
    };
    for _ in 0..BUSY_RETRIES {
        match spawn() {
            // The file has just been written, as by an update.
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    spawn()
}

/// A new session has no controlling terminal, so the program cannot take over Muster's.
#[cfg(unix)]
fn apart(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessSession);
    command
}

#[cfg(windows)]
fn apart(command: Command) -> CommandWrap {
    use process_wrap::std::{CreationFlags, JobObject};

    let mut command = CommandWrap::from(command);
    command.wrap(CreationFlags(crate::CREATE_NO_WINDOW)).wrap(JobObject);
    command
}

#[cfg(unix)]
fn follow(child: Box<dyn ChildWrapper>, kin: Kin) -> Waiter {
    // The wrapper would wait for the whole group.
    let mut root = child.into_inner();
    Waiter { tree: Tree::new(root.id(), kin, Hold::Session), wait: Box::new(move || root.wait()) }
}

#[cfg(windows)]
fn follow(child: Box<dyn ChildWrapper>, kin: Kin) -> Waiter {
    let id = child.id();
    let job = std::sync::Arc::new(std::sync::Mutex::new(child));
    let tree = Tree::new(id, kin, Hold::Job(job.clone()));
    // A blocking wait would hold the lock that ending the job needs.
    let wait = move || loop {
        if let Some(status) = lock(&job).inner_mut().try_wait()? {
            return Ok(status);
        }
        thread::sleep(PAUSE);
    };
    Waiter { tree, wait: Box::new(wait) }
}

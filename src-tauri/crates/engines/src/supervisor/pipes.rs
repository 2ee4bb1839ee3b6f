//! The threads that block on a process, so that its supervisor never does.

use std::io::{ErrorKind, Read, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use super::Message;

const CHUNK_BYTES: usize = 128 << 10;
const QUEUED_INPUTS: usize = 1024;

/// The channel is bounded, so a program that prints faster than the disk takes it is slowed down.
pub(super) fn read(
    mut pipe: Box<dyn Read + Send>,
    messages: SyncSender<Message>,
    wrap: fn(Vec<u8>) -> Message,
) {
    thread::spawn(move || {
        let mut chunk = vec![0; CHUNK_BYTES];
        loop {
            match pipe.read(&mut chunk) {
                Ok(count @ 1..) if messages.send(wrap(chunk[..count].to_vec())).is_ok() => {}
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                _ => break,
            }
        }
        messages.send(Message::PipeClosed).ok();
    });
}

/// Dropping the sender closes the pipe, once all that was sent is written.
pub(super) fn write(mut pipe: Box<dyn Write + Send>) -> SyncSender<Vec<u8>> {
    let (sender, inputs) = mpsc::sync_channel::<Vec<u8>>(QUEUED_INPUTS);
    thread::spawn(move || {
        inputs.iter().try_for_each(|bytes| pipe.write_all(&bytes).and_then(|()| pipe.flush()))
    });
    sender
}

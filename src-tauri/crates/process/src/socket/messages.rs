//! One line of JSON for each message.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

const MAX_MESSAGE_BYTES: usize = 32 << 20;

pub fn write_message(mut writer: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    writer.write_all(&line)
}

/// For a stream that carries a single message, since this may read past its end.
pub fn read_message<T: DeserializeOwned>(reader: impl Read) -> io::Result<T> {
    let closed = || io::Error::new(ErrorKind::UnexpectedEof, "the connection closed in silence");
    Messages::new(reader).next()?.ok_or_else(closed)
}

pub struct Messages<R> {
    reader: BufReader<R>,
}

impl<R: Read> Messages<R> {
    pub fn new(reader: R) -> Self {
        Self { reader: BufReader::new(reader) }
    }

    /// `None` once the stream has ended.
    #[expect(clippy::should_implement_trait, reason = "each message may be of another type")]
    pub fn next<T: DeserializeOwned>(&mut self) -> io::Result<Option<T>> {
        let mut line = Vec::new();
        (&mut self.reader).take(MAX_MESSAGE_BYTES as u64).read_until(b'\n', &mut line)?;
        if line.len() == MAX_MESSAGE_BYTES && !line.ends_with(b"\n") {
            let problem = format!("a message is longer than {} MiB", MAX_MESSAGE_BYTES >> 20);
            return Err(io::Error::new(ErrorKind::InvalidData, problem));
        }
        Ok(if line.is_empty() { None } else { Some(serde_json::from_slice(&line)?) })
    }
}

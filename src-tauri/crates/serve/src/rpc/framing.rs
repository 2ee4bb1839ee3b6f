//! Cutting a stream into messages, and finding the next one after a bad one.

use std::io::{self, BufRead, Read};

use serde_json::Value;

use super::Fault;

const MAX_MESSAGE_BYTES: u64 = 32 << 20;
const MAX_HEADER_BYTES: u64 = 8 << 10;
/// Enough to hold the header that gives a length.
const TAIL_BYTES: usize = 64;
const LENGTH: &str = "content-length";

#[derive(Clone, Copy)]
pub enum Framing {
    Lines,
    /// `Content-Length: N`, a blank line, and N bytes.
    Headers,
}

pub struct Reader<R> {
    framing: Framing,
    input: R,
    /// After a bad message: the last bytes that were read, in which the next one may have begun.
    lost: Option<Vec<u8>>,
}

/// `None` at the end of the input.
type Next = io::Result<Option<Result<Value, Fault>>>;

impl Framing {
    pub fn frame(self, message: &Value) -> String {
        let body = message.to_string();
        match self {
            Self::Lines => body + "\n",
            Self::Headers => format!("Content-Length: {}\r\n\r\n{body}", body.len()),
        }
    }
}

impl<R: BufRead> Reader<R> {
    pub fn new(framing: Framing, input: R) -> Self {
        Self { framing, input, lost: None }
    }

    /// A fault is given as soon as it is known. The rest of that message is skipped by the next call.
    pub fn read(&mut self) -> Next {
        match self.framing {
            Framing::Lines => self.read_line(),
            Framing::Headers => self.read_headed(),
        }
    }

    fn read_line(&mut self) -> Next {
        if self.lost.take().is_some() {
            self.input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() && line.len() as u64 <= MAX_MESSAGE_BYTES {
            line.clear();
            if self.append_line(&mut line, MAX_MESSAGE_BYTES + 1)? == 0 {
                return Ok(None);
            }
        }
        if line.len() as u64 > MAX_MESSAGE_BYTES && !line.ends_with(b"\n") {
            return self.refuse(&[], too_large());
        }
        Ok(Some(parse(&line)))
    }

    fn read_headed(&mut self) -> Next {
        let mut length = match self.lost.take() {
            Some(tail) => self.find_length(tail)?,
            None => None,
        };
        let (mut has_begun, mut room) = (length.is_some(), MAX_HEADER_BYTES);
        loop {
            let mut line = Vec::new();
            let count = self.append_line(&mut line, room)?;
            if count == 0 && !has_begun {
                return Ok(None);
            } else if !line.ends_with(b"\n") {
                let why = if count == room { "is larger than 8 KiB" } else { "was cut short" };
                return self.refuse(&line, malformed(format!("The message's header {why}.")));
            } else if line.trim_ascii().is_empty() {
                match has_begun {
                    true => break,
                    false => continue,
                }
            }
            (has_begun, room) = (true, room - count);
            match header(&line) {
                Ok(found) => length = found.or(length),
                Err(fault) => return self.refuse(&line, fault),
            }
        }
        match length {
            None => self.refuse(&[], malformed("The message has no Content-Length header.")),
            Some(length) if length > MAX_MESSAGE_BYTES => self.refuse(&[], too_large()),
            Some(length) => self.read_body(length),
        }
    }

    /// Memory is taken as the bytes arrive, never on the header's word.
    fn read_body(&mut self, length: u64) -> Next {
        let (mut body, mut left) = (Vec::new(), length);
        while left > 0 {
            let count = self.append_line(&mut body, left)?;
            if count == 0 || length_at_end(&body).is_some() {
                let why = format!("The message ends before its Content-Length of {length} bytes.");
                return self.refuse(&body, malformed(why));
            }
            left -= count;
        }
        match parse(&body) {
            // The length may be what is wrong.
            Err(fault) => self.refuse(&body, fault),
            message => Ok(Some(message)),
        }
    }

    /// Skips to the next header that gives a length. A refused message's own length is not trusted.
    fn find_length(&mut self, mut tail: Vec<u8>) -> io::Result<Option<u64>> {
        loop {
            let length = length_at_end(&tail);
            tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
            if length.is_some() || self.append_line(&mut tail, MAX_HEADER_BYTES)? == 0 {
                return Ok(length);
            }
        }
    }

    fn append_line(&mut self, bytes: &mut Vec<u8>, most: u64) -> io::Result<u64> {
        Ok(self.input.by_ref().take(most).read_until(b'\n', bytes)? as u64)
    }

    fn refuse(&mut self, read: &[u8], fault: Fault) -> Next {
        self.lost = Some(tail_of(read).to_vec());
        Ok(Some(Err(fault)))
    }
}

/// Gives the length, if it is that header.
fn header(line: &[u8]) -> Result<Option<u64>, Fault> {
    let is_name =
        |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    match String::from_utf8_lossy(line).split_once(':') {
        Some((name, value)) if name.eq_ignore_ascii_case(LENGTH) => {
            number(value).map(Some).ok_or_else(|| malformed("Content-Length is not a number."))
        }
        Some((name, _)) if is_name(name) => Ok(None),
        _ => Err(malformed("A message must begin with a Content-Length header and a blank line.")),
    }
}

/// No line of JSON can end like this, since a string cannot hold a line break.
fn length_at_end(bytes: &[u8]) -> Option<u64> {
    let tail = String::from_utf8_lossy(tail_of(bytes).strip_suffix(b"\n")?).to_ascii_lowercase();
    let (name, value) = tail.rsplit_once(':')?;
    number(value).filter(|_| name.ends_with(LENGTH) && !value.contains('\n'))
}

fn number(text: &str) -> Option<u64> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

fn tail_of(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.len().saturating_sub(TAIL_BYTES)..]
}

fn parse(bytes: &[u8]) -> Result<Value, Fault> {
    if muster_files::has_too_many_json_values(bytes) {
        let why = "The message has more than 1,000,000 values.";
        return Err(Fault::new(Fault::INVALID_REQUEST, why));
    }
    serde_json::from_slice(bytes)
        .map_err(|error| malformed(format!("The message is not JSON: {error}")))
}

fn malformed(why: impl Into<String>) -> Fault {
    Fault::new(Fault::PARSE, why)
}

fn too_large() -> Fault {
    Fault::new(Fault::INVALID_REQUEST, "The message is larger than 32 MiB.")
}

//! Server-sent events, from bytes that may be split anywhere.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StreamError {
    #[error("its stream is not UTF-8")]
    NotUtf8,
    #[error("a line of its stream is longer than {0} bytes")]
    LineTooLong(usize),
    #[error("an event of its stream is longer than {0} bytes")]
    EventTooLong(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    /// Empty if the server gave none.
    pub name: String,
    pub data: String,
}

/// Decodes only as far as it is asked to, so its reader sets the pace.
pub struct Decoder {
    line_limit: usize,
    buffer: Vec<u8>,
    /// Where the next line starts in `buffer`.
    start: usize,
    /// How much of that line is known to hold no line end, so that a long one is searched once.
    searched: usize,
    /// The last line ended in CR, and an LF that follows belongs to it.
    is_after_cr: bool,
    is_first_line: bool,
    name: String,
    data: Option<String>,
}

impl Decoder {
    /// The limit also holds for all the data of one event.
    pub fn new(line_limit: usize) -> Self {
        Self {
            line_limit,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            is_after_cr: false,
            is_first_line: true,
            name: String::new(),
            data: None,
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.buffer.drain(..self.start);
        self.start = 0;
        self.buffer.extend_from_slice(bytes);
    }

    /// `None` until more is fed.
    pub fn next_event(&mut self) -> Result<Option<Event>, StreamError> {
        while let Some(line) = self.next_line()? {
            let mut line = str::from_utf8(&self.buffer[line]).map_err(|_| StreamError::NotUtf8)?;
            if std::mem::take(&mut self.is_first_line) {
                line = line.strip_prefix('\u{feff}').unwrap_or(line);
            }
            if line.is_empty() {
                match self.take_event() {
                    Some(event) => return Ok(Some(event)),
                    None => continue,
                }
            }
            let (field, value) = line.split_once(':').unwrap_or((line, ""));
            let value = value.strip_prefix(' ').unwrap_or(value);
            match (field, &mut self.data) {
                ("event", _) => value.clone_into(&mut self.name),
                ("data", Some(data)) if data.len() + value.len() >= self.line_limit => {
                    return Err(StreamError::EventTooLong(self.line_limit));
                }
                ("data", Some(data)) => data.extend(["\n", value]),
                ("data", None) => self.data = Some(value.to_owned()),
                _ => {}
            }
        }
        Ok(None)
    }

    /// At the end of the stream: a last event that lacks only its blank line. Half a line voids it.
    pub fn finish(&mut self) -> Option<Event> {
        self.take_event().filter(|_| self.start == self.buffer.len())
    }

    fn take_event(&mut self) -> Option<Event> {
        let name = std::mem::take(&mut self.name);
        self.data.take().map(|data| Event { name, data })
    }

    fn next_line(&mut self) -> Result<Option<std::ops::Range<usize>>, StreamError> {
        if let Some(&first) = self.buffer.get(self.start)
            && std::mem::take(&mut self.is_after_cr)
            && first == b'\n'
        {
            self.start += 1;
        }
        let rest = &self.buffer[self.start..];
        let end =
            memchr::memchr2(b'\n', b'\r', &rest[self.searched..]).map(|at| at + self.searched);
        if end.unwrap_or(rest.len()) > self.line_limit {
            return Err(StreamError::LineTooLong(self.line_limit));
        }
        let Some(length) = end else {
            self.searched = rest.len();
            return Ok(None);
        };
        self.is_after_cr = rest[length] == b'\r';
        let line = self.start..self.start + length;
        (self.start, self.searched) = (line.end + 1, 0);
        Ok(Some(line))
    }
}

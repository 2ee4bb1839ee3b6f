//! As much of HTTP/1.1 as a model's clients use: one request to a connection.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use serde_json::Value;

use crate::{Gate, Received};

#[derive(Default)]
pub struct Answer {
    pub status: u16,
    pub content_type: String,
    pub headers: Vec<(String, String)>,
    /// The chunks before the gate. If there are none, the head waits too.
    pub opening: Vec<String>,
    pub gate: Option<Gate>,
    pub closing: Vec<String>,
    /// The connection closes without the last chunk.
    pub is_broken: bool,
}

impl Answer {
    pub fn new(status: u16, content_type: &str, body: String) -> Self {
        Self { status, content_type: content_type.into(), closing: vec![body], ..Self::default() }
    }

    pub fn json(status: u16, body: &Value) -> Self {
        Self::new(status, "application/json", body.to_string())
    }

    pub fn stream(opening: Vec<String>, closing: Vec<String>) -> Self {
        Self { opening, closing, ..Self::new(200, "text/event-stream", String::new()) }
    }

    pub fn send(&self, mut socket: &TcpStream, is_stopped: &AtomicBool) -> io::Result<()> {
        socket.set_nodelay(true)?;
        let Self { status, content_type, .. } = self;
        let mut head = format!("HTTP/1.1 {status} Scripted\r\ncontent-type: {content_type}\r\n");
        head.extend(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        head.push_str("transfer-encoding: chunked\r\nconnection: close\r\n\r\n");
        let mut send = |chunks: &[String]| {
            chunks.iter().filter(|chunk| !chunk.is_empty()).try_for_each(|chunk| {
                let head = std::mem::take(&mut head);
                socket.write_all(format!("{head}{:x}\r\n{chunk}\r\n", chunk.len()).as_bytes())
            })
        };
        send(&self.opening)?;
        if let Some(gate) = &self.gate {
            gate.pass(is_stopped);
        }
        send(&self.closing)?;
        let end = if self.is_broken { "" } else { "0\r\n\r\n" };
        socket.write_all(format!("{head}{end}").as_bytes())
    }
}

pub fn receive(socket: &TcpStream) -> io::Result<Received> {
    receive_whole(socket).map(|(request, _)| request)
}

/// With the body as it came.
pub fn receive_whole(socket: &TcpStream) -> io::Result<(Received, Vec<u8>)> {
    let mut reader = BufReader::new(socket);
    let first = line(&mut reader)?;
    let at = Instant::now();
    let mut words = first.split(' ').map(str::to_owned);
    let (method, path) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let mut headers = BTreeMap::new();
    while let Some((name, value)) = line(&mut reader)?.split_once(':') {
        headers.insert(name.to_lowercase(), value.trim().to_owned());
    }
    let mut body = Vec::new();
    if headers.contains_key("transfer-encoding") {
        while let Ok(size @ 1..) = u64::from_str_radix(&line(&mut reader)?, 16) {
            read_more(&mut reader, size, &mut body)?;
            line(&mut reader)?;
        }
        line(&mut reader)?;
    } else if let Some(Ok(size)) = headers.get("content-length").map(|size| size.parse()) {
        read_more(&mut reader, size, &mut body)?;
    }
    let value = serde_json::from_slice(&body).unwrap_or_else(|_| match body.is_empty() {
        true => Value::Null,
        false => String::from_utf8_lossy(&body).into(),
    });
    Ok((Received { method, path, headers, body: value, at, status: 0 }, body))
}

fn line(reader: &mut impl BufRead) -> io::Result<String> {
    let mut line = String::new();
    match reader.read_line(&mut line)? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        _ => Ok(line.trim_end().to_owned()),
    }
}

fn read_more(reader: &mut impl Read, size: u64, body: &mut Vec<u8>) -> io::Result<()> {
    match reader.take(size).read_to_end(body)? as u64 == size {
        true => Ok(()),
        false => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}

//! A server on loopback that answers each request with a function.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use muster_scripted_model::{Received, receive_whole};
use serde_json::Value;

pub struct HttpStandIn {
    address: SocketAddr,
    is_stopped: Arc<AtomicBool>,
}

#[derive(Clone)]
pub struct Reply {
    pub status: u16,
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn json(status: u16, body: Value) -> Self {
        let reply = Self { status, headers: BTreeMap::new(), body: body.to_string().into() };
        reply.with_header("content-type", "application/json")
    }

    pub fn with_header(mut self, name: &str, value: impl ToString) -> Self {
        self.headers.insert(name.into(), value.to_string());
        self
    }

    fn send(&self, mut socket: &TcpStream) -> io::Result<()> {
        let mut head = format!("HTTP/1.1 {} Stand-in\r\nconnection: close\r\n", self.status);
        head.extend(self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        head += &format!("content-length: {}\r\n\r\n", self.body.len());
        socket.write_all(&[head.as_bytes(), &self.body].concat())
    }
}

impl HttpStandIn {
    /// `answer` also gets the body's bytes. With `None` it hangs up, as when a reply is lost.
    pub fn start(
        answer: impl Fn(&Received, &[u8]) -> Option<Reply> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port on loopback");
        let server = Self { address: listener.local_addr().unwrap(), is_stopped: Arc::default() };
        let (answer, is_stopped) = (Arc::new(answer), server.is_stopped.clone());
        thread::spawn(move || {
            let sockets = listener.incoming().flatten();
            for socket in sockets.take_while(|_| !is_stopped.load(Ordering::SeqCst)) {
                let answer = answer.clone();
                thread::spawn(move || {
                    let (request, body) = receive_whole(&socket).ok()?;
                    answer(&request, &body)?.send(&socket).ok()
                });
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}

impl Drop for HttpStandIn {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::SeqCst);
        // Wakes the listener, so that it sees the flag.
        let _ = TcpStream::connect(self.address);
    }
}

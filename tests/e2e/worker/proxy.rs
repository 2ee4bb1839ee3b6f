//! A bad network between a client and a worker, on loopback.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

const UNLIMITED: usize = usize::MAX;
/// Each stream may carry this much more than the last, so that every event gets through in the end.
const STEP_BYTES: usize = 257;

/// Cuts every event stream short, and loses the first answer to each request that changes something.
pub struct Proxy {
    pub url: String,
    seen: Arc<Seen>,
}

#[derive(Default)]
struct Seen {
    streams: AtomicUsize,
    posts: Mutex<HashSet<String>>,
}

impl Proxy {
    pub fn to(worker: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let (seen, worker) = (Arc::<Seen>::default(), worker["http://".len()..].to_owned());
        let shared = seen.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                join(client, TcpStream::connect(&worker).unwrap(), shared.clone());
            }
        });
        Self { url, seen }
    }

    pub fn streams(&self) -> usize {
        self.seen.streams.load(SeqCst)
    }
}

fn join(mut client: TcpStream, mut worker: TcpStream, seen: Arc<Seen>) {
    let allowance = Arc::new(AtomicUsize::new(UNLIMITED));
    let (mut from_client, mut to_worker, allowed) =
        (client.try_clone().unwrap(), worker.try_clone().unwrap(), allowance.clone());
    thread::spawn(move || {
        let mut chunk = [0; 1 << 16];
        while let Ok(count @ 1..) = from_client.read(&mut chunk) {
            let request =
                String::from_utf8_lossy(&chunk[..count]).lines().next().unwrap().to_owned();
            if request.ends_with(" HTTP/1.1") {
                allowed.store(UNLIMITED, SeqCst);
            }
            if request.starts_with("GET /exec/") {
                allowed.store((seen.streams.fetch_add(1, SeqCst) + 1) * STEP_BYTES, SeqCst);
            } else if request.starts_with("POST /") && seen.posts.lock().unwrap().insert(request) {
                allowed.store(0, SeqCst);
            }
            to_worker.write_all(&chunk[..count]).ok();
        }
        to_worker.shutdown(Shutdown::Both).ok();
    });
    thread::spawn(move || {
        let mut chunk = [0; 1 << 16];
        while let Ok(count @ 1..) = worker.read(&mut chunk) {
            let passed = count.min(allowance.load(SeqCst));
            allowance.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(passed)).ok();
            if client.write_all(&chunk[..passed]).is_err() || passed < count {
                break;
            }
        }
        client.shutdown(Shutdown::Both).ok();
    });
}

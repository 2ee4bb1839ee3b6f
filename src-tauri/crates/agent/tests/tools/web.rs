//! Only this test's own servers are ever contacted. Names are resolved by the test too.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread;

use muster_agent::BoxFuture;
use muster_agent::tools::{Network, Output, Registry, is_public, web_fetch};
use serde_json::{Value, json};

use crate::{Project, assert_has, assert_lacks, block_on};

const SERVED: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const FORBIDDEN: IpAddr = IpAddr::V4(Ipv4Addr::new(127, 0, 0, 2));

struct Site {
    project: Project,
    registry: Registry,
    port: u16,
    /// Each lookup and each request, in order.
    heard: Arc<Mutex<Vec<String>>>,
}

fn answer(path: &str, port: u16) -> (String, Vec<u8>) {
    let page = |kind: &str, body: &[u8]| (format!("200 OK\r\nContent-Type: {kind}"), body.into());
    let go = |to: &str| (format!("302 Found\r\nLocation: {to}"), Vec::new());
    match path {
        "/page" => page("text/html", b"<script>run()</script><h1>Title</h1><p>a &amp; b</p>"),
        "/latin" => page("text/plain; charset=ISO-8859-1", b"caf\xE9"),
        "/image" => page("image/png", b"\x89PNG\0\0"),
        "/huge" => page("text/plain", &vec![b'x'; 3 << 20]),
        "/deep" => page("text/html", format!("{}end", "<span>".repeat(20_000)).as_bytes()),
        "/moved" => go("/latin"),
        "/loop" => go("/loop"),
        "/inward" => go(&format!("http://inner.test:{port}/latin")),
        "/file" => go("file:///a"),
        _ => ("404 Not Found".into(), Vec::new()),
    }
}

impl Site {
    fn new(allows: fn(IpAddr) -> bool) -> Self {
        let listener = TcpListener::bind((SERVED, 0)).unwrap();
        let (port, heard) =
            (listener.local_addr().unwrap().port(), Arc::<Mutex<Vec<_>>>::default());
        let (requests, lookups) = (heard.clone(), heard.clone());
        thread::spawn(move || {
            let mut unanswered = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else {
                    continue;
                };
                requests.lock().unwrap().push(path.to_owned());
                if path == "/silent" {
                    unanswered.push(stream);
                    continue;
                }
                let (status, body) = answer(path, port);
                let head = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len());
                stream.write_all(&[head.into_bytes(), body].concat()).ok();
            }
        });
        let resolve = move |host: &str| -> BoxFuture<'static, io::Result<Vec<IpAddr>>> {
            lookups.lock().unwrap().push(host.to_owned());
            Box::pin(std::future::ready(match host {
                "site.test" => Ok(vec![SERVED]),
                "inner.test" => Ok(vec![FORBIDDEN]),
                "both.test" => Ok(vec![SERVED, FORBIDDEN]),
                _ => Err(io::ErrorKind::NotFound.into()),
            }))
        };
        let project = Project::new();
        let mut registry = project.registry();
        registry.add(web_fetch(Network { resolve: Box::new(resolve), allows }));
        Self { project, registry, port, heard }
    }

    fn reachable() -> Self {
        Self::new(|address| address == SERVED)
    }

    fn input(&self, host: &str, path: &str) -> Value {
        json!({"url": format!("http://{host}:{}{path}", self.port)})
    }

    fn call(&self, input: Value) -> Output {
        self.project.run(self.registry.prepare("web_fetch", &input)?)
    }

    fn get(&self, path: &str) -> Output {
        self.call(self.input("site.test", path))
    }

    fn heard(&self) -> Vec<String> {
        self.heard.lock().unwrap().clone()
    }
}

#[test]
fn private_addresses_are_told_from_public_ones() {
    let private = "0.0.0.0 10.1.2.3 100.64.0.1 100.127.255.255 127.0.0.1 127.255.0.1 168.63.129.16 \
        169.254.169.254 172.16.0.1 172.31.255.255 192.0.0.8 192.168.1.1 198.19.0.1 203.0.113.1 \
        224.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:10.0.0.1 ::ffff:127.0.0.1 fc00::1 fd12::1 \
        fe80::1 fec0::1 ff02::1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1 2001:db8::1";
    let public = "1.1.1.1 9.255.255.255 11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255 \
        ::ffff:1.1.1.1 64:ff9b::101:101 2001:4860::1 2606:4700::1";
    for (addresses, expected) in [(private, false), (public, true)] {
        for address in addresses.split_whitespace() {
            assert_eq!(is_public(address.parse().unwrap()), expected, "{address}");
        }
    }
}

#[test]
fn loopback_is_refused_in_every_spelling() {
    let site = Site::new(is_public);
    for host in ["127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "site.test"] {
        assert_has(&site.call(site.input(host, "/page")).unwrap_err(), &["not a public address"]);
    }
    site.project.refuses("web_fetch", site.input("127.0.0.1", "/page"), "not a public address");
    assert_eq!(site.heard(), ["site.test"]);
}

#[test]
fn private_addresses_are_refused_after_dns_and_on_each_redirect() {
    let site = Site::reachable();
    assert_has(&site.get("/inward").unwrap_err(), &["inner.test is at 127.0.0.2"]);
    assert_has(&site.call(site.input("both.test", "/page")).unwrap_err(), &["not a public"]);
    assert_eq!(site.heard(), ["site.test", "/inward", "inner.test", "both.test"]);
    assert_has(&site.get("/file").unwrap_err(), &["Only http and https"]);
}

#[test]
fn it_connects_to_the_checked_address_and_follows_ten_redirects() {
    let site = Site::reachable();
    assert_has(&site.get("/moved").unwrap(), &["/latin]\ncafé"]);
    assert_eq!(site.heard(), ["site.test", "/moved", "site.test", "/latin"]);
    assert_has(&site.get("/loop").unwrap_err(), &["more than 10 times"]);
    assert_eq!(site.heard().iter().filter(|one| *one == "/loop").count(), 11);
}

#[test]
fn html_becomes_text_unless_raw() {
    let site = Site::reachable();
    let text = site.get("/page").unwrap();
    assert_has(&text, &["Title", "a & b"]);
    assert_lacks(&text, &["<", "run()"]);
    let mut input = site.input("site.test", "/page");
    input["raw"] = true.into();
    assert_has(&site.call(input).unwrap(), &["<h1>Title</h1>"]);
    assert_has(&site.get("/deep").unwrap(), &["end"]);
}

#[test]
fn a_bad_address_or_answer_names_its_cause() {
    let site = Site::reachable();
    assert_has(&site.get("/none").unwrap_err(), &["404 Not Found"]);
    assert_has(&site.get("/image").unwrap_err(), &["binary (image/png)"]);
    assert!(site.get("/huge").unwrap().starts_with("[Only the first 2 MiB were read.]\nxxx"));
    assert_has(&site.call(site.input("none.test", "/")).unwrap_err(), &["was not found"]);
    assert_has(&site.call(site.input("ada:pw@site.test", "/")).unwrap_err(), &["password"]);
    assert_has(&site.call(json!({"url": "site.test"})).unwrap_err(), &["Invalid url"]);
}

#[test]
fn a_fetch_is_scoped_to_its_host_and_can_be_cancelled() {
    let site = Site::reachable();
    let call = site.registry.prepare("web_fetch", &site.input("SITE.test", "/silent")).unwrap();
    assert_eq!(call.intent.scope, "site.test");
    let terms = site.project.terms();
    block_on(async {
        let running = tokio::spawn((call.run)(terms.clone()));
        while site.heard().len() < 2 && !running.is_finished() {
            tokio::task::yield_now().await;
        }
        terms.cancel.cancel();
        assert_has(&running.await.unwrap().unwrap_err(), &["cancelled"]);
    });
}

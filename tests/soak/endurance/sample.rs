//! What the app holds, read from `/proc` and from its folders.

use std::thread::sleep;
use std::time::Duration;
use std::{array, fmt, fs};

use muster_tests::{Sandbox, Window};
use walkdir::WalkDir;

use super::flatness::Allowance::{self, Percent, Plus};

const LOOKS: usize = 8;
const BETWEEN_LOOKS: Duration = Duration::from_millis(400);
/// Every folder of the sandbox that Muster or WebKit writes to, but for the projects.
const OWN_FOLDERS: [&str; 4] = ["data", "home", "temp", "runtime"];

pub struct Measure {
    pub name: &'static str,
    column: &'static str,
    pub allowance: Allowance,
}

const fn measure(name: &'static str, column: &'static str, allowance: Allowance) -> Measure {
    Measure { name, column, allowance }
}

pub const MEASURES: [Measure; 10] = [
    measure("The app's memory, MiB", "app MiB", Percent(10.0)),
    measure("Its threads", "threads", Plus(10.0)),
    measure("Its file descriptors", "fds", Plus(4.0)),
    measure("Its inotify watches", "watches", Plus(4.0)),
    measure("Its child processes, zombies included", "children", Plus(0.0)),
    measure("WebKit's memory, MiB", "web MiB", Percent(15.0)),
    measure("WebKit's threads", "threads", Plus(6.0)),
    measure("WebKit's file descriptors", "fds", Plus(4.0)),
    measure("Stored data, KiB", "data KiB", Plus(1024.0)),
    measure("Stored files, folders and sockets", "files", Plus(4.0)),
];

/// One figure for each of [`MEASURES`].
pub struct Sample(pub [f64; MEASURES.len()]);

impl Sample {
    /// The least of several looks, since the edits go on.
    pub fn at_rest(sandbox: &Sandbox, window: &Window<'_>) -> Self {
        let looks = (0..LOOKS).map(|_| {
            sleep(BETWEEN_LOOKS);
            Self::now(sandbox, window)
        });
        looks.reduce(|a, b| Self(array::from_fn(|index| a.0[index].min(b.0[index])))).unwrap()
    }

    fn now(sandbox: &Sandbox, window: &Window<'_>) -> Self {
        let family = window.process_ids();
        let app = *family.first().expect("the app is running");
        let webkit: Vec<_> = family.iter().copied().filter(is_webkit).collect();
        assert!(!webkit.is_empty(), "WebKit's processes are not among the app's children");
        let of_webkit = |figure: fn(u32) -> f64| webkit.iter().copied().map(figure).sum();
        let stored = OWN_FOLDERS.iter().flat_map(|name| WalkDir::new(sandbox.path().join(name)));
        let sizes = stored.flatten().filter_map(|entry| entry.metadata().ok());
        let sizes: Vec<_> = sizes.map(|found| found.len()).collect();
        Self([
            memory(app),
            threads(app),
            descriptors(app),
            watches(app),
            (family.len() - 1) as f64,
            of_webkit(memory),
            of_webkit(threads),
            of_webkit(descriptors),
            sizes.iter().sum::<u64>() as f64 / 1024.0,
            sizes.len() as f64,
        ])
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|figure| write!(formatter, "{figure:>9.0}"))
    }
}

pub fn heading() -> String {
    MEASURES.iter().fold("second ".into(), |line, measure| format!("{line}{:>9}", measure.column))
}

pub fn webkit_processes(window: &Window<'_>) -> Vec<u32> {
    window.process_ids().into_iter().filter(is_webkit).collect()
}

fn is_webkit(id: &u32) -> bool {
    fs::read_to_string(format!("/proc/{id}/comm")).is_ok_and(|name| name.starts_with("WebKit"))
}

/// Without the pages of files, which the system takes back when other programs need room.
fn memory(id: u32) -> f64 {
    ["RssAnon:", "RssShmem:", "VmSwap:"].iter().map(|key| status(id, key)).sum::<f64>() / 1024.0
}

fn threads(id: u32) -> f64 {
    status(id, "Threads:")
}

fn status(id: u32, key: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{id}/status")).expect("a living process");
    let number = text.lines().find_map(|line| line.strip_prefix(key)?.split_whitespace().next());
    number.and_then(|number| number.parse().ok()).unwrap_or_else(|| panic!("no {key} in {text}"))
}

fn descriptors(id: u32) -> f64 {
    fs::read_dir(format!("/proc/{id}/fd")).expect("a living process").count() as f64
}

fn watches(id: u32) -> f64 {
    let entries = fs::read_dir(format!("/proc/{id}/fdinfo")).expect("a living process").flatten();
    let texts = entries.filter_map(|entry| fs::read_to_string(entry.path()).ok());
    texts.map(|text| text.matches("inotify wd:").count()).sum::<usize>() as f64
}

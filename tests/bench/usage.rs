//! What running processes have used, from `/proc`.

use std::collections::BTreeMap;
use std::fs;
use std::thread::sleep;
use std::time::Duration;

use muster_tests::wait_until;

/// The unit of the times in `stat`, on every Linux.
const TICK_MS: f64 = 10.0;

fn read(id: u32, file: &str) -> String {
    fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default()
}

/// A time in `stat`, by its number in proc(5).
fn stat_ms(id: u32, number: usize) -> f64 {
    let stat = read(id, "stat");
    let field = stat.rsplit_once(')').and_then(|(_, rest)| rest.split(' ').nth(number - 2));
    field.map_or(0.0, |ticks| ticks.parse::<f64>().unwrap() * TICK_MS)
}

fn field(text: &str, name: &str) -> f64 {
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    value.map_or(0.0, |value| value.parse().unwrap())
}

pub fn cpu_ms(ids: &[u32]) -> f64 {
    ids.iter().map(|&id| stat_ms(id, 14) + stat_ms(id, 15)).sum()
}

/// How long ago it was started.
pub fn age_ms(id: u32) -> f64 {
    field(&fs::read_to_string("/proc/uptime").unwrap(), "") * 1000.0 - stat_ms(id, 22)
}

/// Proportional set size, which counts a page that they share once.
pub fn megabytes(ids: &[u32]) -> f64 {
    ids.iter().map(|&id| field(&read(id, "smaps_rollup"), "Pss:")).sum::<f64>() * 1024.0 / 1e6
}

/// How often each thread has gone to sleep, by its process's name, its own name and its id.
pub fn wake_ups(ids: &[u32]) -> BTreeMap<(String, String, u32), f64> {
    let mut counts = BTreeMap::new();
    for &id in ids {
        for entry in fs::read_dir(format!("/proc/{id}/task")).unwrap() {
            let thread: u32 = entry.unwrap().file_name().to_str().unwrap().parse().unwrap();
            let [process, name] = [id, thread].map(|id| read(id, "comm").trim().to_owned());
            let name = if thread == id { "main".to_owned() } else { name };
            let status = read(id, &format!("task/{thread}/status"));
            counts.insert((process, name, thread), field(&status, "voluntary_ctxt_switches:"));
        }
    }
    counts
}

pub fn wait_until_quiet(ids: &[u32]) {
    wait_until("the window to come to rest", || {
        let before = cpu_ms(ids);
        sleep(Duration::from_millis(400));
        cpu_ms(ids) - before <= TICK_MS
    });
}

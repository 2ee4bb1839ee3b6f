//! Running `muster` under the caps, and measuring it.

use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

use muster_tests::Sandbox;
use tempfile::NamedTempFile;

const MEMORY_KIB: u64 = 1 << 20;
/// Time on a processor, which a busy machine does not add to.
const CPU_SECONDS: u64 = 30;
/// For a program that waits for ever, and so never reaches the cap.
const PATIENCE: Duration = Duration::from_mins(15);
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    peak_kib: u64,
    cpu_seconds: f64,
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} MiB, {:.1} s", self.peak_kib.div_ceil(1024), self.cpu_seconds)
    }
}

pub struct Capped {
    child: Child,
    /// Both streams.
    output: NamedTempFile,
    cost: Cost,
}

impl Capped {
    /// `words` are read by a shell.
    pub fn command(sandbox: &Sandbox, folder: &Path, words: &str) -> Command {
        let caps = format!("ulimit -c 0 && ulimit -d {MEMORY_KIB} && ulimit -t {CPU_SECONDS}");
        let mut shell = sandbox.command("/bin/sh");
        shell.args(["-c", &format!("{caps} && exec \"$0\" 2>&1 {words}")]);
        shell.arg(&sandbox.binaries().cli).current_dir(folder);
        shell
    }

    pub fn start(mut command: Command) -> Self {
        let output = NamedTempFile::new().unwrap();
        let child = command.stdin(Stdio::piped()).stdout(output.reopen().unwrap()).spawn().unwrap();
        Self { child, output, cost: Cost::default() }
    }

    pub fn input(&mut self) -> ChildStdin {
        self.child.stdin.take().expect("the input is taken once")
    }

    /// Gives what it has printed once that holds `text`, or the program has ended.
    pub fn read_until(&mut self, text: &str) -> Result<String, String> {
        self.watch_until(|this| this.output().contains(text))?;
        Ok(self.output())
    }

    /// Fails if a signal has ended it, as either cap does, or if it panicked.
    pub fn finish(&mut self) -> Result<String, String> {
        self.watch_until(|_| false)?;
        Ok(self.output())
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.output).unwrap()).into_owned()
    }

    fn watch_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let was_done = is_done(self);
            if !self.measure() {
                break;
            } else if was_done {
                return Ok(());
            } else if Instant::now() > deadline {
                return Err(format!("it hangs, after {:.600}", self.output()));
            }
            thread::sleep(Duration::from_millis(2));
        }
        match self.child.wait().unwrap() {
            status if status.code().is_some_and(|code| code <= 1) => Ok(()),
            status => Err(format!("{status} at {}, after {:.600}", self.cost, self.output())),
        }
    }

    /// False once it has ended. Until it is waited for, its times can still be read.
    fn measure(&mut self) -> bool {
        let read = |name| fs::read_to_string(format!("/proc/{}/{name}", self.child.id()));
        let (Ok(stat), Ok(status)) = (read("stat"), read("status")) else { return false };
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let peak = peak.and_then(|text| text.trim_end_matches("kB").trim().parse().ok());
        let fields: Vec<_> = stat.rsplit_once(") ").unwrap().1.split(' ').collect();
        let ticks: f64 = fields[11..13].iter().map(|field| field.parse::<f64>().unwrap()).sum();
        let peak_kib = self.cost.peak_kib.max(peak.unwrap_or(0));
        self.cost = Cost { peak_kib, cpu_seconds: ticks / TICKS_PER_SECOND };
        fields[0] != "Z"
    }
}

impl Drop for Capped {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

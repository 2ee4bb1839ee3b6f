//! A scripted stand-in for an agent CLI: a real program, `tests/agent`, under the engine's name.
//!
//! A script is a JSON array of steps. Paths are from the project's root.
//!
//! | Step | Does |
//! |---|---|
//! | `{"out": TEXT}`, `{"err": TEXT}` | Prints it as it is |
//! | `{"json": VALUE}` | Prints it as one line |
//! | `{"flood": N}` | Prints `line 1` to `line N` |
//! | `{"repeat": [TEXT, N]}` | Prints the text N times |
//! | `{"write": [PATH, TEXT]}`, `{"append": [PATH, TEXT]}` | Changes a file |
//! | `{"await": PATH}` | Waits until the file exists |
//! | `{"run": [PROGRAM, ARGUMENT…]}` | Runs it, and exits if it fails |
//! | `{"ask": TITLE, "then": STEPS}` | Speaks ACP: asks in each turn, and takes the steps if allowed |
//! | `{"exit": CODE}` | Exits |
//! | `"echo"` | Reads a line and prints `heard LINE` |
//! | `{"save_input": PATH}` | Writes all of its input to the file |
//! | `{"start": [PROGRAM, ARGUMENT…]}` | Starts it with no variables but the system's, and goes on |
//! | `"ticket"` | Takes the next ticket to DONE, with the `muster` commands that its prompt teaches |
//! | `"hang"` | Never ends |

use std::path::PathBuf;
use std::{env, fs};

use serde_json::{Value, json};

use crate::Sandbox;

pub struct Agent {
    program: PathBuf,
}

impl Sandbox {
    /// Puts the stand-in on PATH as `name`, such as `claude`, with one script for every run.
    pub fn install_agent(&self, name: &str, script: Value) -> Agent {
        self.install_agent_with_runs(name, &[script])
    }

    /// Each project's first run takes the first script, and so on. The last one repeats.
    pub fn install_agent_with_runs(&self, name: &str, scripts: &[Value]) -> Agent {
        let program = self.path().join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX));
        fs::write(program.with_extension("script"), json!(scripts).to_string()).unwrap();
        if !program.exists() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(built_program(), &program).unwrap();
            #[cfg(windows)]
            fs::copy(built_program(), &program).unwrap();
        }
        Agent { program }
    }
}

impl Agent {
    pub fn path(&self) -> &std::path::Path {
        &self.program
    }

    /// Each run so far, oldest first: `arguments`, `folder`, `variables` and `id`, its process's.
    pub fn calls(&self) -> Vec<Value> {
        let calls = fs::read_to_string(self.program.with_extension("calls")).unwrap_or_default();
        calls.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}

/// Cargo builds it with this package's tests, beside or above the running program.
fn built_program() -> PathBuf {
    let name = format!("scripted-agent{}", env::consts::EXE_SUFFIX);
    let this = env::current_exe().unwrap();
    let found = this
        .ancestors()
        .skip(1)
        .take(2)
        .map(|folder| folder.join(&name))
        .find(|path| path.exists());
    found.expect("scripted-agent is built")
}

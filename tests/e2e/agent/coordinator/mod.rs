//! The coordinator, through the built program and real git.

mod kept;
mod limits;
mod merging;
mod outcomes;
mod places;
#[cfg(unix)]
mod terminal;

use std::fs;
use std::path::{Path, PathBuf};

use muster_scripted_model::{Gate, ScriptedModel, Turn};
use muster_tests::{Finished, Process, ROSY_SUMMARY, crew_model, crew_scripts, wait_for};
use serde_json::{Value, json};

use super::{Desk, assert_mentions, events, of_kind};

const MENU: &str = "soup\nsalad\nbread\ncheese\nolives\nfish\nrice\ncake\n";
const GO: [&str; 5] = ["--coordinator", "--access", "all", "-p", "Refit the shop"];

/// A committed project that holds `menu.txt`, and ignores `*.log`.
fn shop(model: ScriptedModel) -> Desk {
    let desk = Desk::with_model(model);
    desk.write("menu.txt", MENU);
    desk.write(".gitignore", "*.log\nnode_modules/\n");
    desk.sandbox.commit_all(desk.project.root());
    desk
}

fn write(path: &str, content: &str) -> Turn {
    Turn::call("write_file", json!({"path": path, "content": content}))
}

fn swap(old: &str, new: &str) -> Turn {
    Turn::call("edit_file", json!({"path": "menu.txt", "old_string": old, "new_string": new}))
}

fn done() -> Turn {
    Turn::text("Done.")
}

fn fault() -> Turn {
    Turn::error(400, "invalid_request_error").with_message("The oven is on fire")
}

impl Desk {
    fn worktrees(&self, arguments: &[&str]) -> Finished {
        Process::start(&mut self.command(&[&["worktrees"], arguments].concat())).finish()
    }

    #[track_caller]
    fn kept(&self) -> Vec<Value> {
        serde_json::from_value(self.worktrees(&["list", "--json"]).expect_success().json()).unwrap()
    }

    #[track_caller]
    fn git(&self, arguments: &[&str]) -> String {
        self.sandbox.git(self.project.root(), arguments)
    }

    /// Runs the coordinator with all access, expects this exit code, and gives its result.
    #[track_caller]
    fn coordinate(&self, code: i32) -> Value {
        self.agent(&[&GO[..], &["--json"]].concat()).expect_code(code).json()
    }

    /// The requests of the worker that has this subtask.
    fn requests_for(&self, task: &str) -> Vec<Value> {
        let mark = format!("# Your subtask\\n\\n{task}");
        self.model.requests().into_iter().filter(|it| it.to_string().contains(&mark)).collect()
    }
}

fn id_of(work: &Value) -> &str {
    work["id"].as_str().unwrap()
}

fn folder_of(work: &Value) -> PathBuf {
    work["folder"].as_str().unwrap().into()
}

#[track_caller]
fn text_at(folder: &Path, file: &str) -> String {
    fs::read_to_string(folder.join(file)).unwrap()
}

fn each(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// A shop, as `prepare` leaves it, and the work of a worker that wrote `sign.txt` and then failed.
fn with_kept_work(prepare: impl FnOnce(&Desk)) -> (Desk, Value) {
    let desk = shop(crew_model([("Sign", vec![write("sign.txt", "Open\n"), fault()])]));
    prepare(&desk);
    desk.coordinate(1);
    let work = desk.kept().remove(0);
    (desk, work)
}

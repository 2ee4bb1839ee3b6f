//! The fleet, and the projects that come and go in it.

use std::fs;
use std::path::PathBuf;

use muster_tests::{Sandbox, Window};
use serde_json::json;

use super::wait_until_ok;
use crate::generate::{project_root, workspace};

const PASSING: usize = 4;
/// The list is virtual, and tells its size as it would to a screen reader.
const SIZE: &str = "
    const list = document.querySelector('[data-list=projects]');
    const row = list?.querySelector('[data-root]');
    return Number(list?.getAttribute('aria-rowcount') ?? row?.getAttribute('aria-setsize') ?? 0)";

pub struct Projects<'a> {
    sandbox: &'a Sandbox,
    /// Those that stay.
    pub roots: Vec<PathBuf>,
    passing: Vec<PathBuf>,
    made: usize,
}

impl<'a> Projects<'a> {
    pub fn generate(sandbox: &'a Sandbox, count: usize) -> Self {
        let mut projects = Self { sandbox, roots: Vec::new(), passing: Vec::new(), made: 0 };
        projects.roots = projects.make(count - PASSING);
        projects.passing = projects.make(PASSING);
        projects
    }

    fn make(&mut self, count: usize) -> Vec<PathBuf> {
        let numbers = self.made..self.made + count;
        self.made = numbers.end;
        let roots = numbers.map(|number| project_root(&self.sandbox.scan_root(), number));
        roots.inspect(|root| drop(workspace(root.clone(), 30, 30_000))).collect()
    }

    /// New ones have new names, so that whatever is kept by name would pile up.
    pub fn come_and_go(&mut self, window: &Window<'_>) {
        let (count, arrived) = (self.roots.len() + PASSING, self.make(PASSING));
        window.invoke("rescan", json!({})).unwrap();
        wait_for_rows(window, count + PASSING);

        let leaving = std::mem::replace(&mut self.passing, arrived);
        // What is moved away is kept, so that a watch that had followed it would stay.
        let aside = self.sandbox.path().join(format!("aside/{}", self.made));
        fs::create_dir_all(&aside).unwrap();
        fs::remove_dir_all(&leaving[0]).unwrap();
        fs::remove_dir_all(leaving[1].join(".saipen")).unwrap();
        fs::rename(&leaving[2], aside.join("project")).unwrap();
        fs::rename(leaving[3].join(".saipen"), aside.join("workspace")).unwrap();
        wait_for_rows(window, count);
    }
}

pub fn list_size(window: &Window<'_>) -> usize {
    window.execute(SIZE, &[]).as_u64().expect("a number of rows") as usize
}

fn wait_for_rows(window: &Window<'_>, count: usize) {
    wait_until_ok(&format!("the list to have {count} rows"), || {
        let size = list_size(window);
        if size == count { Ok(()) } else { Err(format!("it has {size}")) }
    });
}

//! Whether a tool is in use here.

use std::path::Path;
use std::time::Duration;

use muster_process::run_to_end;

use crate::adapter::{Adapter, Hint};
use crate::scanner::View;

const PATIENCE: Duration = Duration::from_secs(5);

impl View<'_> {
    /// One hint suffices.
    pub fn detects(&self, adapter: &Adapter) -> bool {
        let is_met = |hint: &Hint| self.machine_meets(adapter, hint);
        let mut paths = adapter.detect.iter().filter_map(|hint| hint.path.as_deref());
        let in_project = |name: &str| {
            is_relative(name)
                && self.disk.may_hold(name.as_ref())
                && self.root.is_some_and(|root| root.join(name).exists())
        };
        *adapter.is_installed.get_or_init(|| adapter.detect.iter().any(is_met))
            || paths.any(in_project)
    }

    fn machine_meets(&self, adapter: &Adapter, hint: &Hint) -> bool {
        let environment = &self.scanner.options.environment;
        let exists = |name: &str| self.place(adapter, name).is_some_and(|it| it.file.exists());
        let succeeds = |line: &str| {
            let mut words = line.split_whitespace();
            let mut command = environment.command(environment.find(words.next()?).ok()?);
            // Not in the project, whose files some programs would load.
            command.args(words).current_dir(self.scanner.options.home.as_ref()?);
            Some(run_to_end(command, PATIENCE).ok()?.status.success())
        };
        hint.path.as_deref().is_some_and(|name| !is_relative(name) && exists(name))
            || hint.program.as_deref().is_some_and(|name| environment.find(name).is_ok())
            || hint.command.as_deref().and_then(succeeds) == Some(true)
    }
}

pub(crate) fn is_relative(name: &str) -> bool {
    !name.starts_with("~/") && !Path::new(name).is_absolute()
}

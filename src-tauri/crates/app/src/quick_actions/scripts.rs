//! The commands that a project's own files define.

use std::path::Path;

use muster_files::{ReadError, read_file};
use serde_json::Value;

/// A generated Makefile has thousands of targets.
const MAX_PER_FILE: usize = 40;
const LOCK_FILES: [(&str, &str); 5] = [
    ("pnpm-lock.yaml", "pnpm"),
    ("yarn.lock", "yarn"),
    ("bun.lock", "bun"),
    ("bun.lockb", "bun"),
    ("package-lock.json", "npm"),
];

pub(super) struct Found<'a> {
    root: &'a Path,
    /// Each is a program and its arguments.
    pub commands: Vec<Vec<String>>,
    pub problems: Vec<String>,
}

pub(super) fn find(root: &Path) -> Found<'_> {
    let mut found = Found { root, commands: Vec::new(), problems: Vec::new() };
    found.node();
    if let Some(manifest) = found.read(&["Cargo.toml"]) {
        let runs = found.has("src/main.rs") && manifest.contains("[package]");
        found.offer("cargo", ["build", "test"].into_iter().chain(runs.then_some("run")));
    }
    if found.has("go.mod") {
        found.offer("go build", ["./..."]);
        found.offer("go test", ["./..."]);
    }
    if let Some(text) = found.read(&["GNUmakefile", "makefile", "Makefile"]) {
        found.offer("make", make_targets(&text));
    }
    if let Some(text) = found.read(&["justfile", "Justfile", ".justfile"]) {
        found.offer("just", just_recipes(&text));
    }
    if found.has("CMakeLists.txt") {
        let mut folders = vec![".", "build", "cmake-build-debug", "cmake-build-release"];
        folders.retain(|folder| found.has(&format!("{folder}/CMakeCache.txt")));
        found.offer("cmake --build", folders);
    }
    let is_bundled = found.has("Gemfile");
    found.offer("bundle", is_bundled.then_some("install"));
    if let Some(text) = found.read(&["Rakefile", "rakefile"]) {
        found.offer(if is_bundled { "bundle exec rake" } else { "rake" }, rake_tasks(&text));
    }
    found.python();
    found
}

impl Found<'_> {
    fn node(&mut self) {
        let Some(text) = self.read(&["package.json"]) else { return };
        let package: Value = match serde_json::from_str(&text) {
            Ok(package) => package,
            Err(error) => return self.problems.push(format!("package.json is not JSON: {error}")),
        };
        let declared = package["packageManager"].as_str().and_then(|it| it.split('@').next());
        let declared = LOCK_FILES.iter().find(|(_, manager)| Some(*manager) == declared);
        let locked_in = |folder: &Path| LOCK_FILES.iter().find(|it| folder.join(it.0).is_file());
        // A package in a monorepo has its lock file further up.
        let top = self.root.ancestors().find(|folder| folder.join(".git").exists());
        let above = || {
            let top = top?;
            self.root.ancestors().take_while(|it| it.starts_with(top)).find_map(locked_in)
        };
        let manager = locked_in(self.root).or(declared).or_else(above).map_or("npm", |it| it.1);
        let scripts = package["scripts"].as_object().into_iter().flatten();
        let names = scripts.filter(|(_, body)| body.is_string()).map(|(name, _)| name.as_str());
        self.offer(&format!("{manager} run"), names);
    }

    fn python(&mut self) {
        let project = self.read(&["pyproject.toml"]).unwrap_or_default();
        let runner = [("uv.lock", "uv run"), ("poetry.lock", "poetry run")];
        let runner = runner.into_iter().find(|(lock, _)| self.has(lock)).map(|(_, runner)| runner);
        if project.contains("[tool.pytest") || self.has("pytest.ini") {
            self.offer(runner.unwrap_or(""), ["pytest"]);
        }
    }

    /// One command for each of `names`, which goes after the words of `prefix`.
    fn offer<'n>(&mut self, prefix: &str, names: impl IntoIterator<Item = &'n str>) {
        for name in names.into_iter().filter(|name| is_safe(name)).take(MAX_PER_FILE) {
            let words = prefix.split_whitespace().chain([name]).map(String::from).collect();
            if !self.commands.contains(&words) {
                self.commands.push(words);
            }
        }
    }

    fn has(&self, file: &str) -> bool {
        self.root.join(file).is_file()
    }

    /// The first of `names` that is there.
    fn read(&mut self, names: &[&str]) -> Option<String> {
        names.iter().find_map(|name| match read_file(&self.root.join(name)) {
            Ok(file) => Some(file.text.as_str().to_owned()),
            Err(ReadError::Missing) => None,
            Err(cause) => {
                self.problems.push(format!("{name} {cause}"));
                None
            }
        })
    }
}

/// A name travels as one argument. Even so it could be read as an option, or by Windows' shell.
fn is_safe(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "_-.:/@+".contains(c);
    !name.is_empty()
        && !name.starts_with('-')
        && name.chars().all(|c| is_plain(c) || !cfg!(windows) && !c.is_control())
}

fn is_word(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
}

/// What comes before the colon of each line that starts a rule.
fn rule_heads(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with([' ', '\t', '#'])).filter_map(|line| {
        let (head, rest) = line.split_once(':')?;
        (!rest.trim_start_matches(':').starts_with('=')).then_some(head)
    })
}

/// Leaves out files, patterns and special targets.
fn make_targets(text: &str) -> impl Iterator<Item = &str> {
    let heads = rule_heads(text).filter(|head| !head.contains(['=', '$']));
    heads.flat_map(str::split_whitespace).filter(|name| is_word(name))
}

/// Leaves out private recipes, and those that need an argument.
fn just_recipes(text: &str) -> impl Iterator<Item = &str> {
    rule_heads(text).filter_map(|head| {
        let mut words = head.trim_start_matches('@').split_whitespace();
        let name = words.next().filter(|name| is_word(name))?;
        words.all(|parameter| parameter.contains('=') || parameter.starts_with('*')).then_some(name)
    })
}

/// Those outside any namespace.
fn rake_tasks(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.strip_prefix("task")?.strip_prefix([' ', '('])?;
        let mut words = rest.trim_start_matches([' ', ':', '"', '\'']).split([' ', ':', '"', '\'']);
        words.next().map(|name| name.trim_end_matches([',', ')'])).filter(|name| is_word(name))
    })
}

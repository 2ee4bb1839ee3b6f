use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use muster_app::context::Request;
use muster_app::context::live::{Approved, Cell, ScopePlan, ScopeSummary, Update};
use muster_app::{ErrorCode, Event};
use muster_tests::{Sandbox, wait_until};
use serde_json::json;

use super::put;
use crate::app::Running;

const CLAUDE: &str = "claude-code";

impl Running {
    /// Returns once every scope has been read.
    fn following(sandbox: &Sandbox) -> Self {
        let running = Self::start(sandbox);
        running.app.follow_context();
        wait_until("every scope", || running.updates().last().is_some_and(|it| it.waiting == 0));
        running
    }

    fn updates(&self) -> Vec<Update> {
        let update = |event: &Event| match event {
            Event::Context { update } => Some(update.clone()),
            _ => None,
        };
        self.events.lock().unwrap().iter().filter_map(update).collect()
    }

    /// Each scope that has been announced, once for each time.
    fn summaries(&self) -> Vec<ScopeSummary> {
        self.updates().into_iter().flat_map(|it| it.changed).collect()
    }

    #[track_caller]
    fn wait_for_cell(&self, root: Option<&Path>, tool: &str, cell: Cell) {
        wait_until(&format!("{tool} to be {cell:?} in {root:?}"), || {
            let last = self.summaries().into_iter().rfind(|scope| scope.root.as_deref() == root);
            last.is_some_and(|scope| scope.cells.get(tool) == Some(&cell))
        });
    }

    fn approve(&self, roots: &[Option<&Path>], tool: &str) -> Vec<Approved> {
        let request = |root: &Option<&Path>| Request {
            root: root.map(Path::to_owned),
            tool: Some(tool.into()),
            ..Request::default()
        };
        let previews = self.app.preview_injections(roots.iter().map(request).collect());
        let approve =
            |it: ScopePlan| Approved { request: it.request, fingerprint: it.plan.fingerprint };
        previews.into_iter().map(approve).collect()
    }

    #[track_caller]
    fn inject(&self, root: Option<&Path>, tool: &str) {
        self.app.apply_injections(self.approve(&[root], tool));
        self.wait_for_cell(root, tool, Cell::Current);
    }
}

#[test]
fn a_change_reads_one_scope_and_neither_a_read_nor_other_files_read_any() {
    let sandbox = Sandbox::new();
    let [edited, other, last] = ["edited", "other", "sentinel"].map(|name| sandbox.workspace(name));
    put(&other.root().join("CLAUDE.md"), "Rules\n");
    let running = Running::following(&sandbox);
    let before = running.summaries().iter().map(|scope| scope.revision).max().unwrap();

    put(&edited.root().join("CLAUDE.md"), "Rules\n");
    running.wait_for_cell(Some(edited.root()), CLAUDE, Cell::NotInjected);
    running.app.scope_context(Some(other.root())).unwrap();
    running.app.pack_shelf();
    running.approve(&[Some(other.root())], CLAUDE);
    running.app.refresh_unwatched_context();
    put(&other.root().join("README.md"), "Not an instruction file\n");
    other.set_state(&[("task", "T-2")]);
    running.wait_for_task(other.root(), "T-2");
    running.change(json!({"compact_mode": true})).unwrap();
    put(&last.root().join("CLAUDE.md"), "Rules\n");
    running.wait_for_cell(Some(last.root()), CLAUDE, Cell::NotInjected);

    // One save is several events, which a busy machine may answer with more than one read.
    let later = running.summaries().into_iter().filter(|scope| scope.revision > before);
    let read: BTreeSet<_> = later.map(|scope| scope.root).collect();
    assert_eq!(read, BTreeSet::from([&edited, &last].map(|it| Some(it.root().to_owned()))));
}

#[test]
fn new_folders_packs_of_every_layer_settings_and_projects_are_followed() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let (running, root) = (Running::following(&sandbox), Some(shop.root()));
    let company = sandbox.path().join("company");
    fs::create_dir(&company).unwrap();
    running.change(json!({"context_sources": [company]})).unwrap();

    running.inject(None, CLAUDE);
    for layer in [shop.root().join(".muster"), running.app.context_user_folder(), company] {
        let name = layer.file_name().unwrap().to_string_lossy().replace('.', "");
        for text in ["Written.", "Edited."] {
            running.inject(root, "cursor");
            put(&layer.join(format!("packs/{name}/context.md")), text);
            running.wait_for_cell(root, "cursor", Cell::Stale);
        }
    }
    running.wait_for_cell(None, CLAUDE, Cell::Stale);
    fs::remove_dir_all(shop.root().join(".cursor")).unwrap();
    running.wait_for_cell(root, "cursor", Cell::NotFound);
    running.change(json!({"context_prefix": "acme"})).unwrap();
    running.wait_for_cell(None, CLAUDE, Cell::OldPrefix);

    running.inject(root, "codex");
    put(&shop.root().join("AGENTS.override.md"), "Mine\n");
    running.wait_for_cell(root, "codex", Cell::NotLoaded);

    let mill = sandbox.workspace("mill");
    running.app.rescan();
    running.wait_for_cell(Some(mill.root()), CLAUDE, Cell::NotFound);
    running.change(json!({"scan_roots": []})).unwrap();
    wait_until("both to go", || {
        running.updates().into_iter().flat_map(|it| it.removed).count() == 2
    });
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_to_a_file_that_comes_later() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let real = sandbox.path().join("dotfiles/ai/rules.md");
    std::os::unix::fs::symlink(&real, shop.root().join("GEMINI.md")).unwrap();
    let running = Running::following(&sandbox);

    put(&real, "Rules\n");
    running.wait_for_cell(Some(shop.root()), "gemini", Cell::NotInjected);
    put(&real, "<!-- muster:start:Muster Context -->\n");
    running.wait_for_cell(Some(shop.root()), "gemini", Cell::Orphaned);
}

#[test]
fn what_cannot_be_watched_is_said_and_read_when_the_user_looks() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"max_watches": 0}));
    let shop = sandbox.workspace("shop");
    let running = Running::following(&sandbox);
    let cause = || running.updates().pop().unwrap().unwatched;
    assert!(cause().unwrap().contains("max_watches"));

    running.inject(Some(shop.root()), CLAUDE);
    put(&running.app.context_user_folder().join("packs/team/context.md"), "New.");
    running.app.refresh_unwatched_context();
    running.wait_for_cell(Some(shop.root()), CLAUDE, Cell::Stale);

    running.change(json!({"max_watches": null})).unwrap();
    wait_until("everything to be watched", || cause().is_none());
}

#[test]
fn a_scope_that_changed_since_its_preview_or_is_unknown_is_refused_and_the_others_are_written() {
    let sandbox = Sandbox::new();
    let [changed, still] = ["changed", "still"].map(|name| sandbox.workspace(name));
    let (running, unknown) = (Running::start(&sandbox), sandbox.home());
    let approved = running.approve(&[changed.root(), &unknown, still.root()].map(Some), CLAUDE);
    put(&changed.root().join("CLAUDE.md"), "Written meanwhile\n");

    let done = running.app.apply_injections(approved);

    let refusals: Vec<_> = done.into_iter().map(|it| it.refusal.map(|it| it.code)).collect();
    assert_eq!(refusals, [Some(ErrorCode::StalePreview), Some(ErrorCode::NoProject), None]);
    let text = |root: &Path| fs::read_to_string(root.join("CLAUDE.md")).ok();
    assert_eq!(
        (text(changed.root()).unwrap().as_str(), text(&unknown)),
        ("Written meanwhile\n", None)
    );
    assert!(text(still.root()).unwrap().contains("muster:start"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_project_takes_one_more_watch_which_is_released_with_it() {
    let sandbox = Sandbox::new();
    for number in 0..50 {
        let project = sandbox.workspace(&format!("p{number}"));
        put(&project.root().join("node_modules/left-pad/AGENTS.md"), "");
        put(&project.root().join("CLAUDE.md"), "Rules\n");
    }
    let watches = crate::app::watch_counter(&sandbox.scan_root());

    let running = Running::following(&sandbox);
    assert_eq!(watches(), [50, 100]);

    running.change(json!({"scan_roots": []})).unwrap();
    wait_until("the watches to be released", || watches().is_empty());
}

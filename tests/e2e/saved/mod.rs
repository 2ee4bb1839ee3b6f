//! Files as people save them: each kind in each form shows what the clean file does, or a message
//! that names the cause, and a write to it loses nothing.

mod forms;
mod kinds;

use std::fs;
use std::path::PathBuf;

use forms::Form;
use kinds::{Kind, WORDS, kinds};
use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Process, Sandbox};

use crate::worker::{Machine, TOKEN};

/// A project `shop` with a sub-agent, and a model.
struct Desk {
    sandbox: Sandbox,
    model: ScriptedModel,
}

impl Desk {
    fn new() -> Self {
        let model = ScriptedModel::answering(|_| Turn::text("Done."));
        let desk = Self { sandbox: Sandbox::new(), model };
        let shop = desk.sandbox.workspace("shop");
        shop.write("extensions/subs/MANIFEST.md", kinds::MANIFEST);
        shop.write("extensions/subs/saihunt/STATE.md", shop.read("STATE.md"));
        desk
    }

    /// From the project's root. `~/` is the home folder, and `data/` the data folder.
    fn path(&self, name: &str) -> PathBuf {
        match name.split_once('/') {
            Some(("~", rest)) => self.sandbox.home().join(rest),
            Some(("data", rest)) => self.sandbox.data_dir().join(rest),
            _ => self.sandbox.scan_root().join("shop").join(name),
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// All that it prints, and all that it tells the model.
    fn muster(&self, line: &str) -> String {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.current_dir(self.path("")).args(line.split(' ')).env("MUSTER_WORKER_TOKEN", TOKEN);
        command.env("ANTHROPIC_BASE_URL", self.model.url());
        let ended = Process::start(command.env("ANTHROPIC_API_KEY", ScriptedModel::KEY)).finish();
        let told = self.model.requests().pop().map(|it| it.to_string().replace("\\n", "\n"));
        [ended.stdout, ended.stderr, told.unwrap_or_default()].concat()
    }

    fn send_to_a_worker(&self) -> String {
        ["diary.txt", WORDS].iter().for_each(|name| self.write(name, ""));
        let worker = Machine::start();
        self.muster(&format!("run generic-cli true --worker {}", worker.url))
    }
}

/// What is amiss, if anything.
fn try_out(kind: &Kind, form: Form) -> Option<String> {
    let (desk, saved) = (Desk::new(), form.save(&kind.text));
    desk.write(kind.file, &saved);
    let cause = kind.causes.iter().find(|(forms, _)| forms.contains(&form)).map(|it| it.1);
    // Prose keeps the blanks that were typed: as they are, in JSON, or in a printed diff.
    let shown = (kind.read)(&desk).replace("  \t", "").replace("  \\t", "").replace("   \n", "\n");
    let expected = cause.map_or(kind.shows, |cause| cause).replace("WORDS", WORDS);
    if let Some(part) = expected.split('…').find(|part| !shown.contains(part)) {
        return Some(format!("{part:?} is not in:\n{shown:.1500}"));
    }

    let answer = (kind.write?)(&desk);
    let now = fs::read(desk.path(kind.file)).unwrap();
    if now == saved {
        return cause.is_none().then(|| format!("nothing was written: {answer}"));
    }
    // A file that cannot be read may have been set aside.
    let beside = fs::read_dir(desk.path(kind.file).parent().unwrap()).unwrap().flatten();
    if beside.filter_map(|entry| fs::read(entry.path()).ok()).any(|bytes| bytes == saved) {
        return None;
    }
    let form = if kind.file == "data/config.json" { Form::Clean } else { form };
    let is_owned = |line: &&str| line.starts_with("last_event") || line.starts_with("updated");
    let mut lines = kind.text.lines().map(str::trim).filter(|it| !it.is_empty() && !is_owned(it));
    let is_kept = |line: Vec<u8>| now.windows(line.len()).any(|bytes| bytes == line);
    lines.find(|line| !is_kept(form.encode(line))).map(|line| format!("a write lost {line:?}"))
}

#[test]
fn every_kind_of_file_in_every_form_is_read_right_or_refused_with_its_cause() {
    let mut faults = Vec::new();
    for kind in kinds() {
        let clean = Form::Clean.save(&kind.text);
        let is_new = |form: &Form| *form == Form::Clean || form.save(&kind.text) != clean;
        for form in Form::EACH.into_iter().filter(is_new) {
            faults
                .extend(try_out(&kind, form).map(|it| format!("{} as {form:?}: {it}", kind.file)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn a_fault_that_cannot_be_seen_is_named() {
    let mostly_russian = format!("# Board\n\n## TODO\n- [ ] T-1 {}\n", "Привет".repeat(50));
    for (file, bytes, cause) in [
        (
            "BOARD.md",
            "## TODO\n-\u{a0}[ ] T-1 Pasted\n".into(),
            "`-<no-break space>[ ] T-1 Pasted`",
        ),
        ("LOG.md", "- 05.01.26 09:00 [E-1] RUN:\tchecked\n".into(), "RUN:<tab>checked`"),
        ("BOARD.md", Form::UnmarkedUtf16Le.save(&mostly_russian), "looks like UTF-16"),
    ] {
        let desk = Desk::new();
        desk.write(&format!(".saipen/{file}"), bytes);
        crate::agent::assert_mentions(&desk.muster("check"), &[cause]);
    }
}

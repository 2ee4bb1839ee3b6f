//! Deep search over the whole fleet, one key at a time.

use muster_tests::{Desktop, Process, Sandbox, Workspace};
use serde_json::json;

use crate::generate::{PROJECTS, project_root};
use crate::timing::{note, percentile, race, report};
use crate::window::{HELPERS, open_on};

/// The first is on every board, the second in every log, and the third in one log only.
const PHRASES: [&str; 3] = ["supplier's price", "streaming reader", "Quince jam recipe"];

/// For each key, the times until its answer is in the document and until the frame that shows it.
const TYPE: &str = "
    const [phrase, times] = [arguments[0], []];
    const dialog = document.querySelector('[data-dialog=search]');
    const field = dialog.querySelector('input');
    const shows = (text) => dialog.querySelector('.hit mark')?.textContent.toLowerCase() === text.toLowerCase();
    return (async () => {
        for (let length = 1; length <= phrase.length; length++) {
            const text = phrase.slice(0, length);
            if (text.endsWith(' ')) continue;
            await pause(120);
            const start = performance.now();
            field.value = text;
            field.dispatchEvent(new InputEvent('input', { bubbles: true }));
            await until(() => shows(text));
            const answered = performance.now() - start;
            await drawn();
            times.push([answered, performance.now() - start]);
        }
        return times;
    })();";

pub fn each_key(sandbox: &Sandbox) {
    let root = sandbox.scan_root();
    let rare = Workspace::at(project_root(&root, PROJECTS - 1));
    let log = rare.read("LOG.md");
    rare.replace("LOG.md", "the importer", PHRASES[2]);
    let mut grep = sandbox.command("grep");
    grep.args(["--fixed-strings", "--ignore-case", "--count", PHRASES[2]]);
    let projects = (0..PROJECTS).map(|number| Workspace::at(project_root(&root, number)));
    grep.args(projects.flat_map(|it| ["BOARD.md", "LOG.md"].map(|name| it.file(name))));
    assert_eq!(Process::start(&mut grep).finish().stdout.matches(":1\n").count(), 1);
    let [grep] = race([grep]);

    let desktop = Desktop::start(sandbox);
    let window = open_on(&desktop, &root, PROJECTS);
    window.press("ctrl+f");
    window.wait_for("[data-dialog=search] input:focus");
    let mut times = Vec::<[f64; 2]>::new();
    for (phrase, projects) in PHRASES.into_iter().zip([PROJECTS, PROJECTS, 1]) {
        let typed = window.execute(&format!("{HELPERS}{TYPE}"), &[phrase.into()]);
        times.extend(serde_json::from_value::<Vec<[f64; 2]>>(typed).unwrap());
        let found = window.invoke("search", json!({"text": phrase})).unwrap();
        let listed = found["projects"].as_array().unwrap().len();
        assert_eq!(found["more_projects"], projects - listed, "{phrase}");
    }
    rare.write("LOG.md", log);

    let at = |index: usize, percent| {
        percentile(&mut times.iter().map(|time| time[index]).collect::<Vec<_>>(), percent)
    };
    let (median, high) = (at(0, 50), at(0, 95));
    let result = format!(
        "{median:.0} ms against {grep:.0} ms for grep, {:.2}×; 95th percentile {high:.0} ms",
        median / grep
    );
    report(
        "a key in deep search, until its hits are listed",
        &result,
        "30 ms or less",
        median <= 30.0,
    );
    note(
        "until they are drawn",
        &format!("{:.0} ms; 95th percentile {:.0} ms", at(1, 50), at(1, 95)),
    );
}

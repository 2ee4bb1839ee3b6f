//! The board in the real window: what a move costs, and whether scrolling keeps up.

use muster_tests::{Desktop, Sandbox, Window};
use serde_json::json;

use crate::generate::{self, PROJECTS, project_root};
use crate::timing::{note, percentile, report_ratio};
use crate::window::open_on;

/// Moves the selected card down and up again, timing each from its key to the frame that shows it.
const TIME_MOVES: &str = "
    const list = document.querySelector('[data-column=TODO] [role=grid]');
    const place = () => list.querySelector('[aria-selected=true]')?.getAttribute('aria-rowindex');
    const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
    return (async () => {
        const times = [];
        for (let move = 0; move < arguments[0]; move++) {
            await pause(250);
            const [start, before] = [performance.now(), place()];
            const key = move % 2 ? 'ArrowUp' : 'ArrowDown';
            list.dispatchEvent(new KeyboardEvent('keydown', { key, altKey: true, bubbles: true }));
            await new Promise((resolve) => new MutationObserver((_, observer) => {
                if (place() === before) return;
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(resolve));
            }).observe(list, { subtree: true, childList: true, attributes: true }));
            times.push(performance.now() - start);
        }
        return times;
    })();";

const TIME_FRAMES: &str = "
    const list = document.querySelector('[data-column=DONE] [role=grid]');
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    return (async () => {
        const times = [];
        for (let last = await frame(); times.length < arguments[0]; ) {
            list.scrollBy(0, 40);
            const now = await frame();
            times.push(now - last);
            last = now;
        }
        return times;
    })();";

pub fn median_of(window: &Window<'_>, script: &str, count: usize) -> f64 {
    percentile(
        &mut serde_json::from_value::<Vec<f64>>(window.execute(script, &[count.into()])).unwrap(),
        50,
    )
}

fn time_moves(window: &Window<'_>, count: usize) -> f64 {
    window.click("[data-column=TODO] [data-ticket] p");
    window.wait_for("[data-dialog=ticket]");
    window.press("Escape");
    window.wait_until_gone("dialog");
    median_of(window, TIME_MOVES, count)
}

pub fn move_in_small_and_large_fleet(sandbox: &Sandbox) {
    let project = project_root(&sandbox.scan_root(), 0);
    let [alone, among_all] =
        [(&project, 1), (&sandbox.scan_root(), PROJECTS)].map(|(root, count)| {
            sandbox.configure(json!({"selected_root": project}));
            let desktop = Desktop::start(sandbox);
            let window = open_on(&desktop, root, count);
            window.click("[data-tab=board]");
            let on_own_board = time_moves(&window, 20);
            window.click("nav [data-view=board]");
            window.wait_for_text("[data-column=TODO] h2", &(count * 10).to_string());
            [on_own_board, time_moves(&window, 20)]
        });
    for (index, board) in ["a project's board", "the fleet's board"].iter().enumerate() {
        let measure = format!("a move on {board}, {PROJECTS} projects");
        report_ratio(&measure, "ms", among_all[index], (alone[index], "with one"), 1.25);
    }
}

pub fn large_board(sandbox: &Sandbox) {
    let [small, large] = [300, 5000].map(|tickets| {
        let project =
            generate::workspace(sandbox.path().join(format!("board-{tickets}")), tickets, 0);
        sandbox.configure(json!({"selected_root": project.root()}));
        let desktop = Desktop::start(sandbox);
        let window = open_on(&desktop, project.root(), 1);
        window.click("[data-tab=board]");
        (time_moves(&window, 16), median_of(&window, TIME_FRAMES, 100))
    });
    report_ratio("a frame of scrolling 5,000 tickets", "ms", large.1, (small.1, "with 300"), 1.25);
    note("a move among them", &format!("{:.0} ms against {:.0} ms with 300", large.0, small.0));
}

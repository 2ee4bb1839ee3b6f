use super::*;
use crate::agent::terminal::pty::Pty;

#[test]
fn at_a_terminal_removal_asks_first() {
    let (desk, work) = with_kept_work(|_| ());
    for (answer, code, left) in [("\r", 1, 1), ("y\r", 0, 0)] {
        let mut pty = Pty::run(&desk, &["worktrees", "remove", id_of(&work)]);
        pty.sees("Remove it? [y/N]");
        assert_mentions(&pty.text(), &["new file sign.txt"]);
        pty.press(answer);
        pty.ends(code);
        assert_eq!(desk.kept().len(), left);
    }
}

#[test]
fn the_terminal_ui_says_which_worker_acts_and_asks() {
    let turns = vec![write("sign.txt", "Open\n").after_text("I will paint."), done()];
    let desk = shop(crew_model([("Paint the sign", turns)]));
    let mut pty = Pty::open(&desk, &["--coordinator", "--begin", "Refit"]);
    pty.sees("y Yes, once");
    assert_mentions(&pty.text(), &["│ Worker 1 (Paint the sign)", "+Open"]);
    pty.press("y");
    pty.sees("Muster's report");
    assert_mentions(&pty.text(), &["I will paint.", "✓ Worker 1: write_file sign.txt"]);
    assert_eq!(desk.read("sign.txt"), "Open\n");
}

use std::fs;

use muster_tests::{Process, Sandbox};

#[test]
fn completions_and_man_pages_cover_the_commands() {
    let sandbox = Sandbox::new();
    let script = sandbox.muster(&["completions", "bash"]).expect_success().stdout;
    fs::write(sandbox.home().join("muster.bash"), script).unwrap();
    if cfg!(target_os = "linux") {
        let line = "source muster.bash; COMP_WORDS=(muster ticket unb) COMP_CWORD=2
            _muster muster unb ticket; echo $COMPREPLY";
        let offered = Process::start(sandbox.command("bash").args(["-c", line])).finish();
        assert_eq!(offered.stdout, "unblock\n");
    }

    sandbox.muster(&["manual", "man"]).expect_success();
    let page = fs::read_to_string(sandbox.home().join("man/muster-ticket-add.1")).unwrap();
    assert!(page.contains(r"\-\-verify"), "{page}");
}

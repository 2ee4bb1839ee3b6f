//! `muster agent` in a real pseudo-terminal, and the screen that a user would see.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

use muster_process::{Environment, Program, Tree, Wiring};
use muster_tests::wait_until;

use crate::agent::Desk;

pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";
pub const CTRL_C: &str = "\x03";
pub const CTRL_O: &str = "\x0f";
pub const IDLE: &str = "Describe a task";

/// A shell starts the program, so that afterwards it can tell what state the terminal was left in.
const SHELL: &str = r#"stty=$1 id=$2; shift 2
before=$("$stty" -g)
"$BASH" -c 'echo $$ > "$0"; exec "$@"' "$id" "$@"
code=$?
[ "$("$stty" -g)" = "$before" ] && echo "exit $code, restored" || echo "exit $code, left raw""#;

pub struct Pty {
    tree: Tree,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<vt100::Parser>>,
    id_file: PathBuf,
}

impl Pty {
    pub fn open(desk: &Desk, flags: &[&str]) -> Self {
        let pty = Self::run(desk, &[&["agent"], flags].concat());
        pty.sees("/help");
        pty
    }

    /// Any command of `muster`.
    pub fn run(desk: &Desk, words: &[&str]) -> Self {
        let command = desk.command(words);
        let text = |text: &std::ffi::OsStr| text.to_string_lossy().into_owned();
        let variables =
            command.get_envs().filter_map(|(name, value)| Some((text(name), text(value?))));
        let id_file = desk.sandbox.path().join("agent.pid");
        let mut arguments = ["-c", SHELL, "bash"].map(OsString::from).to_vec();
        arguments.extend([which::which("stty").unwrap(), id_file.clone()].map(OsString::from));
        arguments
            .extend([command.get_program()].into_iter().chain(command.get_args()).map(Into::into));
        let program = Program {
            path: which::which("bash").unwrap(),
            arguments,
            folder: desk.project.root().into(),
            environment: Environment::inherited(&variables.collect()),
            wiring: Wiring::Terminal { columns: 100, rows: 30 },
            mark: text(desk.sandbox.path().file_name().unwrap()),
            spared: &[],
        };
        let started = program.start().unwrap();
        let parser = Arc::new(Mutex::new(vt100::Parser::new(size(30), size(100), 0)));
        let (fed, mut output, exit) = (parser.clone(), started.output, started.exit);
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = output.read(&mut chunk) {
                fed.lock().unwrap().process(&chunk[..count]);
            }
            exit.wait();
        });
        Self { tree: started.tree, keyboard: started.input.unwrap(), parser, id_file }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).and_then(|()| self.keyboard.flush()).unwrap();
    }

    /// Sends a message, and waits until `reply` shows and the turn is over.
    #[track_caller]
    pub fn say(&mut self, message: &str, reply: &str) {
        self.press(&format!("{message}\r"));
        self.waits(reply, |text| text.contains(reply) && text.contains(IDLE));
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    #[track_caller]
    pub fn sees(&self, wanted: &str) {
        self.waits(wanted, |text| text.contains(wanted));
    }

    #[track_caller]
    pub fn waits(&self, what: &str, holds: impl Fn(&str) -> bool) {
        wait_until(&format!("the screen to show {what:?}"), || holds(&self.text()));
    }

    /// The cell in which `wanted` begins, on a row without wide characters.
    #[track_caller]
    pub fn cell(&self, wanted: &str) -> vt100::Cell {
        let screen = self.screen();
        let place = screen
            .rows(0, u16::MAX)
            .zip(0..)
            .find_map(|(text, row)| Some((row, text[..text.find(wanted)?].chars().count() as u16)));
        let (row, column) = place.expect(wanted);
        screen.cell(row, column).unwrap().clone()
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        let mut parser = self.parser.lock().unwrap();
        parser.set_size(size(rows), size(columns));
        self.tree.resize(columns, rows);
    }

    pub fn signal(&self, name: &str) {
        let id = fs::read_to_string(&self.id_file).unwrap();
        assert!(Command::new("kill").args(["-s", name, id.trim()]).status().unwrap().success());
    }

    /// Waits for this exit code and a terminal that is as it was. Gives what is left on screen.
    #[track_caller]
    pub fn ends(self, code: i32) -> String {
        self.sees(&format!("exit {code}, restored"));
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        screen.contents()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("--- the screen ---\n{}", self.text());
        }
        self.tree.end(Duration::from_secs(2));
    }
}

fn size(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

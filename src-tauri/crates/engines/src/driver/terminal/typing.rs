//! Typing the first prompt into a program that has no flag for it.

/// In calls of `quiet`, which come about 100 ms apart. A program that shows no prompt sign may only
/// be busy, so it gets longer.
const PAUSES_AT_A_SIGN: usize = 2;
const PAUSES_WITHOUT_A_SIGN: usize = 8;
const PROMPT_SIGNS: [char; 3] = ['>', '›', '❯'];
/// To aider, these open a command, a shell command and a block of several lines.
const COMMAND_SIGNS: [char; 3] = ['/', '!', '{'];

pub(super) struct Typist {
    text: String,
    pauses: usize,
    user_has_typed: bool,
}

impl Typist {
    /// `None` if there is nothing to type.
    pub fn new(prompt: &str) -> Option<Self> {
        // A control character would be a key, and ESC could end a paste early.
        let mut text = prompt.replace("\r\n", "\n").replace('\r', "\n");
        text.retain(|c| !c.is_control() || c == '\n' || c == '\t');
        let text = text.trim();
        let opening = if text.starts_with(COMMAND_SIGNS) { "Task: " } else { "" };
        let typist = Self { text: format!("{opening}{text}"), pauses: 0, user_has_typed: false };
        (!text.is_empty()).then_some(typist)
    }

    pub fn saw_output(&mut self) {
        self.pauses = 0;
    }

    pub fn saw_user(&mut self) {
        self.user_has_typed = true;
    }

    /// The keys to send, once the program is ready for them.
    pub fn quiet(&mut self, screen: &vt100::Screen) -> Option<String> {
        self.pauses += 1;
        let (row, column) = screen.cursor_position();
        let line = screen.contents_between(row, 0, row, column);
        let line = line.trim_end();
        // The user answers a question. Enter would accept its default.
        let is_question = line.contains('?') || line.ends_with([':', ']', ')']);
        let is_ready = if line.ends_with(PROMPT_SIGNS) {
            self.pauses >= PAUSES_AT_A_SIGN
        } else {
            self.pauses >= PAUSES_WITHOUT_A_SIGN
                && !self.user_has_typed
                && !screen.contents().trim().is_empty()
        };
        (is_ready && !is_question).then(|| self.keys(screen.bracketed_paste()))
    }

    fn keys(&self, can_paste: bool) -> String {
        if can_paste {
            format!("\x1b[200~{}\x1b[201~\r", self.text)
        } else {
            // Each line would be sent alone, and could be a command. Tab would complete a word.
            format!("{}\r", self.text.replace(['\n', '\t'], " "))
        }
    }
}

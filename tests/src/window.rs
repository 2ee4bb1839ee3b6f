use std::path::Path;

use serde_json::{Value, json};

use crate::Desktop;
use crate::wait::retry;
use crate::webdriver::Session;

/// WebDriver's names for keys that print nothing, for [`Window::press`] and [`Window::type_into`].
pub mod key {
    pub const BACKSPACE: &str = "\u{E003}";
    pub const TAB: &str = "\u{E004}";
    pub const ENTER: &str = "\u{E007}";
    pub const SHIFT: &str = "\u{E008}";
    pub const CONTROL: &str = "\u{E009}";
    pub const ALT: &str = "\u{E00A}";
    pub const ESCAPE: &str = "\u{E00C}";
    pub const PAGE_UP: &str = "\u{E00E}";
    pub const PAGE_DOWN: &str = "\u{E00F}";
    pub const END: &str = "\u{E010}";
    pub const HOME: &str = "\u{E011}";
    pub const LEFT: &str = "\u{E012}";
    pub const UP: &str = "\u{E013}";
    pub const RIGHT: &str = "\u{E014}";
    pub const DOWN: &str = "\u{E015}";
    pub const F3: &str = "\u{E033}";
}

const LEFT_BUTTON: u8 = 0;
const RIGHT_BUTTON: u8 = 2;

/// The real `muster-desktop`, with its page driven through WebKitWebDriver.
///
/// Elements are named by CSS selectors, or by XPath if the name starts with `/`. Every method
/// waits for its element, and finds it afresh, so a page that redraws does no harm.
pub struct Window<'a> {
    desktop: &'a Desktop<'a>,
    session: Session,
}

impl<'a> Window<'a> {
    pub fn open(desktop: &'a Desktop<'a>) -> Self {
        Self::open_with(desktop, &[])
    }

    pub fn open_with(desktop: &'a Desktop<'a>, arguments: &[&str]) -> Self {
        let window = Self { desktop, session: Session::start(desktop, arguments) };
        window.wait_for_script(
            "return location.href !== 'about:blank' && document.readyState === 'complete'",
        );
        window
    }

    /// Kills the app, as a crash would, and opens it again on the same data folder.
    pub fn restart(self) -> Self {
        let desktop = self.desktop;
        drop(self);
        desktop.wait_until_hidden();
        Self::open(desktop)
    }

    /// The process ids of the app and then of WebKit's helpers. Empty once it has quit.
    pub fn process_ids(&self) -> Vec<u32> {
        self.session.driver.tree().split_off(1)
    }

    /// Runs a function body in the page and returns its result, awaited if it is a promise.
    #[track_caller]
    pub fn execute(&self, script: &str, arguments: &[Value]) -> Value {
        self.expect(script, self.try_execute(script, arguments))
    }

    /// Calls a backend command as the page would. The error is what the command rejected with.
    #[track_caller]
    pub fn invoke(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let script =
            "return __TAURI_INTERNALS__.invoke(...arguments).then(v => [true, v], e => [false, e])";
        let mut outcome = self.execute(script, &[command.into(), arguments]);
        if outcome[0] == true { Ok(outcome[1].take()) } else { Err(outcome[1].take()) }
    }

    /// The visible text of each match right now, in document order.
    #[track_caller]
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self
            .with_matches(selector, "return found.map(e => (e.innerText ?? e.textContent).trim())");
        serde_json::from_value(self.expect(selector, texts)).expect("a list of strings")
    }

    /// How many elements match right now.
    #[track_caller]
    pub fn count(&self, selector: &str) -> usize {
        self.texts(selector).len()
    }

    /// The visible text of the first match.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.wait_for_texts(selector, "to appear", |texts| !texts.is_empty()).swap_remove(0)
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        let script = format!("return found[0].getAttribute({})", json!(name));
        self.expect(selector, retry(|| self.with_matches(selector, &script)))
            .as_str()
            .map(String::from)
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.text(selector);
    }

    #[track_caller]
    pub fn wait_until_gone(&self, selector: &str) {
        self.wait_for_texts(selector, "to go", <[String]>::is_empty);
    }

    /// Waits until some match contains `text`.
    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, text: &str) {
        self.wait_for_texts(selector, &format!("to say {text:?}"), |all| {
            all.iter().any(|t| t.contains(text))
        });
    }

    /// Waits until the matches say exactly this, in this order.
    #[track_caller]
    pub fn wait_for_exactly(&self, selector: &str, expected: &[&str]) {
        self.wait_for_texts(selector, &format!("to be {expected:?}"), |texts| texts == expected);
    }

    /// Waits until the texts of the matches satisfy `accept`, and returns them.
    #[track_caller]
    pub fn wait_for_texts(
        &self,
        selector: &str,
        what: &str,
        accept: impl Fn(&[String]) -> bool,
    ) -> Vec<String> {
        let outcome = retry(|| match self.texts(selector) {
            texts if accept(&texts) => Ok(texts),
            texts => Err(format!("last saw {texts:?}")),
        });
        self.expect(&format!("waiting for `{selector}` {what}"), outcome)
    }

    /// Waits until a function body returns something other than `false` or nothing.
    #[track_caller]
    pub fn wait_for_script(&self, script: &str) -> Value {
        let outcome = retry(|| match self.try_execute(script, &[])? {
            value @ (Value::Null | Value::Bool(false)) => Err(format!("last gave {value}")),
            value => Ok(value),
        });
        self.expect(&format!("waiting for `{script}`"), outcome)
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.point_at(selector, &clicks(LEFT_BUTTON, 1));
    }

    #[track_caller]
    pub fn double_click(&self, selector: &str) {
        self.point_at(selector, &clicks(LEFT_BUTTON, 2));
    }

    #[track_caller]
    pub fn right_click(&self, selector: &str) {
        self.point_at(selector, &clicks(RIGHT_BUTTON, 1));
    }

    #[track_caller]
    pub fn hover(&self, selector: &str) {
        self.point_at(selector, &[]);
    }

    /// Drags from the middle of an element by this many pixels.
    #[track_caller]
    pub fn drag_by(&self, selector: &str, right: i32, down: i32) {
        let step = |x, y| json!({"type": "pointerMove", "origin": "pointer", "x": x, "y": y});
        let (press, release) =
            (button("pointerDown", LEFT_BUTTON), button("pointerUp", LEFT_BUTTON));
        let (x, y) = (right / 2, down / 2);
        self.point_at(selector, &[press, step(x, y), step(right - x, down - y), release]);
    }

    /// Clicks a field and types after what it holds.
    #[track_caller]
    pub fn type_into(&self, selector: &str, text: &str) {
        self.click(selector);
        self.press(&[key::END]);
        self.type_text(text);
    }

    /// Clicks a field and types over what it holds.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.click(selector);
        self.press(&[key::CONTROL, "a"]);
        self.type_text(if text.is_empty() { key::BACKSPACE } else { text });
    }

    /// Types wherever the focus is.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        let stroke = |c: char| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": c}));
        self.keyboard(text.chars().flat_map(stroke).collect());
    }

    /// Presses keys together, as in `press(&[key::CONTROL, "f"])`.
    #[track_caller]
    pub fn press(&self, chord: &[&str]) {
        let down = chord.iter().map(|key| json!({"type": "keyDown", "value": key}));
        let up = chord.iter().rev().map(|key| json!({"type": "keyUp", "value": key}));
        self.keyboard(down.chain(up).collect());
    }

    /// Resizes through the window manager, and waits until the page has that size.
    #[track_caller]
    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.manage_window("windowmove", &["0", "0"]);
        self.desktop.manage_window("windowsize", &[&width.to_string(), &height.to_string()]);
        let is = |side, pixels| format!("Math.abs({side} * devicePixelRatio - {pixels}) < 3");
        self.wait_for_script(&format!(
            "return {} && {}",
            is("innerWidth", width),
            is("innerHeight", height)
        ));
    }

    /// Saves the window, without its frame, as a PNG file.
    #[track_caller]
    pub fn screenshot(&self, file: &Path) {
        self.execute(
            "return new Promise(done => requestAnimationFrame(() => setTimeout(done, 200)))",
            &[],
        );
        self.desktop.screenshot(self.desktop.wait_until_shown(), file);
    }

    #[track_caller]
    fn point_at(&self, selector: &str, then: &[Value]) {
        let middle = "const element = found[0];
            if (!element) throw new Error('nothing matches');
            element.scrollIntoView({block: 'nearest', inline: 'nearest'});
            const box = element.getBoundingClientRect();
            const [x, y] = [box.left + box.width / 2, box.top + box.height / 2].map(Math.floor);
            const top = document.elementFromPoint(x, y);
            if (!element.contains(top)) throw new Error('it is hidden, or under ' + top?.cloneNode().outerHTML);
            return {type: 'pointerMove', origin: 'viewport', x, y}";
        let what = format!("pointing at `{selector}`");
        let arrive = self.expect(&what, retry(|| self.with_matches(selector, middle)));
        let actions = [&[arrive], then].concat();
        self.perform(&what, json!({"type": "pointer", "id": "mouse", "actions": actions}));
    }

    #[track_caller]
    fn keyboard(&self, actions: Vec<Value>) {
        self.perform("typing", json!({"type": "key", "id": "keyboard", "actions": actions}));
    }

    #[track_caller]
    fn perform(&self, what: &str, device: Value) {
        self.expect(what, self.session.post("/actions", &json!({"actions": [device]})));
    }

    /// Runs `script` with the matches of `selector` in the array `found`.
    fn with_matches(&self, selector: &str, script: &str) -> Result<Value, String> {
        let find = if selector.starts_with('/') {
            "const all = document.evaluate(arguments[0], document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
             const found = Array.from({length: all.snapshotLength}, (_, index) => all.snapshotItem(index));"
        } else {
            "const found = [...document.querySelectorAll(arguments[0])];"
        };
        self.try_execute(&format!("{find}\n{script}"), &[selector.into()])
    }

    fn try_execute(&self, script: &str, arguments: &[Value]) -> Result<Value, String> {
        self.session.post("/execute/sync", &json!({"script": script, "args": arguments}))
    }

    #[track_caller]
    fn expect<T>(&self, what: &str, outcome: Result<T, String>) -> T {
        match outcome {
            Ok(value) => value,
            Err(error) => {
                let page = self.try_execute("return document.body.innerText.slice(0, 3000)", &[]);
                let page = page.unwrap_or_else(Value::from);
                panic!(
                    "{what}: {error}\n--- the page says ---\n{}",
                    page.as_str().unwrap_or_default()
                )
            }
        }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.desktop.report_failure();
        }
    }
}

fn button(kind: &str, button: u8) -> Value {
    json!({"type": kind, "button": button})
}

fn clicks(which: u8, times: usize) -> Vec<Value> {
    (0..times).flat_map(|_| [button("pointerDown", which), button("pointerUp", which)]).collect()
}

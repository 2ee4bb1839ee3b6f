mod input;

use std::cell::Cell;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};

use crate::Desktop;
use crate::wait::retry;
use crate::webdriver::Session;

/// The real `muster-desktop`, with its page read through WebKitWebDriver.
///
/// Elements are named by CSS selectors, or by XPath if the name starts with `/`. Every method
/// waits for its element, and finds it afresh, so a page that redraws does no harm.
/// `HOST >>> INNER` looks inside a shadow root.
pub struct Window<'a> {
    desktop: &'a Desktop<'a>,
    session: Session,
    last_click: Cell<Option<(Instant, i32, i32)>>,
}

impl<'a> Window<'a> {
    pub fn open(desktop: &'a Desktop<'a>) -> Self {
        Self::open_with(desktop, &[])
    }

    pub fn open_with(desktop: &'a Desktop<'a>, arguments: &[&str]) -> Self {
        let window = Self {
            desktop,
            session: Session::start(desktop, arguments),
            last_click: Cell::default(),
        };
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
        // Panes learn their new size in the next frame, and are laid out by the one after.
        let frames = "const frame = () => new Promise(requestAnimationFrame);
            return document.hidden || frame().then(frame)";
        self.execute(frames, &[]);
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

    /// Runs `script` with the matches of `selector` in the array `found`. `find()` looks again.
    fn with_matches(&self, selector: &str, script: &str) -> Result<Value, String> {
        let find = if selector.starts_with('/') {
            "const all = document.evaluate(arguments[0], document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
             return Array.from({length: all.snapshotLength}, (_, index) => all.snapshotItem(index));"
        } else if selector.contains(" >>> ") {
            "const [host, inner] = arguments[0].split(' >>> ');
             return [...document.querySelector(host)?.shadowRoot.querySelectorAll(inner) ?? []];"
        } else {
            "return [...document.querySelectorAll(arguments[0])];"
        };
        let script = format!("const find = () => {{ {find} }}, found = find();\n{script}");
        self.try_execute(&script, &[selector.into()])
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

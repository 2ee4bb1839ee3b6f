//! Mouse and keyboard, through the X server. WebKitWebDriver's own input drops Shift from typed
//! text and leaves the right button held.

use std::time::{Duration, Instant};

use super::Window;
use crate::wait::{retry, wait_for};

/// Just over GTK's limit for a double click.
const BETWEEN_CLICKS: Duration = Duration::from_millis(450);

impl Window<'_> {
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.use_mouse(selector, "click 1", "click");
    }

    #[track_caller]
    pub fn double_click(&self, selector: &str) {
        self.use_mouse(selector, "click --repeat 2 --delay 60 1", "dblclick");
    }

    #[track_caller]
    pub fn right_click(&self, selector: &str) {
        self.use_mouse(selector, "click 3", "contextmenu");
    }

    #[track_caller]
    pub fn hover(&self, selector: &str) {
        self.use_mouse(selector, "mousemove_relative 1 0", "pointermove");
    }

    /// Drags from the middle of an element by this many screen pixels.
    #[track_caller]
    pub fn drag_by(&self, selector: &str, right: i32, down: i32) {
        let step = |x, y| format!("mousemove_relative -- {x} {y} sleep 0.05");
        let (first, second) = (step(right / 2, down / 2), step(right - right / 2, down - down / 2));
        self.use_mouse(
            selector,
            &format!("mousedown 1 sleep 0.05 {first} {second} mouseup 1"),
            "pointerup",
        );
    }

    /// Drags one element onto another, to a quarter of the way down it or three quarters.
    #[track_caller]
    pub fn drag_onto(&self, selector: &str, target: &str, lower_half: bool) {
        let point = |selector: &str, depth: f64| {
            let script = format!(
                "const box = found[0].getBoundingClientRect();
                return [box.left + box.width / 2, box.top + box.height * {depth}].map(Math.round)"
            );
            let point = self.expect(selector, retry(|| self.with_matches(selector, &script)));
            serde_json::from_value::<[i32; 2]>(point).unwrap()
        };
        // The layout may still be settling, as after a resize.
        let mut last = None;
        let (from, to) = crate::wait_for("both elements to hold still", || {
            let points =
                (point(selector, 0.5), point(target, if lower_half { 0.75 } else { 0.25 }));
            last.replace(points).filter(|earlier| *earlier == points)
        });
        self.drag_by(selector, to[0] - from[0], to[1] - from[1]);
    }

    /// Clicks a field and types after what it holds.
    #[track_caller]
    pub fn type_into(&self, selector: &str, text: &str) {
        self.click(selector);
        self.press("End");
        self.type_text(text);
    }

    /// Clicks a field and types over what it holds.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.click(selector);
        self.press("ctrl+a");
        if text.is_empty() { self.press("BackSpace") } else { self.type_text(text) }
    }

    /// Types wherever the focus is.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        self.desktop.wait_until_focused();
        self.send(&["type", "--", text], "keydown", text.chars().count());
    }

    /// Presses a key or chord, by its X11 name: `Return`, `Escape`, `Page_Down`, `ctrl+f`, `shift+F3`.
    #[track_caller]
    pub fn press(&self, chord: &str) {
        self.desktop.wait_until_focused();
        self.send(&["key", chord], "keydown", 1);
    }

    #[track_caller]
    fn use_mouse(&self, selector: &str, action: &str, event: &str) {
        let middle = "const element = found[0];
            if (!element) throw new Error('nothing matches');
            element.scrollIntoView({block: 'nearest', inline: 'nearest'});
            const box = element.getBoundingClientRect();
            const point = [box.left + box.width / 2, box.top + box.height / 2];
            const top = element.getRootNode().elementFromPoint(...point);
            if (!element.contains(top)) throw new Error('it is hidden, or under ' + top?.cloneNode().outerHTML);
            return [point[0] / innerWidth, point[1] / innerHeight]";
        let find = || {
            let point = self.expect(
                &format!("pointing at `{selector}`"),
                retry(|| self.with_matches(selector, middle)),
            );
            let ([x, y], window) = (
                serde_json::from_value::<[f64; 2]>(point).unwrap(),
                self.desktop.wait_until_shown(),
            );
            // As shares of the page, since WebKit leaves the zoom out of `devicePixelRatio`.
            let pixels = |share: f64, side: i32| (share * f64::from(side)) as i32;
            (window.x + pixels(x, window.width), window.y + pixels(y, window.height))
        };
        // A tooltip left by the last control may lie over this one, and would swallow the click.
        let arrive = || {
            wait_for(&format!("the pointer to reach `{selector}`"), || {
                let (x, y) = find();
                let moves = format!("mousemove {} {y} mousemove {x} {y}", x - 1);
                self.desktop.xdotool(&moves.split(' ').collect::<Vec<_>>());
                let is_over = self.with_matches(selector, "return found[0].matches(':hover')");
                is_over.is_ok_and(|it| it == true).then_some((x, y))
            })
        };
        wait_for(&format!("`{selector}` to hold still under the pointer"), || {
            let (mut x, mut y) = arrive();
            // Two clicks in one place must not add up to a double click.
            if let Some((time, last_x, last_y)) = self.last_click.get()
                && (x - last_x).abs().max((y - last_y).abs()) < 10
            {
                std::thread::sleep(BETWEEN_CLICKS.saturating_sub(time.elapsed()));
                (x, y) = arrive();
            }
            self.expect(selector, self.with_matches(selector, include_str!("aim.js")));
            let moves = format!("mousemove {x} {y} {action}");
            self.send(&moves.split(' ').collect::<Vec<_>>(), event, 1);
            self.last_click.set(Some((Instant::now(), x, y)));
            // A click may close the page, which then cannot answer.
            let outcome = self.try_execute("return endAim()", &[]);
            (!outcome.is_ok_and(|it| it == "missed")).then_some(())
        });
    }

    /// Runs xdotool and lets the page catch up. It gives up waiting without complaint, because a
    /// disabled control or a native popup rightly keeps an event from the page.
    #[track_caller]
    fn send(&self, arguments: &[&str], event: &str, times: usize) {
        let listen = "let [type, left] = arguments;
            window.inputArrived = new Promise(done => addEventListener(type, function count(event) {
                if (['Shift', 'Control', 'Alt', 'Meta', 'Super'].includes(event.key) || --left > 0) return;
                removeEventListener(type, count, true);
                setTimeout(done);
            }, true))";
        self.execute(listen, &[event.into(), times.into()]);
        self.desktop.xdotool(arguments);
        self.execute(
            "return Promise.race([inputArrived, new Promise(done => setTimeout(done, 3000))])",
            &[],
        );
    }
}

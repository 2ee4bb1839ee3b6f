//! The screen, from the bottom up: status bar, input, dialog or notices, and history.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::look::short_count;
use super::state::{Activity, State};
use super::wrap::{Lines, clip, visible};

const PROMPT: &str = "› ";
const PROMPT_COLUMNS: u16 = 2;
const MOST_COMPLETIONS: usize = 8;
const MOST_QUEUED_ROWS: usize = 3;
/// With fewer rows than this, there is room for nothing but what matters most.
const ROOMY_HEIGHT: u16 = 10;
const SEPARATOR: &str = " · ";

pub fn draw(state: &mut State, frame: &mut Frame<'_>) {
    let mut rest = frame.area();
    let (width, is_roomy) = (usize::from(rest.width), rest.height >= ROOMY_HEIGHT);
    let status = cut_bottom(&mut rest, u16::from(frame.area().height > 2));
    if is_roomy || state.dialog.is_none() {
        draw_input(state, frame, &mut rest, is_roomy);
    }

    let mut page = None;
    if let Some(dialog) = &mut state.dialog {
        // The reply that led to the request stays in sight.
        let most = if is_roomy { rest.height - rest.height / 6 } else { rest.height };
        let height = dialog.height(rest.width, &state.look).min(most);
        page = Some(dialog.draw(frame, cut_bottom(&mut rest, height), &state.look));
    } else {
        let mut notices = Lines::from_iter(is_roomy.then(Line::default));
        notices.extend(activity(state, width));
        notices.extend(queued(state, width));
        notices.extend(completions(
            state,
            width,
            usize::from(rest.height).saturating_sub(notices.len()),
        ));
        let place = cut_bottom(&mut rest, notices.len() as u16);
        frame.render_widget(Paragraph::new(notices), place);
    }

    let rows = state.history.view(width, rest.height.into(), &state.look);
    frame.render_widget(Paragraph::new(rows), rest);
    state.page = (page.unwrap_or(rest.height.into()) as isize - 1).max(1);
    frame.render_widget(status_bar(state, width), status);
}

fn cut_bottom(rest: &mut Rect, height: u16) -> Rect {
    let height = height.min(rest.height);
    rest.height -= height;
    Rect { y: rest.bottom(), height, ..*rest }
}

fn draw_input(state: &mut State, frame: &mut Frame<'_>, rest: &mut Rect, has_rules: bool) {
    let width = rest.width.saturating_sub(PROMPT_COLUMNS + 1);
    let most = if state.dialog.is_some() { 1 } else { (rest.height / 2).max(1) };
    let height = state.editor.height(width).min(most) + 2 * u16::from(has_rules);
    let rules = Block::new()
        .borders(if has_rules { Borders::TOP | Borders::BOTTOM } else { Borders::NONE })
        .border_style(state.look.muted);
    let place = cut_bottom(rest, height);
    let inside = rules.inner(place);
    frame.render_widget(rules, place);

    let cursor = state.editor.draw(frame, Rect { x: inside.x + PROMPT_COLUMNS, width, ..inside });
    let mut prompt = Line::from(Span::styled(PROMPT, state.look.accent));
    if state.editor.is_empty() && state.dialog.is_none() {
        let id = if state.work.is_some() { "tui-invite-busy" } else { "tui-invite" };
        prompt.push_span(Span::styled(state.look.say(id), state.look.muted));
    }
    frame.render_widget(prompt, inside);
    if let Some(cursor) = cursor.filter(|_| state.dialog.is_none()) {
        frame.set_cursor_position(cursor);
    }
}

fn activity(state: &State, width: usize) -> Option<Line<'static>> {
    let (work, look) = (state.work.as_ref()?, &state.look);
    let (doing, detail) = match &work.activity {
        _ if state.is_stopping() => (look.say("tui-stopping"), String::new()),
        Activity::Waiting { until, attempt, max_attempts, cause } => {
            let seconds = until.duration_since(Instant::now()).as_secs_f64().ceil() as u64;
            let numbers = [
                ("seconds", seconds.into()),
                ("attempt", (attempt + 1).into()),
                ("most", max_attempts.into()),
            ];
            (look.strings.format("tui-waiting", &numbers), cause.replace('\n', " "))
        }
        Activity::Working | Activity::Compacting => {
            let is_compacting = matches!(work.activity, Activity::Compacting);
            let seconds = work.began.elapsed().as_secs();
            let clock = format!("{}:{:02}", seconds / 60, seconds % 60);
            let doing = look.say(if is_compacting { "tui-compacting" } else { "tui-working" });
            (doing, [clock, look.say("tui-how-to-stop")].join(SEPARATOR))
        }
    };
    let doing = Span::styled(format!("● {doing}  "), look.doubtful);
    Some(clip(&[doing, Span::styled(detail, look.muted)], width))
}

fn queued(state: &State, width: usize) -> impl Iterator<Item = Line<'static>> {
    state.queue.iter().take(MOST_QUEUED_ROWS).map(move |(text, _)| {
        let text = state.keys.redact(text);
        let start = text.lines().next().unwrap_or_default();
        let row = state.look.say_with("tui-queued", &[("text", start)]);
        clip(&[Span::styled(format!("  {row}"), state.look.muted)], width)
    })
}

fn completions(state: &State, width: usize, height: usize) -> Lines {
    let (offered, chosen) = (state.completions(), state.completion.unwrap_or(0));
    let column = offered.iter().map(|entry| entry.usage().width()).max().unwrap_or(0);
    let height = height.min(MOST_COMPLETIONS);
    let shown = offered.iter().enumerate().skip((chosen + 1).saturating_sub(height)).take(height);
    let rows = shown.map(|(index, entry)| {
        let (usage, look) = (entry.usage(), &state.look);
        let gap = " ".repeat(column - usage.width() + 2);
        let (mark, style) = if index == chosen { ("▸ ", look.chosen) } else { ("  ", look.code) };
        let description = Span::styled(&entry.description, look.muted);
        clip(&[mark.into(), Span::styled(usage, style), gap.into(), description], width)
    });
    rows.collect()
}

fn status_bar(state: &State, width: usize) -> Line<'static> {
    let (facts, look) = (&state.facts, &state.look);
    let [used, limit, input, output] =
        [facts.context_tokens, facts.context_limit, facts.input_tokens, facts.output_tokens]
            .map(short_count);
    let context = look.say_with("tui-status-context", &[("used", &used), ("limit", &limit)]);
    let spent = look.say_with("tui-status-spent", &[("input", &input), ("output", &output)]);
    let is_nearly_full = facts.context_tokens > facts.context_limit / 5 * 4;
    // In order of importance. What does not fit is left out.
    let parts = [
        Some(Span::styled(facts.mode.clone(), look.accent)),
        (!state.history.is_following())
            .then(|| Span::styled(look.say("tui-scrolled"), look.chosen)),
        Some(Span::raw(visible(&facts.model))),
        Some(Span::styled(context, if is_nearly_full { look.doubtful } else { look.muted })),
        (facts.input_tokens + facts.output_tokens > 0).then(|| Span::styled(spent, look.muted)),
        Some(Span::styled(look.say("tui-status-help"), look.muted)),
    ];
    let mut bar = Line::default();
    for part in parts.into_iter().flatten() {
        if bar.spans.is_empty() {
            bar.push_span(part);
        } else if bar.width() + SEPARATOR.width() + part.width() <= width {
            bar.spans.extend([Span::styled(SEPARATOR, look.muted), part]);
        }
    }
    bar
}

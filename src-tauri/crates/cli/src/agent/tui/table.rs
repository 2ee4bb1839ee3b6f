//! Cells in columns, narrowed until they fit.

use ratatui::text::{Line, Span};

use super::look::Look;
use super::wrap::{Breaks, Lines, wrap};

pub type Cell = Vec<Span<'static>>;

const GAP: usize = 2;
const NARROWEST: usize = 4;

/// The first row is the heading.
pub fn render(table: &[Vec<Cell>], room: usize, look: &Look) -> Lines {
    let widths = widths(table, room);
    let mut rows = Lines::new();
    for (index, cells) in table.iter().enumerate() {
        rows.extend(row(cells, &widths));
        if index == 0 {
            let rules: Vec<_> = widths.iter().map(|width| "─".repeat(*width)).collect();
            rows.push(Span::styled(rules.join(&" ".repeat(GAP)), look.muted).into());
        }
    }
    // With very many columns even the narrowest do not fit, and no cell may be lost.
    rows.iter().flat_map(|row| wrap(&row.spans, room, Breaks::Anywhere)).collect()
}

pub fn without_heading(table: &[Vec<Cell>], room: usize) -> Lines {
    let widths = widths(table, room);
    table.iter().flat_map(|cells| row(cells, &widths)).collect()
}

fn widths(table: &[Vec<Cell>], room: usize) -> Vec<usize> {
    let mut widths = vec![1; table.iter().map(Vec::len).max().unwrap_or(0)];
    for cells in table {
        for (width, cell) in widths.iter_mut().zip(cells) {
            *width = cell.iter().map(Span::width).sum::<usize>().min(room).max(*width);
        }
    }
    let needed = widths.iter().map(|width| width + GAP).sum::<usize>().saturating_sub(GAP);
    for _ in room..needed {
        match widths.iter_mut().max().filter(|widest| **widest > NARROWEST) {
            Some(widest) => *widest -= 1,
            None => break,
        }
    }
    widths
}

fn row(cells: &[Cell], widths: &[usize]) -> Lines {
    let (mut rows, mut start) = (Lines::new(), 0_usize);
    for (cell, width) in cells.iter().zip(widths) {
        let parts = wrap(cell, *width, Breaks::BetweenWords);
        rows.resize(rows.len().max(parts.len()), Line::default());
        for (row, part) in rows.iter_mut().zip(parts) {
            row.push_span(" ".repeat(start.saturating_sub(row.width())));
            row.spans.extend(part.spans);
        }
        start += width + GAP;
    }
    rows
}

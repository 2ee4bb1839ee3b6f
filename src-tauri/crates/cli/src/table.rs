//! Text in aligned columns.

use anstyle::Style;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::output::{Output, paint, printable};

pub struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    pub fn new(style: Style, text: &str) -> Self {
        Self { text: printable(text), style }
    }

    /// Cuts the text to `columns` terminal columns.
    pub fn at_most(mut self, columns: usize) -> Self {
        if self.text.width() > columns {
            let mut used = 0;
            self.text.retain(|c| {
                used += c.width().unwrap_or(0);
                used < columns
            });
            self.text.push('…');
        }
        self
    }
}

pub fn print<const N: usize>(rows: &[[Cell; N]], output: &mut Output) {
    print_with_gap(rows, 2, output);
}

/// Every row has as many cells as the first.
pub fn print_with_gap(rows: &[impl AsRef<[Cell]>], gap: usize, output: &mut Output) {
    let rows: Vec<_> = rows.iter().map(AsRef::as_ref).collect();
    let widths: Vec<_> = (0..rows.first().map_or(0, |row| row.len()))
        .map(|column| rows.iter().map(|row| row[column].text.width()).max().unwrap_or(0))
        .collect();
    for row in rows {
        let padded = |(cell, width): (&Cell, usize)| {
            paint(cell.style, &cell.text) + &" ".repeat(width - cell.text.width() + gap)
        };
        output.line(row.iter().zip(widths.iter().copied()).map(padded).collect::<String>());
    }
}

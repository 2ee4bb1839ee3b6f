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
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].text.width()).max().unwrap_or(0)
    });
    for row in rows {
        let padded = |(cell, width): (&Cell, usize)| {
            paint(cell.style, &cell.text) + &" ".repeat(width - cell.text.width() + 2)
        };
        output.line(row.iter().zip(widths).map(padded).collect::<String>());
    }
}

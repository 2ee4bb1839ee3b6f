//! Draws a count on the tray icon. Trays differ too much for their own labels to be relied on.

const PLATE: [u8; 4] = [0xB0, 0x20, 0x20, 0xFF];
const INK: [u8; 4] = [0xFF; 4];

/// The digits and then a plus sign: five rows each, three bits to a row.
const GLYPHS: [[u8; 5]; 11] = [
    [7, 5, 5, 5, 7],
    [2, 6, 2, 2, 7],
    [7, 1, 7, 4, 7],
    [7, 1, 3, 1, 7],
    [5, 5, 7, 1, 1],
    [7, 4, 7, 1, 7],
    [7, 4, 7, 5, 7],
    [7, 1, 1, 2, 2],
    [7, 5, 7, 5, 7],
    [7, 5, 7, 1, 7],
    [0, 2, 7, 2, 0],
];
const PLUS: usize = 10;

/// Paints `count` into the bottom right corner of a square RGBA image. Zero paints nothing.
pub fn draw(rgba: &mut [u8], side: usize, count: usize) {
    let glyphs = match count {
        0 => return,
        1..=9 => vec![count],
        10..=99 => vec![count / 10, count % 10],
        _ => vec![9, 9, PLUS],
    };
    // A margin of one cell surrounds every glyph.
    let (columns, rows) = (glyphs.len() * 4 + 1, 7);
    let cell = side / columns.max(12);
    let (left, top) = (side - columns * cell, side - rows * cell);
    for (y, x) in (top..side).flat_map(|y| (left..side).map(move |x| (y, x))) {
        let (column, row) = ((x - left) / cell, (y - top) / cell);
        let is_ink = column % 4 != 0
            && (1..=5).contains(&row)
            && GLYPHS[glyphs[column / 4]][row - 1] & (8 >> (column % 4)) != 0;
        rgba[(y * side + x) * 4..][..4].copy_from_slice(if is_ink { &INK } else { &PLATE });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The painted rows of a 13-pixel icon.
    fn picture(count: usize) -> Vec<String> {
        let mut rgba = vec![0; 13 * 13 * 4];
        draw(&mut rgba, 13, count);
        let symbol = |pixel: &[u8; 4]| match *pixel {
            INK => "#",
            PLATE => ".",
            _ => "",
        };
        let rows =
            rgba.as_chunks().0.chunks(13).map(|row| row.iter().map(symbol).collect::<String>());
        rows.filter(|row| !row.is_empty()).collect()
    }

    #[test]
    fn draws_the_digits_in_order() {
        let expected = [
            ".........", //
            ".#.#.###.", //
            ".#.#...#.", //
            ".###.###.", //
            "...#.#...", //
            "...#.###.", //
            ".........",
        ];
        assert_eq!(picture(42), expected);
    }

    #[test]
    fn zero_is_blank_and_large_counts_are_capped() {
        assert!(picture(0).is_empty());
        assert_eq!(picture(100)[3], ".###.###.###.");
        assert_eq!(picture(100), picture(usize::MAX));
    }
}

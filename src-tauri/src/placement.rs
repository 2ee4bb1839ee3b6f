//! Where the window goes, so that all of it is on one screen.

/// In physical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Area {
    fn overlap(self, other: Self) -> i64 {
        let width = (self.x + self.width).min(other.x + other.width) - self.x.max(other.x);
        let height = (self.y + self.height).min(other.y + other.height) - self.y.max(other.y);
        width.max(0) * height.max(0)
    }
}

/// Moves and shrinks a window onto the screen that has most of it. One that has no corner yet, or
/// is on no screen, goes to the middle of the first. `None` if there are no screens.
pub fn place(
    corner: Option<(i64, i64)>,
    (width, height): (i64, i64),
    screens: &[Area],
) -> Option<Area> {
    let found = corner.and_then(|(x, y)| {
        let wanted = Area { x, y, width, height };
        let touched = screens.iter().filter(|screen| screen.overlap(wanted) > 0);
        Some((touched.max_by_key(|screen| screen.overlap(wanted))?, (x, y)))
    });
    let screen = found.map(|(screen, _)| screen).or(screens.first())?;
    let (width, height) = (width.min(screen.width), height.min(screen.height));
    let (spare_x, spare_y) = (screen.width - width, screen.height - height);
    let (x, y) =
        found.map_or((screen.x + spare_x / 2, screen.y + spare_y / 2), |(_, corner)| corner);
    Some(Area {
        x: x.clamp(screen.x, screen.x + spare_x),
        y: y.clamp(screen.y, screen.y + spare_y),
        width,
        height,
    })
}

/// Bottom right on the first turn, then clockwise. On a small screen it is larger than a quarter.
pub fn quarter(screen: Area, turn: usize, (least_width, least_height): (i64, i64)) -> Area {
    let (is_right, is_low) = [(true, true), (false, true), (false, false), (true, false)][turn % 4];
    let (width, height) =
        ((screen.width / 2).max(least_width), (screen.height / 2).max(least_height));
    let offset = |is_far: bool, spare: i64| if is_far { spare.max(0) } else { 0 };
    Area {
        x: screen.x + offset(is_right, screen.width - width),
        y: screen.y + offset(is_low, screen.height - height),
        width,
        height,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: Area = Area { x: 0, y: 30, width: 1920, height: 1050 };
    const LEFT: Area = Area { x: -1280, y: 0, width: 1280, height: 720 };

    fn placed(corner: Option<(i64, i64)>, size: (i64, i64)) -> [i64; 4] {
        let area = place(corner, size, &[MAIN, LEFT]).unwrap();
        [area.x, area.y, area.width, area.height]
    }

    #[test]
    fn a_window_that_fits_stays_where_it_was() {
        assert_eq!(placed(Some((100, 200)), (800, 500)), [100, 200, 800, 500]);
        assert_eq!(placed(Some((-1000, 10)), (800, 500)), [-1000, 10, 800, 500]);
    }

    #[test]
    fn a_new_or_lost_window_goes_to_the_middle_of_the_first_screen() {
        for corner in [None, Some((5000, 100)), Some((-32000, -32000)), Some((i32::MAX.into(), 0))]
        {
            assert_eq!(placed(corner, (800, 500)), [560, 305, 800, 500]);
        }
    }

    #[test]
    fn a_quarter_too_small_for_the_window_keeps_its_corner() {
        let expected = Area { x: -720, y: 270, width: 720, height: 450 };
        assert_eq!(quarter(LEFT, 4, (720, 450)), expected);
    }

    #[test]
    fn an_overhanging_window_is_pulled_onto_the_screen_that_has_most_of_it() {
        assert_eq!(placed(Some((1900, -400)), (800, 500)), [1120, 30, 800, 500]);
        assert_eq!(placed(Some((-700, 100)), (800, 500)), [-800, 100, 800, 500]);
        assert_eq!(placed(Some((50, 50)), (4000, 3000)), [0, 30, 1920, 1050]);
    }
}

//! The rule by which a series counts as flat.
//!
//! Its first third is warm-up. The level of the last third may exceed that of the middle third by
//! no more than an allowance. A level is the lower quartile: garbage and passing work only ever
//! add to a sample, while a leak lifts the low ones too.

pub const FEWEST_SAMPLES: usize = 9;

#[derive(Clone, Copy)]
pub enum Allowance {
    Plus(f64),
    Percent(f64),
}

#[derive(Clone, Copy)]
pub struct Trend {
    pub before: f64,
    pub after: f64,
    /// The highest `after` that is flat.
    pub allowed: f64,
}

impl Trend {
    pub fn of(series: &[f64], allowance: Allowance) -> Self {
        assert!(series.len() >= FEWEST_SAMPLES, "too few samples to judge");
        let mut thirds = series.rchunks(series.len() / 3).map(level);
        let (after, before) = (thirds.next().unwrap(), thirds.next().unwrap());
        let allowed = match allowance {
            Allowance::Plus(more) => before + more,
            Allowance::Percent(percent) => before * (1.0 + percent / 100.0),
        };
        Self { before, after, allowed }
    }

    pub fn is_flat(self) -> bool {
        self.after <= self.allowed
    }
}

fn level(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 4]
}

#[cfg(test)]
mod tests {
    use super::Allowance::{Percent, Plus};
    use super::*;

    fn is_flat(allowance: Allowance, sample: impl Fn(u32) -> u32) -> bool {
        let series: Vec<_> = (0..36).map(|round| f64::from(sample(round))).collect();
        Trend::of(&series, allowance).is_flat()
    }

    #[test]
    fn a_leak_is_not_flat() {
        assert!(!is_flat(Plus(8.0), |round| 40 + round), "one for each round");
        assert!(!is_flat(Percent(5.0), |round| 300 + 2 * round + round % 4 * 40), "under garbage");
        assert!(!is_flat(Plus(8.0), |round| if round < 24 { 40 } else { 60 }), "a late step");
    }

    #[test]
    fn warm_up_garbage_and_passing_work_are_flat() {
        assert!(is_flat(Plus(0.0), |round| 10 * round.min(12)), "warm-up");
        assert!(is_flat(Percent(5.0), |round| 300 + round % 5 * 10), "garbage");
        assert!(is_flat(Plus(0.0), |round| if round > 28 { 90 } else { 40 }), "a busy spell");
        assert!(is_flat(Plus(0.0), |round| if round == 15 { 5 } else { 40 }), "one dip");
    }

    #[test]
    fn the_allowance_itself_is_flat_and_no_more() {
        let stepping = |step: u32| move |round| if round < 24 { 200 } else { 200 + step };
        for allowance in [Plus(10.0), Percent(5.0)] {
            assert!(is_flat(allowance, stepping(10)));
            assert!(!is_flat(allowance, stepping(11)));
        }
    }
}

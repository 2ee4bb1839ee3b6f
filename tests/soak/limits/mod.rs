//! Each size limit, tried from both sides under a cap on memory and on time.

mod capped;
mod files;
mod messages;
mod shape;
mod transcript;

use capped::Cost;
use muster_tests::Sandbox;
use shape::{Input, Shape};

const MIB: u64 = 1 << 20;
const COLUMNS: [&str; 5] = ["Ordinary", "One long line", "Tiny pieces", "Just over", "Far over"];

/// One way in, with one limit.
struct Subject {
    name: &'static str,
    /// The sizes just under the limit, just over it and far over it.
    sizes: [u64; 3],
    /// For the first three columns. The last two take the second.
    shapes: [Shape; 3],
    attempt: Box<Trial>,
}

/// Fails if the answer is wrong for an input on that side of the limit, or a cap is reached.
type Trial = dyn Fn(&Sandbox, &Input) -> Attempt;
type Attempt = Result<Cost, String>;

/// Tries the subjects whose names hold one of `chosen`, or all. Gives what went wrong.
pub fn run(sandbox: &Sandbox, chosen: &[String]) -> Vec<String> {
    let all = [files::subjects(), messages::subjects(), transcript::subjects()];
    let mut subjects: Vec<_> = all.into_iter().flatten().collect();
    subjects.retain(|it| chosen.is_empty() || chosen.iter().any(|word| it.name.contains(word)));
    assert!(!subjects.is_empty(), "no limit is named like {chosen:?}");

    println!("| Limit | {} |\n|---{}|", COLUMNS.join(" | "), "|---".repeat(COLUMNS.len()));
    let mut faults = Vec::new();
    for Subject { name, sizes: [under, over, far], shapes: [usual, long, tiny], attempt } in
        subjects
    {
        let inputs = [(usual, under), (long, under), (tiny, under), (long, over), (long, far)];
        let cells = COLUMNS.iter().zip(inputs).map(|(column, (shape, size))| {
            match attempt(sandbox, &Input { shape, size, is_over: size > under }) {
                Ok(cost) => cost.to_string(),
                Err(fault) => {
                    faults.push(format!("{name}, {column}: {fault}"));
                    "FAILED".into()
                }
            }
        });
        println!("| {name} | {} |", cells.collect::<Vec<_>>().join(" | "));
    }
    faults
}

fn expect(is_right: bool, wanted: &str, output: &str) -> Result<(), String> {
    if is_right { Ok(()) } else { Err(format!("expected {wanted}, and got {output:.600}")) }
}

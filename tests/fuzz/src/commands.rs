//! The templates of custom commands: what the user types is only ever text. Nothing is run.

use muster_agent::commands::{Arguments, Step, plan};

use crate::{parts, typed};

/// Encloses the number of an argument, to show where it goes.
const MARK: char = '\u{e000}';

/// The parts are the template and the arguments.
pub fn check(input: &[u8]) -> bool {
    let [template, line] = parts(input).map(typed);
    let words: Vec<_> = line.split_whitespace().map(split_name).collect();
    let marked = words.iter().enumerate().map(|(at, (name, _))| format!("{name}{MARK}{at}{MARK} "));
    let Ok(steps) = plan(&template, &Arguments::of(&line)) else { return false };
    if template.contains(MARK) {
        return false;
    }
    let shape = plan(&template, &Arguments::of(&marked.collect::<String>())).unwrap();
    let filled = |text: &str| -> String {
        let pieces = text.split(MARK).enumerate();
        pieces
            .map(|(at, it)| if at % 2 == 0 { it } else { words[it.parse::<usize>().unwrap()].1 })
            .collect()
    };
    assert_eq!(steps.len(), shape.len());
    for pair in steps.iter().zip(&shape) {
        match pair {
            (Step::Text(real), Step::Text(shape)) | (Step::Read(real), Step::Read(shape)) => {
                assert_eq!(*real, filled(shape));
            }
            (Step::Run(real), Step::Run(shape)) => {
                // Arguments stand only in assignments, ahead of a command that they do not change.
                let end = shape.rfind(MARK).map_or(0, |at| at + MARK.len_utf8() + "'; ".len());
                let (assignments, command) = shape.split_at(end);
                let expected =
                    assignments.split_whitespace().map(|it| filled(&it.replace('\'', "")));
                let read = real.strip_suffix(command).and_then(shlex::split);
                assert_eq!(read, Some(expected.collect()), "{real}");
            }
            _ => panic!("an argument changed what a step does: {pair:?}"),
        }
    }
    true
}

/// Splits after the `=` of `name=value`. Any other word is all value.
fn split_name(word: &str) -> (&str, &str) {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c));
    word.split_at(if rest.starts_with('=') { word.len() - rest.len() + 1 } else { 0 })
}

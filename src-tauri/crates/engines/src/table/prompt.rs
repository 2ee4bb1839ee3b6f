//! Getting a prompt to an engine as text, never as a flag or a command.

use super::Request;
use super::line::{Line, Prompt, Reader};

/// Linux allows 128 KiB for one argument, and Windows 32,767 characters for the whole line.
const LONGEST_ARGUMENT: usize = if cfg!(windows) { 15_000 } else { 120_000 };

/// cmd.exe allows 8,191 characters for the whole line.
const LONGEST_THROUGH_A_SHIM: usize = 4_000;

pub enum Delivery {
    Arguments,
    Stdin,
    Typed(String),
    Protocol,
}

/// The arguments that end the command line, and the way that the prompt takes.
pub fn deliver(
    engine: &str,
    line: &Line,
    request: &Request<'_>,
) -> Result<(Vec<String>, Delivery), String> {
    let prompt = request.instruction;
    if prompt.contains('\0') {
        return Err("the instruction holds a NUL character".into());
    }
    if prompt.trim().is_empty() {
        return match line.reader {
            Reader::Terminal => Ok((Vec::new(), Delivery::Arguments)),
            _ => Err("the instruction is empty".into()),
        };
    }
    let is_too_long = prompt.len() > LONGEST_ARGUMENT;
    if let Some(words) = line.piped.filter(|_| is_too_long || request.prompt_off_the_line) {
        return Ok((words.iter().map(|&word| word.into()).collect(), Delivery::Stdin));
    }

    let text = defuse(prompt, line.command_marks);
    let is_one_word = !text.contains(char::is_whitespace);
    let arguments =
        match line.resumed_prompt.filter(|_| request.resume.is_some()).unwrap_or(line.prompt) {
            Prompt::Stdin => return Ok((Vec::new(), Delivery::Stdin)),
            Prompt::Protocol => return Ok((Vec::new(), Delivery::Protocol)),
            Prompt::Typed => return Ok((Vec::new(), Delivery::Typed(keys(prompt, line)?))),
            Prompt::Shell => vec![if cfg!(windows) { "/C" } else { "-c" }.into(), text],
            Prompt::Flag(flag) => vec![format!("{flag}={text}")],
            Prompt::LastOfSeveralWords if is_one_word => vec!["--".into(), text + " "],
            // A lone dash asks for stdin.
            Prompt::Last if text == "-" => vec!["--".into(), text + " "],
            Prompt::Last | Prompt::LastOfSeveralWords => vec!["--".into(), text],
        };
    let advice = match line.reader {
        _ if line.prompt == Prompt::Shell => "put it in a script and run that",
        Reader::Terminal => "start without one and paste it",
        _ => "put it in a file and name the file",
    };
    if is_too_long {
        let length = prompt.len();
        return Err(format!(
            "the instruction has {length} bytes, and {engine} takes at most {LONGEST_ARGUMENT} \
             here; {advice}"
        ));
    }
    if request.prompt_off_the_line && line.prompt != Prompt::Shell && !survives_cmd(prompt) {
        return Err(format!(
            "{engine} starts through cmd.exe, which would alter this instruction or run part of \
             it; {advice}"
        ));
    }
    Ok((arguments, Delivery::Arguments))
}

/// Engines look for a command at the very first character.
fn defuse(text: &str, marks: &[char]) -> String {
    if text.starts_with(marks) { format!(" {text}") } else { text.into() }
}

/// Each typed line may be submitted by itself, and a control character is a key.
fn keys(prompt: &str, line: &Line) -> Result<String, String> {
    let lines: Vec<_> = prompt.lines().map(|text| defuse(text, line.command_marks)).collect();
    let text = lines.join("\n");
    match text.chars().find(|&c| c.is_control() && c != '\n' && c != '\t') {
        Some(key) => Err(format!("the instruction holds {key:?}, which cannot be typed as text")),
        None => Ok(text),
    }
}

fn survives_cmd(prompt: &str) -> bool {
    prompt.len() <= LONGEST_THROUGH_A_SHIM
        && prompt.chars().all(|c| c.is_alphanumeric() || " .,:-_/?'".contains(c))
}

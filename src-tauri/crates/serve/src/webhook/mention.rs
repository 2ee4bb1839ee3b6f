//! Finding what a comment asks of the agent.

const NAMES: [&str; 2] = ["muster", "drover-code"];
/// These hold to the end of the sentence, as in "don't edit, commit or push".
const PROHIBITIONS: [&str; 6] = ["don't", "dont", "never", "shouldn't", "mustn't", "avoid"];
/// These hold to the end of the clause.
const NEGATIONS: [&str; 6] = ["not", "no", "without", "can't", "cannot", "won't"];
/// In an order, only these come before "commit" or "push" in its clause.
const LEAD_INS: [&str; 11] =
    ["please", "and", "then", "also", "just", "now", "finally", "can", "could", "would", "you"];
/// And one of these comes next, if anything does.
const SEQUELS: [&str; 15] = [
    "it",
    "this",
    "that",
    "them",
    "these",
    "the",
    "a",
    "your",
    "all",
    "everything",
    "changes",
    "to",
    "please",
    "when",
    "afterwards",
];
/// Later in the sentence, these make it a statement, as in "push to main is broken".
const PREDICATES: [&str; 9] =
    ["is", "are", "was", "were", "isn't", "doesn't", "fail", "fails", "failed"];
/// A sentence that starts with one of these only talks of things.
const INQUIRIES: [&str; 8] = ["why", "how", "what", "which", "does", "is", "explain", "compare"];

/// For each mention, the rest of its line and the lines up to a blank one. Where that is nothing,
/// the whole comment. A mention that is quoted or in code does not count.
pub fn request_in(comment: &str) -> Option<String> {
    let (mut lines, mut is_mentioned) = (Vec::new(), false);
    let (mut fence, mut is_taking) = (None, false);
    for line in comment.lines() {
        let is_prose = fence.is_none() && !line.trim_start().starts_with('>');
        fence = fence_after(fence, line);
        match after_mention(line).filter(|_| is_prose && fence.is_none() && !is_taking) {
            Some(rest) => {
                (is_mentioned, is_taking) = (true, true);
                lines.push(rest.trim_start_matches([':', ',', ' ']));
            }
            None if is_taking => {
                is_taking = fence.is_some() || !line.trim().is_empty();
                lines.push(line);
            }
            None => {}
        }
    }
    let request = lines.join("\n");
    let has_words = request.contains(char::is_alphanumeric);
    is_mentioned.then(|| if has_words { request.trim() } else { comment.trim() }.to_owned())
}

/// The fence of the code block that is open after `line`.
pub fn fence_after<'a>(open: Option<&'a str>, line: &'a str) -> Option<&'a str> {
    let line = line.trim();
    let Some(mark) = line.chars().next().filter(|mark| "`~".contains(*mark)) else { return open };
    let (fence, rest) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    match open {
        None => (fence.len() >= 3 && !rest.contains('`')).then_some(fence),
        Some(open) => (!(fence.starts_with(open) && rest.is_empty())).then_some(open),
    }
}

fn after_mention(line: &str) -> Option<&str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-_/".contains(c);
    let mut is_code = false;
    line.match_indices(['@', '`']).find_map(|(at, sign)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        if sign == "`" {
            is_code ^= !before.ends_with('`');
            return None;
        }
        let rest = after.trim_start_matches(is_in_name);
        let name = &after[..after.len() - rest.len()];
        let is_ours = NAMES.iter().any(|ours| ours.eq_ignore_ascii_case(name));
        (is_ours && !is_code && !before.ends_with(is_in_name)).then_some(rest)
    })
}

/// Whether it says to commit or to push, and nowhere says not to. In doubt it does not.
pub fn asks_for_push(request: &str) -> bool {
    let (mut fence, mut is_asked) = (None, false);
    for line in request.lines() {
        fence = fence_after(fence, line);
        if fence.is_some() || line.trim_start().starts_with('>') {
            continue;
        }
        let prose: String = line.split('`').step_by(2).collect();
        let prose = prose.to_lowercase().replace('’', "'").replace(['*', '_'], "");
        let prose = prose.replace("do not", "don't").replace(" and ", ",").replace(". ", ";");
        for sentence in prose.trim_end_matches('.').split([';', '!', '?']) {
            let (mut is_prohibited, mut is_ordered) = (false, false);
            for clause in sentence.split([',', ':', '(', ')']) {
                let words: Vec<_> = clause.split_whitespace().collect();
                let (mut follows_negation, mut is_led_in) = (false, true);
                for (at, word) in words.iter().enumerate() {
                    is_prohibited |= PROHIBITIONS.contains(word);
                    let is_verb = ["commit", "push"].contains(word);
                    let is_negated = is_prohibited || follows_negation;
                    if is_negated && (word.starts_with("commit") || word.starts_with("push")) {
                        return false;
                    }
                    is_ordered &= !PREDICATES.contains(word);
                    is_ordered |= is_verb
                        && is_led_in
                        && words.get(at + 1).is_none_or(|next| SEQUELS.contains(next));
                    follows_negation |= NEGATIONS.contains(word);
                    is_led_in &= LEAD_INS.contains(word) || !word.contains(char::is_alphanumeric);
                }
            }
            let first = sentence.split_whitespace().next().unwrap_or_default();
            is_asked |= is_ordered && !INQUIRIES.contains(&first);
        }
    }
    is_asked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_runs_from_each_mention_to_a_blank_line() {
        for (comment, request) in [
            ("@muster fix it", "fix it"),
            ("Hi @MUSTER, fix it\r\nand test\r\n\r\nThanks", "fix it\nand test"),
            ("@Drover-Code: one\n\nAside\n\n@muster two", "one\n\ntwo"),
            ("@muster run\n```\na\n\nb\n```\n\nAside", "run\n```\na\n\nb\n```"),
            ("`x` ``y`` @muster 直して", "直して"),
            ("Why is this slow, @muster?", "Why is this slow, @muster?"),
        ] {
            assert_eq!(request_in(comment).as_deref(), Some(request), "{comment}");
        }
    }

    #[test]
    fn talk_about_the_agent_is_no_mention() {
        for comment in [
            "muster, go",
            "ann@muster.example",
            "@muster-bot go",
            "@muster/team go",
            "https://example.com/@muster",
            "> @muster go\n\nDid that work?",
            "Write `@muster go`",
            "````\n```\n@muster go\n````",
        ] {
            assert_eq!(request_in(comment), None, "{comment}");
        }
    }

    #[test]
    fn only_a_plain_wish_allows_a_push() {
        for request in [
            "Fix it and push.",
            "commit this",
            "Could you please push the fix?",
            "- fix it\n- then push to the branch",
            "It does not build. Fix and push it",
            "Don't touch the API. Fix it, and **push**",
        ] {
            assert!(asks_for_push(request), "{request}");
        }
        for request in [
            "fix it",
            "explain this commit",
            "Push notifications are broken",
            "review commit abc",
            "Commit abc broke the build",
            "look at the force push",
            "Push to main is broken",
            "Commit and push are slow",
            "How do fetch and push differ?",
            "explain fetch and push",
            "Commit, but don’t push",
            "commit without pushing",
            "Do not edit, commit or push anything",
            "fix it, but **never** push",
            "you cannot push here",
            "why does `git push` fail?",
            "is list.push slow?",
            "look\n> push it",
        ] {
            assert!(!asks_for_push(request), "{request}");
        }
    }
}

//! The five forms of `next_action`. Each is split as far as it goes; grading judges the parts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<'a> {
    /// What follows `PHASE `.
    Phase(&'a str),
    /// What follows `saipen `.
    Command(&'a str),
    Run(&'a str),
    Resume(&'a str),
    Wait(Wait<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait<'a> {
    /// Everything after `WAIT:`.
    pub body: &'a str,
    /// The part before ` -- `, if there is one.
    pub category: Option<&'a str>,
    pub reason: &'a str,
}

impl<'a> Action<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let after = |prefix: &str| text.strip_prefix(prefix).map(str::trim);
        after("WAIT:")
            .map(|body| Self::Wait(Wait::parse(body)))
            .or_else(|| after("PHASE ").map(Self::Phase))
            .or_else(|| after("saipen ").map(Self::Command))
            .or_else(|| after("RUN:").map(Self::Run))
            .or_else(|| after("RESUME:").map(Self::Resume))
    }
}

impl<'a> Wait<'a> {
    fn parse(body: &'a str) -> Self {
        match body.split_once(" -- ") {
            Some((category, reason)) => {
                Self { body, category: Some(category.trim()), reason: reason.trim() }
            }
            None => Self { body, category: None, reason: body },
        }
    }
}

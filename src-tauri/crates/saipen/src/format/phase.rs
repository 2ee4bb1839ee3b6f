//! The sixteen phases and the moves between them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Init,
    Plan,
    Scout,
    Build,
    Verify,
    Review,
    Ship,
    Done,
    Blocked,
    Validate,
    Hunt,
    Add,
    Markhunt,
    Clean,
    Translate,
    Prepare,
}

use Phase::*;

impl Phase {
    pub const ALL: [Self; 16] = [
        Init, Plan, Scout, Build, Verify, Review, Ship, Done, Blocked, Validate, Hunt, Add,
        Markhunt, Clean, Translate, Prepare,
    ];

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|phase| phase.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Init => "INIT",
            Plan => "PLAN",
            Scout => "SCOUT",
            Build => "BUILD",
            Verify => "VERIFY",
            Review => "REVIEW",
            Ship => "SHIP",
            Done => "DONE",
            Blocked => "BLOCKED",
            Validate => "VALIDATE",
            Hunt => "HUNT",
            Add => "ADD",
            Markhunt => "MARKHUNT",
            Clean => "CLEAN",
            Translate => "TRANSLATE",
            Prepare => "PREPARE",
        }
    }

    /// Whether the phase is a step in working one ticket.
    pub fn has_ticket(self) -> bool {
        matches!(self, Scout | Build | Verify | Review | Ship)
    }

    /// The phases that follow this one in the ordinary course of work.
    pub fn successors(self) -> &'static [Self] {
        match self {
            Init => &[Plan],
            Plan => &[Scout, Build, Done],
            Scout => &[Build],
            Build => &[Verify],
            Verify => &[Review, Scout, Build],
            Review => &[Ship, Build, Scout],
            Ship => &[Done, Build],
            Done => &[Scout, Plan, Hunt],
            Validate | Blocked => &[Scout, Plan, Done],
            Hunt => &[Add, Plan, Scout],
            Add => &[Build, Plan, Scout, Done],
            Markhunt | Clean | Translate | Prepare => &[Done],
        }
    }

    pub fn can_move_to(self, next: Self) -> bool {
        let open_from_anywhere = matches!(
            next,
            Blocked | Plan | Hunt | Validate | Markhunt | Clean | Translate | Prepare
        );
        self == next || open_from_anywhere || self.successors().contains(&next)
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

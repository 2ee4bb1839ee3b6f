//! Every rule, as data. `docs/rules.md` is generated from it.

use super::{Class, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub id: &'static str,
    /// In release 7.225.0. A finding may be milder, by version or by where it stands.
    pub severity: Severity,
    /// The usual class. A finding carries its own.
    pub class: Class,
    pub clause: &'static str,
    pub summary: &'static str,
}

pub fn rule(id: &str) -> Option<&'static Rule> {
    RULES.iter().find(|rule| rule.id == id)
}

impl RuleId {
    pub fn parse(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|candidate| candidate.rule().id == id)
    }

    pub fn rule(self) -> &'static Rule {
        &RULES[self as usize]
    }
}

macro_rules! catalogue {
    ($($name:ident $id:literal $severity:ident $class:ident $clause:literal $summary:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum RuleId {
            $(#[doc = $summary] $name),*
        }

        impl RuleId {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        pub static RULES: &[Rule] = &[$(Rule {
            id: $id,
            severity: Severity::$severity,
            class: Class::$class,
            clause: $clause,
            summary: $summary,
        }),*];
    };
}

catalogue! {
    FileMissing "file.missing" Fail Decision "CORE § 1.2"
        "STATE.md, BOARD.md or LOG.md is absent."
    FileUnreadable "file.unreadable" Fail Decision "CORE § 1.2"
        "A protocol file or folder cannot be opened, or is not a file. Warns for notes and outboxes."
    FileSize "file.size" Fail Decision "CORE § 1.2"
        "A protocol file is over 64 MiB, or has too many lines to parse, so it was not read. Warns for notes and outboxes."
    FileBinary "file.binary" Fail Decision "CORE § 1.2"
        "A protocol file holds binary data. Warns for notes and outboxes."
    FileEncoding "file.encoding" Fail Fixable "CORE § 1.2"
        "A file that tools append to is in an encoding that they misread. Fixable when a byte order mark names the encoding. A warning for an outbox."
    FileFinalNewline "file.final-newline" Fail Fixable "CORE § 1.2"
        "A file that tools append to does not end with a line feed."

    StateFrontmatter "state.frontmatter" Fail Decision "CORE § 1.2"
        "STATE.md is not `key: value` lines between two `---` lines. Fixable when it only repeats a line."
    StateFieldMissing "state.field-missing" Fail Decision "CORE § 1.2"
        "A required field is absent."
    StateFieldUnknown "state.field-unknown" Fail Decision "CORE § 1.2"
        "A field is not one that the protocol defines."
    StateFieldType "state.field-type" Fail Decision "CORE § 1.2"
        "A value has the wrong type, is too small, or is not an allowed word."
    StateUpdated "state.updated" Fail Decision "CORE § 1.2"
        "`updated` is not a UTC time. Fixable when it states another offset."
    StateHomeEscape "state.home-escape" Fail Fixable "CORE § 1.7"
        "A double-quoted `saipen_home` has a backslash that is not doubled."
    StateSchemaVersion "state.schema-version" Warn Decision "CORE § 1.2"
        "`schema_version` is absent or is not 3."
    StateVersionNewer "state.version-newer" Warn Decision "CORE § 1.2"
        "`saipen_version` is above 8, the newest that Muster knows."
    StateStyleMissing "state.style-missing" Fail Decision "CORE § 1.2"
        "Schema 3 has no `style_contract`."
    StateTransition "state.transition" Fail Decision "CORE § 1.6"
        "The phase cannot follow the one in `transition_from`."
    StateInitOrigin "state.init-origin" Warn Fixable "CORE § 1.2"
        "Phase INIT has no `transition_from`."
    StateBlockedReason "state.blocked-reason" Fail Decision "CORE § 1.2"
        "Phase BLOCKED gives no reason in `blocker`."
    StateDoneTask "state.done-task" Fail Decision "CORE § 1.2"
        "Phase DONE still names a task."
    StateTaskless "state.taskless" Warn Decision "CORE § 1.2"
        "A phase that works on a ticket names none."
    StateReadOnly "state.read-only" Fail Decision "CORE § 1.3"
        "Mode `read-only` is in a phase that writes."
    StateRequires "state.requires" Warn Decision "CORE § 1.3"
        "`requires` lists an unknown capability."
    StateAgentPlaceholder "state.agent-placeholder" Fail Decision "CORE § 1.4"
        "`agent` is a placeholder."
    StateAgentModel "state.agent-model" Fail Decision "CORE § 1.4"
        "`agent` holds a model's name where the tool's belongs."
    StateAuthority "state.authority" Fail Decision "MAINTENANCE § 2.4"
        "Protocol 8's four authority fields are incomplete, disagree, or appear outside a goal."

    NextPrefix "next.prefix" Fail Decision "CORE § 1.2"
        "`next_action` is in none of the five forms."
    NextVague "next.vague" Fail Decision "CORE § 1.2"
        "`next_action` uses a vague phrase such as `keep going`."
    NextQuestion "next.question" Fail Decision "CORE § 1.2"
        "`next_action` asks a question outside a WAIT."
    NextWait "next.wait" Fail Decision "CORE § 1.2"
        "A WAIT lacks its category or reason, or runs to a second sentence."
    NextCommand "next.command" Fail Decision "CORE § 1.10"
        "`next_action` runs an unknown `saipen` command."
    NextPhase "next.phase" Fail Decision "CORE § 1.2"
        "A PHASE action is malformed, lacks its ticket, or has one that it should not."
    NextDoneWait "next.done-wait" Warn Decision "CORE § 1.2"
        "Phase DONE waits for something other than a brake."
    NextDoneDeadlock "next.done-deadlock" Fail Decision "MAINTENANCE § 2.1"
        "Phase DONE waits for something other than a brake, with nothing in TODO."

    GoalLegacy "goal.legacy" Warn Fixable "MAINTENANCE § 2.4"
        "The retired `goal_mode: true` is in use."
    GoalBoth "goal.both" Fail Decision "MAINTENANCE § 2.4"
        "`goal_mode` and `execution_intent` are both set. Fixable when they agree."
    GoalCounters "goal.counters" Fail Decision "MAINTENANCE § 2.4"
        "A goal counter is absent during a goal, or present outside one. A stray one is fixable."
    GoalValve "goal.valve" Fail Fixable "MAINTENANCE § 2.4"
        "A goal reached 3 waves or 20 tickets and did not stop to ask."
    GoalBlocked "goal.blocked" Fail Decision "MAINTENANCE § 2.4"
        "A goal is still running in phase BLOCKED."
    GoalReplay "goal.replay" Fail Decision "CORE § 1.5"
        "A goal counter differs from the count of its steps in the log."
    GoalUntraced "goal.untraced" Warn Decision "MAINTENANCE § 2.4"
        "A goal counter is above zero and the log records none of its steps."
    GoalEarlyReauth "goal.early-reauth" Warn History "MAINTENANCE § 2.4"
        "A goal's counters were reset before either reached its limit."

    ConvergeTarget "converge.target" Fail Decision "CORE § 1.2"
        "`converge_target` is absent while converging, or present otherwise. A stray one is fixable."
    ConvergeValveKey "converge.valve-key" Fail Fixable "CORE § 1.2"
        "The safety valve names the wrong command for resuming a converge run."
    ConvergeAdd "converge.add" Fail Decision "CONVERGE"
        "A converge run heads for ADD after a clean hunt."
    ConvergeShipMarker "converge.ship-marker" Fail Decision "CONVERGE"
        "The log does not record the commit at which converging to `ship` began."
    ConvergeShipOrder "converge.ship-order" Fail History "CONVERGE"
        "The wiki or translations were prepared before the code was pushed."
    ConvergeShipCommit "converge.ship-commit" Fail Decision "CONVERGE"
        "The pushed commit is unknown, is the starting commit, or is not HEAD. Warns outside git."

    BoardHeading "board.heading" Fail Fixable "CORE § 1.2"
        "One of the four headings is missing or repeated. Fixable when no ticket has to move."
    BoardShape "board.shape" Fail Decision "CORE § 1.2"
        "A line starts `- [` and is not a ticket. A warning if a tab or a no-break space follows the dash."
    BoardMerged "board.merged" Fail Decision "CORE § 1.2"
        "Two tickets share one line."
    BoardSection "board.section" Fail Decision "CORE § 1.2"
        "A ticket stands outside the four sections."
    BoardDuplicate "board.duplicate" Fail Decision "CORE § 1.2"
        "Two tickets have the same id."
    BoardStrayText "board.stray-text" Fail Decision "CORE § 1.2"
        "Protocol 8 only: a section holds text that is not a ticket."
    BoardField "board.field" Fail Decision "CORE § 1.2"
        "A ticket's field is malformed, unknown, repeated or in the wrong section."
    BoardCheckbox "board.checkbox" Fail Fixable "CORE § 1.2"
        "A ticket's checkbox does not match its section."
    BoardBlocker "board.blocker" Fail Decision "CORE § 1.2"
        "A BLOCKED ticket has no `blocker`, or another ticket has one."
    BoardDoneVerify "board.done-verify" Fail History "CORE § 1.2"
        "A DONE ticket does not say how it was verified."
    BoardVerifyPlaceholder "board.verify-placeholder" Fail Decision "CORE § 1.2"
        "An open ticket's `verify` is empty or a placeholder."
    BoardClaimTime "board.claim-time" Fail Decision "CORE § 1.4"
        "`claim_time` is not a UTC time. Fixable when it states another offset."
    BoardHalfClaim "board.half-claim" Warn Decision "CORE § 1.4"
        "A ticket has only one of `owner` and `claim_time`."
    BoardDoingClaim "board.doing-claim" Fail Decision "CORE § 1.4"
        "The claim on a DOING ticket is incomplete or has an impossible time."
    BoardDoingMany "board.doing-many" Fail Decision "CORE § 1.11"
        "DOING holds more than one ticket."
    BoardReviewPasses "board.review-passes" Fail Decision "phases/review"
        "`review_passes` is not a number, or is above 2."
    BoardVerifyAttempts "board.verify-attempts" Fail Decision "phases/verify"
        "`verify_attempts` is not a number, or reached 2 on a ticket that is not blocked."
    BoardNeedsDangling "board.needs-dangling" Fail Decision "CORE § 1.2"
        "A ticket needs one that is not on the board."
    BoardNeedsCycle "board.needs-cycle" Fail Decision "CORE § 1.2"
        "Tickets need each other in a circle."
    BoardNeedsUnmet "board.needs-unmet" Fail Decision "CORE § 1.11"
        "A DOING ticket needs one that is not DONE."
    BoardMarkhunt "board.markhunt" Fail Decision "phases/markhunt"
        "A `[MARKHUNT]` ticket cites no evidence in its `blocker`."
    BoardSize "board.size" Warn Decision "CORE § 1.2"
        "BOARD.md is over 16 KiB."

    CrossPickInvalid "cross.pick-invalid" Fail Decision "CORE § 1.11"
        "`next_action` names a ticket that is absent, finished, blocked or waiting for another."
    CrossPickForeign "cross.pick-foreign" Fail Decision "CORE § 1.4"
        "`next_action` names a ticket that another agent owns."
    CrossPickTop "cross.pick-top" Fail Fixable "CORE § 1.11"
        "`next_action` passes over the ticket that comes first."
    CrossBlockedWorkable "cross.blocked-workable" Fail Decision "CORE § 1.11"
        "The project is BLOCKED though a ticket could be worked on."
    CrossTaskDoing "cross.task-doing" Fail Decision "CORE § 1.5"
        "`task` is not the ticket in DOING."
    CrossTaskNext "cross.task-next" Fail Decision "CORE § 1.2"
        "`task` and `next_action` name different tickets."
    CrossTaskBehind "cross.task-behind" Fail Fixable "CORE § 1.5"
        "`task` is empty though this agent has a ticket in DOING."
    CrossLastEvent "cross.last-event" Fail Decision "CORE § 1.2"
        "`last_event` is absent or is not the log's highest id."
    CrossClosure "cross.closure" Fail History "phases/verify"
        "The log holds no passing verification of a DONE ticket."

    LogSkeleton "log.skeleton" Fail History "CORE § 1.2"
        "A line is not an event."
    LogReplacement "log.replacement" Fail History "CORE § 1.2"
        "A line holds U+FFFD, left by a wrong decoding."
    LogDateMissing "log.date-missing" Fail History "CORE § 1.2"
        "An event has no date. Warns once sealed."
    LogDateInvalid "log.date-invalid" Fail History "CORE § 1.2"
        "An event's date or time does not exist."
    LogDateNone "log.date-none" Fail History "CORE § 1.2"
        "No event in the whole history is dated."
    LogDateFuture "log.date-future" Fail History "CORE § 1.2"
        "An event is dated over five minutes from now."
    LogDateBackward "log.date-backward" Warn History "CORE § 1.2"
        "An event is dated over five minutes before the previous one, and no note owns up to it."
    LogId "log.id" Fail History "CORE § 1.2"
        "An event id repeats or goes down."
    LogParent "log.parent" Fail History "CORE § 1.2"
        "An event's parent does not come before it."
    LogFutureTense "log.future-tense" Fail History "CORE § 1.2"
        "An event opens with a plan and not with what happened. Warns once sealed."
    LogKind "log.kind" Warn History "CORE § 1.2"
        "An event's kind is not RUN, DEC or H."
    LogTicketRef "log.ticket-ref" Warn History "CORE § 1.2"
        "An event's ticket is neither `T-` and digits nor `T-none`."
    LogMarkhunt "log.markhunt" Fail History "phases/markhunt"
        "A MARKHUNT result has findings and no `tickets=` list."
    LogPrepare "log.prepare" Fail History "phases/prepare"
        "A PREPARE result names no producer."
    LogProvenance "log.provenance" Fail History "OPS"
        "A change of state was logged by hand after the engine took over."
    LogFinishGate "log.finish-gate" Fail History "CORE § 1.6"
        "A ticket was finished from a phase other than SHIP."
    LogNoValidation "log.no-validation" Warn History "CORE § 1.2"
        "LOG.md records no run of the protocol's validator."
    LogSize "log.size" Warn Fixable "CORE § 1.2"
        "LOG.md is over 300 lines or 64 KiB. Fixable when it is plain UTF-8, below protocol 8."

    GitHuntMark "git.hunt-mark" Fail History "phases/hunt"
        "A clean hunt cites a commit that is unknown or was never pushed. Warns once sealed."
    GitPushClaim "git.push-claim" Fail Decision "CORE § 1.11"
        "`next_action` speaks of pushing while commits are unpushed. Warns without an upstream."
    GitIdentity "git.identity" Fail Fixable "OPS"
        "IDENTITY.md is not tracked by git."
    GitGitlink "git.gitlink" Fail Decision "CORE § 1.7"
        "Git holds a folder under `.saipen/` as a submodule."

    ExtraIdentity "extra.identity" Fail Decision "OPS"
        "IDENTITY.md is malformed."
    ExtraKnowledge "extra.knowledge" Fail Decision "CORE § 1.2"
        "A KNOWLEDGE file holds log lines."
    ExtraDigest "extra.digest" Fail Decision "CORE § 1.10"
        "The digest is not the three lines `done:`, `remaining:` and `awaiting:`."
    ExtraMarkhunt "extra.markhunt" Fail Decision "phases/markhunt"
        "The MARKHUNT progress file is incomplete or contradicts itself."
    ExtraUserperson "extra.userperson" Fail Decision "CORE § 1.10"
        "USERPERSON.md is not its title followed by distinct bullets."
    ExtraHomeCopy "extra.home-copy" Fail Decision "CORE § 1.7"
        "`.saipen/` holds a copy of part of the protocol's install."

    SubState "sub.state" Fail Decision "subs PROTOCOL § 8"
        "A sub-agent's STATE.md breaks the rules for fields or phase changes."
    SubNext "sub.next" Fail Decision "subs PROTOCOL § 8"
        "A sub-agent's `next_action` is malformed."
    SubMode "sub.mode" Fail Decision "subs PROTOCOL § 1"
        "A sub-agent is not read-only, or is in a phase that writes."
    SubPlaceholder "sub.placeholder" Fail Decision "subs PROTOCOL § 6"
        "A sub-agent still has the template's name or date."
    SubSchemaVersion "sub.schema-version" Warn Decision "CORE § 1.2"
        "A sub-agent's `schema_version` is below 3."
    SubManifest "sub.manifest" Fail Decision "subs PROTOCOL § 5"
        "The list of sub-agents is malformed."
    SubBoard "sub.board" Fail Decision "subs PROTOCOL § 3"
        "A sub-agent's BOARD.md has a wrong heading, ticket, id or checkbox."
    SubLifecycle "sub.lifecycle" Fail Decision "subs PROTOCOL § 1"
        "A sub-agent's phase, task and board disagree."
    SubBoundary "sub.boundary" Fail Decision "subs PROTOCOL § 1"
        "A sub-agent's state or outbox names one of the project's core files."
    SubNeverRan "sub.never-ran" Warn Decision "subs PROTOCOL § 5"
        "A sub-agent has open tickets, none finished and no package."
    SubRoleMissing "sub.role-missing" Warn Decision "subs PROTOCOL § 6"
        "A sub-agent does not record its `role_revision`."

    OutboxMalformed "outbox.malformed" Warn Decision "subs PROTOCOL § 2"
        "An outbox breaks the package format."
    OutboxUncollected "outbox.uncollected" Warn Decision "subs PROTOCOL § 4"
        "A package is ready and has not been collected."
    OutboxStale "outbox.stale" Warn Decision "subs PROTOCOL § 6"
        "A ready package was made from a commit other than HEAD."
}

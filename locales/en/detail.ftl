## The tabs of a project.

project-tabs = Parts of the project
tab-overview = Overview
tab-board = Board
tab-findings = Findings
tab-timeline = Timeline

## Overview.

banner-next = Next
banner-blocker = Blocker
outside-changes = Changed outside Muster: { $files }
banner-journal = Unfinished
journal-text = A write was begun and never settled ({ $status }). Its record is { $file }.
journal-unreadable = status unknown
section-state = State
section-tickets = Tickets
section-activity = Recent activity
section-sub-agents = Sub-agents
fact-task = Task
fact-note = Note
fact-agent = Agent
fact-mode = Mode
fact-updated = Updated
fact-protocol = Protocol
fact-home = Home
fact-files = Files
show-all = Show all
board-counts = { $doing } doing, { $todo } to do, { $blocked } blocked, { $done } done
outbox = Outbox
outbox-count = { $count } { $status }
outbox-ready = ready
outbox-blocked = blocked
outbox-draft = draft
outbox-stale = stale
outbox-reviewed = reviewed
outbox-no-status = no status
critical = critical

## Board.

board-column = Column
column-todo = To do
column-doing = Doing
column-blocked = Blocked
column-done = Done
no-tickets = No tickets
priority = P{ $level }
pick = Next
pick-meaning = An agent would take this ticket next
malformed = Malformed
defect-shape = The line does not have a ticket's form, so SAIPEN's own tools skip it.
defect-merged = The line holds the start of a second ticket.
defect-section = The ticket stands outside the four sections, so SAIPEN's own tools skip it.
defect-duplicate = An earlier ticket has this id, so SAIPEN's own tools skip this one.
ticket-needs = needs
need =
    { $status ->
        [done] { $id } is done
        [doing] { $id } is being worked on
        [blocked] { $id } is blocked
        [missing] { $id } is not on the board
       *[todo] { $id } is still to do
    }
ticket-history = History
show-line = Show in BOARD.md

## Findings.

graded =
    Verdict { $verdict ->
        [fail] FAIL
        [warn] WARN
       *[ok] OK
    } by { $baseline }
no-findings = No findings
fixable-count = { $count } fixable
severity-fail = FAIL
severity-warn = WARN
class-fixable = fixable
class-fixable-meaning = Exactly one repair is right.
class-decision = decision
class-decision-meaning = A person must choose the repair.
class-history = history
class-history-meaning = In the append-only log, or about closed work. Nobody can act on these.
graded-history = Only history fails. It cannot be mended, and does not stop your work.
times = ×{ $count }
rule-summary = { $summary } ({ $clause })

## Timeline.

timeline-ticket = Ticket
timeline-text = Filter by text
choose-ticket = Choose a ticket
all-tickets = All tickets
only-ticket = Show only { $ticket }
by-agent = by { $agent }
no-log-lines = No log lines
line-count =
    { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
newer-lines = Show { $count } newer

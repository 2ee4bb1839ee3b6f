## The list of projects.

filter = Filter
filter-projects = Name or path
filter-all = All
filter-live = Live
filter-stuck = Stuck
filter-done = Done
only-phase = Only { $phase }
clear-filters = Clear filters
sort = Sort
sort-smart = Smart
sort-recent = Recent
sort-oldest = Oldest
sort-name-asc = A to Z
sort-name-desc = Z to A
list-options = List options
hidden-projects = Hidden projects ({ $count })
option-show-hidden = Show hidden projects
showing-hidden = Hidden projects only
all-hidden = Every project is hidden
no-project-matches = No project matches
choose-project = Choose a project
resize-list = Width of the project list
no-phase = No phase
no-task = None
no-next-action = No next action
pinned = Pinned
dirty = Uncommitted changes
branch-dirty = { $branch }, with uncommitted changes
stale = Stale
stale-protocol = The sub-agent protocol differs from the one in saipen_home: { $files }
sub-agent-count =
    { $count ->
        [one] 1 sub-agent
       *[other] { $count } sub-agents
    }
verdict-ok = OK
# Nothing can be acted on; only history is left.
verdict-history = Clear
verdict-fails =
    { $count ->
        [one] 1 fail
       *[other] { $count } fails
    }
verdict-warns =
    { $count ->
        [one] 1 warn
       *[other] { $count } warns
    }
history-count = { $count } in history
peek-more =
    { $count ->
        [0] Graded by { $baseline }
       *[other] And { $count } more. Graded by { $baseline }
    }

## What can be done to a project.

pin = Pin
unpin = Unpin
hide = Hide
restore = Restore
open-folder = Open folder
copy-path = Copy path
view-file = View { $file }
show-phase = List projects in { $phase }
more-actions = More actions

## Needs you.

needs-count =
    { $count ->
        [one] 1 item
       *[other] { $count } items, oldest first
    }
needs-nothing = Nothing needs you
needs-nothing-text = A waiting or blocked project, an agent's question, a run that has ended, a ready outbox or an unfinished write would show here.
needs-wait = Waiting
needs-blocked = Blocked
needs-ticket = Ticket waits
needs-outbox = Outbox ready
needs-journal = Unfinished write
needs-settled = Settled
no-reason = No reason is given.
go-wait = See question
go-blocked = See blocker
go-ticket = See ticket
go-outbox = See package
go-journal = See details

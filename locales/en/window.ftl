## The rail, the status line and words used everywhere.

views = Views
view-needs-you = Needs you
view-projects = Projects
view-settings = Settings
add = Add
close = Close
copy = Copy
dismiss = Dismiss
loading = Loading…
try-again = Try again
nothing-found = Nothing found
load-failed = This could not be loaded
panel-failed = This part of the window hit a bug
start-failed = Muster could not start
notice-error = That did not work.
notice-settings = A problem with the settings.
notice-index = The project index was damaged, and a scan rebuilds it. The damaged file is kept as:
notice-no-tray = No tray icon.
notice-open-failed = Could not open.

age-now = just now
age-under-a-minute = <1m
age-minutes = { $count }m
age-hours = { $count }h
age-days = { $count }d
age-ahead = clock ahead

## Scanning.

rescan = Rescan
project-count =
    { $count ->
        [0] No projects
        [one] 1 project
       *[other] { $count } projects
    }
scan-progress =
    Scanning: { $found } found in { $folders ->
        [one] 1 folder
       *[other] { $folders } folders
    }
scan-error-count =
    { $count ->
        [one] 1 scan error
       *[other] { $count } scan errors
    }
worktree-count =
    { $count ->
        [one] 1 worktree
       *[other] { $count } worktrees
    }
polled-count = Polling { $count }
scan-report = Scan report
scan-errors = Scan errors
scan-finished = Last scan { $time }
no-scan-errors = Every folder could be read.
polling = Polling
polling-text =
    { $count ->
        [one] One project cannot be watched, so it is
       *[other] { $count } projects cannot be watched, so they are
    } checked on a timer. Changes show a little later.
worktrees = Linked worktrees
worktrees-text = These git worktrees have no workspace of their own, so they are not listed as projects.

## First run.

first-run-looking = Looking for projects…
first-run-title = No projects found
first-run-text = Muster lists every folder that holds .saipen/STATE.md. Add the folder where you keep your projects, or look around a small demo fleet.
add-folder = Add folder
open-demo = Open demo

## Search, the palette and the list of keys.

search = Search
search-hint = Search every project
search-scope = Finds project names, tickets and their fields, log lines and outboxes
search-keys = Up and Down walk the hits. Enter opens one.
search-status =
    { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    } in { $projects ->
        [one] 1 project
       *[other] { $projects } projects
    }{ $more ->
        [0] {""}
       *[other] , and { $more } more not shown
    }
first-hits = first { $count } hits
hit-ticket = Ticket
hit-log = Log
palette = Go to
palette-hint = Type a project or an action
palette-keys = Up and Down choose. Enter runs.
go-to = Go to { $place }
filter-by = Filter: { $filter }
sort-by = Sort: { $order }
toggle-compact = Toggle compact rows
toggle-hidden = Toggle hidden projects
toggle-toolbar = Fold the toolbar
zoom-in = Zoom in
zoom-out = Zoom out
zoom-reset = Reset zoom
help = Keyboard shortcuts
help-short = Keys
help-anywhere = Anywhere
help-lists = In a list
keys-move = Up, Down
help-move = Move by one
keys-page = PgUp, PgDn
help-page = Move by five
keys-jump = Home, End
help-jump = Move to an end
keys-open = Enter
help-open = Open; on a project, its folder
keys-fold = Left, Right
help-fold = Fold sub-agents or findings
keys-menu = Shift+F10
help-menu = The project's menu
keys-next-hit = F3, Shift+F3
help-next-hit = Next or previous search hit
keys-close = Esc
help-close = Close a dialog or a menu

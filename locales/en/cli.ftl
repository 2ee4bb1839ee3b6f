doctor-no-roots = No folder is scanned, because scan_roots is empty.
doctor-cannot-open = { $path } cannot be opened: { $detail }
doctor-cannot-write = { $path } cannot be written to: { $detail }
doctor-not-canonical = { $path } is not the folder's real path; store it as { $detail }
doctor-tray-works = This desktop has a tray.
doctor-hotkeys-work = This desktop delivers global hotkeys.

cli-kept-none = No work is kept for this folder. --all lists every project's.
cli-kept-counts = files: { $files }, commits: { $commits }, other: { $others }
cli-kept-working = working
cli-kept-interrupted = interrupted
cli-kept-stopped = stopped
cli-kept-failed = failed
cli-kept-conflict = conflict
cli-kept-left-over = merged
cli-kept-added = new file { $what }
cli-kept-changed = change to { $what }
cli-kept-deleted = deletion of { $what }
cli-kept-conflicting = { $what } (conflicts)
cli-kept-commit = commit { $what }
cli-kept-other = { $what }, which a merge leaves out
cli-kept-problem = perhaps more, because { $what }
cli-kept-folder = in { $what }
cli-kept-no-lines = No lines to show.
cli-kept-merged =
    { $count ->
        [one] Merged 1 file, as an uncommitted change.
       *[other] Merged { $count } files, as uncommitted changes.
    }
cli-kept-conflicts = nothing was merged, because of conflicts in { $files }
cli-kept-still = Still kept:
cli-kept-would-lose = Removing { $id } loses for good:
cli-kept-ask = Remove it? [y/N]
cli-kept-not-removed = nothing was removed; --yes removes it without asking
cli-kept-removed = Removed { $id }.

cli-column-project = PROJECT
cli-column-phase = PHASE
cli-column-task = TASK
cli-column-branch = BRANCH
cli-column-verdict = VERDICT
cli-column-path = PATH
cli-no-projects = No project found. Name a folder to look in: muster list FOLDER
cli-no-matches = Nothing matches.
cli-nothing-waits = Nothing needs you.

cli-fails =
    { $count ->
        [one] { $count } failure
       *[other] { $count } failures
    }
cli-warns =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
cli-history = { $count } in history
cli-baseline = by the rules of SAIPEN { $release }
cli-class-fixable = one repair is right
cli-class-decision = needs a decision
cli-class-history = history, nothing to do
cli-more-findings = and { $count } more, which --json lists

cli-kind-wait = waits
cli-kind-blocked = blocked
cli-kind-ticket = ticket
cli-kind-outbox = outbox
cli-kind-journal = unfinished write
cli-kind-permission = asks
cli-kind-run = run of
cli-minutes = { $count }m
cli-hours = { $count }h
cli-days = { $count }d
cli-clock-ahead = clock ahead

cli-no-display = Muster is not running, and there is no display to start it on.
cli-no-desktop-program = muster-desktop is neither beside muster nor on PATH.
cli-cannot-start = muster-desktop did not start ({ $cause }). Run it in a terminal to see why.

cli-hooks-installed = Muster's hooks are now in { $path }. They apply from Claude Code's next session.
cli-hooks-already-installed = Muster's hooks are already in { $path }.
cli-hooks-removed = Muster's hooks were taken out of { $path }.
cli-hooks-not-installed = { $path } has none of Muster's hooks. `muster hook status` shows where they are.
cli-hook-override-created =
    { $dry ->
        [true] Would create { $path }
       *[false] Override created at { $path }
    }
cli-hook-override-removed =
    { $dry ->
        [true] Would delete { $path }
       *[false] Override removed: { $path }
    }
cli-hook-no-override = There is no override at { $path }, so the default is in use.
hook-note-disabled = { $path } sets disableAllHooks, so no hook will run.
hook-note-lenient = { $path } has comments or trailing commas. They are kept, but Claude Code may ignore such a file.
hook-note-linked = { $path } leads to { $target }, which is the file that changes.
cli-dry-run = Nothing was written, because of --dry-run.

cli-engine-approved = Muster may now run the SAIPEN engine in { $home }, for any project that names it.
cli-engine-revoked = Muster will no longer run the SAIPEN engine in { $home }.
cli-engine-unchanged = The approval of { $home } was not changed, because of --dry-run.

cli-fix-questions = `muster fix --rule RULE` asks about: { $rules }

cli-installed = installed
cli-broken = broken
cli-missing = missing
cli-no-runs = No run yet. Start one: muster run ENGINE
cli-run-started = Run { $id }: { $engine }, access { $access }
cli-worker-would-listen = It would listen on { $address }.
cli-worker-in-clear = { $address } is plain HTTP, so the token and the code travel in clear. Put TLS or a tunnel in front of it.
cli-worker-token-prompt = The worker's token (blank for none):
cli-workers-none = No worker is known. Add one with `muster workers add URL`.
cli-returned-would-apply = { $count ->
    [one] One file would be changed.
   *[other] { $count } files would be changed.
}
cli-returned-skipped = Not applied: { $files }
cli-returned-discarded = The run's changes are discarded.
cli-returned-ready = ready
cli-run-untouched = The run was left as it is, because of --dry-run.
cli-stopped-by-signal = It was stopped from its terminal.
cli-asks = The agent asks for permission: { $title }
cli-answer-here = Type a number, or answer in the window.
cli-answer-elsewhere = Answer in the window, or with: muster runs answer { $id } allow|reject
cli-asks-nothing = This run is not asking anything.
cli-no-such-answer = The answers are allow, reject, or one of: { $offered }
cli-usage = Tokens: { $input } in, { $output } out. Cost: { $cost }.
cli-unknown = unknown
cli-needs-trust = The engine works only in folders that you trust. If you trust this one's settings, run it again with --trust.
cli-autopilot-on = Autopilot is on. It starts the agent when a place is free.
cli-paused = The engine is at a usage limit. Autopilot resumes at { $until }.

cli-mcp-registered = registered
cli-mcp-outdated = outdated
cli-mcp-disabled = switched off
cli-mcp-absent = not registered
cli-mcp-not-found = not found
cli-mcp-unusable = cannot be changed
cli-mcp-added = { $name }: registered in { $path }
cli-mcp-removed = { $name }: removed from { $path }
cli-mcp-was-there = { $name }: already registered
cli-mcp-was-not-there = { $name }: was not registered
cli-mcp-no-tools = No AI tool was found. Name one with --tool; muster mcp status lists them.
cli-mcp-no-servers = No MCP server is configured. Add one to mcpServers in ~/.claude/settings.json, or to the project's .mcp.json.
cli-mcp-connected =
    { $count ->
        [one] 1 tool
       *[other] { $count } tools
    }
cli-mcp-failed = failed
cli-mcp-denied = not started: the permission rules deny its tools

cli-no-instances = No instance is recorded.
cli-instance-in-use = in use
cli-instance-kept = kept
cli-instance-left-behind = left behind
cli-instance-deleted = { $name } is deleted.
cli-instance-forgotten = { $name } is no longer recorded. If it exists, it still runs.
cli-instance-untouched = { $name } was left as it is, because of --dry-run.

cli-agent-commands-there = The starter commands are already there.
cli-agent-no-commands = There is no custom command. Make some: muster agent commands init
cli-agent-key-prompt = Key (not shown):
cli-agent-key-saved = The key is in the system's keychain.
cli-agent-key-forgotten = The key is no longer in the system's keychain.
cli-agent-no-approvals = Nothing is allowed for always in this folder.
cli-agent-untrusted = This folder is not trusted.

cli-autostart-on = Muster starts when you log in.
cli-autostart-off = Muster does not start when you log in.
cli-import-changed = Changed: { $names }
cli-import-would-change = Would change: { $names }
cli-import-nothing = No setting changes.
cli-import-unused = Not needed in Muster: { $names }
cli-import-backup = The earlier settings are kept in { $names }

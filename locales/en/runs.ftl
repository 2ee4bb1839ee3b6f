## The Runs view.

view-runs = Runs
notice-runs = A problem with the run history.
runs-live =
    { $count ->
        [0] No agent is running
        [one] 1 agent is running
       *[other] { $count } agents are running
    }
runs-search = Search transcripts
runs-none = No runs yet
runs-first = Set an agent to work
runs-first-text = Launch one from a project's row, or start autopilot for the fleet. Its output shows here.
stop-all = Stop all
stop-all-agents = Stop all agents
stop-all-text =
    { $count ->
        [one] This run ends now, with every process that it started. What it has written stays.
       *[other] These { $count } runs end now, with every process that they started. What they have written stays.
    }
stop-all-pilots = Autopilot is turned off for { $projects }.
quit-text = Closing the window quits Muster.
tray-quit =
    { $count ->
        [0] Quit
        [one] Quit and stop one agent
       *[other] Quit and stop { $count } agents
    }

## One run.

run-selected = The selected run
run-running = Running
run-asks = Asks
run-done = Done
run-denied = Denied
run-denied-text = Give it more access, or use ACP to be asked.
run-failed = Failed
run-killed = Stopped
run-interrupted = Interrupted
run-interrupted-text = Muster ended before the run did.
run-limited = It met a usage limit.
run-limited-until = It met a usage limit, which resets { $time }.
run-resumed = Resumed: see what came before
run-elapsed = Elapsed time
run-cpu = CPU { $percent }%
run-processes =
    { $count ->
        [one] Of 1 process
       *[other] Of { $count } processes
    }
run-tokens = { $input } in, { $output } out
run-tokens-hint = Tokens
cost = ${ $sum }
cost-tiny = <$0.01
cost-unknown = cost unknown
bytes-plain = { $count } B
bytes-kib = { $size } KiB
bytes-mib = { $size } MiB
bytes-gib = { $size } GiB

run-stop = Stop
run-stopping = Stopping…
run-resume = Resume
run-follow-up = A follow-up, if you have one
run-again = Run again
run-again-inexact = That run's instruction was masked or cut in its transcript. Check it, and then launch.
run-review = Review changes
run-export = Export the transcript
run-exported = Exported to { $path }
run-as-text = Show as text
run-find = Find in the transcript
find-next = Next match
find-wrapped = Back at the first
run-message = A message, sent when this turn ends
run-send = Send
run-trust = Trust this folder and run again
run-trust-text = { $engine } works only in a folder that you trust. It then loads the folder's own settings, which can run commands. Settings can take the trust back.

## Requests for permission, and runs in Needs you.

needs-permission = Asks permission
needs-run = Run ended
go-permission = See request
go-run = See run
answer-allow-once = Allows this once
answer-allow-always = Allows this from now on
answer-reject-once = Refuses this once
answer-reject-always = Refuses this from now on

## The console and the terminal.

console = Transcript
console-follow = Follow
console-end = Go to the end
console-unfold = Show more ({ $size })
console-all-lines = Show all { $count } lines
console-fold = Fold
console-rest = The last { $size } is in the export.
console-cut = { $size } was dropped here, to keep within the transcript limit
console-stderr = Standard error
console-thought = Thought
console-user = You
console-info = Note
console-warning = Warning
console-error = Error
tool-ok = OK
tool-unknown = No result
tool-result = Result
tool-input = Input
tool-output = Output
terminal = Terminal
terminal-keys = Shift+Esc leaves. Ctrl+Shift+C copies, Ctrl+Shift+V pastes.
terminal-ended = This run has ended, and takes no input.
terminal-skipped = Some output was not replayed. Show as text has all that was kept.
help-terminal = In a terminal
help-terminal-leave = Leave it
help-terminal-copy = Copy
help-terminal-paste = Paste

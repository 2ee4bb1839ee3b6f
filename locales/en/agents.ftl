## Launching an agent.

tab-agent = Agent
agent-form = New run
agent-live = Live run
agent-latest = Latest run
agent-history = History

launch-with = Launch { $engine } ({ $access })
launch-brief = { $engine }, { $access }
launch-set-up = Launch…
launch-ticket = Hand to { $engine } ({ $access })
launch-ticket-set-up = Hand to an agent…
launch-shell = Run the command
launch-keys = Ctrl+Enter in the text box
launch-engine = Engine
launch-mode = Mode
launch-access = Access
launch-instruction = Instruction
launch-usual = Leave blank to continue the project
launch-command = Command
launch-command-hint = A shell command, run in the project's folder
launch-preview = Left blank, it continues the project. See what is sent
launch-handed = The agent is handed { $ticket }.
launch-busy = An agent is at work here. Stop it, or wait for it, to launch another.
launch-braked = The project waits for you, so an agent would stop here:
stop-engine = Stop { $engine } ({ $access })

engine-shell = Shell command (generic-cli)
engine-shell-text = Not an agent: your shell runs the text below, with all of your rights.
engine-absent = { $engine } (not installed)
engine-missing = { $engine } was not found.
engine-install = To install it: { $hint }
engine-none = No agent was found on this machine.

mode-headless = Headless
mode-headless-text = Works alone, and takes no input.
mode-terminal = Terminal
mode-terminal-text = The engine's own screen, which you type into.
mode-acp = ACP
mode-acp-text = Its requests for permission come to Needs you.
mode-lacking = { $engine } has no { $mode } mode. Choose another mode or engine.

access-read = Read
access-read-phrase = read access
access-read-text = Changes nothing unasked.
access-edit = Edit
access-edit-phrase = edit access
access-edit-text = Edits the project's files unasked.
access-all = All
access-all-phrase = all access
access-all-text = Runs any command unasked.
access-unattended = Anything more is refused, which can include running tests.
access-lacking = { $levels }: { $engine } cannot be held to that in this mode.
access-refused = { $engine } cannot be held to { $access } in this mode, and is never given more than you chose. Choose another level, mode or engine.

## Autopilot.

autopilot = Autopilot
autopilot-text = Starts the agent again while there is workable work. It stops at a WAIT, a block, a new failure, two runs without progress, or a cap.
autopilot-cannot = Autopilot follows the board, so it takes no single ticket and no workers, here or remote, and it cannot use a terminal, where a run never ends by itself.
autopilot-on = Start autopilot
autopilot-off = Turn off
autopilot-all-off = Turn all off
autopilot-dismiss-all = Dismiss halted
autopilot-none = Autopilot is off
autopilot-fleet = Autopilot…
autopilot-fleet-title = Autopilot for the fleet
autopilot-caps = Caps
autopilot-workable = Projects with workable tickets
autopilot-no-work = No other project has a workable ticket and nothing in its way.
autopilot-start =
    { $count ->
        [one] Start on 1 project
       *[other] Start on { $count } projects
    }
cap-runs = Runs per project
cap-minutes = Minutes per project
cap-cost = Dollars per project
cap-none = no cap
cap-parallel = Agents at once
pilot-bad-cap = One of the caps is not a number in its range. Mend it, and start again.
pilot-queued = Queued
pilot-queued-text = Waits for a free place, or for the run in its project to end.
pilot-paused = Paused
pilot-paused-until = At a usage limit until { $time }.
pilot-halted = Halted
pilot-finishing = Turned off. Its run goes on to the end.
pilot-use = { $runs }/{ $maxRuns } runs · { $minutes }/{ $maxMinutes } min · { $cost }
pilot-cost = { $spent }, cap { $cap }

## Settings.

settings-agents = Agents
engines-text = Found on your login shell's PATH. Open one to give it a path, arguments or variables.
engines-look = Look again
engines-looking = Looking…
engine-found = Installed
engine-not-found = Not found
override-set = Override
override-path = Path of the program, if it is not on PATH
override-arguments = Extra arguments, one to a line
override-variables = Variables, one NAME=value to a line
override-bad-variable = Variable { $line } is not in the form NAME=value.
override-save = Save
override-saved = Saved
option-fallback = Engine to use at a usage limit
option-fallback-none = None: wait for the reset
option-notifications = Notify me when a run asks or ends
option-transcript = MiB kept of one transcript, from its start and its end
option-runs-kept = Runs kept for each project
option-console = Lines that a console holds at once
settings-trusted = Trusted folders
trusted-text = An engine may load these folders' own settings, which can run commands.
approved-text = Muster may run the SAIPEN engine in these folders.
trusted-none = None. A run that needs a trusted folder offers to add it.
number-between = Enter a number from { $min } to { $max }.

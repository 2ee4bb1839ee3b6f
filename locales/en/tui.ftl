# The built-in agent's terminal UI.

tui-greeting = Muster's agent, working in { $folder }
tui-invite = Describe a task, or type / for commands
tui-invite-busy = A message sent now waits for this turn to end
tui-cleared = A new session has begun.
tui-worker = Worker { $number }
tui-stopped = Stopped.
tui-compacted = The conversation was compacted to about { $tokens } tokens.
tui-queued = Next: { $text }
tui-pasted = [paste { $number }, { $size }]
tui-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
tui-more-lines =
    { $count ->
        [one] … { $count } more line
       *[other] … { $count } more lines
    }
tui-earlier-hidden =
    { $count ->
        [one] { $count } earlier entry is not shown.
       *[other] { $count } earlier entries are not shown.
    }

tui-working = Working
tui-compacting = Compacting
tui-stopping = Stopping
tui-how-to-stop = Esc stops
tui-waiting =
    { $seconds ->
        [0] Trying again ({ $attempt } of { $most })
       *[other] Trying again in { $seconds } s ({ $attempt } of { $most })
    }

tui-status-context = context { $used }/{ $limit }
tui-status-spent = { $input } in, { $output } out
tui-status-help = /help
tui-scrolled = more below: Ctrl+End

tui-ask-title =
    { $count ->
        [one] Allow this?
       *[other] Allow these { $count } calls?
    }
tui-ask-once = Yes, once
tui-ask-always = Always: { $what }
tui-ask-deny = No
tui-ask-position = Rows { $first } to { $last } of { $all }. Arrows and page keys scroll.

tui-keys = Keys
tui-key-send = Enter
tui-does-send = Send, or queue while the agent works
tui-key-new-line = Alt+Enter, Ctrl+J
tui-does-new-line = Add a line
tui-key-earlier = Up, Down
tui-does-earlier = Bring back an earlier message
tui-key-complete = /
tui-does-complete = Choose a command with the arrows and Tab
tui-key-scroll = Page keys, wheel
tui-does-scroll = Scroll. Hold Shift to select text
tui-key-details = Ctrl+O
tui-does-details = Show or hide all thinking and tool output
tui-key-stop = Esc
tui-does-stop = Stop the turn
tui-key-exit = Ctrl+C
tui-does-exit = Exit

tui-commands = Commands
tui-command-help = Show keys and commands
tui-command-clear = Begin a new session
tui-command-reset = The same as /clear
tui-command-commands = List your own commands
tui-command-compact = Summarise the earlier conversation to make room
tui-command-model = List the models, or change to one
tui-command-plan = Write a plan to a file
tui-command-tokens = Show what fills the context
tui-command-quit = Exit
tui-command-exit = The same as /quit
tui-custom-commands = Your commands
tui-no-custom-commands = You have no commands of your own. For examples, run: muster agent commands init
tui-no-such-command = There is no command /{ $name }. Type / to see them all.
tui-usage = Usage: { $usage }

tui-model-is = The model is { $model }.
tui-no-models = The models cannot be listed: { $cause }

tui-tokens = Tokens
tui-tokens-system = System prompt
tui-tokens-tools = Tools
tui-tokens-messages = Messages
tui-tokens-last-turn = Last turn
tui-tokens-total = Context, estimated
tui-tokens-limit = Compacted at
tui-tokens-input = Sent so far
tui-tokens-output = Received so far

tui-not-a-count = { $name } is ignored, because "{ $value }" is not a whole number.
tui-terminal-failed = The terminal cannot be used: { $cause }
tui-saving-memory = Saving this session to memory. Ctrl+C leaves that to the next one.
tui-resume = To continue this session: muster agent --resume { $session }

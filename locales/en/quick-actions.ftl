open-terminal = Open in terminal
open-editor = Open in editor
quick-actions = Terminal, editor and commands
quick-run = Run a command…
quick-new-command = Add a command…
quick-problem = { $file } cannot be read

settings-commands = Commands
option-terminal = Terminal
option-editor = Editor
option-detect = Found automatically
commands-purpose = Your own commands are offered for every project, and run in a terminal in its folder.
command-label = Name
command-line = Shell command, such as git pull

id: clipboard
name: Clipboard
type: clipboard-export
format: plain-prose
instructions: Paste the text into the tool's own field for instructions, such as Cursor's User Rules.

tab-files = Files
option-reader-first = Open files in Reader mode

## The list

files-filter = Filter files
files-none = No file matches.
files-cut = There are more files than the { $count } listed.
files-choose = { $path }: choose another file

## One file

files-mode = View mode
files-source = Source
files-reader = Reader
files-save = Save
files-save-hint = Save (Ctrl+S)
files-actions = File actions
files-find = Find and replace
files-revert = Discard my changes
files-restore =
    { $side ->
        [mine] Restore my version of { $time }
       *[theirs] Restore their version of { $time }
    }
files-saved = Saved
files-unsaved = Unsaved
files-read-only = Read-only
files-cannot-open = This file cannot be opened
files-not-saved = Not saved. Your text is still here.
files-saved-with-problems = Saved, but note:
files-dismiss = Dismiss this message
files-bad-json = This is not valid JSON
files-image = [Image: { $text }]

## Conflicts

files-changed = This file has changed on disk.
files-compare = Compare
files-conflict = { $path } changed on disk
files-no-overlap = Your changes and theirs are in different places, so they can be merged.
files-overlap = Your changes overlap theirs. To combine them, edit your side or use the arrows, then keep yours.
files-deleted = The file was deleted. Keeping yours creates it again.
files-nothing-lost = The version that you drop can be restored from File actions.
files-mine = Mine (unsaved)
files-theirs = Theirs (on disk)
files-keep-mine = Keep mine
files-take-theirs = Take theirs
files-merge = Merge and save

## Inside the editor

editor-find = Find
editor-replacement = Replace with
editor-next = Next
editor-previous = Previous
editor-match-case = Match case
editor-pattern = Regex
editor-replace = Replace
editor-replace-all = Replace all
editor-go-to-line = Go to line
editor-go = Go
editor-take-change = Copy this change to my side
editor-unchanged = Unchanged lines: { $count }

tab-changes = Changes
changes-none = No uncommitted changes
changes-ignored = The repository ignores this project's folder
changes-no-repository = This project is in no git repository
changes-how-to-init = Run git init in its folder to review and commit changes here.
changes-refresh = Look again
changes-count = { $ticked } of { $count } ticked
changes-tick-all = Tick every file
changes-tick = Tick { $path }
changes-unlisted = { $count } more are not listed. A folder may be missing from .gitignore.
changes-unfinished = A git { $command } is under way. Finish or abort it in a terminal first.
changes-more = and { $count } more
changes-working = Working…
changes-stale = Something changed after you looked. The list is now current: look again, then repeat.

## A file in the list

changes-kind-conflicted = Conflict
changes-kind-added = Added
changes-kind-modified = Modified
changes-kind-deleted = Deleted
changes-kind-renamed = Renamed
changes-kind-untracked = Untracked
changes-staged = Staged
changes-partly-staged = Part staged
changes-secret = Secret
changes-changed = Changed
changes-changed-hint = It has changed since you ticked it

## Its diff

changes-back = Back to the list
changes-no-lines = No lines differ.
changes-cut = … and { $count } more characters
changes-adds-secret = This adds what looks like a secret.
changes-near-secret = These lines hold what looks like a secret.
changes-reveal = Show it
changes-mask = Mask it
changes-note-renamed = Renamed from { $path }
changes-note-conflict = Resolve the conflict and stage the file before committing it.
changes-note-partly = Edited after it was staged. A commit takes all that is shown here.
changes-note-from-index = Only the staged version has this change, and a commit takes that version.
changes-note-stays-on-disk = A commit stops tracking the file. It stays on disk.
changes-note-nested = A repository of its own. Commit its files there.
changes-note-inner-work = A submodule with uncommitted work inside. Commit that there.
changes-note-was = Was: { $what }
changes-note-now = Now: { $what }
changes-note-from-to = { $trait } → { $other }
changes-side-text = text
changes-side-binary = binary, { $size } bytes
changes-side-large = { $size } bytes, too large to show or to search for secrets
changes-side-link = a symbolic link
changes-side-submodule = a submodule at { $commit }
changes-side-unreadable = unreadable: { $cause }
changes-executable = Executable
changes-not-executable = Not executable
changes-final-newline = Newline at the end
changes-no-final-newline = No newline at the end

## Commit

changes-message = Commit message
changes-commit = { $count ->
    [0] Commit
    [one] Commit 1 file
   *[other] Commit { $count } files
}
changes-commit-hint = Commits the ticked files and no others (Ctrl+Enter)
changes-tick-first = Tick the files to commit.
changes-committed = { $count ->
    [one] Committed 1 file as { $id }.
   *[other] Committed { $count } files as { $id }.
}
changes-hook-added = A hook also put in: { $files }
changes-commit-failed = Nothing was committed.
changes-secret-question = Commit what looks like a secret?
changes-secret-warning = These files add a key, token or password. Once committed, it stays in the history.
changes-commit-anyway = Commit anyway

## Revert, delete and undo

changes-revert = Revert
changes-revert-hint = Puts the ticked tracked files back as they were committed
changes-revert-question = { $count ->
    [one] Revert 1 file?
   *[other] Revert { $count } files?
}
changes-revert-loses = These lose their uncommitted changes. Undo brings the changes back.
changes-revert-unstages = These are new. They stay on disk, untracked.
changes-reverted = { $count ->
    [one] Reverted 1 file.
   *[other] Reverted { $count } files.
}
changes-revert-failed = Could not revert.
changes-delete = Delete untracked
changes-delete-verb = Delete
changes-delete-question = { $count ->
    [one] Delete 1 untracked file?
   *[other] Delete { $count } untracked files?
}
changes-delete-kept = These are deleted. Undo brings them back.
changes-delete-for-good = These are too large to keep a copy of, and are lost for good.
changes-deleted = { $count ->
    [one] Deleted 1 file.
   *[other] Deleted { $count } files.
}
changes-delete-failed = Could not delete.
changes-undo = Undo
changes-undo-hint = Undo a revert or a deletion
changes-undo-revert = { $count ->
    [one] Undo the revert of 1 file, { $time }
   *[other] Undo the revert of { $count } files, { $time }
}
changes-undo-delete = { $count ->
    [one] Undo the deletion of 1 file, { $time }
   *[other] Undo the deletion of { $count } files, { $time }
}
changes-undone = { $count ->
    [one] Brought back 1 file.
   *[other] Brought back { $count } files.
}
changes-undo-failed = Could not undo. The files are still saved in git as { $reference }.

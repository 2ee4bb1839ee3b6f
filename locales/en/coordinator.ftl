launch-coordinator = Split the work among workers
launch-coordinator-text = Up to four work at once, each in its own git worktree. What merges cleanly becomes uncommitted changes, and the rest is kept. The board is not changed.

lane-worker = Worker { $number }
lane-waiting = Waiting
lane-working = Working
lane-finished = Ready to merge
lane-merged = Merged
lane-unchanged = No changes
lane-conflict = Conflict
lane-see-kept = See kept work

agent-kept = Kept ({ $count })
kept-none = No work is kept
kept-text = What a worker did and Muster could not merge stays here until you merge or remove it.
kept-files = Changes that are not merged
kept-commits = Commits that no branch has
kept-leftovers = Files that a merge leaves out
kept-problem = It may hold more than is listed: { $cause }
kept-folder = In { $folder }
kept-merge = Merge
kept-merge-rest = Merge all but conflicts
kept-merged =
    { $count ->
        [one] Merged 1 file, as an uncommitted change.
       *[other] Merged { $count } files, as uncommitted changes.
    }
kept-now-conflicts = Nothing was merged, because of new conflicts in { $files }.
kept-remove = Remove…
kept-remove-title = Remove { $id }?
kept-remove-verb = Remove for good
kept-loses = This exists nowhere else, and cannot be brought back.
kept-loses-nothing = It holds no work, so nothing is lost.

## Known workers

settings-workers = Remote workers
workers-purpose = A run can be sent to a machine that runs “muster worker”. Add an address again to replace its token.
worker-address = Address, such as https://worker.example
worker-token = Token
worker-token-keychain = Its token is in the keychain.
worker-token-variable = Its token comes from MUSTER_WORKER_TOKEN.
worker-token-none = It has no token.
worker-in-clear = This is plain HTTP, so the token and the code can be read on the way.
worker-test = Test
worker-answered = It works, and runs Muster { $version }.

## Launching

launch-where = Run on
launch-here = This machine
launch-worker-text = The project is copied there, without its secrets and ignored files. The changes come back for review.
launch-send-key = Send this machine's model and its key
launch-key-in-clear = Anyone on the way to this worker could read the key.
launch-worker-terminal = A worker has no terminal. Choose another mode.
run-on-worker = on { $worker }

## What comes back

returned-title = Changes from the worker
returned-none = No changes came back.
returned-unfetched = The run's changes are still on the worker.
returned-waiting = { $count ->
    [0] The worker's changes are applied.
    [one] One changed file waits for review.
   *[other] { $count } changed files wait for review.
}
returned-review = Review
returned-fetch = Fetch them
returned-discard = Discard
returned-discard-title = Discard the worker's changes?
returned-discard-text = What has not been applied is lost. The project stays as it is.
returned-left-out = Not brought back ({ $what })
returned-merges = merges
returned-conflicts = conflicts
returned-refused = refused
returned-applied = applied
returned-merges-text = It has changed here too, in other lines. Both changes are kept.
returned-marks-text = If you tick it, it is written with conflict markers.
returned-apply = { $count ->
    [one] Apply one file
   *[other] Apply { $count } files
}
returned-applied-count = { $count ->
    [one] One file was changed.
   *[other] { $count } files were changed.
}
returned-marked = These now hold conflict markers: { $files }

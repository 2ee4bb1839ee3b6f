outcome-sentence-running = Still running.
outcome-sentence-done = Done.
outcome-sentence-denied = Denied.
outcome-sentence-failed = Failed.
outcome-sentence-killed = Killed.
outcome-sentence-interrupted = Interrupted.

alert-asks = { $project }: { $engine } asks for permission
alert-ended = { $project }: { $engine } has finished

runs-rebuilt = The run history was damaged, and has been rebuilt from the transcripts. The damaged file is kept as { $path }.
stopped-by-quitting = Muster was quit.

## What each write is called

write-title = { $action } · { $project }
write-add = Add a ticket
write-request = Record it as a request
write-start = Start { $ticket }
write-phase = Change the phase
write-to-phase = Go to { $phase }
write-checkpoint = Log an event
write-block = Block { $ticket }
write-unblock = Unblock { $ticket }
write-finish = Finish { $ticket }
write-complete = Finish { $ticket } by hand
write-reopen = Reopen { $ticket }
write-reorder = Move { $ticket }
write-state = Edit the state
write-note = Leave a note for the agent
write-record = Record work done by hand
write-resume = Answer and let work go on
write-collect = Collect
write-seal = Seal the log
write-recover = Recover
write-recover-by-engine = Let its engine recover, and repair STATE and BOARD
write-resolve = Keep the files as they are
change-project = Change this project
init-project = Start a new project

## The dialog

write-submit = Save
write-again = Try again
write-cancel = Cancel
remedy-repair = Go to the repair
remedy-approve = Trust this engine and go on
notice-note = Saved, but note:

field-ticket = What to do
field-verify = Done when
verify-example = How anyone can tell, such as “the checkout test passes”
field-priority = Priority
field-needs = Needs
needs-example = Tickets to finish first, such as T-1, T-2
field-block = What stops it
field-unblock = What changed
field-verified = How you checked it
field-answer = Your answer
field-did = What you did
field-phase = Phase
field-why = Reason, if any
field-event = What happened
field-kind = Kind
field-about = Ticket
ticket-example = Optional, such as T-2
field-note = Note
hint-complete = For work that you did yourself. The ticket passes through each remaining phase, and your words go into the log as its evidence.
hint-resume = Your answer is logged, and left as a note for the next agent.
hint-record = Files a ticket and a log event, so that agents know about a change made outside the protocol.
hint-checkpoint = RUN is something that was done; DEC is something that was decided. Write it in the past tense.
hint-note = The next agent acts on it once, then clears it. Leave it empty to remove it.

## Settling what needs you

settle-answer = Answer
settle-unblock = Unblock
collected = collected

## The board

view-board = Board
quick-add = New ticket
quick-add-to = New ticket in { $project }
board-filter = Project or ticket
board-empty = No ticket to show
priority-any = Any priority
priority-up-to =
    { $level ->
        [0] P0 only
       *[other] P0 to P{ $level }
    }
only-workable = Workable
only-workable-meaning = Hide the TODO tickets that cannot be started yet
only-pinned = Pinned
ticket-details = Details
move-up = Move up
move-down = Move down

help-board = On a board
keys-columns = Left, Right
help-columns = Go to the next column
keys-reorder = Alt+Up, Alt+Down
help-reorder = Move the ticket up or down
help-to-column = Move it to { $column }
help-card-menu = Open its menu

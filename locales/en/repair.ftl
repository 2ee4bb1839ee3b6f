repair-all = Fix all
repair-one = Fix
repair-group =
    { $count ->
        [one] Fix
       *[other] Fix { $count }
    }
repair-decide = Decide
repair-undo = Undo
repair-undo-hint = Undo the repair of { $summary }
repair-apply = Apply
repair-apply-next = Apply and next
repair-open-file = Show the file
repair-preview = To fix: { $count } ({ $rules }). Left to decide: { $decisions }.
repair-fill-in = The change appears here once the answer is filled in.
repair-more-lines =
    { $count ->
        [one] Show the last line
       *[other] Show more of the other { $count } lines
    }
repair-title-fix = Fix { $rule }
repair-title-decide = Decide { $rule }
repair-title-undo = Undo the last repair

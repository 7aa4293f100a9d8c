## Looking for a win with every card known

solve-open = Was it winnable?
solve-title = A way to win
solve-searching = Looking for a win with every card known, from your last turns back to the start…
solve-none = No win was found. The search cannot try everything, so there may still be one.
solve-found =
    { $from ->
        [1] With every card known, this deal can be won in turn { $turn }.
       *[other] With every card known, your game could still be won from turn { $from }.
    }
solve-back = Back to the review
solve-play = Play
solve-pause = Pause
error-not-lost = Only a lost game can be searched for a win.
error-solve-not-a-game = A game is needed, not { $value }.
error-solve-save-exists = This file exists, and was left as it is. Give --save a new name.
cli-solve-help = Look for a win with every card known.
cli-solve-file = A position or a save. A game that is over is searched from its start.
cli-solve-from-start = Search an unfinished game from its start, too.
cli-solve-tries = How many times to search. Later tries are wider.
cli-solve-save = Write the winning game there, to import and review.
cli-solve-json = Print the moves and their seats as JSON.
cli-solve-found =
    { $turns ->
        [one] Found a win in one turn:
       *[other] Found a win in { $turns } turns:
    }
cli-solve-turn = { $turn }. { $role }: { $moves }
cli-solve-none = None found with --tries { $tries }. There may still be a way to win.

## Replay and analysis

review-title = Review
review-open = Review the game
review-look-back = Look back
review-to-table = Back to the table
review-slider = Moment of the game
review-setup = Set-up
review-moment = Turn { $turn }: { $seat }
review-previous-turn = Previous turn
review-previous-move = Previous move
review-next-move = Next move
review-next-turn = Next turn
review-branch = Play on from here
review-graph = Chance of winning
review-analyse = Show the chance of winning
review-analysing = Going through the game…
review-figures = Chance to win: { $win }. Points lost by choices: { $cost }. Luck: { $luck }.
review-figures-open = Chance to win: { $win }.
review-better = The better plan
review-as-played = What was played
review-played = Played
review-analysis = Analysis
review-board = Board
review-summary = Luck and play
review-from-to = The chance of winning went from { $start } to { $end }. In points:
review-luck = Luck
review-choices = Choices
review-turned =
    { $cause ->
        [play] The game turned in turn { $turn }, on a choice ({ $change }).
       *[luck] The game turned in turn { $turn }, on luck ({ $change }).
    }
review-sound-turn = No plan was clearly better in this turn.
review-no-mistake = No choice was clearly a mistake.
review-mistake = Turn { $turn }: −{ $cost }
review-try-again = Try that turn again
review-on-board = Show on the board
review-previous-step = Previous step of the plan
review-next-step = Next step of the plan
review-step = { $plan }: step { $step } of { $steps }
review-graph-key = On the graph, red is what choices cost, and the rest of each change is luck. Dashed lines are epidemics, and flasks are cures.
error-analysis-hidden-hands = While a hand is hidden, the game can be analysed only after it ends.
error-branch-unfinished = A shared or campaign game can be branched only after it ends.
error-no-moment = The game cannot go on from that moment.

## Deals

deal-daily = Deal of the day
deal-daily-note = The same cards for everyone today, for two seats at standard.
deal-share = Share this deal
deal-link = Link to this deal
deal-link-note = Whoever opens it starts with the same cards and roles. On another server, keep the part from # on.
deal-title = A shared deal
deal-offer =
    { $players } seats at { $difficulty }, with the same cards as the game that it came from.
deal-play = Play this deal
deal-unreadable = This link is incomplete. Ask for it again.
error-no-deal = Only a game that was dealt from a seed, on the usual board, can be shared as a link. Export it instead.

## Statistics

stats-title = Your statistics
stats-none = Finish a game, and your results will appear here.
stats-difficulty = Difficulty
stats-role = Role
stats-fresh = New deals
stats-known = Known deals
stats-record = { $wins } of { $games } won
stats-help = Games to count
stats-help-all = All
stats-help-alone = Without help
stats-help-helped = With help
stats-help-note = Help is a hint, the coach, its warning or the graph, used by anyone at the table during the game.
stats-none-such = You have finished no such game.
stats-note = Known deals were typed, shared, daily, repeated, imported or branched. Lessons do not count, nor does a game that you have deleted or left.

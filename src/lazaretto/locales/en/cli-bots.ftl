cli-train-help = Train the bots' weights for a game, by self-play.
cli-train-game = The game to learn.
cli-train-games = How many games to have played in all.
cli-train-folder = Where to keep the weights, the games and the learning curve. A run that is there goes on.
cli-train-from-shipped = Start a new run from the weights that came with Lazaretto, rather than from nothing.
train-migrating = This run is from the first release. Its games are kept, and the weights are fitted to them anew.
train-games-refused =
    { $games ->
        [one] One stored game does not follow today’s rules. It is kept, but not learned from.
       *[other] { $games } stored games do not follow today’s rules. They are kept, but not learned from.
    }
train-playing = Training
train-calibrating = Calibrating
train-resuming =
    { $games ->
        [one] Going on after 1 game.
       *[other] Going on after { $games } games.
    }
train-round = { $games } games  { $bar }  { $wins } won, prediction error { $error }
train-stopped = Stopped. { $games } games are saved: run the same command to go on.
train-done = The weights are in { $weights } and the learning curve in { $curve }. To play with them, set LAZARETTO_WEIGHTS={ $folder }

cli-advise-help = Show the best plans for a position or a saved game.
cli-advise-file = A position or a save.
cli-advise-json = Print the plans as JSON.
advise-heading = Best plans for seat { $seat } ({ $role }):
advise-plan = { $rank }. { $chance }% to win: { $moves }

error-no-bots = Only the random bot can play { $game }.
error-bad-weights = This is not a file of weights that lazaretto train made, or it is damaged.
error-weights-no-folder = There is no folder { $folder }. Name the one that lazaretto train wrote to, or unset the variable.
error-weights-none = The folder { $folder } holds no weights. They would be called one of: { $files }.
weights-shipped = LAZARETTO_WEIGHTS: { $folder } has no { $file }, so the bots play that game with the weights that came with Lazaretto.
error-bad-training = This file of a training run is damaged. Train in another folder, or remove this run's files.
error-advise-over = This game is over, so there is nothing to advise.

## Recording a run's games

cli-simulate-record = Write each game to a file in this folder.
cli-simulate-record-as = Record games as “saves” (the default), or as “arrays” for imitation learning.
error-record-exists = { $folder } holds recorded games already, so it was left alone. Choose another folder, or add --overwrite to replace them.
error-record-needed = --record-as needs a folder to write to. Add --record FOLDER.
error-resume-record = { $folder } does not hold the games that this run has played so far. Resume with the same --record and --record-as as before.

## The environments

error-env-not-reset = The environment has no game yet. Call reset() first.
error-env-one-each = Give one for all the games, or a list of { $count }, not of { $found }.
error-env-actions = Give a list of { $count } whole numbers, one for each game.
error-env-other-game = This is a position of { $found }, but the environment plays { $game }.
error-env-other-players = This position has { $found } players, but the environment was made with players={ $players }.
error-env-view-position = This is a view, which lacks the hidden cards. Start from sample(view, seed), which deals them.
error-env-position-over = An episode cannot start from a game that is over.
error-env-campaign-position = This position has rules from a campaign, and the environment plays only single games.

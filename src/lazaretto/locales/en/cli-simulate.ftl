## lazaretto simulate: its help

cli-simulate-help = Let bots play many games, and report how often they win.
cli-simulate-game = The game: pandemic, iberia, cure or legacy.
cli-simulate-bot = The bot in every seat: random, casual, quick, expert, or your own as module:Class.
cli-simulate-games = How many games to play.
cli-simulate-players = The number of seats: 2, or one for each role given.
cli-simulate-difficulty = introductory, standard, heroic or, in Pandemic, legendary.
cli-simulate-roles = The seats' roles. If left out, they are drawn for each game. “random” leaves one seat to chance, as in medic,random.
cli-simulate-option = One of the game's options, such as events=false, house.actions=5 or box=FILE.json. May be repeated.
cli-simulate-board = Play Pandemic on the map in this file.
cli-simulate-seed = Gives the same games and the same result every time.
cli-simulate-versus = A second bot, to play the same deals and be compared.
cli-simulate-jobs = How many processes play. If left out, one for each core.
cli-simulate-cluster = Play on the Dask scheduler at this address.
cli-simulate-resume = Keep the progress in this file, and go on from it if it exists.
cli-simulate-csv = Write a row for each game to this file.
cli-simulate-plot = Draw the result in this PNG, SVG or PDF file.
cli-simulate-json = Print the result as one JSON object.

## Its report

simulate-playing = Playing
simulate-stopped = Stopped after { $done } of { $games } games.
simulate-unknown-version = The progress file does not say which version of { $bot } played its { $done } games. If the bot has changed since, as ours do with every release, start a new file.
simulate-stopped-resumable = Stopped after { $done } of { $games } games. The same command goes on from here.
simulate-title =
    { $game }, { $players } players, { $difficulty }: { $games ->
        [one] one game
       *[other] { $games } games
    } from seed { $seed }
simulate-win-rate = Win rate (95% interval)
simulate-rate = { $rate }% ({ $low } to { $high })
simulate-share = { $share }% ({ $count })
simulate-outcome =
    { $outcome ->
        [won] Won
        [lost-outbreaks] Lost to outbreaks
        [lost-cubes] Out of cubes
        [lost-cards] Out of cards
        [lost-track] End of the infection track
        [lost-bag] Out of dice
       *[other] { $outcome }
    }
simulate-turns = Turns a game
simulate-cpu = CPU milliseconds a turn
simulate-comparison =
    Deals won by { $bot } alone: { $only_bot }. By { $versus } alone: { $only_versus }.
    The difference is { $difference } points ({ $low } to { $high }), with p = { $p }.
plot-curve = Win rate, with its 95% interval
plot-games = Games played
plot-outcomes = How the games ended
plot-roles = Win rate with each role

## Its errors, and those of the environment

error-option-form = “{ $value }” should have the form KEY=VALUE, such as events=false.
error-needs-extra = This needs the “{ $extra }” extra. In Lazaretto's folder, run: pip install ".[{ $extra }]"
error-no-cluster = No Dask scheduler answers at { $address }.
error-cluster-lost = The connection to the Dask scheduler at { $address } was lost. A run with --resume has kept its games: start it again once the scheduler is back.
error-worker-died = A worker process ended in the middle of a game. It may have run out of memory, or the bot may have crashed it.
error-plot-format = The file's name must end in one of { $choices }.
error-no-folder = There is no folder { $folder }.
error-resume-file = { $file } is not a progress file that this version can read. It was left as it is.
error-resume-settings = The run in { $file } has a different “{ $setting }”. Repeat its settings, or name another file.
error-resume-bot = The code or the weights of { $bot } have changed since the games in { $file } were played. Put them back, or name another file.
error-resume-table = A resumed run must write to the same CSV file as before, or to none if it had none.
error-same-file = The games and the progress cannot be written to the same file.
error-game-endless = A game was still not over after { $limit } moves.
error-bot-form = Your own bot is named as module:Class, such as mybot:Careful for the class Careful at the top level of mybot.py.
error-bot-no-module = There is no module { $module } in the current folder or among the installed packages.
error-bot-no-class = { $module } has no class { $name } with a “choose” method.
error-bot-failed = The bot failed in { $file }, line { $line }: { $reason }
error-bot-no-move = The bot returned { $value } where a move was needed, in the game with seed { $seed }.
error-bot-illegal = The bot chose “{ $move }” in the game with seed { $seed }, which is not legal. { $reason }
error-env-version = The environment for { $game } has no version { $version }.
error-env-cannot-express = Version { $version } of the environment cannot express { $value }. Ask for a later version.
error-env-own-board = The environment plays each game only on its own board.
error-env-no-action = This version of the environment has no action for “{ $value }”.
error-env-cannot-pass = The game is waiting for this seat, so it cannot pass.

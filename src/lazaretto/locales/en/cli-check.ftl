cli-check-help = Check a position, save, board, box or campaign file, and name what is wrong with it.
cli-check-file = The file to check.
check-position = This is a sound position of { $game } for { $players } players.
check-save =
    This is a sound save of { $game } for { $players } players, { $moves ->
        [0] before the first move
        [one] after one move
       *[other] after { $moves } moves
    }.
check-board = This is a sound board of { $cities } cities and { $links } links.
check-story = This is a sound campaign file: “{ $title }”.
check-campaign =
    This is a sound campaign of “{ $title }”, { $games ->
        [0] before its first game
        [one] after one game
       *[other] after { $games } games
    }.
check-option = This is a sound file for the “{ $option }” option of { $game }.

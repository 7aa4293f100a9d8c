cli-check-help = Check a position, save, board or campaign file, and name what is wrong with it.
cli-check-file = The file to check.
check-position = This is a sound position of { $game } for { $players } players.
check-save =
    This is a sound save of { $game } for { $players } players, { $moves ->
        [0] before the first move
        [one] after one move
       *[other] after { $moves } moves
    }.
check-board = This is a sound board of { $cities } cities and { $links } links.
error-unknown-file = This is not a position (which has “game” and “players”), a board (which has “cities” and “links”), a save or a campaign.

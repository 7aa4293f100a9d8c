cli-check-help = Controlla una posizione, un salvataggio, un tabellone, una scatola o una campagna, e indica che cosa non va.
cli-check-file = Il file da controllare.
check-position = È una posizione valida di { $game } per { $players } giocatori.
check-save =
    È un salvataggio valido di { $game } per { $players } giocatori, { $moves ->
        [0] prima della prima mossa
        [one] dopo una mossa
       *[other] dopo { $moves } mosse
    }.
check-board = È un tabellone valido con { $cities } città e { $links } collegamenti.
check-story = È un file di campagna valido: «{ $title }».
check-campaign =
    È una campagna valida di «{ $title }», { $games ->
        [0] prima della prima partita
        [one] dopo una partita
       *[other] dopo { $games } partite
    }.
check-option = È un file valido per l’opzione «{ $option }» di { $game }.

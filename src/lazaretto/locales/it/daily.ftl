## The deal of the day: its results

daily-streak =
    { $days ->
        [one] La tua serie: un giorno.
       *[other] La tua serie: { $days } giorni di fila.
    }
daily-played = { $game }, giocata oggi
daily-begun = { $game }, cominciata oggi
daily-yours =
    { $outcome ->
        [won] Hai vinto al turno { $turns }.
       *[lost] Hai perso al turno { $turns }.
    }
daily-expert =
    { $outcome ->
        [won] Con le stesse carte, il bot esperto ha vinto al turno { $turns }.
       *[lost] Con le stesse carte, il bot esperto ha perso al turno { $turns }.
    }
daily-expert-playing = Il bot esperto sta giocando le stesse carte…
daily-expert-failed = Non è stato possibile avere il risultato del bot esperto.
error-daily-to-come = La partita di quel giorno deve ancora arrivare.

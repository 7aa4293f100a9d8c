## Looking for a win with every card known

solve-open = Si poteva vincere?
solve-title = Un modo di vincere
solve-searching = Cerco una vittoria a carte note, dai tuoi ultimi turni fino all’inizio…
solve-none = Nessuna vittoria trovata. La ricerca non può provare tutto, quindi un modo potrebbe esserci.
solve-found =
    { $from ->
        [1] Conoscendo tutte le carte, questa partita si vince al turno { $turn }.
       *[other] Conoscendo tutte le carte, dal turno { $from } potevi ancora vincere.
    }
solve-back = Torna all’analisi
solve-play = Avvia
solve-pause = Pausa
error-not-lost = Si può cercare una vittoria solo in una partita persa.
error-solve-not-a-game = Serve una partita, non { $value }.
error-solve-save-exists = Questo file esiste già, ed è rimasto com’era. Dai a --save un nome nuovo.
cli-solve-help = Cerca una vittoria conoscendo tutte le carte.
cli-solve-file = Una posizione o un salvataggio. Una partita finita si esamina dall’inizio.
cli-solve-from-start = Esamina dall’inizio anche una partita in corso.
cli-solve-tries = Quante volte cercare. I tentativi successivi sono più ampi.
cli-solve-save = Scrive lì la partita vinta, da importare e rivedere.
cli-solve-json = Stampa le mosse e i loro posti in JSON.
cli-solve-found =
    { $turns ->
        [one] Trovata una vittoria in un turno:
       *[other] Trovata una vittoria in { $turns } turni:
    }
cli-solve-turn = { $turn }. { $role }: { $moves }
cli-solve-none = Nessuna vittoria trovata con --tries { $tries }. Un modo potrebbe esserci comunque.

cli-train-help = Addestra i pesi dei bot per un gioco, facendoli giocare da soli.
cli-train-game = Il gioco da imparare.
cli-train-games = Quante partite giocare in tutto.
cli-train-folder = Dove tenere i pesi, le partite e la curva di apprendimento. Un addestramento già presente riprende.
cli-train-from-shipped = Inizia un nuovo addestramento dai pesi forniti con Lazaretto, anziché da zero.
train-migrating = Questo addestramento è della prima versione. Le sue partite restano, e i pesi vengono ricalcolati su di esse.
train-games-refused =
    { $games ->
        [one] Una partita salvata non segue le regole attuali. Viene conservata, ma non usata per imparare.
       *[other] { $games } partite salvate non seguono le regole attuali. Vengono conservate, ma non usate per imparare.
    }
train-playing = Addestramento
train-calibrating = Calibrazione
train-resuming =
    { $games ->
        [one] Si riprende dopo 1 partita.
       *[other] Si riprende dopo { $games } partite.
    }
train-round = { $games } partite  { $bar }  { $wins } vinte, errore di previsione { $error }
train-stopped = Interrotto. Partite salvate: { $games }. Ripeti lo stesso comando per continuare.
train-done = I pesi sono in { $weights } e la curva di apprendimento in { $curve }. Per usarli, imposta LAZARETTO_WEIGHTS={ $folder }

cli-advise-help = Mostra i piani migliori per una posizione o una partita salvata.
cli-advise-file = Una posizione o un salvataggio.
cli-advise-json = Stampa i piani in JSON.
advise-heading = I piani migliori per il posto { $seat } ({ $role }):
advise-plan = { $rank }. { $chance }% di vittoria: { $moves }

error-no-bots = Solo il bot casuale sa giocare a { $game }.
error-bad-weights = Questo non è un file di pesi creato da lazaretto train, oppure è danneggiato.
error-weights-no-folder = La cartella { $folder } non esiste. Indica quella in cui ha scritto lazaretto train, oppure togli la variabile.
error-weights-none = La cartella { $folder } non contiene pesi. Avrebbero uno di questi nomi: { $files }.
weights-shipped = LAZARETTO_WEIGHTS: in { $folder } manca { $file }, perciò in quel gioco i bot usano i pesi forniti con Lazaretto.
error-bad-training = Questo file di addestramento è danneggiato. Usa un’altra cartella, oppure elimina i file di questo addestramento.
error-advise-over = Questa partita è finita: non c’è nulla da consigliare.

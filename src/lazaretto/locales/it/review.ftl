## Replay and analysis

review-title = Analisi
review-open = Rivedi la partita
review-look-back = Guarda indietro
review-to-table = Torna al tavolo
review-slider = Momento della partita
review-setup = Preparazione
review-moment = Turno { $turn }: { $seat }
review-previous-turn = Turno precedente
review-previous-move = Mossa precedente
review-next-move = Mossa successiva
review-next-turn = Turno successivo
review-branch = Gioca da qui
review-graph = Probabilità di vittoria
review-analyse = Mostra la probabilità di vittoria
review-analysing = Sto ripercorrendo la partita…
review-figures = Probabilità di vittoria { $win }. Punti persi nelle scelte: { $cost }; fortuna: { $luck }.
review-figures-open = Probabilità di vittoria { $win }.
review-better = Il piano migliore
review-as-played = Ciò che è stato giocato
review-played = Giocato
review-analysis = Analisi
review-board = Tabellone
review-summary = Fortuna e gioco
review-from-to = La probabilità di vittoria è passata da { $start } a { $end }. In punti:
review-luck = Fortuna
review-choices = Scelte
review-turned =
    { $cause ->
        [play] La svolta è stata al turno { $turn }, per una scelta ({ $change }).
       *[luck] La svolta è stata al turno { $turn }, per il caso ({ $change }).
    }
review-sound-turn = In questo turno nessun piano era chiaramente migliore.
review-no-mistake = Nessuna scelta è stata chiaramente un errore.
review-mistake = Turno { $turn }: −{ $cost }
review-try-again = Riprova quel turno
review-on-board = Mostra sul tabellone
review-previous-step = Passo precedente del piano
review-next-step = Passo successivo del piano
review-step = { $plan }: passo { $step } di { $steps }
review-graph-key = Nel grafico il rosso è quanto sono costate le scelte, e il resto di ogni variazione è fortuna. Le linee tratteggiate sono epidemie, le beute cure.
error-analysis-hidden-hands = Finché una mano è coperta, la partita si può analizzare solo alla fine.
error-branch-unfinished = Una partita condivisa o di campagna si può rigiocare da un punto solo quando è finita.
error-no-moment = La partita non può proseguire da quel momento.

## Deals

deal-daily = La partita del giorno
deal-daily-note = Oggi le stesse carte per tutti: due posti, difficoltà standard.
deal-share = Condividi le carte
deal-link = Link a questa distribuzione
deal-link-note = Chi lo apre parte con le stesse carte e gli stessi ruoli. Su un altro server, tieni la parte da # in poi.
deal-title = Una partita condivisa
deal-offer = { $players } posti, difficoltà { $difficulty }, con le stesse carte della partita da cui viene.
deal-play = Gioca queste carte
deal-unreadable = Questo link è incompleto. Fattelo rimandare.
error-no-deal = Si può condividere come link solo una partita nata da un seme, sul tabellone normale. Esportala, invece.

## Statistics

stats-title = Le tue statistiche
stats-none = Finisci una partita, e qui compariranno i tuoi risultati.
stats-difficulty = Difficoltà
stats-role = Ruolo
stats-fresh = Carte nuove
stats-known = Carte note
stats-record = vinte { $wins } su { $games }
stats-help = Partite da contare
stats-help-all = Tutte
stats-help-alone = Senza aiuto
stats-help-helped = Con aiuto
stats-help-note = Per aiuto si intende un consiglio, l’allenatore, il suo avviso o il grafico, usati da chiunque al tavolo durante la partita.
stats-none-such = Non hai finito nessuna partita così.
stats-note = Le carte sono note nelle partite con seme scelto, condivise, del giorno, ripetute, importate o rigiocate. Non contano le lezioni, né le partite che hai eliminato o lasciato.

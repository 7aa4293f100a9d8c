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
review-graph-key = In rosso, quanto sono costate le scelte. Il resto di ogni variazione è fortuna.
review-analyse = Mostra la probabilità di vittoria
review-analysing = Sto ripercorrendo la partita…
review-figures = Probabilità di vittoria { $win }. Punti persi nelle scelte: { $cost }; fortuna: { $luck }.
review-figures-open = Probabilità di vittoria { $win }.
review-mistake = Turno { $turn }: −{ $cost } punti
review-no-mistake = Nessuna scelta è costata più di un punto o due.
review-better = Un piano migliore, con vittoria al { $win }:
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
stats-note = Le carte sono note nelle partite con seme scelto, condivise, del giorno, ripetute, importate o rigiocate. Non contano le lezioni, né le partite che hai eliminato o lasciato.

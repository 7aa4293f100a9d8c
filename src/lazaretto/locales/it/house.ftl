# House rules and boards of one's own.

house-title = Regole della casa
house-count = Regole della casa ({ $count })
house-note = Le partite con regole della casa, o su un tabellone tuo, contano a parte nelle statistiche.
house-replace-usual = A questo tavolo le regole della casa sostituiscono quelle consuete.
house-by-level = Per livello
house-hand-limit = Limite di mano
house-actions = Azioni per turno
house-cure-cards = Carte per una cura
house-cubes = Cubi per colore
house-outbreaks = Focolaio che fa perdere
house-epidemics = Carte epidemia
house-stations = Stazioni di ricerca
house-start = Città di partenza
house-infections = Contaminazioni iniziali
house-events = Eventi nel mazzo
house-board = Tabellone
house-board-unnamed = Personalizzato
house-in-force = { $rule }: { $value }
house-choose-events = Scegli gli eventi
house-clear-events = Deseleziona tutti
board-example = Esempio: { $name }
board-mediterranean = Il Mediterraneo
board-mediterranean-text = 24 porti e tre malattie, per una partita di una ventina di minuti.
board-summary = { $cities } città di { $colours } colori
board-help = Un foglio di calcolo (CSV) con le colonne nome, colore e collegamenti, o un file JSON.
board-download = Scarica questo tabellone, come base per il tuo

error-house-small-hand = Per una cura servono { $limit } carte, che non stanno in una mano di { $count }.
error-house-first-hand = In { $players } giocatori ognuno riceve { $count } carte, quindi il limite di mano non può essere più basso.
error-house-small-deck = Dopo la distribuzione il mazzo è troppo piccolo per { $epidemics } epidemie (carte rimaste: { $count }).
error-house-few-cubes = La preparazione piazza { $count } cubi, quindi ne servono almeno { $limit } per colore.
error-not-a-flag-or-list = Deve essere true, false o un elenco, non «{ $value }».
error-needs-options = «{ $value }» non è in questa partita. Aggiungi alle opzioni: { $missing }.
error-event-not-listed = L’opzione «events» lascia { $event } fuori da questa partita.
error-board-colour-taken = Una sfida di questa partita porta la malattia di colore { $colour }, quindi nessuna città può avere quel colore.
error-board-infections = La preparazione contamina { $count } città, e il tabellone ne ha solo { $limit }.
error-sheet-too-large = Il foglio di calcolo di un tabellone può contenere al massimo { $limit } caratteri.
error-sheet-no-header = Il foglio di calcolo di un tabellone deve avere una riga con le intestazioni nome, colore e collegamenti.
error-sheet-no-column = In questo foglio di calcolo manca la colonna «{ $column }».
error-sheet-no-heading = «{ $value }» si trova in una colonna senza intestazione.

check-board-hopeless = Questo tabellone con { $cities } città e { $links } collegamenti è giocabile, ma senza speranza.
check-board-trivial = Questo tabellone con { $cities } città e { $links } collegamenti è giocabile, ma banale.
check-board-trial = Al livello standard due bot veloci hanno vinto { $wins } partite su { $games }, durate in media { $turns } turni.
check-board-easier =
    { $outcome ->
        [lost-cards] Per lo più hanno finito le carte: abbassa «cure_cards», o aggiungi città.
        [lost-cubes] Per lo più hanno finito i cubi: alza «cubes», o abbassa «infections» o «epidemics».
       *[other] Per lo più hanno perso per i focolai: abbassa «epidemics» o «infections», o alza «outbreaks». Su un tabellone piccolo va abbassato anche «cure_cards».
    }
check-board-harder = Alza «cure_cards», «epidemics» o «infections», o abbassa «outbreaks».

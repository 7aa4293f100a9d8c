error-not-text = Questo non è testo.
error-file-too-large = Supera il limite di { $megabytes } MB.
error-file-too-deep = È annidato per più di { $limit } livelli.
error-file-unreadable = Impossibile leggere questo file ({ $reason }).
error-not-json = Non è JSON valido: vedi riga { $line }, colonna { $column }.
error-key-twice = La chiave «{ $key }» compare due volte.
error-missing = È obbligatorio.
error-not-a-number = Serve un numero intero, non «{ $value }».
error-not-a-decimal = Serve un numero, non «{ $value }».
error-out-of-range = Deve essere tra { $low } e { $high }, non { $value }.
error-not-a-flag = Deve essere true o false, non «{ $value }».
error-not-a-list = Serve un elenco tra [ ], non «{ $value }».
error-not-an-object = Serve un oggetto con chiavi e valori, non «{ $value }».
error-not-a-pair = «{ $value }» deve avere la forma { $form }.
error-not-a-name = Serve un testo da 1 a { $limit } caratteri.
error-too-many-items = Qui ci sono più di { $limit } elementi.
error-named-twice = «{ $value }» compare due volte.
error-unknown = Nome sconosciuto: «{ $value }».
error-unknown-near = Nome sconosciuto: «{ $value }». Intendevi «{ $near }»?
error-unknown-among = Nome sconosciuto: «{ $value }». Le scelte sono: { $choices }.
error-newer-format = È la versione { $found } del formato, di un Lazaretto più recente; questo legge fino alla { $newest }. Aggiorna Lazaretto per aprirlo.
error-not-a-save = Non è un salvataggio di Lazaretto.
error-not-a-view = Non è una vista completa, come quella che dà game.view(seat).
error-damaged = Questa parte del salvataggio è danneggiata.
error-option-not-in-game = Il gioco { $game } non ha questa opzione. Le sue opzioni sono: { $choices }.
error-player-count = Il gioco { $game } è per { $low }–{ $high } giocatori, non { $value }.
error-roles-for-players = Indica un ruolo per giocatore (ruoli: { $roles }, giocatori: { $players }).
error-position-phase = Si può caricare solo una posizione durante le azioni di un giocatore, e questa è a «{ $value }». Un salvataggio riprende ovunque.

## Positions of the map games

error-card-twice = La carta «{ $card }» compare due volte: è anche in { $other }.
error-epidemic-outside-deck = Una carta epidemia può stare solo in player_deck. Conta quelle pescate in «epidemics».
error-card-outside-deck = { $card } ha effetto appena viene pescata: non può stare in una mano o tra gli scarti.
error-card-without-effect = { $card } non è una carta che ha effetto appena viene pescata.
error-too-many-epidemics = La scatola ha solo { $limit } carte epidemia.
error-too-many-cubes = Qui ci sono { $count } cubi di colore { $colour }, e la scatola ne ha solo { $limit }.
error-too-many-stations = Qui ci sono { $count } stazioni, e la scatola ne ha solo { $limit }.
error-event-never-waits = L’evento { $event } agisce subito, quindi non può essere in attesa.
error-eradicated-not-cured = Una malattia debellata è anche curata: metti { $colour } in «cured».
error-eradicated-with-cubes = Sul tabellone ci sono ancora cubi di colore { $colour }, quindi quella malattia non può essere debellata.
error-already-won = Questa partita è già vinta.
error-cannot-store = Solo il Pianificatore di Contingenze conserva una carta, e solo un evento.

## Boards

error-too-many-cities = Qui ci sono { $count } città; il limite è { $limit }.
error-too-few-cities = Ogni colore ha bisogno di { $limit } città per la sua cura, e il { $colour } ne ha { $count }. Aggiungi città, o abbassa «cure_cards».
error-too-few-colours = Un tabellone deve avere almeno { $limit } colori, e questo ne ha { $count }.
error-colour-not-listed = Questo tabellone non ha il colore { $colour }. Per usarlo, elenca tutti i colori del tabellone in «colours».
error-not-an-id = «{ $value }» non può essere un id: usa lettere latine, cifre e trattini, e metti il nome intero in «name».
error-not-a-link = Un collegamento è un elenco di due città diverse.
error-city-cut-off = Nessuna catena di collegamenti porta da { $start } a { $city }.

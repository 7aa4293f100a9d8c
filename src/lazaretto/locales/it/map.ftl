## The map

map-label = La mappa. Le frecce e le iniziali maiuscole portano di città in città; Invio ne sceglie una.
map-sea-pacific = Oceano Pacifico
map-sea-atlantic = Oceano Atlantico
map-sea-indian = Oceano Indiano
map-odds-toggle = Mostra le probabilità di contaminazione
map-odds-usual = Probabilità di uscire, dove non indicata: { $chance }
map-whole = Tutta la mappa, o una vista ravvicinata
map-zoom-in = Ingrandisci
map-zoom-out = Riduci

map-key = Legenda
map-key-city = Una città. Colore e forma sono quelli della sua malattia.
map-key-steps = Raggiungibile: un { click-noun } ti ci porta, per questo numero di azioni.
map-key-fare = Raggiungibile con una carta. Un { click-noun } mostra i modi e il loro costo.
map-key-choice = Una delle risposte alla domanda in corso.
map-key-building = Una stazione di ricerca.
map-key-pawn = Un giocatore.
map-key-cubes = Cubi malattia. { click-start } quelli della tua città per arginarli. Una cornice attorno a tre avverte che il prossimo causa un focolaio.
map-key-odds = La probabilità che questa città esca alla prossima contaminazione.
map-key-keyboard = Da tastiera: Tab fino alla mappa, muoviti con le frecce o con Maiusc e l’iniziale di una città, poi Invio. Esc chiude un menu.

## A city

map-city-cubes =
    { $count ->
        [one] { $count } cubo
       *[other] { $count } cubi di colore
    } { $colourId ->
        [blue] blu.
        [yellow] giallo.
        [black] nero.
        [purple] viola.
       *[red] rosso.
    }
map-city-building = Qui c’è una stazione di ricerca.
map-city-people =
    { $count ->
        [one] Qui c’è { $people }.
       *[other] Qui ci sono { $people }.
    }
map-city-odds = Probabilità di uscire: { $chance }.
map-cubes-there =
    { $count ->
        [0] nessun cubo
        [one] 1 cubo
       *[other] { $count } cubi
    }
map-out-of-reach =
    { $actions ->
        [0] Non restano azioni in questo turno.
        [one] Troppo lontano per un’azione.
       *[other] Troppo lontano per { $actions } azioni.
    }
map-not-a-choice = Ora non si può scegliere questa città.

## Actions

map-cost =
    { $actions ->
        [0] Nessuna azione
        [one] 1 azione
       *[other] { $actions } azioni
    }
map-cost-cards =
    { $count ->
        [one] Consuma la carta { $cards }.
       *[other] Consuma le carte { $cards }.
    }
map-cost-choose =
    { $count ->
        [one] Consuma una carta a tua scelta.
       *[other] Consuma { $count } carte a tua scelta.
    }
map-cost-any =
    { $count ->
        [one] una carta
       *[other] { $count } carte
    }
map-events-now = Eventi giocabili ora:
map-not-now = Ora non è possibile.
map-which-pawn = Pedina da muovere
map-move-pawn = Muovi la pedina di { $name }
map-way-closed = { $way }: { $reason }

map-action-travel = Viaggia
map-action-drive = Guida
map-action-direct = Volo diretto
map-action-charter = Volo charter
map-action-shuttle = Volo in navetta
map-action-gather = Raggiungi una pedina
map-action-deploy = Trasferta
map-action-treat = Argina
map-action-build = Costruisci
map-action-give = Dai
map-action-take = Prendi
map-action-cure = Cura
map-action-retrieve = Recupera evento

map-way-drive = guida
map-way-direct = volo diretto
map-way-charter = volo charter
map-way-shuttle = volo in navetta
map-way-gather = raggiungi una pedina
map-way-deploy = trasferta

map-help-travel = { click-start } una città sulla mappa, o scegli un modo.
map-help-treat = Togli un cubo dalla tua città; tutti, se quella malattia è curata.
map-help-build = Spendi la carta della tua città per aprirvi una stazione di ricerca.
map-help-give = Passa la carta della tua città a chi è lì con te.
map-help-take = Ricevi la carta della tua città da chi è lì con te.
map-help-cure = In una stazione di ricerca, spendi una serie di carte di un colore. Con tutte le cure si vince.
map-help-retrieve = Metti da parte un evento scartato, per giocarlo ancora una volta.

## Choosing

map-choose = Scegli:
map-choose-next =
    { $placed ->
        [0] Esce per prima:
       *[other] Esce poi:
    }
map-choose-discard = { $name } può tenere { $limit } carte e deve scartare.
map-choose-on-map = { click-start } uno dei segni dorati sulla mappa.
map-choose-in-hand = { click-start } una delle carte segnate in oro qui sotto.
map-list = Mostra come elenco
map-never-mind = Lascia stare

## Hands

map-sheet = Mani, mazzi e diario
map-hand = Carte di { $name }
map-stored = da parte
map-no-cards = Nessuna carta
map-hidden-cards =
    { $count ->
        [one] 1 coperta
       *[other] { $count } coperte
    }
map-progress =
    { $held } delle { $needed } carte necessarie per il { $colourId ->
        [blue] blu
        [yellow] giallo
        [black] nero
        [purple] viola
       *[red] rosso
    }

## Tracks and decks

map-sidebar = Lo stato del mondo
map-diseases = Cubi rimasti e cure
map-status-active = attiva
map-status-cured = curata
map-status-eradicated = debellata
map-supply-help =
    Cubi { $colourId ->
        [blue] blu
        [yellow] gialli
        [black] neri
        [purple] viola
       *[red] rossi
    } rimasti: { $count }. Si perde se ne serve uno e non ce ne sono più.
map-outbreaks = Focolai
map-outbreaks-help = Focolai finora: { $count }. A { $limit } si perde.
map-rate = Contaminazione
map-rate-help = Dopo ogni turno vengono contaminate { $rate } città. Epidemie finora: { $epidemics }.
map-player-deck = Giocatori
map-infection-deck = Contaminazione
map-turns-left =
    { $count ->
        [0] ultimo turno
        [one] ancora 1 turno
       *[other] ancora { $count } turni
    }
map-epidemic-odds = epidemia { $chance }
map-discards = scarti: { $count }
map-discards-title =
    { $count ->
        [0] Nessuno scarto
       *[other] Scarti, dal più recente
    }
map-layer =
    { $number ->
        [1] In cima al mazzo, in ordine ignoto
       *[other] Poi
    }
map-waiting = { $event } è in attesa
map-strip-outbreaks = focolai
map-strip-rate = livello
map-strip-turns = turni
map-strip-epidemic = epidemia


## The board for screen readers

map-reader = Il tabellone come testo
map-reader-pawn = { $name } è a { $city }, collegata a { $links }.
map-reader-city = Città
map-reader-colour = Colore
map-reader-state = Che cosa c’è
map-reader-links = Collegata a

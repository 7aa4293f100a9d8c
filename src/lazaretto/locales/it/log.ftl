## The log’s lines. $seat, $city, $card, $event and $colour are names; $cardId and the like are their ids.

fact-turn-started = Turno di { $seat }
fact-moved =
    { $by ->
        [drive] { $seat } guida fino a { $to }.
        [direct] { $seat } vola a { $to }.
        [fly] { $seat } vola a { $to }.
        [charter] { $seat } prende un charter per { $to }.
        [shuttle] { $seat } prende la navetta per { $to }.
        [airlift] { $seat } ottiene un passaggio in aereo per { $to }.
       *[other] { $seat } va a { $to }.
    }
fact-cube-placed = { $city } riceve un cubo { $colour }.
fact-cube-prevented =
    { $seatId ->
        [none] { $city } evita un cubo { $colour }: quella malattia è debellata.
       *[other] { $seat } protegge { $city } da un cubo { $colour }.
    }
fact-cubes-removed =
    { $count ->
        [one] Un cubo { $colour } lascia { $city }.
       *[other] { $count } cubi di colore { $colour } lasciano { $city }.
    }
fact-outbreak = Focolaio a { $city }! Siamo a { $count }.
fact-infection-card = Contaminazione: { $city }
fact-epidemic = Epidemia! Il livello di contaminazione è { $rate }.
fact-epidemic-card = Colpisce { $city }
fact-intensified =
    { $count ->
        [one] Una carta contaminazione torna in cima al mazzo.
       *[other] { $count } carte contaminazione tornano mescolate in cima al mazzo.
    }
fact-card-drawn =
    { $cardId ->
        [none] { $seat } pesca una carta.
        [epidemic] { $seat } pesca un’epidemia.
       *[other] { $seat } pesca { $card }.
    }
fact-card-discarded = { $seat } scarta { $card }.
fact-card-given =
    { $cardId ->
        [none] { $seat } dà una carta a { $to }.
       *[other] { $seat } dà { $card } a { $to }.
    }
fact-event-played = { $seat } gioca { $event }.
fact-event-stored = { $seat } conserva { $event } per un altro uso.
fact-station-built = { $city } apre una stazione di ricerca.
fact-station-removed = { $city } chiude la sua stazione di ricerca.
fact-cured = { $seat } scopre la cura del { $colour }!
fact-eradicated = La malattia di colore { $colour } è debellata!
fact-infection-reshuffled = Il mazzo di contaminazione è finito, e si rifà con gli scarti.
fact-infection-skipped = Una notte tranquilla: nessuna città viene contaminata.
fact-infection-card-removed = La carta contaminazione di { $city } esce dal gioco.
fact-forecast = La previsione: { $cities }.
fact-game-ended =
    { $outcome ->
        [won] La partita è vinta!
        [lost-outbreaks] La partita è persa: era un focolaio di troppo.
        [lost-cards] La partita è persa: il mazzo dei giocatori è finito.
        [lost-track] La partita è persa: il segnalino è alla fine del tracciato.
        [lost-bag] La partita è persa: nel sacchetto mancano i dadi.
       *[other] La partita è persa.
    }

## Moves in words. $a and $b are the names of the move’s arguments, and $count is how many it has.

move-drive =
    { $count ->
        [2] Porta { $b } a { $a }
       *[other] Guida fino a { $a }
    }
move-direct =
    { $count ->
        [2] Volo diretto di { $b } per { $a }
       *[other] Volo diretto per { $a }
    }
move-charter =
    { $count ->
        [2] Volo charter di { $b } per { $a }
       *[other] Volo charter per { $a }
    }
move-shuttle =
    { $count ->
        [2] Navetta di { $b } per { $a }
       *[other] Navetta per { $a }
    }
move-gather = Manda { $b } dagli altri a { $a }
move-deploy = Vola dalla stazione a { $a }
move-build = Costruisci una stazione di ricerca
move-treat = Argina il { $a }
move-give = Dai { $a } a { $b }
move-take = Prendi { $a } da { $b }
move-cure = Cura il { $a }
move-retrieve = Recupera { $a }
move-discard = Scarta { $a }
move-play = Gioca { $a }
move-end = Termina il turno
move-continue = Continua
move-done = Fatto

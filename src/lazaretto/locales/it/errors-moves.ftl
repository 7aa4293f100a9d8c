error-game-over = La partita è finita.
error-not-a-move = «{ $value }» non è una mossa.
error-move-too-long = Una mossa ha al massimo { $limit } caratteri.
error-move-form =
    { $count ->
        [0] Dopo «{ $verb }» non serve altro.
       *[other] Dopo «{ $verb }» indica { $takes }.
    }
error-not-now = «{ $verb }» ora non è possibile.
error-no-such-seat = Non c’è un posto { $seatId }: i posti vanno da 0 a { $last }.
error-other-seats-move = Quella mossa spetta a un altro giocatore.
error-other-seats-turn = È il turno di un altro giocatore.
error-nothing-to-undo = Non c’è nulla da annullare.
error-undo-past-reveal = Quella mossa ha mostrato qualcosa di nuovo, quindi non si può annullare.
error-no-event-to-play = Ora non si può giocare nessun evento.
error-pick-open = Prima concludi la scelta in corso.
error-no-pick-open = Ora non c’è nulla da scegliere.
error-cannot-stop = Questa scelta non si può lasciare a metà.
error-not-an-option = «{ $value }» non si può scegliere. Le scelte sono: { $choices }.

## The map games

error-no-actions-left = Non restano azioni in questo turno.
error-too-few-actions = Costa { $cost } azioni, più di quante ne restano.
error-actions-over = Le azioni sono finite: gioca un evento o continua.
error-no-window = La partita non è in pausa, quindi non c’è nulla da continuare.
error-must-discard = Una mano supera il limite: prima va scartata una carta o giocato un evento.
error-not-over-limit = Si scarta solo oltre il limite di mano.
error-role-lacks = { $role } non ha questa capacità.
error-once-a-turn = Si può fare solo una volta a turno.
error-card-not-held = Serve la carta { $card } in mano.
error-no-city-card = Serve una carta città in mano.
error-not-an-event = La carta { $card } non è un evento.
error-event-no-effect = { $event } ora non avrebbe effetto.
error-event-actions-only = { $event } si può giocare solo durante le azioni.
error-event-already-waiting = { $event } non si può giocare mentre un effetto attende già la prossima contaminazione.
error-event-inside-epidemic = { $event } deve attendere la fine dell’epidemia.
error-no-cubes-here = { $city } non ha cubi.
error-no-such-cube = { $city } non ha cubi di colore { $colour }.
error-share-with-self = Per condividere serve un altro giocatore.
error-share-apart = Per condividere, anche l’altro giocatore deve essere a { $city }.
error-share-city-cards = Si condividono solo le carte città.
error-share-needs-card = Qui si può condividere solo la carta { $city }, da parte di chi la ha.
error-other-lacks-card = Quel giocatore non ha la carta { $card }.
error-already-there = La pedina è già a { $city }.
error-not-linked = Non c’è un collegamento tra { $origin } e { $city }.
error-cannot-move-others = Questo ruolo non può muovere la pedina di un altro giocatore.
error-own-pawn-needs-no-seat = Per muovere la tua pedina, ometti il posto.

## Pandemic

error-no-card-to-fly = Per un volo diretto serve in mano la carta di un’altra città.
error-no-station = { $city } non ha una stazione di ricerca.
error-no-other-station = Non c’è un’altra stazione di ricerca verso cui volare.
error-station-there = { $city } ha già una stazione di ricerca.
error-cannot-build-here = { $city } non può ospitare una stazione di ricerca.
error-already-cured = La malattia di colore { $colour } è già curata.
error-cure-needs-cards = Per questa cura servono { $needed } carte di colore { $colour }, e la mano ne ha { $held }.
error-no-such-discarded-event = Si può recuperare solo un evento tra gli scarti.
error-event-stored = Prima va giocato l’evento messo da parte.
error-pawns-together = Le pedine sono già tutte insieme.
error-no-pawn-there = { $city } non ospita altre pedine.

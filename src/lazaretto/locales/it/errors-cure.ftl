# The Cure: why a move is refused or unavailable.

error-dice-roll-first = Prima tira i dadi.
error-dice-already-rolled = I dadi sono già stati tirati in questo turno: ritirali uno alla volta.
error-dice-all-locked = Ogni dado è bloccato sotto un campione.
error-dice-all-spent = Non resta alcun dado da spendere.
error-dice-over = Dare campioni o tirare per una cura mette via i dadi per questo turno.
error-dice-no-face = Nessun dado da spendere mostra «{ $face }».
error-dice-biohazard-spent = Un rischio biologico non si può ritirare.
error-dice-window-open = La partita è in pausa: gioca un evento, o continua.
error-dice-already-there = La pedina è già in quella regione.
error-dice-not-adjacent = Una nave raggiunge solo le due regioni vicine.
error-dice-pawn-elsewhere = Si può far volare solo una pedina della stessa regione.
error-dice-helicopter-saved = C’è già un elicottero da parte.
error-dice-no-helicopter = Non c’è alcun elicottero da parte.
error-dice-nobody-there = In quella regione non c’è alcuna pedina da trasportare.
error-dice-empty-region = In questa regione non c’è alcun dado malattia.
error-dice-empty-centre = Nel centro di cura non c’è alcun dado.
error-dice-none-in-region = In questa regione non c’è alcun dado { $colour }.
error-dice-none-in-centre = Nel centro di cura non c’è alcun dado { $colour }.
error-dice-centre-cured = Nel centro di cura ci sono solo colori già curati.
error-dice-no-samples = Serve un campione.
error-dice-no-such-sample = Serve un campione { $colour }.
error-dice-give-apart = I campioni si danno solo a chi è nella stessa regione.
error-dice-give-too-late = I campioni vanno dati prima del tiro per la cura.
error-dice-unlock-not-needed = Rinuncia a un campione solo chi non ha dadi liberi, prima del tiro.
error-dice-unlock-colour = Scegli un campione che blocca un tuo dado, dalla tua carta se ce n’è uno.
error-dice-event-not-up = Quell’evento non è tra le carte scoperte.
error-dice-event-too-dear = { $event } costa { $cost }, e il CDC ha { $funds }.
error-dice-buyer-needs-no-seat = Aggiungi un posto solo se a comprare l’evento non è il giocatore di turno.
error-dice-event-needs-dice = { $event } richiede un dado non speso.
error-dice-event-in-force = { $event } è già in vigore per quel giocatore.
error-dice-event-needs-samples = { $event } richiede un campione da passare.
error-dice-event-needs-biohazard = { $event } si gioca appena esce un rischio biologico.
error-dice-event-before-end = { $event } si gioca una volta per turno, prima di finirlo.
error-dice-event-needs-failure = { $event } si gioca subito dopo un tiro per la cura fallito.
error-dice-event-needs-drawn = { $event } si gioca quando i dadi malattia stanno per essere tirati.

## Positions

error-dice-too-many = In gioco ci sono { $count } dadi di colore { $colour }, e la scatola ne ha solo { $limit }. Contano anche i campioni e il dado che segna una cura.
error-dice-too-many-locked = I campioni bloccano { $count } dadi, e { $seat } ne ha solo { $limit }.
error-dice-more-than-free = Qui ci sono { $count } dadi, e il giocatore di turno ne ha solo { $limit } non bloccati da campioni.
error-dice-samples-form = Scrivi ogni campione come il posto di cui blocca il dado, per esempio [0, 0, 1].
error-dice-cured-sample = La malattia di colore { $colour } è curata, quindi non ha campioni.
error-dice-not-on-die = I dadi di { $role } non hanno la faccia «{ $face }».
error-dice-biohazard-unspent = Un dado che mostra un rischio biologico è speso: non indicarlo.
error-dice-events-off = L’opzione «events» è spenta, quindi non si può indicare alcun evento.

## Box files

error-dice-six-sides = Un dado ha sei facce, e questo elenco ne ha { $count }.
error-dice-all-crosses = Almeno una faccia deve mostrare una regione.
error-dice-needs-biohazard = Il dado di un giocatore deve avere un rischio biologico e almeno un’altra faccia.
error-dice-first-rate = Manca l’intensità della casella 0.

## A un tavolo vero: il compagno di una partita sul tabellone di cartone.

real-title = A un tavolo vero

## Le sue righe del registro

fact-corrected =
    { $part ->
        [cubes] Correzione: a { $city } il numero di cubi di colore { $colour } ora è { $count }.
        [infection-dice] Correzione: in { $region } il numero di dadi di colore { $colour } ora è { $count }.
        [pawn] Correzione: { $seat } si trova a { $city }.
        [region] Correzione: { $seat } si trova in { $region }.
        [hand] Correzione: { $seat } ha in mano { $card }.
        [discard] Correzione: la carta { $card } è tra gli scarti dei giocatori.
        [unseen] Correzione: la carta { $card } non è stata pescata.
        [infected] Correzione: la carta { $city } è tra gli scarti di contaminazione.
        [infection-deck] Correzione: la carta { $city } ha un nuovo posto nel mazzo di contaminazione.
        [infection-out] Correzione: la carta contaminazione di { $city } è fuori dal gioco.
        [outbreaks] Correzione: il segnalino dei focolai è su { $count }.
        [epidemics] Correzione: il numero di epidemie finora è { $count }.
        [track] Correzione: il segnalino di contaminazione è su { $count }.
        [actions] Correzione: il numero di azioni rimaste è { $count }.
        [turn] Correzione: ora gioca { $seat }.
        [player] Correzione: ciò che ha { $seat }.
        [stations] Correzione: le stazioni di ricerca.
        [cured] Correzione: le cure.
        [researched] Correzione: le ricerche.
        [eradicated] Correzione: le malattie debellate.
        [hospitals] Correzione: gli ospedali.
        [railways] Correzione: le ferrovie.
        [purification] Correzione: i segnalini di purificazione.
        [prevention] Correzione: il segnalino di prevenzione.
        [quarantines] Correzione: le quarantene.
        [panic] Correzione: il panico.
        [dice] Correzione: i dadi tirati.
        [centre] Correzione: i dadi nel centro.
        [cdc] Correzione: i dadi sul CDC.
        [events] Correzione: gli eventi.
        [outcome] Il gruppo dichiara finita la partita.
       *[other] Correzione: un segnalino sul tabellone.
    }
fact-unexpected =
    { $cardId ->
        [none] Questa pescata sembrava impossibile. I mazzetti sono stati adattati.
       *[other] Esce la carta { $card }, che sembrava impossibile.
    }
fact-dice-corrected = Corretto: { $seat } ha dadi con «{ $face }» al posto di «{ $instead }».
fact-bottom-card = Dal fondo del mazzo di contaminazione: { $city }.
fact-discard-removed = La carta contaminazione di { $city } esce dal gioco.

## Solo i mazzi

step-decks-order = Metti le carte nel nuovo ordine, dalla cima.
step-decks-removal = Quale carta contaminazione esce dal gioco?
move-skip-infections = Salta le contaminazioni
move-turn-extra = Gira una carta in più
move-take-bottom = Scarta la carta in fondo
move-rearrange = Riordina le prime sei carte
move-remove-discard = Elimina una carta scartata
move-peek =
    { $a ->
        [one] Guarda la prima carta
       *[other] Guarda le prime { $a } carte
    }

## La preparazione

real-note = Gioca sul tuo tabellone. Dicci ogni carta, e avrai probabilità, focolai e consigli.
real-way = Che cosa seguire
real-way-whole = Tutta la partita
real-way-decks = Solo i mazzi
real-way-decks-note = Solo le carte contaminazione e le epidemie, per le probabilità di ogni città.
real-roles = Scegliete i ruoli, nell’ordine in cui siete seduti.
real-need-roles = Scegli almeno { $count } ruoli
real-need-person = Serve almeno una persona
real-bot = Bot
real-unseat = Togli il giocatore { $number }
real-join = Entra in una partita già iniziata
real-from-last = Riparti dall’ultima partita
real-city-stickers = Panico e adesivi sulle città
real-sticker = Che cosa aggiunge un { click-noun } su una città
real-panic = Panico { $level }
real-characters = Cicatrici e migliorie
real-lost = Perduto
real-objectives = Obiettivi
real-objectives-note = Se la tua scatola chiede altro, concludi la partita dal suo menu.
real-needed = Necessari per vincere

## Le domande

real-status-asking = Indica che cosa esce.
real-status-bot = Fai le mosse del bot sul tabellone.
real-bot-thinking = Un momento: un bot potrebbe giocare un evento.
real-type = Scrivi le prime lettere di un nome
real-type-short = A, b, c…
real-told = Finora: { $cards }
real-other-card =
    { $of ->
        [face] Un’altra faccia…
        [count] Altro…
       *[other] Un’altra carta…
    }
real-which-other =
    { $of ->
        [face] Quale faccia è uscita invece?
       *[other] Quale carta è uscita invece?
    }
real-instead =
    { $of ->
        [face] Quale di queste facce manca ai vostri dadi?
       *[other] La carta { $card } è già stata indicata. Quella qual era, in realtà?
    }
real-other-colour = Un altro colore? Allora il sacchetto non è come pensavamo: premi «Il tabellone è diverso».
real-because = { $cause }: { $text }
real-show-board = Tabellone
real-show-answers = Torna al gioco
real-done = Fatto
real-not-rolled = non tirato
real-could-use = Ora potreste usare:
real-if-event = Se lo dice una carta:
real-power-lift = Elicottero
real-power-cure = Una cura
real-instructions = Che cosa fare sul tabellone
real-epidemics =
    { $count ->
        [0] Nessuna epidemia
        [one] Epidemia
       *[other] Due epidemie
    }
real-next-epidemic = prossima epidemia
real-epidemics-so-far = finora
real-city-odds = La probabilità di ogni città di essere contaminata in questo turno
ask-other = Che cosa è stato estratto?
ask-infection-card = Gira una carta contaminazione. Qual è?
ask-bottom-infection-card = Prendi la carta contaminazione in fondo. Qual è?
ask-infection-card-seen = Guarda la carta contaminazione n. { $depth } dalla cima. Qual è?
ask-player-card =
    { $phase ->
        [setup] Quali carte ha ricevuto { $pawn }?
       *[other] Pesca due carte per { $pawn }. Quali sono?
    }
ask-player-card-seen = Guarda la carta giocatore n. { $depth } dalla cima. Qual è?
ask-epidemics-drawn = C’è un’epidemia tra le due carte di questo turno?
ask-role = Quale ruolo ha ricevuto { $pawn }?
ask-first-player = Chi gioca per primo?
ask-die-drawn =
    { $phase ->
        [setup] Estrai un dado e tiralo finché non mostra una di queste facce.
       *[other] Estrai un dado dal sacchetto e tiralo. Che cosa mostra?
    }
ask-infection-die = Tira un dado { $colour }. Che cosa mostra?
ask-player-die = Tira per { $seat }. Che cosa mostra ogni dado?
ask-event-card = Gira la prima carta evento. Qual è?

## Correggere e concludere

real-differs = Il tabellone è diverso
real-differs-stale = Intanto la partita è andata avanti, quindi nulla è stato corretto. Riprova.
real-correct = Correggi
real-end = La partita è finita
real-outcome =
    { $outcome ->
        [won] Abbiamo vinto
        [lost-outbreaks] Abbiamo perso per i focolai
        [lost-cubes] Sono finiti i cubi
        [lost-cards] Sono finite le carte
        [lost-track] Il segnalino contaminazione è arrivato in fondo
        [lost-bag] Sono finiti i dadi del sacchetto
       *[other] Abbiamo perso in un altro modo
    }
error-real-deal-unknown = L’ordine delle carte di un tavolo vero non è noto, quindi non vi si può cercare una vittoria.
real-not-over = Ritira l’ultimo passo
real-next-game = Prossima partita

## Che cosa fare sul tabellone

board-cube-placed =
    { $places ->
        [one]
            { $times ->
                [one] Metti un cubo { $colour } su { $city }.
               *[other] Metti { $times } cubi di colore { $colour } su { $city }.
            }
       *[other] Metti un cubo { $colour } su ognuna di queste città: { $cities }.
    }
board-cubes-removed =
    { $count ->
        [one] Togli un cubo { $colour } da { $city }.
       *[other] Togli { $count } cubi di colore { $colour } da { $city }.
    }
board-outbreak = Focolaio a { $city }! Sposta il segnalino dei focolai su { $count }.
board-epidemic = Epidemia! Fai avanzare il segnalino contaminazione: il livello è { $rate }.
board-intensified = Mescola gli scarti di contaminazione e mettili in cima al mazzo.
board-infection-reshuffled = Il mazzo di contaminazione è finito: mescola gli scarti per rifarlo.
board-reordered = Rimetti quelle carte in quest’ordine, dalla cima: { $order }.
board-moved = Sposta { $seat } su { $to }.
board-pawn-placed = Metti { $seat } su { $city }.
board-card-drawn = { $seat } pesca { $cards }.
board-card-discarded = Scarta { $cards } dalla mano di { $seat }.
board-station-built = Metti una stazione di ricerca su { $city }.
board-station-removed = Togli la stazione di ricerca da { $city }.
board-cured = Sposta il segnalino cura { $colour }: quella malattia è curata!
board-eradicated = Gira il segnalino cura { $colour }: quella malattia è debellata!
board-researched = Sposta il segnalino ricerca { $colour }: quella malattia è studiata!
board-railway-built = Posa una ferrovia tra { $from } e { $to }.
board-token-spent = Togli un segnalino acqua da { $region }: tiene un cubo { $colour } fuori da { $city }.
board-patient-moved = Sposta un cubo { $colour } da { $from } a { $to }.
board-panic-changed = Porta il panico di { $city } a { $level }.
cure-board-outbreak = Focolaio in { $region }! Sposta il segnalino dei focolai su { $count }.
cure-board-epidemic = Epidemia! I dadi del sacchetto si uniscono a quelli del centro, e si tirano tutti.
board-biohazard = Rischio biologico: sposta il segnalino contaminazione su { $track }.
board-die-landed =
    { $toId ->
        [cdc]
            { $times ->
                [one] Metti il dado { $colour } sul CDC.
               *[other] Metti { $times } dadi di colore { $colour } sul CDC.
            }
       *[other]
            { $times ->
                [one] Metti il dado { $colour } in { $to }.
               *[other] Metti { $times } dadi di colore { $colour } in { $to }.
            }
    }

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

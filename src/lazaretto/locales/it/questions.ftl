## Before a move that cannot be undone

confirm-title = { $move }: confermi?
confirm-go = Procedi
stake-actions =
    { $count ->
        [one] Hai ancora un’azione da spendere.
       *[other] Hai ancora { $count } azioni da spendere.
    }
stake-look = Mostra qualcosa che era nascosto, quindi non si può annullare.
stake-defeat =
    { $outcome ->
        [lost-cards] Non restano due carte da pescare, quindi così la partita è persa.
       *[other] Per come stanno le cose, così la sconfitta è pressoché certa.
    }
stake-dice = Hai ancora dadi che potresti spendere.
stake-dice-forfeited = I dadi che non hai speso vanno persi quando tiri per la cura.
stake-cure-untried = Non hai tentato il tiro per la cura, e fallire non costa nulla.
stake-cure-hopeless = Con questi campioni il tiro non può riuscire, e ne hai uno solo in questo turno.

## When a question's moment has passed

question-outdated = La partita è andata avanti, quindi la scelta che avevi aperto è stata chiusa.
move-outdated = La partita era già andata avanti, quindi la mossa non è stata giocata.
naming-overtaken = Qualcun altro ha dato questo nome prima di te, quindi ciò che hai scritto non è stato usato.
naming-next = Passa al prossimo nome
status-held-unnamed = In attesa di un altro giocatore.
status-deciding = Il tavolo aspetta la tua decisione.

## Hidden hands

move-look = Chiedi una carta a { $a }
map-action-look = Chiedi una carta
map-help-look = Una mano coperta mostra le carte che potresti prendere quando chi la tiene acconsente.
error-hand-not-shown = Quella mano è coperta: prima chiedi una carta.
error-nothing-to-show = Quel giocatore non ha altro da mostrarti qui.
pass-title = Passa il dispositivo
pass-to = Passa il dispositivo a { $name }
pass-back = Restituiscilo
pass-text = Le mani restano coperte finché uno di voi non lo prende. Chiunque può farselo prestare per giocare un evento.
pass-take = Mostra la mia mano: { $name }
consent-look = { $name } vorrebbe prenderti una carta. Se acconsenti, vedrà le carte che potrebbe prendere.
consent-nothing-shown = { $name } non ha carte che tu possa prendere qui.

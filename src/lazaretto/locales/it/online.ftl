## Seats

seats-title = Giocatori
seats-spectators =
    { $count ->
        [one] Una persona sta guardando.
       *[other] { $count } persone stanno guardando.
    }
seat-number = Giocatore { $number }
seat-guest = Ospite
seat-who = Chi gioca al posto { $number }
seat-name = Nome del giocatore { $number }
seat-role = Ruolo del giocatore { $number }
seat-name-optional = Nome (facoltativo)
seat-your-name = Il tuo nome
seat-any-role = Ruolo casuale
seat-here = Gioca qui
seat-friend = Un amico online
seat-bot-random = Bot casuale
seat-bot-casual = Bot amatore
seat-bot-quick = Bot rapido
seat-bot-expert = Bot esperto
seat-open = Posto libero
seat-yours = Tu
seat-connected = In linea
seat-away = Non in linea
seat-state = { $name }: { $state }
seat-take = Prendi questo posto
seat-hand-over = Cedi a…
seat-hand-over-label = Cedi il posto { $number }
seat-free = Chiunque (libera il posto)
seat-oust-title = Togliere il posto a { $name }?
seat-oust-text = Perde il posto e il suo link privato. Ruolo, pedina e carte restano in gioco.
seat-oust = Togli il posto
seat-preferences = Preferenze di questo posto
seat-face-up = Mostra la mia mano a tutti
seat-allow-people = Gli amici possono muovere la mia pedina e scambiare carte con me senza chiedere
seat-allow-bots = I bot possono muovere la mia pedina e scambiare carte con me senza chiedere
seat-carry = Continua su un altro dispositivo
seat-link = Il tuo link privato
seat-link-note = Chi lo apre gioca al posto tuo, quindi tienilo per te. Sostituisce ogni link privato precedente.

pace-title = Il ritmo dei bot
pace-slow = Lento
pace-normal = Normale
pace-fast = Veloce
pace-instant = Subito

## Lobby and invitations

lobby-seats = Al tavolo
lobby-hidden-hands = Mani coperte
lobby-open-hands = Mani scoperte
lobby-sit = Prendi un posto per unirti alla partita.
lobby-wait = Sarà chi ospita ad avviare la partita.
lobby-open-seats =
    { $count ->
        [one] C’è ancora un posto libero.
       *[other] Ci sono ancora { $count } posti liberi.
    }
lobby-start-bots = Completa con i bot e inizia
lobby-start-without = Inizia senza

invite-title = Invita gli amici
invite-link = Link di invito
invite-note = Chi lo ha può prendere un posto libero. Non serve un account.
invite-watch = Link per gli spettatori
invite-reach-machine = Questi link funzionano solo su questo computer. Per far entrare gli amici, riavvia Lazaretto con gli argomenti «serve --host 0.0.0.0».
invite-reach-network = Questi link funzionano solo su questa rete, come il Wi-Fi di casa.
invite-start = Crea un link di invito
invite-start-note = Gli amici possono unirsi dai loro dispositivi. Una volta condivisa, la partita si può esportare solo quando è finita.
invite-renew = Sostituisci i link
invite-renew-text = Gli attuali link di invito e per gli spettatori smetteranno di funzionare. Chi è già qui resta.

link-copy = Copia
link-copied = Link copiato.
link-copy-yourself = Il link è selezionato: copialo con la tastiera o tenendo premuto.
link-qr = Il link come codice QR

notify-ask = Avvisami quando tocca a me
notify-on = Riceverai un avviso quando tocca a te.
notify-off = Il titolo della scheda indica quando tocca a te.
notify-text = { $game }: il tavolo ti aspetta.

## Talking

chat-messages = Messaggi
chat-message = Scrivi al tavolo
chat-send = Invia
chat-empty = Nessuno ha ancora scritto.
chat-said = { $name }: { $text }
chat-open =
    { $count ->
        [0] Chat
       *[other] Chat, da leggere: { $count }
    }
point-title = Indica un luogo
point-prompt = Scegli il luogo da indicare.

consent-title = Consenso
consent-move = { $name } chiede il tuo consenso: { $moves }.
consent-undo = { $name } vorrebbe annullare la tua mossa.
consent-waiting = In attesa del consenso di { $names }…
consent-yours = Serve il tuo consenso.
consent-refused = { $name } ha detto di no.
consent-allow = Consenti
consent-always = Consenti sempre
consent-refuse = Rifiuta
consent-withdraw = Ritira

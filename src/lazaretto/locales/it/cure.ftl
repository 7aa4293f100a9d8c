## The Cure: roles and events

cure-role-containment-specialist-power = Entrando in una regione, manda al centro un dado di ogni colore doppio. «Contieni» ne toglie tre da lì.
cure-role-contingency-planner-power = Una croce porta al CDC un dado della sua regione o del centro, per comprare eventi.
cure-role-dispatcher-power = Fa volare altri dalla sua regione. Un elicottero da parte sposta tutte le pedine di una regione, quando vuole.
cure-role-generalist-power = Tira più dadi, e il primo rischio biologico di ogni turno è innocuo.
cure-role-medic-power = Un solo dado può arginare due o tre volte di fila.
cure-role-researcher-power = Dà campioni a un giocatore in qualsiasi regione.
cure-role-scientist-power = Aggiunge 2 a ogni tiro per la cura.
cure-event-change-of-plans-effect = Gira fino a tre dadi non spesi sulle facce che vuoi.
cure-event-community-support-effect = In questo turno, ogni regione in cui entra chi lo compra manda un dado al centro.
cure-event-disinfection-effect = Fino a quattro dadi vanno dal centro al sacchetto.
cure-event-field-transfer-effect = Sposta una pedina in qualsiasi regione.
cure-event-global-cooperation-effect = Passa campioni da un giocatore a un altro, ovunque siano.
cure-event-mobile-hospital-effect = Fino a due dadi vanno da qualsiasi regione al centro.
cure-event-near-miss-effect = Ritira un rischio biologico prima che agisca.
cure-event-one-quiet-night-effect = Salta la contaminazione di questo turno.
cure-event-second-opinion-effect = Dopo un tiro per la cura fallito, ritira uno dei suoi dadi.
cure-event-urgent-supplies-effect = Un dado malattia che sta per essere tirato torna nel sacchetto.
new-option-box = Dadi, tracciato o costi corretti (un file «box»)

## Prompts

step-dice-actions =
    { $stage ->
        [roll] Tira i tuoi dadi.
        [locked] Nessun dado libero: sbloccane uno, dai, tenta una cura o finisci il turno.
        [spare] Argina ancora: questo dado non è esaurito.
        [dice] Spendi i tuoi dadi, o ritirali.
        [spent] Dai campioni, tenta una cura o finisci il turno.
        [given] Tenta una cura, o finisci il turno.
       *[tried] Finisci il turno.
    }
step-dice-window-biohazard =
    { $count ->
        [0] Non resta alcun rischio biologico. Si può ancora giocare un evento.
        [one] Un rischio biologico sta per agire. Prima si può giocare un evento.
       *[other] { $count } rischi biologici stanno per agire. Prima si può giocare un evento.
    }
step-dice-window-epidemic = Tutto il centro sta per essere tirato. Prima si può giocare un evento.
step-dice-window-infection = I dadi pescati stanno per essere tirati. Prima si può giocare un evento.
step-dice-window-cure = Il tiro per la cura è fatto. Si può giocare un evento.
step-dice-pay-fly = Quale dado paga il volo?
step-dice-pay-sail = Quale dado paga la traversata?
step-dice-pay-treat = Con quale dado argini?
step-dice-pay-release = Con quale dado argini?
step-dice-pay-sample = Quale dado resta bloccato sotto il campione?
step-dice-pay-bank = Quale dado paga il trasferimento al CDC?
step-dice-pay-contain = Quale dado paga il contenimento?
step-dice-pay-save = Quale dado diventa l’elicottero?
step-dice-pay-event = { $event }: scegli i dadi del CDC che pagano (ancora { $left }).
step-dice-contain = Scegli i dadi del centro per il sacchetto (ancora fino a { $left }).
step-dice-disinfect = Scegli i dadi del centro per il sacchetto (ancora fino a { $left }).
step-dice-support = Sostegno della Comunità: quale dado lascia la regione { $region }?
step-dice-change-die = Scegli un dado da girare.
step-dice-change-face = Su quale faccia giri «{ $face }»?
step-dice-transfer-pawn = Quale pedina si sposta?
step-dice-transfer-region = Dove va { $pawn }?
step-dice-pass-from = Chi passa i campioni?
step-dice-pass-to = Chi li riceve?
step-dice-pass-sample = Scegli i campioni per { $to }, uno alla volta.
step-dice-hospital = Scegli dalle regioni i dadi per il centro (ancora fino a { $left }).
step-dice-second-opinion = Quale dado si ritira?
step-dice-supplies = Quale dado torna nel sacchetto?
cure-stop-biohazard = Questo tiro sta per scatenare un’epidemia. Gioca un evento, o continua.
cure-stop-track = Questo tiro sta per far perdere la partita. Gioca un evento, o continua.
cure-stop-epidemic = Epidemia: tutto il centro sta per essere tirato. Gioca un evento, o continua.
cure-stop-defeat = Questi dadi possono far perdere la partita. Gioca un evento, o continua.
cure-stop-cure = Un secondo parere può ancora trovare questa cura. Giocalo, o continua.

## The log. $toId and $fromId are "bag", "centre", "cdc", "drawn" or a region's number.

cure-fact-dice-rolled = { $seat } tira: { $faces }.
cure-fact-die-rerolled = Si ritira «{ $face }»: { $result }.
cure-fact-die-set = «{ $face }» diventa «{ $result }».
cure-fact-biohazard = Un rischio biologico porta il segnalino a { $track }.
cure-fact-biohazard-ignored = { $seat } ignora un rischio biologico.
cure-fact-epidemic = Epidemia! L’intensità è { $rate }.
cure-fact-dice-drawn = Dal sacchetto: { $colours }.
cure-fact-die-landed =
    { $toId ->
        [cdc] Un dado { $colour } mostra una croce: va al CDC.
       *[other] Un dado { $colour } finisce in { $to }.
    }
cure-fact-dice-moved =
    { $count ->
        [one]
            { $toId ->
                [bag] Un dado { $colour } torna nel sacchetto.
                [cdc] Un dado { $colour } va al CDC.
                [centre] In { $from } un dado { $colour } va al centro.
               *[other] Un dado { $colour } si diffonde in { $to }.
            }
       *[other]
            { $toId ->
                [bag] { $count } dadi di colore { $colour } tornano nel sacchetto.
                [centre] In { $from } { $count } dadi di colore { $colour } vanno al centro.
               *[other] { $count } dadi di colore { $colour } si diffondono in { $to }.
            }
    }
cure-fact-outbreak = Focolaio in { $region }! Siamo a { $count }.
cure-fact-infection-skipped = Una notte tranquilla: nessuna regione è contaminata.
cure-fact-moved =
    { $by ->
        [fly] { $seat } vola in { $to }.
        [sail] { $seat } naviga fino in { $to }.
        [lift] { $seat } arriva in elicottero in { $to }.
       *[other] { $seat } va in { $to }.
    }
cure-fact-helicopter-saved = { $seat } mette da parte un elicottero.
cure-fact-helicopter-used = { $seat } chiama l’elicottero.
cure-fact-sample-taken = { $seat } preleva un campione { $colour }.
cure-fact-sample-returned = { $seat } restituisce un campione { $colour } per liberare un dado.
cure-fact-samples-given =
    { $count ->
        [one] { $seat } passa un campione { $colour } a { $to }.
       *[other] { $seat } passa { $count } campioni di colore { $colour } a { $to }.
    }
cure-fact-cure-rolled = Il tiro per curare il { $colour } fa { $total } su { $target }.
cure-fact-event-turned = Un nuovo evento: { $event }.

## Moves in words

cure-move-roll = Tira i dadi
cure-move-reroll = Ritira «{ $a }»
cure-move-fly =
    { $count ->
        [2] Fai volare { $b } in { $a }
       *[other] Vola in { $a }
    }
cure-move-sail = Naviga fino in { $a }
cure-move-lift = Elicottero: { $a } → { $b }
cure-move-save = Metti da parte l’elicottero
cure-move-treat = Argina il { $a }: al centro
cure-move-release = Dimetti il { $a }: nel sacchetto
cure-move-sample = Preleva un campione { $a }
cure-move-contain = Contieni: fino a tre nel sacchetto
cure-move-bank =
    { $bId ->
        [centre] Manda un { $a } dal centro al CDC
       *[region] Manda un { $a } da questa regione al CDC
    }
cure-move-unlock = Restituisci un campione { $a }
cure-move-give = Dai i campioni di colore { $a } a { $b }
cure-move-cure = Tira per curare il { $a }
cure-move-play =
    { $count ->
        [2] Gioca { $a } per { $b }
       *[other] Gioca { $a }
    }

## The table

dice-face-or = { $a } o { $b }
dice-short-treat-2 = argina ×2
dice-short-treat-3 = argina ×3
dice-short-biohazard = rischio
dice-board = L’anello delle regioni
dice-centre = Centro di cura
dice-cdc = CDC
dice-cdc-help = I dadi che hanno mostrato una croce. Comprano gli eventi.
dice-drawn = Stanno per essere tirati
dice-bag = Nel sacchetto: { $count }
dice-bag-short = Sacchetto
dice-in-bag = { $colour }: { $count } nel sacchetto. Le sue facce sono { $faces }.
dice-cured = curato
dice-group =
    { $count ->
        [one] Un dado { $colour }: { $place }
       *[other] { $count } dadi di colore { $colour }: { $place }
    }
dice-region = { $number }, { $region }
dice-region-pawns = Qui: { $names }.
dice-region-risk = Probabilità di un focolaio qui: { $chance }
dice-outbreaks = Focolai
dice-outbreaks-help = Focolai: { $count }. A { $limit } si perde.
dice-track-help = Il segnalino della contaminazione è su { $track } di { $last }, e l’intensità è { $rate }.
dice-rate = Intensità { $rate }
dice-to-epidemic = Epidemia tra { $count }
dice-to-end = Sconfitta tra { $count }
dice-next-infection = Se si contaminasse ora
dice-this-infection = Al tiro di questi dadi
dice-odds-outbreak = focolaio { $chance }
dice-odds-biohazard = rischio { $chance }
dice-odds-epidemic = epidemia { $chance }
dice-odds-defeat = sconfitta { $chance }
dice-odds-more = Con un campione in più: { $chance }
dice-odds-change = cura { $before } → { $after }
dice-odds-cure = { $chance } di curare
dice-tray = Dadi
dice-roll = Tira
dice-reroll =
    { $count ->
        [0] Ritira tutti
       *[other] Ritira { $count }
    }
dice-reroll-stop = Ferma
dice-reroll-stopped = L’epidemia ha interrotto i tiri.
dice-help-select = { click-start } il tavolo per agire. Seleziona i dadi da ritirare, o quello che paga.
dice-help-pick = { click-start } un dado evidenziato sul tavolo.
dice-spare =
    { $count ->
        [one] Puoi arginare ancora una volta
       *[other] Puoi arginare ancora { $count } volte
    }
dice-die-unrolled = Non ancora tirato
dice-die-spent = { $face }, speso
dice-die-locked = Bloccato sotto un campione
dice-action-give = Dai
dice-action-cure = Cura
dice-action-unlock = Sblocca
dice-action-save = Conserva
dice-action-contain = Contieni
dice-lift-which = Da dove parte?
dice-lift-origin = { $region }: { $names }
dice-action-lift = Elicottero
dice-cure-total = { $total } su { $target }
dice-cure-bonus = con +{ $bonus }
dice-pips =
    { $pips ->
        [0] Una croce
       *[other] Un { $pips }
    }
dice-free = Dadi liberi: { $count } su { $total }
dice-faces = Facce: { $faces }.
dice-samples =
    { $count ->
        [one] Un campione { $colour }
       *[other] { $count } campioni di colore { $colour }
    }
dice-samples-lock = Blocca dadi di: { $names }.
dice-no-samples = Nessun campione
dice-has-helicopter = Elicottero da parte
dice-events = Eventi
dice-event-cost = costa { $cost }
dice-no-events = Nessun evento in questa partita.
dice-deck = Mazzo: { $count }
dice-deck-unseen = Non ancora visti: { $events }.
dice-deck-bottom = Sotto il mazzo, in ordine: { $events }.
dice-in-force = In vigore: { $event }
dice-sheet = Giocatori, eventi e diario
dice-not-now = Qui ora non si può fare nulla.
dice-not-selected = Il dado selezionato non può farlo.
dice-elsewhere = Si possono arginare solo i dadi nella regione del giocatore di turno.

## The reasons of a hint's plans. $chance is a whole percentage.

reason-dice-cure = Con { $count } campioni di colore { $colour }, il tiro per la cura riesce nel { $chance }% dei casi.
reason-dice-samples-odds = { $seat } ha poi { $count } campioni di colore { $colour }: { $chance }% di probabilità di cura.
reason-dice-samples =
    { $count ->
        [one] { $seat } comincia la ricerca sul { $colour }.
       *[other] { $seat } ha poi { $count } campioni di colore { $colour }.
    }
reason-dice-risk = In { $region } ci sono tre dadi di colore { $colour }, e { $chance }% di probabilità di un focolaio in questo turno.
reason-dice-treat =
    { $count ->
        [one] Toglie un dado { $colour } in { $region }.
       *[other] Toglie { $count } dadi di colore { $colour } in { $region }.
    }
reason-dice-centre =
    { $count ->
        [one] Toglie dal centro un dado, che un’epidemia rimetterebbe in gioco.
       *[other] Toglie dal centro { $count } dadi, che un’epidemia rimetterebbe in gioco.
    }
reason-dice-reroll = Un’altra faccia può fare di più, con { $chance }% di probabilità di un rischio biologico.
reason-dice-reroll-brink = Un’altra faccia può fare di più, anche se c’è { $chance }% di probabilità di un’epidemia.
reason-dice-reroll-free = Un’altra faccia può fare di più, e il primo rischio biologico è innocuo.
reason-dice-stop = Lascia i dadi come sono, senza altri rischi biologici.
reason-dice-helicopter = L’elicottero sarà pronto quando servirà.

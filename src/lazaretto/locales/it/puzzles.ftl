## The list

puzzles-title = Problemi
puzzles-note =
    { $solved ->
        [0] Un solo turno da azzeccare: vinci, trova la cura o evita una sconfitta certa.
       *[other] Un solo turno da azzeccare. Problemi risolti: { $solved }.
    }
puzzles-all = Tutti i problemi
puzzles-solved = Risolti: { $solved } su { $count }
puzzles-none = Nessun problema ha tutte queste caratteristiche.
puzzle-today = Problema del giorno
puzzle-next = Prossimo problema
puzzle-title = Problema { $number }
puzzle-label =
    { $mark ->
        [solved] Problema { $number }, risolto: { $aim }, { $box }
        [helped] Problema { $number }, risolto con un aiuto: { $aim }, { $box }
        [tried] Problema { $number }, tentato: { $aim }, { $box }
       *[new] Problema { $number }: { $aim }, { $box }
    }
puzzle-expanded = { $game } con le espansioni
puzzle-any = Qualsiasi
puzzle-by-grade = Livello
puzzle-by-idea = Tema
puzzle-by-aim = Obiettivo
puzzle-by-box = Gioco
puzzle-grade-easy = Facile
puzzle-grade-medium = Medio
puzzle-grade-hard = Difficile
puzzle-aim-win = Vincere
puzzle-aim-cure = Curare
puzzle-aim-survive = Resistere

## Ideas. Each one’s text is also a hint.

puzzle-idea-relay = Staffetta
puzzle-idea-relay-text = Bisogna muovere la pedina di un altro giocatore.
puzzle-idea-recovery = Dagli scarti
puzzle-idea-recovery-text = Una carta che ti serve è nella pila degli scarti.
puzzle-idea-side-door = Spezzare la catena
puzzle-idea-side-door-text = Togli cubi da una città la cui carta non può uscire.
puzzle-idea-event = Evento
puzzle-idea-event-text = Bisogna giocare un evento, chiunque lo abbia.
puzzle-idea-shield = Scudo
puzzle-idea-shield-text = Una città con tre cubi si può proteggere, invece di toglierglieli.
puzzle-idea-power = Abilità del ruolo
puzzle-idea-power-text = Serve qualcosa che solo un ruolo può fare.
puzzle-idea-hand-over = Passaggio di carte
puzzle-idea-hand-over-text = Una carta deve passare di mano.
puzzle-idea-building = Costruire
puzzle-idea-building-text = Gli edifici sulla mappa non bastano.
puzzle-idea-two-fires = Due fronti
puzzle-idea-two-fires-text = Bisogna togliere cubi da più di una città.
puzzle-idea-flight = Pagare il viaggio
puzzle-idea-flight-text = Un volo diretto, un charter o una nave fa risparmiare un passo.
puzzle-idea-network = Navette e treni
puzzle-idea-network-text = La via più rapida è in navetta o in treno.

## At the table

puzzle-goal-win = Vinci in questo turno
puzzle-goal-cure = Scopri subito la cura del { $colour }
iberia-puzzle-goal-cure = Studia il { $colour } in questo turno
puzzle-goal-survive = Resisti a qualsiasi pescata
puzzle-status =
    { $count ->
        [0] { $seat }: azioni finite
        [one] { $seat }: resta un’azione
       *[other] { $seat }: restano { $count } azioni
    }
puzzle-discard = { $seat }: una carta di troppo
puzzle-teammate = { $seat }, a { $city }, ha { $cards }
puzzle-threats = Così com’è, perdi. Le carte contaminazione usciranno tra { $cities }; non può arrivare un’epidemia. Muovi e gioca gli eventi, poi termina il turno.
puzzle-first-step = Una soluzione comincia così: { $move }
puzzle-retry = Riprova
puzzle-solution = Soluzione
puzzle-solved =
    { $aim ->
        [survive] Risolto: ora nessuna pescata può batterti.
       *[other] Risolto!
    }
puzzle-ideas = Il tema: { $ideas }
puzzle-revealed =
    { $count ->
        [one] La soluzione:
       *[other] Una delle { $count } soluzioni:
    }
puzzle-failed = Non è risolto.
puzzle-why-cards =
    { $count ->
        [one] La carta contaminazione di { $cities } fa perdere la partita.
       *[other] Le carte contaminazione di { $cities }, in quest’ordine, fanno perdere la partita.
    }
puzzle-why-short =
    { $count ->
        [one] Ti è mancata un’azione ({ $rest }).
       *[other] Ti sono mancate { $count } azioni ({ $rest }).
    }
puzzle-why-lack = { $seat } ha { $held } delle { $needs } carte di colore { $colour } che servono.
puzzle-why-far = Non sarebbero bastate nemmeno altre due azioni.
puzzle-why-slip = Non c’era più modo dopo la mossa { $step }, «{ $move }».
puzzle-why-early = Hai terminato il turno quando c’era ancora un modo.
error-no-puzzle = Questo problema non esiste.
error-puzzle-over = Questo tentativo è finito: non si possono fare altre mosse.
error-puzzle-not-failed = Queste mosse non hanno fallito.

## Mining

cli-puzzles-help = Ricava problemi dalle partite dei bot, e li dimostra.
cli-puzzles-file = Dove scriverli, uno per riga. Se esiste, si riprende da lì.
cli-puzzles-games = Quante partite esaminare in tutto.
cli-puzzles-each = Quanti tenerne al massimo per gioco, obiettivo e livello.
cli-puzzles-mining = Partite
cli-puzzles-found = Problemi: { $count } (vincere { $win }, curare { $cure }, resistere { $survive })
error-not-puzzles = Questo non è un file di problemi. Indica un file nuovo per cominciarne uno.

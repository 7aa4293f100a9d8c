recap-close = Quanto è mancato
recap-margin-outbreaks = Focolai dalla sconfitta
recap-margin-turns = Turni rimasti nel mazzo
recap-margin-cubes = Cubi rimasti, al minimo
recap-margin-track = Caselle rimaste sul tracciato
recap-margin-bag = Dadi nel sacchetto, al minimo
recap-won-outbreaks =
    { $count ->
        [one] Un altro focolaio e la partita era persa.
       *[other] Altri { $count } focolai e la partita era persa.
    }
recap-won-turns =
    { $count ->
        [0] Vinta proprio all’ultimo turno.
        [one] Vinta con un solo turno di margine.
       *[other] Vinta con { $count } turni di margine.
    }
recap-won-cubes =
    { $count ->
        [0] Una malattia è rimasta senza cubi nella riserva.
        [one] Una malattia è arrivata al suo ultimo cubo.
       *[other] Una malattia è arrivata ai suoi ultimi { $count } cubi.
    }
recap-won-track =
    { $count ->
        [one] Un’altra casella e la partita era persa.
       *[other] Altre { $count } caselle e la partita era persa.
    }
recap-won-bag =
    { $count ->
        [0] Il sacchetto era rimasto vuoto.
        [one] Nel sacchetto era rimasto un solo dado.
       *[other] Nel sacchetto erano rimasti { $count } dadi.
    }
recap-won-easily = La sconfitta non è mai stata vicina.
recap-lost =
    { $count ->
        [0] Nessuna cura è arrivata in tempo.
        [one] È stata curata una malattia su { $all }.
       *[other] Sono state curate { $count } malattie su { $all }.
    }
iberia-recap-lost =
    { $count ->
        [0] Nessuna malattia è stata studiata in tempo.
        [one] È stata studiata una malattia su { $all }.
       *[other] Sono state studiate { $count } malattie su { $all }.
    }
recap-lost-objectives =
    { $count ->
        [one] Mancava un solo obiettivo alla vittoria.
       *[other] Mancavano { $count } obiettivi alla vittoria.
    }
recap-turning = La svolta
recap-weighing = Valutazione dei turni in corso…
recap-even = Nessun turno ha deciso da solo la partita.
recap-turned =
    { $cause ->
        [play] Al turno { $turn }, una scelta ha cambiato le probabilità di vittoria: da { $from } a { $to }.
       *[luck] Al turno { $turn }, il caso ha cambiato le probabilità di vittoria: da { $from } a { $to }.
    }
recap-team = Chi ha fatto cosa
recap-idle = Ha fatto la guardia.
recap-deed-cures =
    { $count ->
        [one] { $count } cura
       *[other] { $count } cure
    }
iberia-recap-deed-cures =
    { $count ->
        [one] { $count } malattia studiata
       *[other] { $count } malattie studiate
    }
recap-deed-treated =
    { $count ->
        [one] { $count } cubo tolto
       *[other] { $count } cubi tolti
    }
cure-recap-deed-treated =
    { $count ->
        [one] { $count } dado trattato
       *[other] { $count } dadi trattati
    }
recap-deed-stations =
    { $count ->
        [one] { $count } stazione
       *[other] { $count } stazioni
    }
recap-deed-hospitals =
    { $count ->
        [one] { $count } ospedale
       *[other] { $count } ospedali
    }
recap-deed-railways =
    { $count ->
        [one] { $count } ferrovia
       *[other] { $count } ferrovie
    }
recap-deed-water =
    { $count ->
        [one] { $count } purificazione
       *[other] { $count } purificazioni
    }
recap-deed-quarantines =
    { $count ->
        [one] { $count } quarantena
       *[other] { $count } quarantene
    }
recap-deed-samples =
    { $count ->
        [one] { $count } campione
       *[other] { $count } campioni
    }
recap-deed-cards =
    { $count ->
        [one] { $count } carta passata
       *[other] { $count } carte passate
    }
recap-deed-events =
    { $count ->
        [one] { $count } evento
       *[other] { $count } eventi
    }
recap-deed-journeys =
    { $count ->
        [one] { $count } spostamento
       *[other] { $count } spostamenti
    }
recap-replay = La partita, turno per turno
recap-turn = Turno { $turn }
recap-last = La fine
recap-save = Salva un’immagine
recap-secrets = Il seme e le carte rimaste

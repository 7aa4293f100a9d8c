picture-note = { $label }: { $words }
picture-won = La partita è vinta.
picture-lost = La partita è persa ({ $outcome }).
picture-actions =
    { $count ->
        [0] Il posto { $number } non ha più azioni.
        [one] Al posto { $number } resta un’azione.
       *[other] Al posto { $number } restano { $count } azioni.
    }
picture-prompt =
    { $kind ->
        [pick] Il posto { $number } deve scegliere ({ $step }).
        [discard] Il posto { $number } deve scartare.
        [window] Si può giocare un evento prima che il posto { $number } continui.
        [chance] La partita attende una carta o un dado ({ $step }).
       *[other] Tocca al posto { $number }.
    }
picture-supply =
    { $stage ->
        [cured] riserva { $count }, curata
        [eradicated] riserva { $count }, debellata
        [researched] riserva { $count }, studiata
       *[other] riserva { $count }
    }
picture-bag =
    { $stage ->
        [cured] sacchetto { $count }, curata
       *[other] sacchetto { $count }
    }
picture-hidden-cards =
    { $count ->
        [one] 1 carta coperta
       *[other] { $count } carte coperte
    }
picture-free-dice =
    { $count ->
        [one] 1 dado libero
       *[other] { $count } dadi liberi
    }
picture-samples =
    { $count ->
        [one] 1 campione ({ $colour })
       *[other] { $count } campioni ({ $colour })
    }
picture-stored = { $card } (conservata)
picture-region = regione { $number }
picture-epidemics = Epidemie
picture-track = Tracciato di contaminazione
picture-dice = Dadi da usare
picture-events = Eventi e loro costi
picture-in-force = In vigore
picture-objectives = Obiettivi
picture-counters = Contatori
picture-infection-discards = Scarti delle contaminazioni
picture-stations = Centri di ricerca
picture-hospitals = Ospedali
picture-railways = Ferrovie
picture-water = Acqua depurata
picture-prevention = Prevenzione
picture-quarantines = Quarantene
picture-panic = Panico
picture-isolated = Città isolate
picture-markers = Segnalini

scene-epidemic = Epidemia
scene-outbreak =
    { $count ->
        [one] Focolaio
       *[other] Reazione a catena
    }
scene-cured = Curata
scene-researched = Studiata
scene-eradicated = Debellata
scene-countdown =
    { $count ->
        [0] L’ultimo turno
        [one] Ancora un turno
       *[other] Ancora { $count } turni
    }
scene-countdown-text =
    { $count ->
        [0] Il mazzo dei giocatori non basta per un altro turno.
        [one] Il mazzo dei giocatori sta finendo.
       *[other] Il mazzo dei giocatori sta finendo.
    }
cure-scene-countdown =
    { $count ->
        [one] Ancora una casella
       *[other] Ancora { $count } caselle
    }
cure-scene-countdown-text = Il tracciato sta finendo.
scene-step-1 = Aumenta
scene-step-2 = Contamina
scene-step-3 = Intensifica
cure-scene-step-2 = Pesca
cure-scene-step-3 = Lancia
scene-rate = Livello { $rate }
cure-scene-rate = Intensità { $rate }
scene-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
scene-dice =
    { $count ->
        [one] { $count } dado
       *[other] { $count } dadi
    }
sound-offer = Giocare con l’audio?
sound-offer-yes = Attiva
sound-offer-no = No, grazie

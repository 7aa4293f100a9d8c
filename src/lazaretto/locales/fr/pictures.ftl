picture-note = { $label } : { $words }
picture-won = La partie est gagnée.
picture-lost = La partie est perdue ({ $outcome }).
picture-actions =
    { $count ->
        [0] La place { $number } n’a plus d’action.
        [one] Il reste une action à la place { $number }.
       *[other] Il reste { $count } actions à la place { $number }.
    }
picture-prompt =
    { $kind ->
        [pick] La place { $number } doit choisir ({ $step }).
        [discard] La place { $number } doit défausser.
        [window] Un événement peut être joué avant que la place { $number } continue.
        [chance] La partie attend une carte ou un dé ({ $step }).
       *[other] La place { $number } doit jouer.
    }
picture-supply =
    { $stage ->
        [cured] réserve { $count }, guérie
        [eradicated] réserve { $count }, éradiquée
        [researched] réserve { $count }, étudiée
       *[other] réserve { $count }
    }
picture-bag =
    { $stage ->
        [cured] sac { $count }, guérie
       *[other] sac { $count }
    }
picture-hidden-cards =
    { $count ->
        [one] 1 carte cachée
       *[other] { $count } cartes cachées
    }
picture-free-dice =
    { $count ->
        [one] { $count } dé libre
       *[other] { $count } dés libres
    }
picture-samples =
    { $count ->
        [one] 1 échantillon ({ $colour })
       *[other] { $count } échantillons ({ $colour })
    }
picture-stored = { $card } (conservée)
picture-region = région { $number }
picture-epidemics = Épidémies
picture-track = Piste de propagation
picture-dice = Dés à utiliser
picture-events = Événements et leurs coûts
picture-in-force = En vigueur
picture-objectives = Objectifs
picture-counters = Compteurs
picture-infection-discards = Défausse Propagation
picture-stations = Stations de recherche
picture-hospitals = Hôpitaux
picture-railways = Voies ferrées
picture-water = Eau purifiée
picture-prevention = Prévention
picture-quarantines = Quarantaines
picture-panic = Panique
picture-isolated = Villes isolées
picture-markers = Marqueurs

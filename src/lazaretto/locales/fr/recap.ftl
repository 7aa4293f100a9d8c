recap-close = À quoi cela a tenu
recap-margin-outbreaks = Éclosions avant la défaite
recap-margin-turns = Tours restant dans le paquet
recap-margin-cubes = Cubes restants, au plus bas
recap-margin-track = Cases restant sur la piste
recap-margin-bag = Dés dans le sac, au plus bas
recap-won-outbreaks =
    { $count ->
        [one] Une éclosion de plus, et la partie était perdue.
       *[other] { $count } éclosions de plus, et la partie était perdue.
    }
recap-won-turns =
    { $count ->
        [0] Gagnée au tout dernier tour.
        [one] Gagnée avec un seul tour d’avance.
       *[other] Gagnée avec { $count } tours d’avance.
    }
recap-won-cubes =
    { $count ->
        [0] Une maladie n’avait plus aucun cube en réserve.
        [one] Une maladie en était à son dernier cube.
       *[other] Une maladie en était à ses { $count } derniers cubes.
    }
recap-won-track =
    { $count ->
        [one] Une case de plus, et la partie était perdue.
       *[other] { $count } cases de plus, et la partie était perdue.
    }
recap-won-bag =
    { $count ->
        [0] Le sac a été vidé jusqu’au dernier dé.
        [one] Le sac en était à son dernier dé.
       *[other] Le sac en était à { $count } dés.
    }
recap-won-easily = La défaite n’a jamais été proche.
recap-lost =
    { $count ->
        [0] Aucun remède n’a été découvert à temps.
        [one] Un remède sur { $all } a été découvert.
       *[other] { $count } remèdes sur { $all } ont été découverts.
    }
iberia-recap-lost =
    { $count ->
        [0] Aucune maladie n’a été étudiée à temps.
        [one] Une maladie sur { $all } a été étudiée.
       *[other] { $count } maladies sur { $all } ont été étudiées.
    }
recap-lost-objectives =
    { $count ->
        [one] Il ne manquait qu’un objectif pour gagner.
       *[other] Il manquait { $count } objectifs pour gagner.
    }
recap-turning = Le tournant
recap-weighing = Les tours sont à l’étude…
recap-even = Aucun tour n’a décidé à lui seul de la partie.
recap-turned =
    { $cause ->
        [play] Au tour { $turn }, un choix a fait passer les chances de victoire de { $from } à { $to }.
       *[luck] Au tour { $turn }, le hasard a fait passer les chances de victoire de { $from } à { $to }.
    }
recap-team = Qui a fait quoi
recap-idle = A monté la garde.
recap-deed-cures =
    { $count ->
        [one] { $count } remède
       *[other] { $count } remèdes
    }
iberia-recap-deed-cures =
    { $count ->
        [one] { $count } maladie étudiée
       *[other] { $count } maladies étudiées
    }
recap-deed-treated =
    { $count ->
        [one] { $count } cube retiré
       *[other] { $count } cubes retirés
    }
cure-recap-deed-treated =
    { $count ->
        [one] { $count } dé traité
       *[other] { $count } dés traités
    }
recap-deed-stations =
    { $count ->
        [one] { $count } station
       *[other] { $count } stations
    }
recap-deed-hospitals =
    { $count ->
        [one] { $count } hôpital
       *[other] { $count } hôpitaux
    }
recap-deed-railways =
    { $count ->
        [one] { $count } voie ferrée
       *[other] { $count } voies ferrées
    }
recap-deed-water =
    { $count ->
        [one] { $count } purification
       *[other] { $count } purifications
    }
recap-deed-quarantines =
    { $count ->
        [one] { $count } quarantaine
       *[other] { $count } quarantaines
    }
recap-deed-samples =
    { $count ->
        [one] { $count } échantillon
       *[other] { $count } échantillons
    }
recap-deed-cards =
    { $count ->
        [one] { $count } carte transmise
       *[other] { $count } cartes transmises
    }
recap-deed-events =
    { $count ->
        [one] { $count } évènement
       *[other] { $count } évènements
    }
recap-deed-journeys =
    { $count ->
        [one] { $count } déplacement
       *[other] { $count } déplacements
    }
recap-replay = La partie, tour par tour
recap-turn = Tour { $turn }
recap-last = La fin
recap-save = Enregistrer une image
recap-secrets = La graine et les cartes restantes

scene-epidemic = Épidémie
scene-outbreak =
    { $count ->
        [one] Éclosion
       *[other] Réaction en chaîne
    }
scene-cured = Remède découvert
scene-researched = Étudiée
scene-eradicated = Éradiquée
scene-countdown =
    { $count ->
        [0] Le dernier tour
        [one] Encore un tour
       *[other] Encore { $count } tours
    }
scene-countdown-text =
    { $count ->
        [0] Il ne reste pas assez de cartes Joueur pour un autre tour.
        [one] Les cartes Joueur s’épuisent.
       *[other] Les cartes Joueur s’épuisent.
    }
cure-scene-countdown =
    { $count ->
        [one] Encore une case
       *[other] Encore { $count } cases
    }
cure-scene-countdown-text = La piste touche à sa fin.
scene-step-1 = Accélération
scene-step-2 = Infection
scene-step-3 = Intensification
cure-scene-step-2 = Tirage
cure-scene-step-3 = Lancer
scene-rate = Vitesse { $rate }
cure-scene-rate = Vitesse { $rate }
scene-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
scene-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
sound-offer = Jouer avec le son ?
sound-offer-yes = Activer
sound-offer-no = Non, merci

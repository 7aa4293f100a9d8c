## The log’s lines. $seat, $city, $card, $event and $colour are names; $cardId and the like are their ids.

fact-turn-started = Tour de { $seat }
fact-moved =
    { $by ->
        [drive] { $seat } gagne { $to } en voiture.
        [direct] { $seat } gagne { $to } en vol direct.
        [fly] { $seat } gagne { $to } en avion.
        [charter] { $seat } gagne { $to } en vol charter.
        [shuttle] { $seat } gagne { $to } en navette.
        [airlift] { $seat } gagne { $to } par le pont aérien.
       *[other] { $seat } gagne { $to }.
    }
fact-cube-placed = { $city } reçoit un cube { $colour }.
fact-cube-prevented =
    { $seatId ->
        [none] { $city } échappe à un cube { $colour } : cette maladie est éradiquée.
       *[other] { $seat } protège { $city } d’un cube { $colour }.
    }
fact-cubes-removed =
    { $count ->
        [one] Un cube { $colour } quitte { $city }.
       *[other] { $count } cubes { $colour }s quittent { $city }.
    }
fact-outbreak = Éclosion à { $city } ! Cela en fait { $count }.
fact-infection-card = Propagation : { $city }
fact-epidemic = Épidémie ! La vitesse de propagation est de { $rate }.
fact-epidemic-card = Elle frappe { $city }
fact-intensified =
    { $count ->
        [one] { $count } carte Propagation revient sur le paquet.
       *[other] { $count } cartes Propagation sont mélangées et reviennent sur le paquet.
    }
fact-card-drawn =
    { $cardId ->
        [none] { $seat } pioche une carte.
        [epidemic] { $seat } pioche une épidémie.
       *[other] { $seat } pioche { $card }.
    }
fact-card-discarded = { $seat } défausse { $card }.
fact-card-given =
    { $cardId ->
        [none] { $seat } donne une carte à { $to }.
       *[other] { $seat } donne { $card } à { $to }.
    }
fact-event-played = { $seat } joue { $event }.
fact-event-stored = { $seat } garde { $event } pour un autre usage.
fact-station-built = { $city } ouvre une station de recherche.
fact-station-removed = { $city } ferme sa station de recherche.
fact-cured = { $seat } découvre le remède { $colour } !
fact-eradicated =
    La maladie { $colourId ->
        [black] noire
        [blue] bleue
       *[other] { $colour }
    } est éradiquée !
fact-infection-reshuffled = Le paquet Propagation est vide ; il est refait avec sa défausse.
fact-infection-skipped = Une nuit tranquille : aucune ville n’est infectée.
fact-infection-card-removed = La carte Propagation de { $city } quitte le jeu.
fact-forecast = La prévision : { $cities }.
fact-game-ended =
    { $outcome ->
        [won] La partie est gagnée !
        [lost-outbreaks] La partie est perdue : c’était l’éclosion de trop.
        [lost-cards] La partie est perdue : le paquet Joueur est épuisé.
        [lost-track] La partie est perdue : le marqueur est au bout de la piste.
        [lost-bag] La partie est perdue : le sac manque de dés.
       *[other] La partie est perdue.
    }

## Moves in words. $a and $b are the names of the move’s arguments, and $count is how many it has.

move-drive =
    { $count ->
        [2] Conduire { $b } vers { $a }
       *[other] Conduire vers { $a }
    }
move-direct =
    { $count ->
        [2] Vol direct de { $b } vers { $a }
       *[other] Vol direct vers { $a }
    }
move-charter =
    { $count ->
        [2] Vol charter de { $b } vers { $a }
       *[other] Vol charter vers { $a }
    }
move-shuttle =
    { $count ->
        [2] Navette de { $b } vers { $a }
       *[other] Navette vers { $a }
    }
move-gather = Envoyer { $b } rejoindre les autres à { $a }
move-deploy = Voler de la station vers { $a }
move-build = Construire une station de recherche
move-treat = Traiter le { $a }
move-give = Donner { $a } à { $b }
move-take = Prendre { $a } à { $b }
move-cure = Découvrir le remède { $a }
move-retrieve = Récupérer { $a }
move-discard = Défausser { $a }
move-play = Jouer { $a }
move-end = Finir le tour
move-continue = Continuer
move-done = Terminé

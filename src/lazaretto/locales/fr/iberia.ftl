## Roles

role-agronomist-power = Pose un jeton près d’elle sans carte, et peut en ajouter un troisième quand elle purifie.
role-nurse-power = Aucun cube n’atteint les villes autour de sa région, qu’elle choisit à chaque déplacement.
role-politician-power = Donne à distance la carte de sa ville, ou s’en sert pour un échange avec la défausse.
role-railwayman-power = Une fois par tour, pose deux rails à la suite. Emmène un passager en train.
role-royal-academy-scientist-power = Purifie avec toute carte Ville. Peut voir et réordonner les trois prochaines cartes Joueur.
role-rural-doctor-power = En traitant, retire un second cube ici ou autour d’une région voisine.
role-sailor-power = Navigue sans carte, et emmène un passager en bateau.

## Events and diseases

event-good-season-effect = La prochaine propagation ne révèle qu’une carte, prise sous le paquet.
event-government-mobilization-effect = Chacun peut faire un déplacement gratuit. Le bateau coûte toujours sa carte.
event-hospital-founding-effect = Placez un hôpital, déjà construit ou non, dans une ville de sa couleur.
event-mail-correspondence-effect = Deux joueurs échangent une carte chacun, où qu’ils soient.
event-new-rails-effect = Posez deux rails, où vous voulez.
event-one-more-day-effect = Le joueur qui agit gagne deux actions.
event-overseas-migration-effect = Retirez jusqu’à deux cubes, où vous voulez.
event-purify-water-effect = Posez jusqu’à deux jetons, dans les régions de votre choix.
event-ring-railroads-effect = Posez trois rails, chacun entre deux ports.
event-science-triumph-effect = Choisissez une région : chaque ville qui la borde peut perdre un cube.
event-second-chance-effect = Reprenez dans la défausse la carte de la ville où vous êtes.
event-ships-arrive-effect = Amenez autant de pions que vous voulez dans un même port.
event-telegraph-message-effect = Un joueur envoie à un autre une ou deux cartes Ville, où qu’ils soient.
event-travel-day-and-night-effect = Amenez un pion dans la ville de votre choix.
event-when-the-plans-were-good-effect = Un évènement de la défausse fait de nouveau effet.

disease-malaria-effect = Le premier cube noir d’une ville en amène un second.
disease-typhus-effect = Traiter le rouge coûte deux actions là où il y a au moins deux cubes.
disease-cholera-effect = Une éclosion bleue atteint aussi chaque ville sans aucun cube située à deux liaisons.
disease-yellow-fever-effect = Un cube jaune posé dans un port en envoie un à chaque port relié.

iberia-patients = Afflux de patients
iberia-patients-short = Patients
iberia-patients-effect = Après les actions, chaque hôpital attire d’un pas le cube le plus proche de sa couleur. À quatre cubes, il est débordé. Un nouvel hôpital vide sa ville de sa couleur et libère deux jetons.

## The log

iberia-fact-moved =
    { $by ->
        [carriage] { $seat } gagne { $to } en calèche.
        [train] { $seat } prend le train pour { $to }.
        [ship] { $seat } fait voile vers { $to }.
        [ships-arrive] { $seat } débarque à { $to }.
       *[other] { $seat } file vers { $to }.
    }
fact-pawn-placed = { $seat } commence à { $city }.
fact-railway-built = Une voie ferrée ouvre entre { $from } et { $to }.
fact-hospital-built =
    { $fromId ->
        [none] L’hôpital { $colour } ouvre à { $city }.
       *[other] L’hôpital { $colour } quitte { $from } pour { $city }.
    }
fact-researched =
    { $seat } étudie la maladie { $colourId ->
        [black] noire
        [blue] bleue
       *[other] { $colour }
    } !
fact-purified =
    { $count ->
        [one] Un jeton purifie la région { $region }.
       *[other] { $count } jetons purifient la région { $region }.
    }
fact-token-spent = L’eau pure de la région { $region } protège { $city } d’un cube { $colour }.
fact-prevention-placed = { $seat } veille sur la région { $region }.
fact-card-recovered = { $seat } reprend { $card } dans la défausse.
fact-foreseen = { $seat } regarde le dessus des cartes Joueur.
fact-event-repeated = { $event } fait de nouveau effet.
fact-patient-moved = Un patient { $colour } quitte { $from } pour { $to }.
fact-patient-turned-away = Un patient { $colour } quitte { $from }, mais ne trouve pas de place à { $to }.
fact-overrun = À { $city }, l’hôpital est débordé !

## Moves

move-carriage = Gagner { $a } en calèche
move-train =
    { $count ->
        [2] Prendre le train pour { $a } avec { $b }
       *[other] Prendre le train pour { $a }
    }
move-ship =
    { $count ->
        [2] Faire voile vers { $a } avec { $b }
       *[other] Faire voile vers { $a }
    }
move-railway =
    { $count ->
        [2] Poser deux rails : vers { $a }, puis vers { $b }
       *[other] Poser un rail vers { $a }
    }
move-hospital = Construire l’hôpital ici
move-research = Étudier la maladie de cet hôpital
move-purify = Purifier { $a } : deux jetons
move-irrigate = Irriguer { $a } : un jeton
move-swap = Échanger { $a } contre { $b }
move-foresee = Réordonner les trois prochaines cartes Joueur

## Questions

step-starting-city = Où commence { $seat } ?
step-nurse-region = Sur quelle région veille l’Infirmière ?
step-ship-card = Quelle carte paie le bateau pour { $city } ?
step-research-cards =
    { $left ->
        [one] Étude : dépensez encore une carte de cette couleur ({ $colour }).
       *[other] Étude : dépensez { $left } cartes de cette couleur ({ $colour }).
    }
step-purify-card = Quelle carte purifie la région { $region } ?
step-third-token = Ajoutez un troisième jeton à la région { $region }, ou appuyez sur Terminé.
step-foresee-order = Rangez les cartes, en partant du dessus du paquet.
step-extra-cube = Retirez un second cube, ou appuyez sur Terminé.
step-token-region = Quelle région dépense un jeton pour protéger { $city } ?
step-serve-order = Ces villes partagent des jetons. Laquelle l’éclosion atteint-elle d’abord ?
step-patient-city = Quel patient { $colour } part pour l’hôpital ?
step-patient-stop = Par où le patient quitte-t-il { $city } ?
step-flee-city =
    { $left ->
        [one] Où va le dernier patient qui fuit { $city } ?
       *[other] { $left } patients fuient { $city }. Où va le prochain ?
    }
step-window-patients = Les patients ont avancé. Un évènement peut être joué avant la pioche.
step-mobilize-city = { $seat } peut se déplacer gratuitement, ou appuyer sur Terminé.
step-founding-city = Où va un hôpital ? Il prend la couleur de cette ville.
step-mail-first = Quelle carte est postée ?
step-mail-second = Quelle carte revient contre { $card } ?
step-new-rails-link = Où va un rail ? Reste à poser : { $left }.
step-ring-railroads-link = Quels deux ports un rail relie-t-il ? Reste à poser : { $left }.
step-migration-cube = Quel cube s’en va ? Reste à retirer : { $left }.
step-water-region =
    { $laid ->
        [0] Quelle région reçoit le premier jeton ?
       *[other] Quelle région reçoit le second jeton ?
    }
step-triumph-region = Autour de quelle région chaque ville perd-elle un cube ?
step-triumph-cube = Quel cube s’en va ? Un par ville.
step-arrival-port = Dans quel port arrivent les navires ?
step-arrival-pawn = Qui débarque à { $city } ?
step-telegraph-card = Quelle carte est envoyée ?
step-telegraph-seat = Qui reçoit { $card } ?
step-telegraph-second = Envoyez une seconde carte à { $to }, ou appuyez sur Terminé.
step-travel-day-and-night-pawn = Qui voyage jour et nuit ?
step-travel-day-and-night-city = Où va { $pawn } ?
step-plans-event = Quel évènement fait de nouveau effet ?

## The table

# Set one word to a line.
iberia-sea-atlantic = Océan Atlantique
iberia-sea-mediterranean = Mer Méditerranée
iberia-cartouche = ses routes et ses ports, 1848

map-action-carriage = Calèche
map-action-train = Train
map-action-ship = Bateau
map-action-railway = Rail
map-action-purify = Purifier
map-action-hospital = Hôpital
map-action-research = Étudier
map-action-irrigate = Irriguer
map-action-swap = Échanger
map-action-foresee = Prévoir
map-way-carriage = calèche
map-way-train = train
map-way-ship = bateau

iberia-map-help-treat = Retirez un cube de votre ville.
map-help-railway = Posez un rail sur un trait plein partant de votre ville. Le train va à toute distance pour une action.
map-help-purify = Dépensez une carte pour poser deux jetons dans une région voisine. Chacun arrête un cube autour d’elle.
map-help-hospital = Dépensez la carte de votre ville pour y construire, ou y déplacer, l’hôpital de sa couleur.
map-help-research = Dans un hôpital, dépensez cinq cartes de sa couleur. Quatre maladies étudiées donnent la victoire.
map-help-irrigate = Posez un jeton dans une région voisine, sans carte.
map-help-swap = Échangez une carte Ville contre une de la défausse. L’une des deux doit être celle de votre ville.
map-help-foresee = Regardez les trois prochaines cartes Joueur, et rangez-les à votre guise.

iberia-map-sidebar = L’état de la péninsule
iberia-map-diseases = Cubes restants et études
iberia-end-won = Les quatre maladies sont étudiées. La péninsule respire de nouveau.
iberia-end-tally-cures = { $count ->
    [one] Étude
   *[other] Études
}
iberia-map-status-active = à étudier
iberia-map-status-cured = étudiée
iberia-map-city-building = Un hôpital se dresse ici.
iberia-map-key-building = Un hôpital, où s’étudie la maladie de sa ville.
map-key-port = Un port. Un bateau va de tout port à tout autre.
map-key-railway = Un rail. { click-start } sur une liaison partant de votre ville pour en poser un ; les pointillés n’en reçoivent pas.
map-key-tokens = Jetons de purification. Chacun arrête un cube autour de sa région. { click-start } sur une région voisine pour la purifier.
map-key-prevention = La région de l’Infirmière. Aucun cube n’atteint les villes qui la bordent.
map-key-patient = Le pas qu’un patient fera à la fin du tour. Il est en pointillé là où vous aurez le choix.

iberia-city-port = Un port.
iberia-city-railways = Des rails mènent à { $cities }.
iberia-city-nursed = L’Infirmière écarte les cubes.
iberia-city-tokens =
    { $count ->
        [one] Un jeton voisin arrête le prochain cube.
       *[other] Les jetons voisins arrêtent les { $count } prochains cubes.
    }
iberia-region-cities = La région entre { $cities }.
iberia-region-tokens =
    { $count ->
        [one] Elle contient un jeton.
       *[other] Elle contient { $count } jetons.
    }
iberia-region-nursed = L’Infirmière veille sur elle.
iberia-patient-will =
    À la fin du tour, un patient { $colourId ->
        [blue] bleu
        [yellow] jaune
        [black] noir
       *[red] rouge
    } quittera { $from } pour { $to }.
iberia-patient-may =
    À la fin du tour, un patient { $colourId ->
        [blue] bleu
        [yellow] jaune
        [black] noir
       *[red] rouge
    } pourra quitter { $from } pour { $to }.
iberia-patient-outbreak = Cela provoque une éclosion.
iberia-patient-overrun = Cela déborde l’hôpital.
iberia-railways-left = Rails restant à poser : { $count }
iberia-tokens-left = Jetons de purification en réserve : { $count }
iberia-foreseen = Prochaines cartes Joueur : { $cards }

iberia-almanac = Almanach
iberia-almanac-events = Évènements
iberia-almanac-events-note = Le paquet n’en contient que quatre à huit, et nul ne sait lesquels.
iberia-almanac-diseases = Maladies historiques
iberia-almanac-diseases-note = Leurs règles ne valent que si elles ont été choisies pour la partie.

## The map

map-label = La carte. Les flèches et les initiales majuscules mènent de ville en ville ; Entrée en choisit une.
map-sea-pacific = Océan Pacifique
map-sea-atlantic = Océan Atlantique
map-sea-indian = Océan Indien
map-odds-toggle = Afficher les risques de propagation
map-odds-usual = Risque de tirage, sauf indication : { $chance }
map-whole = Toute la carte, ou une vue rapprochée
map-zoom-in = Agrandir
map-zoom-out = Réduire

map-key = Légende
map-key-city = Une ville. Sa couleur et sa forme sont celles de sa maladie.
map-key-steps = À portée : un { click-noun } vous y mène, pour ce nombre d’actions.
map-key-fare = À portée pour une carte. Un { click-noun } montre les trajets et leur prix.
map-key-choice = Une des réponses à la question posée.
map-key-building = Une station de recherche.
map-key-pawn = Un joueur.
map-key-cubes = Des cubes maladie. { click-start } sur ceux de votre ville pour les traiter. Un cadre autour de trois prévient que le suivant cause une éclosion.
map-key-odds = Le risque que cette ville soit tirée à la prochaine propagation.
map-key-keyboard = Au clavier : Tab jusqu’à la carte, puis les flèches ou Maj et l’initiale d’une ville, et Entrée. Échap ferme un menu.

## A city

map-city-cubes =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    } { $colourId ->
        [blue] bleu
        [yellow] jaune
        [black] noir
        [purple] violet
       *[red] rouge
    }{ $count ->
        [one] { "." }
       *[other] s.
    }
map-city-building = Une station de recherche se trouve ici.
map-city-people =
    { $count ->
        [one] { $people } est ici.
       *[other] { $people } sont ici.
    }
map-city-odds = Risque de tirage : { $chance }.
map-cubes-there =
    { $count ->
        [0] aucun cube
        [one] 1 cube
       *[other] { $count } cubes
    }
map-out-of-reach =
    { $actions ->
        [0] Il ne reste aucune action ce tour-ci.
        [one] Trop loin pour une action.
       *[other] Trop loin pour { $actions } actions.
    }
map-not-a-choice = Cette ville ne peut pas être choisie maintenant.

## Actions

map-cost =
    { $actions ->
        [0] Aucune action
        [one] 1 action
       *[other] { $actions } actions
    }
map-cost-cards =
    { $count ->
        [one] Dépense la carte { $cards }.
       *[other] Dépense les cartes { $cards }.
    }
map-cost-choose =
    { $count ->
        [one] Dépense une carte de votre choix.
       *[other] Dépense { $count } cartes de votre choix.
    }
map-cost-any =
    { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
map-events-now = Évènements jouables :
map-not-now = Impossible pour le moment.
map-which-pawn = Pion à déplacer
map-move-pawn = Déplacer le pion de { $name }
map-way-closed = { $way } : { $reason }

map-action-travel = Voyager
map-action-drive = Voiture
map-action-direct = Vol direct
map-action-charter = Vol charter
map-action-shuttle = Navette
map-action-gather = Rejoindre un pion
map-action-deploy = Déploiement
map-action-treat = Traiter
map-action-build = Construire
map-action-give = Donner
map-action-take = Prendre
map-action-cure = Remède
map-action-retrieve = Récupérer

map-way-drive = voiture
map-way-direct = vol direct
map-way-charter = vol charter
map-way-shuttle = navette
map-way-gather = rejoindre un pion
map-way-deploy = déploiement

map-help-travel = { click-start } sur une ville de la carte, ou choisissez un moyen.
map-help-treat = Ôtez un cube de votre ville ; tous, si son remède est découvert.
map-help-build = Dépensez la carte de votre ville pour y ouvrir une station de recherche.
map-help-give = Passez la carte de votre ville à quelqu’un qui s’y trouve avec vous.
map-help-take = Recevez la carte de votre ville de quelqu’un qui s’y trouve avec vous.
map-help-cure = Dans une station de recherche, dépensez une série de cartes d’une couleur. Trouvez tous les remèdes pour gagner.
map-help-retrieve = Mettez de côté un évènement défaussé, pour le rejouer une fois.

## Choosing

map-choose = Choisissez :
map-choose-next =
    { $placed ->
        [0] Tirée en premier :
       *[other] Tirée ensuite :
    }
map-choose-discard = { $name } peut garder { $limit } cartes et doit défausser.
map-choose-on-map = { click-start } sur une des marques dorées de la carte.
map-choose-in-hand = { click-start } sur une des cartes marquées d’or ci-dessous.
map-list = Afficher en liste
map-never-mind = Laisser

## Hands

map-sheet = Mains, paquets et journal
map-hand = Cartes de { $name }
map-stored = de côté
map-no-cards = Aucune carte
map-hidden-cards =
    { $count ->
        [one] { $count } cachée
       *[other] { $count } cachées
    }
map-progress =
    { $held } des { $needed } cartes requises pour le { $colourId ->
        [blue] bleu
        [yellow] jaune
        [black] noir
        [purple] violet
       *[red] rouge
    }

## Tracks and decks

map-sidebar = L’état du monde
map-diseases = Cubes restants et remèdes
map-status-active = active
map-status-cured = guérie
map-status-eradicated = éradiquée
map-supply-help =
    Cubes { $colourId ->
        [blue] bleus
        [yellow] jaunes
        [black] noirs
        [purple] violets
       *[red] rouges
    } restants : { $count }. La partie est perdue s’il en faut un et qu’il n’y en a plus.
map-outbreaks = Éclosions
map-outbreaks-help = Éclosions jusqu’ici : { $count }. La partie est perdue à { $limit }.
map-rate = Propagation
map-rate-help = { $rate } villes sont infectées après chaque tour. Épidémies jusqu’ici : { $epidemics }.
map-player-deck = Cartes Joueur
map-infection-deck = Propagation
map-turns-left =
    { $count ->
        [0] dernier tour
        [one] encore 1 tour
       *[other] encore { $count } tours
    }
map-epidemic-odds = épidémie { $chance }
map-discards = défausse : { $count }
map-discards-title =
    { $count ->
        [0] La défausse est vide
       *[other] Défausse, la plus récente d’abord
    }
map-layer =
    { $number ->
        [1] Sur le paquet, dans un ordre inconnu
       *[other] Puis
    }
map-waiting = { $event } est en attente
map-strip-outbreaks = éclosions
map-strip-rate = vitesse
map-strip-turns = tours
map-strip-epidemic = épidémie


## The board for screen readers

map-reader = Le plateau en texte
map-reader-pawn = { $name } est à { $city }, ville reliée à { $links }.
map-reader-city = Ville
map-reader-colour = Couleur
map-reader-state = Ce qui s’y trouve
map-reader-links = Reliée à

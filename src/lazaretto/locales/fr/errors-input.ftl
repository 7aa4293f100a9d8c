error-not-text = Ce n’est pas du texte.
error-file-too-large = Cela dépasse la limite de { $megabytes } Mo.
error-file-too-deep = C’est imbriqué sur plus de { $limit } niveaux.
error-file-unreadable = Ce fichier est illisible ({ $reason }).
error-not-json = Ce n’est pas du JSON valide : voir ligne { $line }, colonne { $column }.
error-key-twice = La clé « { $key } » est donnée deux fois.
error-missing = C’est obligatoire.
error-not-a-number = Il faut un nombre entier, pas « { $value } ».
error-not-a-decimal = Il faut un nombre, pas « { $value } ».
error-out-of-range = Il faut une valeur de { $low } à { $high }, pas { $value }.
error-not-a-flag = Il faut true ou false, pas « { $value } ».
error-not-a-list = Il faut une liste entre [ ], pas « { $value } ».
error-not-an-object = Il faut un objet avec des clés et des valeurs, pas « { $value } ».
error-not-a-pair = « { $value } » doit avoir la forme { $form }.
error-not-a-name = Il faut un texte de 1 à { $limit } caractères.
error-too-many-items = Il y a plus de { $limit } éléments ici.
error-named-twice = « { $value } » figure deux fois.
error-unknown = Nom inconnu : « { $value } ».
error-unknown-near = Nom inconnu : « { $value } ». Vouliez-vous dire « { $near } » ?
error-unknown-among = Nom inconnu : « { $value } ». Les choix sont : { $choices }.
error-newer-format = C’est la version { $found } du format, d’un Lazaretto plus récent ; celui-ci lit jusqu’à la { $newest }. Mettez Lazaretto à jour pour l’ouvrir.
error-not-a-save = Ce n’est pas une sauvegarde de Lazaretto.
error-not-a-view = Ce n’est pas une vue complète, telle que la donne game.view(seat).
error-damaged = Cette partie de la sauvegarde est abîmée.
error-option-not-in-game = Le jeu { $game } n’a pas cette option. Ses options sont : { $choices }.
error-player-count = Le jeu { $game } se joue de { $low } à { $high } joueurs, pas { $value }.
error-roles-for-players = Donnez un rôle par joueur (rôles : { $roles }, joueurs : { $players }).
error-position-phase = Seule une position pendant les actions d’un joueur se charge, et celle-ci en est à « { $value } ». Une sauvegarde reprend partout.

## Positions of the map games

error-card-twice = La carte « { $card } » figure deux fois : elle est aussi dans { $other }.
error-epidemic-outside-deck = Une carte Épidémie ne peut être que dans player_deck. Comptez celles piochées dans « epidemics ».
error-card-outside-deck = { $card } agit dès qu’on la pioche : elle ne peut être ni dans une main ni dans la défausse.
error-card-without-effect = { $card } n’est pas une carte qui agit dès qu’on la pioche.
error-too-many-epidemics = La boîte n’a que { $limit } cartes Épidémie.
error-too-many-cubes = Il y a ici { $count } cubes { $colour }s, et la boîte n’en a que { $limit }.
error-too-many-stations = Il y a ici { $count } stations, et la boîte n’en a que { $limit }.
error-event-never-waits = L’évènement { $event } agit aussitôt ; il ne peut pas être en attente.
error-eradicated-not-cured = Une maladie éradiquée est aussi guérie : mettez { $colour } dans « cured ».
error-eradicated-with-cubes = Il reste des cubes { $colour }s sur le plateau ; cette maladie ne peut pas être éradiquée.
error-already-won = Cette partie est déjà gagnée.
error-cannot-store = Seul le Planificateur d’urgence garde une carte, et seulement un évènement.

## Boards

error-too-many-cities = Il y a ici { $count } villes ; la limite est de { $limit }.
error-too-few-cities = Il faut { $limit } villes par couleur pour son remède, et le { $colour } en a { $count }. Ajoutez des villes, ou baissez « cure_cards ».
error-too-few-colours = Un plateau doit avoir au moins { $limit } couleurs, et celui-ci en a { $count }.
error-colour-not-listed = Ce plateau n’a pas de { $colour }. Pour l’utiliser, indiquez toutes les couleurs du plateau sous « colours ».
error-not-an-id = « { $value } » ne peut pas être un id : utilisez lettres latines, chiffres et tirets, et mettez le nom entier dans « name ».
error-not-a-link = Une liaison est une liste de deux villes différentes.
error-city-cut-off = Aucune chaîne de liaisons ne relie { $start } et { $city }.

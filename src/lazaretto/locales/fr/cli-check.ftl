cli-check-help = Vérifie une position, une sauvegarde, un plateau, une boîte ou une campagne, et dit ce qui ne va pas.
cli-check-file = Le fichier à vérifier.
check-position = C’est une position valide de { $game } pour { $players } joueurs.
check-save =
    C’est une sauvegarde valide de { $game } pour { $players } joueurs, { $moves ->
        [0] avant le premier coup
        [one] après un coup
       *[other] après { $moves } coups
    }.
check-board = C’est un plateau valide de { $cities } villes et { $links } liaisons.
check-story = C’est un fichier de campagne valide : « { $title } ».
check-campaign =
    C’est une campagne valide de « { $title } », { $games ->
        [0] avant sa première partie
        [one] après une partie
       *[other] après { $games } parties
    }.
check-option = C’est un fichier valide pour l’option « { $option } » de { $game }.

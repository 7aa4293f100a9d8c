error-unknown-file = Ce n’est pas un fichier de Lazaretto, ou il est abîmé.
error-damaged-file = Ce n’est pas un fichier de Lazaretto, ou il est abîmé : voir ligne { $line }, colonne { $column }.
error-file-empty = Ce n’est pas un fichier de Lazaretto, ou il est abîmé : il est vide.
error-other-kind =
    { $found ->
        [save] C’est une partie sauvegardée. Ouvrez-la avec Importer sur la page d’accueil, ou donnez-la à « lazaretto advise ».
        [position] C’est une position. Ouvrez-la avec Importer sur la page d’accueil, ou donnez-la à « lazaretto advise ».
        [campaign] C’est une campagne. Ouvrez-la avec « Importer une campagne » sur la page d’accueil.
        [story] C’est l’histoire d’une campagne. Ouvrez-la avec « Importer une campagne » sur la page d’accueil, ou donnez-la à « lazaretto campaign simulate --story ».
        [board] C’est un plateau pour Pandemic. Choisissez-le sous « Plus d’options » en lançant une partie de Pandemic, ou donnez-le à « lazaretto simulate pandemic --board ».
        [box] C’est un fichier « box » pour Le Remède. Choisissez-le sous « Plus d’options » en lançant une partie de ce jeu, ou donnez-le à « lazaretto simulate cure --option box=FICHIER ».
        [backup] C’est une base de parties, ou sa copie de sauvegarde. Arrêtez le serveur et donnez-la à « lazaretto restore ».
        [weights] Ce fichier contient les poids d’un bot. Indiquez son dossier dans LAZARETTO_WEIGHTS.
        [progress] C’est l’avancement d’une simulation. Donnez-le à « lazaretto simulate --resume ».
       *[results] Ce fichier contient les résultats d’une commande. Il sert à d’autres programmes : Lazaretto ne le lit pas.
    }
new-option-board = Votre propre carte (un fichier de plateau)
new-file-choose = Choisir un fichier
new-file-remove = Retirer le fichier

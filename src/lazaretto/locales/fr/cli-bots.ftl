cli-train-help = Entraîne les poids des bots pour un jeu, en les faisant jouer seuls.
cli-train-game = Le jeu à apprendre.
cli-train-games = Le nombre total de parties à jouer.
cli-train-folder = Où garder les poids, les parties et la courbe d’apprentissage. Un entraînement qui s’y trouve reprend.
cli-train-from-shipped = Commencer un nouvel entraînement à partir des poids fournis avec Lazaretto, plutôt que de zéro.
train-migrating = Cet entraînement date de la première version. Ses parties sont conservées, et les poids sont réajustés sur elles.
train-games-refused =
    { $games ->
        [one] Une partie enregistrée ne suit pas les règles actuelles. Elle est conservée, mais ne sert pas à l’apprentissage.
       *[other] { $games } parties enregistrées ne suivent pas les règles actuelles. Elles sont conservées, mais ne servent pas à l’apprentissage.
    }
train-playing = Entraînement
train-calibrating = Étalonnage
train-resuming =
    { $games ->
        [one] Reprise après 1 partie.
       *[other] Reprise après { $games } parties.
    }
train-round = { $games } parties  { $bar }  { $wins } gagnées, erreur de prévision { $error }
train-stopped = Arrêté. Parties enregistrées : { $games }. Relancez la même commande pour continuer.
train-done = Les poids sont dans { $weights } et la courbe d’apprentissage dans { $curve }. Pour jouer avec, définissez LAZARETTO_WEIGHTS={ $folder }

cli-advise-help = Affiche les meilleurs plans pour une position ou une partie enregistrée.
cli-advise-file = Une position ou une sauvegarde.
cli-advise-json = Affiche les plans en JSON.
advise-heading = Les meilleurs plans pour la place { $seat } ({ $role }) :
advise-plan = { $rank }. { $chance } % de chances de gagner : { $moves }

error-no-bots = Seul le bot aléatoire sait jouer à { $game }.
error-bad-weights = Ce n’est pas un fichier de poids créé par lazaretto train, ou il est endommagé.
error-weights-no-folder = Le dossier { $folder } n’existe pas. Indiquez celui où lazaretto train a écrit, ou retirez la variable.
error-weights-none = Le dossier { $folder } ne contient pas de poids. Ils porteraient l’un de ces noms : { $files }.
weights-shipped = LAZARETTO_WEIGHTS : { $folder } ne contient pas { $file }, les bots jouent donc à ce jeu avec les poids fournis avec Lazaretto.
error-bad-training = Ce fichier d’entraînement est endommagé. Choisissez un autre dossier, ou supprimez les fichiers de cet entraînement.
error-advise-over = Cette partie est terminée : il n’y a rien à conseiller.

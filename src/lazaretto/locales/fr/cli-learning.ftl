## Recording a run's games

cli-simulate-record = Écrit chaque partie dans un fichier de ce dossier.
cli-simulate-record-as = Enregistre les parties comme sauvegardes (« saves », par défaut) ou comme tableaux pour l’apprentissage par imitation (« arrays »).
error-record-exists = { $folder } contient déjà des parties enregistrées : il reste intact. Choisissez un autre dossier, ou ajoutez --overwrite pour les remplacer.
error-record-needed = --record-as a besoin d’un dossier où écrire. Ajoutez --record DOSSIER.
error-resume-record = { $folder } ne contient pas les parties déjà jouées par cette simulation. Reprenez avec les mêmes --record et --record-as qu’avant.

## The environments

error-env-not-reset = L’environnement n’a pas encore de partie. Appelez d’abord reset().
error-env-one-each = Donnez une valeur pour toutes les parties, ou une liste de { $count } valeurs, et non de { $found }.
error-env-actions = Donnez une liste de { $count } nombres entiers, un par partie.
error-env-other-game = C’est une position de { $found }, mais l’environnement joue à { $game }.
error-env-other-players = Cette position a { $found } joueurs, mais l’environnement a été créé avec players={ $players }.
error-env-view-position = C’est une vue, à laquelle manquent les cartes cachées. Partez de sample(view, seed), qui les distribue.
error-env-position-over = Un épisode ne peut pas commencer par une partie terminée.
error-env-campaign-position = Cette position a des règles de campagne, et l’environnement ne joue que des parties uniques.

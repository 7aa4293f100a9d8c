## Files that a command will not write over

cli-simulate-overwrite = Permet à --csv et --plot de remplacer un fichier d’un autre type, et à --record les parties d’une autre simulation.
error-would-overwrite = { $file } existe et n’est pas un fichier écrit par cette option : il reste intact. Choisissez un autre nom, ou ajoutez --overwrite.
error-plot-same-file = Le graphique a besoin d’un fichier à part.
error-train-would-overwrite = { $file } n’a pas été écrit par l’entraînement : il reste intact. Déplacez-le, ou choisissez un autre dossier.
train-start-kept = L’entraînement part des poids du dossier. Ils sont conservés tels quels dans { $file }.

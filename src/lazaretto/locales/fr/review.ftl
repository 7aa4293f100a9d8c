## Replay and analysis

review-title = Analyse
review-open = Revoir la partie
review-look-back = Regarder en arrière
review-to-table = Retour à la table
review-slider = Moment de la partie
review-setup = Mise en place
review-moment = Tour { $turn } : { $seat }
review-previous-turn = Tour précédent
review-previous-move = Coup précédent
review-next-move = Coup suivant
review-next-turn = Tour suivant
review-branch = Rejouer d’ici
review-graph = Chances de victoire
review-analyse = Afficher les chances de victoire
review-analysing = Examen de la partie…
review-figures = Chances de victoire : { $win }. Points perdus par les choix : { $cost } ; hasard : { $luck }.
review-figures-open = Chances de victoire : { $win }.
review-better = Le meilleur plan
review-as-played = Ce qui a été joué
review-played = Joué
review-analysis = Analyse
review-board = Plateau
review-summary = Hasard et jeu
review-from-to = Les chances de victoire sont passées de { $start } à { $end }. En points :
review-luck = Hasard
review-choices = Choix
review-turned =
    { $cause ->
        [play] La partie a basculé au tour { $turn }, sur un choix ({ $change }).
       *[luck] La partie a basculé au tour { $turn }, par le hasard ({ $change }).
    }
review-sound-turn = Aucun plan n’était nettement meilleur à ce tour.
review-no-mistake = Aucun choix n’était nettement une erreur.
review-mistake = Tour { $turn } : −{ $cost }
review-try-again = Rejouer ce tour
review-on-board = Voir sur le plateau
review-previous-step = Étape précédente du plan
review-next-step = Étape suivante du plan
review-step = { $plan } : étape { $step } sur { $steps }
review-graph-key = Sur la courbe, le rouge est ce qu’ont coûté les choix, et le reste de chaque variation tient au hasard. Les tirets sont des épidémies, les fioles des remèdes.
error-analysis-hidden-hands = Tant qu’une main est cachée, la partie ne s’analyse qu’une fois finie.
error-branch-unfinished = Une partie partagée ou de campagne ne se rejoue depuis un moment qu’une fois finie.
error-no-moment = La partie ne peut pas reprendre à ce moment.

## Deals

deal-daily = La donne du jour
deal-daily-note = Aujourd’hui, les mêmes cartes pour tous : deux places, en standard.
deal-share = Partager la donne
deal-link = Lien vers cette donne
deal-link-note = Qui l’ouvre commence avec les mêmes cartes et rôles. Sur un autre serveur, gardez ce qui part de #.
deal-title = Une donne partagée
deal-offer = { $players } places, difficulté { $difficulty }, avec les mêmes cartes que la partie d’origine.
deal-play = Jouer cette donne
deal-unreadable = Ce lien est incomplet. Redemandez-le.
error-no-deal = Seule une partie née d’une graine, sur le plateau habituel, se partage par lien. Exportez-la plutôt.

## Statistics

stats-title = Vos statistiques
stats-none = Finissez une partie, et vos résultats paraîtront ici.
stats-difficulty = Difficulté
stats-role = Rôle
stats-fresh = Donnes nouvelles
stats-known = Donnes connues
stats-record = { $wins } sur { $games }
stats-help = Parties à compter
stats-help-all = Toutes
stats-help-alone = Sans aide
stats-help-helped = Avec aide
stats-help-note = L’aide, c’est un conseil, l’entraîneur, son avertissement ou la courbe, utilisés par quiconque à la table pendant la partie.
stats-none-such = Vous n’avez fini aucune partie de ce genre.
stats-note = Les donnes connues sont celles saisies, partagées, du jour, répétées, importées ou rejouées. Les leçons ne comptent pas, ni les parties que vous avez supprimées ou quittées.

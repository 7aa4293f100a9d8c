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
review-graph-key = En rouge, ce qu’ont coûté les choix. Le reste de chaque variation tient au hasard.
review-analyse = Afficher les chances de victoire
review-analysing = Examen de la partie…
review-figures = Chances de victoire : { $win }. Points perdus par les choix : { $cost } ; hasard : { $luck }.
review-figures-open = Chances de victoire : { $win }.
review-mistake = Tour { $turn } : −{ $cost } pts
review-no-mistake = Aucun choix n’a coûté plus d’un point ou deux.
review-better = Un meilleur plan, à { $win } de victoire :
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
stats-note = Les donnes connues sont celles saisies, partagées, du jour, répétées, importées ou rejouées. Les leçons ne comptent pas, ni les parties que vous avez supprimées ou quittées.

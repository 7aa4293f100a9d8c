## The list

puzzles-title = Problèmes
puzzles-note =
    { $solved ->
        [0] Un seul tour à réussir : gagner, trouver le remède ou éviter une défaite certaine.
       *[other] Un seul tour à réussir. Problèmes résolus : { $solved }.
    }
puzzles-all = Tous les problèmes
puzzles-solved = Résolus : { $solved } sur { $count }
puzzles-none = Aucun problème ne réunit tous ces critères.
puzzle-today = Problème du jour
puzzle-next = Problème suivant
puzzle-title = Problème { $number }
puzzle-label =
    { $mark ->
        [solved] Problème { $number }, résolu : { $aim }, { $box }
        [helped] Problème { $number }, résolu avec de l’aide : { $aim }, { $box }
        [tried] Problème { $number }, tenté : { $aim }, { $box }
       *[new] Problème { $number } : { $aim }, { $box }
    }
puzzle-expanded = { $game } avec extensions
puzzle-any = Peu importe
puzzle-by-grade = Niveau
puzzle-by-idea = Thème
puzzle-by-aim = But
puzzle-by-box = Jeu
puzzle-grade-easy = Facile
puzzle-grade-medium = Moyen
puzzle-grade-hard = Difficile
puzzle-aim-win = Gagner
puzzle-aim-cure = Guérir
puzzle-aim-survive = Survivre

## Ideas. Each one’s text is also a hint.

puzzle-idea-relay = Relais
puzzle-idea-relay-text = Il faut déplacer le pion d’un autre joueur.
puzzle-idea-recovery = Dans la défausse
puzzle-idea-recovery-text = Une carte qu’il vous faut se trouve dans la défausse.
puzzle-idea-side-door = Briser la chaîne
puzzle-idea-side-door-text = Retirez des cubes d’une ville dont la carte ne peut pas sortir.
puzzle-idea-event = Événement
puzzle-idea-event-text = Il faut jouer un événement, quel que soit son détenteur.
puzzle-idea-shield = Bouclier
puzzle-idea-shield-text = Une ville à trois cubes peut être protégée au lieu d’être traitée.
puzzle-idea-power = Pouvoir du rôle
puzzle-idea-power-text = Il faut quelque chose qu’un seul rôle sait faire.
puzzle-idea-hand-over = Passage de carte
puzzle-idea-hand-over-text = Une carte doit changer de main.
puzzle-idea-building = Construire
puzzle-idea-building-text = Les bâtiments du plateau ne suffisent pas.
puzzle-idea-two-fires = Deux fronts
puzzle-idea-two-fires-text = Il faut retirer des cubes de plusieurs villes.
puzzle-idea-flight = Payer le voyage
puzzle-idea-flight-text = Un vol direct, un vol charter ou un bateau fait gagner une étape.
puzzle-idea-network = Navettes et trains
puzzle-idea-network-text = Le plus court est de prendre la navette ou le train.

## At the table

puzzle-goal-win = Gagnez ce tour-ci
puzzle-goal-cure = Trouvez le remède { $colour } ce tour-ci
iberia-puzzle-goal-cure = Étudiez le { $colour } ce tour-ci
puzzle-goal-survive = Survivez à n’importe quel tirage
puzzle-status =
    { $count ->
        [0] { $seat } : plus aucune action
        [one] { $seat } : il reste une action
       *[other] { $seat } : il reste { $count } actions
    }
puzzle-discard = { $seat } : une carte de trop
puzzle-teammate = { $seat } ({ $city }) détient { $cards }
puzzle-threats = En l’état, vous perdez. Les cartes Propagation sortiront parmi { $cities } ; aucune épidémie n’est possible. Jouez vos coups et vos événements, puis finissez le tour.
puzzle-first-step = Une solution commence ainsi : { $move }
puzzle-retry = Réessayer
puzzle-solution = Solution
puzzle-solved =
    { $aim ->
        [survive] Résolu : aucun tirage ne peut plus vous battre.
       *[other] Résolu !
    }
puzzle-ideas = Le thème : { $ideas }
puzzle-revealed =
    { $count ->
        [one] La solution :
       *[other] L’une des { $count } solutions :
    }
puzzle-failed = Ce n’est pas résolu.
puzzle-why-cards =
    { $count ->
        [one] La carte Propagation { $cities } fait perdre la partie.
       *[other] Les cartes Propagation { $cities }, dans cet ordre, font perdre la partie.
    }
puzzle-why-short =
    { $count ->
        [one] Il vous a manqué une action ({ $rest }).
       *[other] Il vous a manqué { $count } actions ({ $rest }).
    }
puzzle-why-lack = { $seat } a { $held } des { $needs } cartes qu’il faut pour le { $colour }.
puzzle-why-far = Même deux actions de plus n’auraient pas suffi.
puzzle-why-slip = Il n’y avait plus de solution après le coup { $step }, « { $move } ».
puzzle-why-early = Vous avez fini le tour alors qu’il restait une solution.
error-no-puzzle = Ce problème n’existe pas.
error-puzzle-over = Cet essai est terminé : aucun coup ne peut plus être joué.
error-puzzle-not-failed = Ces coups n’ont pas échoué.

## Mining

cli-puzzles-help = Tire des problèmes des parties des bots, et les démontre.
cli-puzzles-file = Où les écrire, un par ligne. S’il existe, la recherche reprend de là.
cli-puzzles-games = Combien de parties examiner en tout.
cli-puzzles-each = Combien en garder au plus par jeu, but et niveau.
cli-puzzles-mining = Parties
cli-puzzles-found = Problèmes : { $count } (gagner { $win }, guérir { $cure }, survivre { $survive })
error-not-puzzles = Ce n’est pas un fichier de problèmes. Donnez un nouveau nom pour en commencer un.

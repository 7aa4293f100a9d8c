## lazaretto simulate: its help

cli-simulate-help = Fait jouer de nombreuses parties aux bots et indique leur taux de victoire.
cli-simulate-game = Le jeu : pandemic, iberia, cure ou legacy.
cli-simulate-bot = Le bot de chaque place : random, casual, quick, expert, ou le vôtre sous la forme module:Classe.
cli-simulate-games = Le nombre de parties à jouer.
cli-simulate-players = Le nombre de places : 2, ou une par rôle donné.
cli-simulate-difficulty = introductory, standard, heroic ou, dans Pandemic, legendary.
cli-simulate-roles = Les rôles des places. À défaut, ils sont tirés à chaque partie. « random » laisse une place au hasard, comme dans medic,random.
cli-simulate-option = Une option du jeu, comme events=false, house.actions=5 ou box=FICHIER.json. Peut être répétée.
cli-simulate-board = Joue à Pandemic sur la carte de ce fichier.
cli-simulate-seed = Donne chaque fois les mêmes parties et le même résultat.
cli-simulate-versus = Un second bot, à comparer sur les mêmes donnes.
cli-simulate-jobs = Le nombre de processus. À défaut, un par cœur.
cli-simulate-cluster = Joue sur l’ordonnanceur Dask à cette adresse.
cli-simulate-resume = Garde l’avancement dans ce fichier, et en repart s’il existe.
cli-simulate-csv = Écrit une ligne par partie dans ce fichier.
cli-simulate-plot = Dessine le résultat dans ce fichier PNG, SVG ou PDF.
cli-simulate-json = Affiche le résultat en un objet JSON.

## Its report

simulate-playing = Parties en cours
simulate-stopped = Arrêté après { $done } parties sur { $games }.
simulate-unknown-version = Le fichier de progression ne dit pas quelle version de { $bot } a joué ses { $done } parties. Si le bot a changé depuis, comme les nôtres à chaque version, commencez un nouveau fichier.
simulate-stopped-resumable = Arrêté après { $done } parties sur { $games }. La même commande reprend ici.
simulate-title =
    { $game }, { $players } joueurs, { $difficulty } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } depuis la graine { $seed }
simulate-win-rate = Taux de victoire (intervalle à 95 %)
simulate-rate = { $rate } % (de { $low } à { $high })
simulate-share = { $share } % ({ $count })
simulate-outcome =
    { $outcome ->
        [won] Gagnées
        [lost-outbreaks] Perdues par éclosions
        [lost-cubes] Plus de cubes
        [lost-cards] Plus de cartes
        [lost-track] Fin de la piste
        [lost-bag] Plus de dés
       *[other] { $outcome }
    }
simulate-turns = Tours par partie
simulate-cpu = Millisecondes de CPU par tour
simulate-comparison =
    Donnes gagnées par { $bot } seul : { $only_bot }. Par { $versus } seul : { $only_versus }.
    L’écart est de { $difference } points (de { $low } à { $high }), avec p = { $p }.
plot-curve = Taux de victoire et son intervalle à 95 %
plot-games = Parties jouées
plot-outcomes = Comment les parties ont fini
plot-roles = Taux de victoire avec chaque rôle

## Its errors, and those of the environment

error-option-form = « { $value } » doit avoir la forme CLÉ=VALEUR, comme events=false.
error-needs-extra = Il faut l’extra « { $extra } ». Dans le dossier de Lazaretto, lancez : pip install ".[{ $extra }]"
error-no-cluster = Aucun ordonnanceur Dask ne répond à { $address }.
error-cluster-lost = La connexion à l’ordonnanceur Dask à { $address } a été perdue. Une exécution avec --resume a gardé ses parties : relancez-la au retour de l’ordonnanceur.
error-worker-died = Un processus s’est arrêté en pleine partie. Il a pu manquer de mémoire, ou le bot l’a fait planter.
error-plot-format = Le nom du fichier doit finir par l’un de { $choices }.
error-no-folder = Le dossier { $folder } n’existe pas.
error-resume-file = { $file } n’est pas un fichier d’avancement que cette version sait lire. Il est resté tel quel.
error-resume-settings = La série de { $file } a une autre valeur de « { $setting } ». Reprenez ses réglages, ou nommez un autre fichier.
error-resume-bot = Le code ou les poids de { $bot } ont changé depuis les parties de { $file }. Rétablissez-les, ou indiquez un autre fichier.
error-resume-table = Une série reprise doit écrire dans le même fichier CSV qu’avant, ou dans aucun si elle n’en avait pas.
error-same-file = Les parties et l’avancement ne peuvent pas aller dans le même fichier.
error-game-endless = Une partie n’était toujours pas finie après { $limit } coups.
error-bot-form = Votre bot se nomme module:Classe, par exemple mybot:Careful pour la classe Careful au premier niveau de mybot.py.
error-bot-no-module = Il n’y a de module { $module } ni dans le dossier courant ni parmi les paquets installés.
error-bot-no-class = { $module } n’a pas de classe { $name } dotée d’une méthode « choose ».
error-bot-failed = Le bot a échoué dans { $file }, ligne { $line } : { $reason }
error-bot-no-move = Le bot a renvoyé { $value } là où il fallait un coup, dans la partie de graine { $seed }.
error-bot-illegal = Dans la partie de graine { $seed }, le bot a choisi « { $move } », qui n’est pas permis. { $reason }
error-env-version = L’environnement de { $game } n’a pas de version { $version }.
error-env-cannot-express = La version { $version } de l’environnement ne peut pas exprimer { $value }. Demandez une version ultérieure.
error-env-own-board = L’environnement ne joue chaque jeu que sur son propre plateau.
error-env-no-action = Cette version de l’environnement n’a pas d’action pour « { $value } ».
error-env-cannot-pass = La partie attend cette place, qui ne peut donc pas passer.

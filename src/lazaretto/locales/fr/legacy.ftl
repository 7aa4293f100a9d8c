## Legacy's open rules

role-civilian-power = Aucun pouvoir, et aucune place pour des séquelles ou des améliorations.
legacy-role-generalist-power = Dispose de cinq actions par tour et de quatre places d’amélioration.
event-borrowed-time-effect = Le joueur actif gagne deux actions. Seulement pendant les actions.
event-flexible-aid-effect = Défaussez jusqu’à trois cartes Ville : le joueur actif gagne une action par carte. Seulement pendant les actions.
event-remote-treatment-effect = Retirez jusqu’à deux cubes, où que ce soit.
event-experimental-program-effect = Retirez un cube, où que ce soit.
event-grassroots-program-effect = Défaussez jusqu’à trois autres cartes Ville : chacune retire un cube de sa couleur, où que ce soit.

scar-demoralized-effect = Votre premier traitement du tour coûte une action de plus.
scar-germophobic-effect = Entrer par la route dans une ville à trois cubes d’une couleur coûte une action de plus.
scar-haunted-effect = Une action de moins si le tour commence dans la région où vous avez reçu cette séquelle.
scar-insomniac-effect = Votre main contient une carte de moins.
scar-intimidated-effect = Entrer par la route dans une ville de panique 2 ou plus coûte une action de plus.
scar-obsessed-effect = Donner ou prendre une carte vous coûte une action de plus.
scar-overcautious-effect = Un remède vous coûte une carte de plus.
scar-regretful-effect = Défaussez une carte en quittant une ville à trois cubes d’une couleur.

upgrade-archive-access-effect = Votre main contient une carte de plus.
upgrade-flexible-effect = Pour une action, échangez une carte Ville contre une carte défaussée de même couleur.
upgrade-forecaster-effect = Au début de votre tour, voyez les deux premières cartes Propagation.
upgrade-grizzled-effect = Votre prochaine séquelle détruit cette amélioration à la place.
upgrade-local-connections-effect = Une fois par tour, traitez dans une ville reliée.
upgrade-pilot-effect = Gardez la carte quand vous prenez un vol direct.

mutation-1 = Simple à étudier
mutation-1-effect = Le remède ne demande pas de station de recherche.
mutation-2 = Vite séquencée
mutation-2-effect = Le remède ne coûte aucune action et se découvre dès qu’un évènement pourrait être joué.
mutation-3 = Bien comprise
mutation-3-effect = Le remède demande une carte de moins.
mutation-4 = Fragile
mutation-4-effect = Traiter retire de la ville toute la couleur, même avant le remède.

panic-1 = Instable
panic-1-effect = Pas encore d’effet.
panic-2 = Émeutes
panic-2-effect = Pas de station de recherche, et aucun vol direct ou charter n’entre ni ne sort.
panic-3 = Émeutes
panic-3-effect = Pas de station de recherche, et aucun vol direct ou nolisé n’entre ni ne sort.
panic-4 = Effondrement
panic-4-effect = Ni station ni vols, et entrer par la route coûte une carte de sa couleur.
panic-5 = Tombée
panic-5-effect = Ni station ni vols, et entrer par la route coûte deux cartes de sa couleur.

## Objectives

goal-cure =
    { $count ->
        [one] Découvrir un remède
        [4] Découvrir les quatre remèdes
       *[other] Découvrir { $count } remèdes
    }
goal-eradicate =
    { $count ->
        [one] Éradiquer une maladie
       *[other] Éradiquer { $count } maladies
    }
goal-stations =
    { $count ->
        [one] Avoir une station de recherche
       *[other] Avoir des stations de recherche dans { $count } régions
    }
goal-treat =
    { $count ->
        [one] Retirer un cube de la carte
       *[other] Retirer { $count } cubes de la carte
    }
goal-clear =
    { $count ->
        [one] Avoir une région sans cube
       *[other] Avoir { $count } régions sans cube en même temps
    }
goal-assemble = Après l’épidémie { $count }, réunir tout le monde dans une station de recherche

## The log

fact-panic-changed = { $city } : la panique passe à { $level }.
fact-outbreak-held = Éclosion : { $city } ! La ville est isolée, cela ne va pas plus loin.
fact-scarred = { $seat } garde une séquelle : { $scar }.
fact-upgrade-lost = { $seat } perd { $upgrade } au lieu de garder une séquelle.
fact-character-lost = À { $city }, l’équipe perd { $role }.
fact-character-chosen = { $role } rejoint l’équipe.
fact-event-funded = Évènement financé : { $event }.
fact-bonus-used = Bonus : { $event }.
fact-city-event-played = { $seat } joue { $card } comme { $event }.
fact-actions-gained =
    { $count ->
        [one] { $seat } gagne une action.
       *[other] { $seat } gagne { $count } actions.
    }
fact-objective-met = Objectif atteint : { $goal }.
fact-deck-resumed = La lecture du paquet Legacy reprend.
fact-piece-placed = { $piece } : arrive ({ $city }).
fact-piece-removed = { $piece } : disparaît ({ $city }).
fact-piece-counted = { $piece } : { $count }.
fact-exposed = { $city } : { $seat } s’expose à la contagion.

## Choices and moves

step-fund-event =
    { $left ->
        [one] Financez encore un évènement.
       *[other] Financez jusqu’à { $left } évènements.
    }
step-choose-character = Choisissez votre personnage.
step-start-station = Choisissez la station de recherche d’où tout le monde part.
step-entry-cards = Défaussez une carte pour entrer ({ $city }).
step-regret-card = Remords : défaussez une carte.
step-choose-scar = Choisissez la séquelle qui en reste.
step-civilian-city = Choisissez la station où un Civil prend la relève.
step-next-outbreak = L’éclosion qui fait perdre la partie approche. Choisissez la ville de la prochaine.
step-aid-card = Défaussez une carte pour une action.
step-treatment-cube = Choisissez un cube à retirer.
step-grassroots-card = Défaussez une carte pour retirer un cube de sa couleur.
step-grassroots-cube = Choisissez un cube à retirer.
legacy-move-treat =
    { $count ->
        [2] Traiter le { $a } à { $b }
       *[other] Traiter le { $a }
    }
legacy-move-swap = Échanger { $a } contre { $b }
legacy-map-action-swap = Échanger une carte
legacy-map-help-swap = Échangez une carte Ville contre une carte défaussée de même couleur.
legacy-map-help-cure = Dans une station de recherche, dépensez une série de cartes d’une couleur.

## Refusals

error-entry-needs-cards =
    { $needed ->
        [one] { $city } s’effondre : y entrer coûte une carte de sa couleur ({ $colour }), et la main n’en a pas.
       *[other] { $city } est tombée : y entrer coûte { $needed } cartes de sa couleur ({ $colour }), et la main en a { $held }.
    }
error-rioting-no-flights = { $city } est en émeute : aucun vol direct ou nolisé n’entre ni ne sort.
error-swap-needs-colour = Un échange demande une carte Ville en main et une carte défaussée de même couleur.
error-cure-not-free = Le remède { $colour } demande une action, pendant le tour de qui le découvre.
error-own-cure-needs-no-seat = N’indiquez pas de place pour le remède du joueur actif.
error-station-in-riot = { $city } est en émeute et ne peut donc pas avoir de station de recherche.
error-no-slot-left = Pour { $role }, les places de ce type sont au nombre de { $limit }.
error-piece-without-rule = Aucune règle en jeu n’a la pièce « { $value } ».
error-objective-count = Il faut ici de { $low } à { $high } objectifs, pas { $count }.
error-character-unavailable = « { $value } » n’est pas parmi les personnages qui peuvent jouer.
error-over-funding =
    { $limit ->
        [one] Le financement couvre { $limit } évènement, pas { $count }.
       *[other] Le financement couvre { $limit } évènements, pas { $count }.
    }

## What a campaign's cards change

change-rule = Règle { $letter } : { $module }.
change-retire = Une règle quitte le jeu : { $module }.
change-objective = Nouvel objectif : { $goal }.
change-withdraw = Un objectif est détruit : { $goal }.
change-character = Un nouveau personnage : { $role }.
change-bonus = Bonus au début des prochaines parties : { $event }.
change-destroy = Une carte Évènement est détruite : { $event }.
change-isolate = { $city } : la ville est isolée pour de bon, aucune éclosion n’y entre ni n’en sort.
change-panic = { $city } : la panique passe à { $level }.
change-funding = Le financement passe à { $level }.
change-stickers = Autocollants en plus : { $sticker } ({ $count }).
change-disease = { $piece } : { $colour }.
change-scar = { $role } garde une séquelle : { $scar }.
change-upgrade-lost = { $role } perd { $upgrade } au lieu de garder une séquelle.
change-lost = { $role } reçoit une troisième séquelle, et l’équipe ne l’aura plus jamais.
change-ruin = { $city } : la station de départ est en ruine.
story-list = { $first } et { $last }
story-decided = Vous avez décidé : { $option }.
fate-outbreak = { $city } : { $name }, qui portait déjà deux séquelles, s’y trouvait lors de l’éclosion.
fate-exposure = { $city } : { $name }, qui portait déjà deux séquelles, y a pris le mal parmi les malades.
fate-fall = { $city } : { $name } s’y trouvait encore quand la ville est tombée.
fate-story = { $name }, qui portait déjà deux séquelles, a pris un risque de trop.
fate-unknown = { $name } n’a pas reparu.
sticker-starting-station = Station de départ
unnamed-black = la maladie noire
unnamed-blue = la maladie bleue
unnamed-red = la maladie rouge
unnamed-yellow = la maladie jaune

score-won = Dernière partie gagnée
score-wins = Mois gagnés
score-first-try-wins = Gagnés du premier coup
score-losses = Parties perdues
score-losing-streak = Défaites de suite
score-funding = Financement
score-panic = Panique sur la carte
score-rioting = Villes en émeute ou pire
score-fallen = Villes tombées
score-lost-characters = Personnages perdus
score-eradications = Éradications
score-objectives = Objectifs atteints
score-met = Nombre de fois où un objectif a été atteint ({ $goal })

## A campaign's refusals

error-campaign-is-reading = Il y a d’abord quelque chose à lire.
error-campaign-is-ready = La campagne attend le début de sa prochaine partie.
error-campaign-is-playing = La campagne attend la fin de sa partie.
error-campaign-is-naming = Il faut d’abord nommer un personnage ou une maladie.
error-campaign-is-upgrades = Il faut d’abord choisir les améliorations.
error-campaign-is-over = La campagne est terminée.
error-not-a-choice = « { $value } » n’est pas un choix. Chacun commence par read, decide, name, note, funding, mutation, upgrade, station ou event.
error-nothing-to-decide = Aucune décision n’est à prendre pour l’instant.
error-mutation-not-offered = Une mutation va à une maladie éradiquée lors de la dernière partie et qui en a moins de quatre.
error-upgrade-not-offered = Une amélioration demande un autocollant restant et un personnage qui a survécu à la dernière partie et ne l’a pas déjà. Sans place libre, indiquez l’amélioration à recouvrir.
error-station-not-offered = Une station de départ demande un autocollant restant et une ville qui avait une station à la fin de la dernière partie. Il peut y en avoir six à la fois.
error-event-not-offered = Un évènement non financé demande un autocollant restant et une carte Ville qui n’en a pas.
error-not-yet-eradicated = Le mal { $colour } reçoit un nom une fois éradiqué.
error-not-the-campaign-game = Ce n’est pas la partie que la campagne attend.
error-game-unfinished = La partie n’est pas encore terminée.
error-not-a-campaign = Ceci n’est pas une campagne de Lazaretto.
error-campaign-damaged = Cette portion de la campagne est endommagée.
error-unknown-story = Ce Lazaretto n’a pas la version { $version } de l’histoire « { $value } ». Un plus récent l’a peut-être.

## Campaign files

error-not-toml = Ceci n’est pas du TOML valide ({ $reason }).
error-story-too-long = Un fichier de campagne compte au plus { $limit } caractères.
error-not-a-story-id = « { $value } » ne peut pas être un id : utilisez jusqu’à 60 lettres latines, chiffres et traits d’union.
error-not-a-language = « { $value } » n’est pas un code de langue à deux lettres, comme fr.
error-not-a-condition = « { $value } » n’est pas une condition comme « won », « not box 3 » ou « panic >= 20 ».
error-no-such-item = Le fichier n’a pas de { $value }.
error-never-opened = Rien n’ouvre { $value } : citez-le dans le « open » d’une carte, ou donnez-lui un « when ».
error-last-ending = Le dernier dénouement n’a pas de condition, pour que chaque année en ait un.
error-first-card = La première carte se lit au début de janvier et n’admet donc pas d’autre stop.
error-months-out-of-order = Le paquet a déjà atteint { $value } : les mois viennent dans l’ordre, une fois chacun.
error-not-mid-game = Une carte lue en cours de partie ne peut ni changer la panique, ni donner de séquelle ou de bonus, ni proposer d’options, ni ouvrir ce qui le fait.
error-not-an-option-id = « { $value } » ne peut pas être l’id d’une option : utilisez jusqu’à 30 lettres latines et traits d’union.
error-one-option = Une décision demande au moins deux options.
error-no-such-option = Aucune décision n’a l’option « { $value } ».
error-ranks-out-of-order = Les rangs vont du plus haut score au plus bas, et seul le dernier n’a pas de « from ».
error-rule-needs-rule = « { $value } » demande la règle « { $other } », qui n’est pas en jeu au mois { $month }.
error-month-objectives = Au mois { $month }, il peut y avoir { $count } objectifs proposés, et il en faut de { $low } à { $high }.

## Why a hint is good

reason-objective-met = Cela atteint un objectif.
reason-objective = Cela porte un objectif à { $count } sur { $wanted }.
reason-objective-due = Finir là les actions porte un objectif à { $count } sur { $wanted }.
reason-avoid-scar = Cela quitte { $city }, où une éclosion vous laisserait une séquelle.

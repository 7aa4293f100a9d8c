## À une vraie table : le compagnon d’une partie sur un plateau en carton.

real-title = À une vraie table

## Ses lignes du journal

fact-corrected =
    { $part ->
        [cubes] Correction : à { $city }, le nombre de cubes en { $colour } est de { $count }.
        [infection-dice] Correction : en { $region }, le nombre de dés en { $colour } est de { $count }.
        [pawn] Correction : { $seat } se trouve à { $city }.
        [region] Correction : { $seat } se trouve en { $region }.
        [hand] Correction : { $seat } a en main { $card }.
        [discard] Correction : la carte { $card } est dans la défausse Joueur.
        [unseen] Correction : la carte { $card } n’a pas été piochée.
        [infected] Correction : la carte { $city } est dans la défausse Propagation.
        [infection-deck] Correction : la carte { $city } change de place dans le paquet Propagation.
        [infection-out] Correction : la carte Propagation de { $city } est hors jeu.
        [outbreaks] Correction : le marqueur d’éclosions est sur { $count }.
        [epidemics] Correction : le nombre d’épidémies est de { $count }.
        [track] Correction : le marqueur de propagation est sur { $count }.
        [actions] Correction : le nombre d’actions restantes est de { $count }.
        [turn] Correction : c’est { $seat } qui joue.
        [player] Correction : ce que possède { $seat }.
        [stations] Correction : les stations de recherche.
        [cured] Correction : les remèdes.
        [researched] Correction : les recherches.
        [eradicated] Correction : les maladies éradiquées.
        [hospitals] Correction : les hôpitaux.
        [railways] Correction : les voies ferrées.
        [purification] Correction : les jetons de purification.
        [prevention] Correction : le jeton de prévention.
        [quarantines] Correction : les quarantaines.
        [panic] Correction : la panique.
        [dice] Correction : les dés lancés.
        [centre] Correction : les dés du centre.
        [cdc] Correction : les dés du CDC.
        [events] Correction : les évènements.
        [outcome] Le groupe déclare la partie terminée.
       *[other] Correction : un marqueur du plateau.
    }
fact-unexpected =
    { $cardId ->
        [none] Cette pioche semblait impossible. Les piles ont été ajustées.
       *[other] La carte { $card } sort, alors qu’elle semblait impossible.
    }
fact-dice-corrected = Corrigé : { $seat } a des dés avec « { $face } » au lieu de « { $instead } ».
fact-bottom-card = Du dessous du paquet Propagation : { $city }.
fact-discard-removed = La carte Propagation de { $city } quitte le jeu.

## Paquets seuls

step-decks-order = Mettez les cartes dans leur nouvel ordre, depuis le dessus.
step-decks-removal = Quelle carte Propagation quitte le jeu ?
move-skip-infections = Sauter la propagation
move-turn-extra = Retourner une carte de plus
move-take-bottom = Défausser la carte du dessous
move-rearrange = Réordonner les six premières cartes
move-remove-discard = Retirer une carte défaussée
move-peek =
    { $a ->
        [one] Regarder la première carte
       *[other] Regarder les { $a } premières cartes
    }

## La mise en place

real-note = Jouez sur votre plateau. Indiquez chaque carte, et obtenez probabilités, éclosions et conseils.
real-way = Que suivre
real-way-whole = Toute la partie
real-way-decks = Paquets seuls
real-way-decks-note = Seulement les cartes Propagation et les épidémies, pour les probabilités de chaque ville.
real-roles = Choisissez vos rôles, dans l’ordre où vous êtes assis.
real-need-roles = Choisissez au moins { $count } rôles
real-need-person = Il faut au moins une personne
real-bot = Bot
real-unseat = Retirer le joueur { $number }
real-join = Rejoindre une partie en cours
real-from-last = Repartir de votre dernière partie
real-city-stickers = Panique et autocollants des villes
real-sticker = Ce qu’ajoute un { click-noun } sur une ville
real-panic = Panique { $level }
real-characters = Séquelles et améliorations
real-lost = Perdu
real-objectives = Objectifs
real-objectives-note = Si votre boîte demande autre chose, terminez la partie depuis son menu.
real-needed = Requis pour gagner

## Les questions

real-status-asking = Indiquez ce qui sort.
real-status-bot = Jouez les coups du bot sur le plateau.
real-bot-thinking = Un instant : un bot peut jouer un évènement.
real-type = Tapez les premières lettres d’un nom
real-type-short = A, b, c…
real-told = Jusqu’ici : { $cards }
real-other-card =
    { $of ->
        [face] Une autre face…
        [count] Autre chose…
       *[other] Une autre carte…
    }
real-which-other =
    { $of ->
        [face] Quelle face est sortie à la place ?
       *[other] Quelle carte est sortie à la place ?
    }
real-instead =
    { $of ->
        [face] Laquelle de ces faces manque à vos dés ?
       *[other] La carte { $card } a déjà été indiquée. Laquelle était-ce, en réalité ?
    }
real-other-colour = Une autre couleur ? Le sac n’est donc pas ce que nous pensions : appuyez sur « Le plateau diffère ».
real-because = { $cause } : { $text }
real-show-board = Plateau
real-show-answers = Retour au jeu
real-done = C’est fait
real-not-rolled = pas lancé
real-could-use = Vous pouvez utiliser :
real-if-event = Si une carte le dit :
real-power-lift = Hélicoptère
real-power-cure = Un remède
real-instructions = Ce qu’il faut faire sur le plateau
real-epidemics =
    { $count ->
        [0] Pas d’épidémie
        [one] Épidémie
       *[other] Deux épidémies
    }
real-next-epidemic = prochaine épidémie
real-epidemics-so-far = jusqu’ici
real-city-odds = La probabilité pour chaque ville d’être infectée ce tour-ci
ask-other = Qu’a donné le tirage ?
ask-infection-card = Retournez une carte Propagation. Laquelle est-ce ?
ask-bottom-infection-card = Prenez la carte Propagation du dessous. Laquelle est-ce ?
ask-infection-card-seen = Regardez la carte Propagation n° { $depth } du dessus. Laquelle est-ce ?
ask-player-card =
    { $phase ->
        [setup] Quelles cartes a reçues { $pawn } ?
       *[other] Piochez deux cartes pour { $pawn }. Lesquelles ?
    }
ask-player-card-seen = Regardez la carte Joueur n° { $depth } du dessus. Laquelle est-ce ?
ask-epidemics-drawn = Y a-t-il une épidémie dans les deux cartes de ce tour ?
ask-role = Quel rôle a reçu { $pawn } ?
ask-first-player = Qui joue en premier ?
ask-die-drawn =
    { $phase ->
        [setup] Tirez un dé et lancez-le jusqu’à obtenir l’une de ces faces.
       *[other] Tirez un dé du sac et lancez-le. Que montre-t-il ?
    }
ask-infection-die = Lancez un dé { $colour }. Que montre-t-il ?
ask-player-die = Lancez pour { $seat }. Que montre chaque dé ?
ask-event-card = Retournez la première carte Évènement. Laquelle est-ce ?

## Corriger et terminer

real-differs = Le plateau diffère
real-differs-stale = La partie a avancé entre-temps : rien n’a été corrigé. Réessayez.
real-correct = Corriger
real-end = La partie est finie
real-outcome =
    { $outcome ->
        [won] Nous avons gagné
        [lost-outbreaks] Les éclosions nous ont vaincus
        [lost-cubes] Nous n’avons plus de cubes
        [lost-cards] Nous n’avons plus de cartes
        [lost-track] Le marqueur de propagation est au bout
        [lost-bag] Le sac n’a plus de dés
       *[other] Nous avons perdu autrement
    }
error-real-deal-unknown = L’ordre des cartes d’une vraie table est inconnu : on ne peut pas y chercher de victoire.
real-not-over = Reprendre la dernière étape
real-next-game = Partie suivante

## Ce qu’il faut faire sur le plateau

board-cube-placed =
    { $places ->
        [one]
            { $times ->
                [one] Posez un cube { $colour } sur { $city }.
               *[other] Posez { $times } cubes { $colour }s sur { $city }.
            }
       *[other] Posez un cube { $colour } sur chacune de ces villes : { $cities }.
    }
board-cubes-removed =
    { $count ->
        [one] Retirez un cube { $colour } de { $city }.
       *[other] Retirez { $count } cubes { $colour }s de { $city }.
    }
board-outbreak = Éclosion à { $city } ! Avancez le marqueur d’éclosions sur { $count }.
board-epidemic = Épidémie ! Avancez le marqueur de propagation : la vitesse est de { $rate }.
board-intensified = Mélangez la défausse Propagation et posez-la sur le paquet.
board-infection-reshuffled = Le paquet Propagation est vide : mélangez sa défausse pour le refaire.
board-reordered = Reposez ces cartes dans cet ordre, depuis le dessus : { $order }.
board-moved = Déplacez { $seat } vers { $to }.
board-pawn-placed = Posez { $seat } sur { $city }.
board-card-drawn = { $seat } pioche { $cards }.
board-card-discarded = Défaussez { $cards } de la main de { $seat }.
board-station-built = Posez une station de recherche sur { $city }.
board-station-removed = Retirez la station de recherche de { $city }.
board-cured = Déplacez le marqueur de remède { $colour } : cette maladie a son remède !
board-eradicated = Retournez le marqueur de remède { $colour } : cette maladie est éradiquée !
board-researched = Déplacez le marqueur de recherche { $colour } : cette maladie est étudiée !
board-railway-built = Posez une voie ferrée entre { $from } et { $to }.
board-token-spent = Retirez un jeton d’eau de { $region } : il épargne un cube { $colour } à { $city }.
board-patient-moved = Déplacez un cube { $colour } de { $from } à { $to }.
board-panic-changed = Montez la panique de { $city } à { $level }.
cure-board-outbreak = Éclosion en { $region } ! Avancez le marqueur d’éclosions sur { $count }.
cure-board-epidemic = Épidémie ! Des dés du sac rejoignent ceux du centre, et tous sont lancés.
board-biohazard = Risque biologique : avancez le marqueur de propagation sur { $track }.
board-die-landed =
    { $toId ->
        [cdc]
            { $times ->
                [one] Posez le dé { $colour } sur le CDC.
               *[other] Posez { $times } dés { $colour }s sur le CDC.
            }
       *[other]
            { $times ->
                [one] Posez le dé { $colour } en { $to }.
               *[other] Posez { $times } dés { $colour }s en { $to }.
            }
    }

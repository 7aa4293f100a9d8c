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

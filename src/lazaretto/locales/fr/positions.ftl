# What is wrong with a position or a save that is well formed.

error-level-needed = Cette position n’indique pas son niveau : les épidémies à venir sont donc inconnues. Indiquez « difficulty » (introductory, standard ou heroic) ou « { $key } ».
error-known-misfit = Ces tailles totalisent { $count } cartes, alors que la pioche en a { $size }. Corrigez-les, ou écrivez les couches de la pioche en listes imbriquées.
error-moves-counted = Cette sauvegarde a été écrite avec { $count } coups et en a maintenant { $found }. Utilisez le fichier d’origine ; pour ouvrir celui-ci tel quel, retirez son « move_count ».
error-moves-missing = Il manque des coups avant celui-ci : ceux qui sont listés ne mènent pas à la table enregistrée avec lui. Utilisez le fichier d’origine.
check-no-level = Elle n’indique pas de niveau : une table le demandera.
check-unreal =
    Cette position peut se jouer, mais aucune vraie table ne pourrait la présenter :
    { $faults }

## What no real table could hold

error-unreal-epidemics = Cette partie compte { $limit } épidémies, or il y en a ici { $drawn } de passées et { $left } dans la pioche.
error-unreal-epidemics-over = Ce jeu compte au plus { $limit } épidémies, or il y en a ici { $drawn } de passées et { $left } dans la pioche.
error-unreal-piles = La mise en place met une épidémie dans chaque tas de la pioche Joueur, et celles-ci ne sont pas réparties ainsi.
error-unreal-event = L’évènement { $event } est en jeu, alors que la partie a été préparée sans lui.
error-unreal-events = Les évènements distribués ou financés dans cette partie sont au plus { $limit }, or il y en a ici { $count }.
error-unreal-hand = Une main de { $count } cartes ({ $role }) dépasse sa limite de { $limit }.
error-unreal-actions = Ce tour peut compter au plus { $limit } actions, et non { $count }.
error-unreal-infection-cards = Au plus { $limit } cartes Propagation peuvent quitter cette partie, or il en manque ici { $count }.
error-unreal-not-eradicated = Une maladie guérie dont il ne reste aucun cube ({ $colour }) serait éradiquée.
error-unreal-medic = Le Médecin aurait déjà débarrassé { $city } d’une maladie guérie ({ $colour }).
error-unreal-first-station = La première station ({ $city }) ne peut partir qu’une fois les { $limit } construites.
error-unreal-research = Une maladie ({ $colour }) est étudiée, alors que son hôpital n’a jamais été construit.
error-unreal-scars = La séquelle { $scar } est utilisée plus souvent que la boîte ne le permet ({ $limit }).
error-unreal-lost = Un personnage perdu ({ $role }) est encore à la table ou en réserve.
error-unreal-track = À ce niveau, le marqueur de propagation part de { $limit } : il ne peut donc pas être sur { $count }.
error-unreal-face-up = Il y a toujours { $limit } évènements visibles, et non { $count }.
error-unreal-event-missing = Aucun évènement ne quitte la partie, or { $event } n’est ni visible ni dans la pioche.

## Levels

difficulty-custom = Sur mesure
level-title = À quel niveau est cette partie ?
level-text = La position ne le dit pas, et les épidémies à venir en dépendent.

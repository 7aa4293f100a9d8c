## Roles

role-colonel-power = Renouvelle le marqueur des villes où il entre et, pour une carte Ville, met en quarantaine n’importe où. L’équipe a deux marqueurs de plus.
role-first-responder-power = Rejoint n’importe quelle station pour une action. Après chaque épidémie, peut gagner sa ville et y traiter.
role-gene-splicer-power = Dans une station de la couleur d’une maladie, peut la guérir avec deux de ses cartes et une de chaque autre couleur.
role-pharmacist-power = Traite toute ville dont il a la carte, sans la dépenser. Peut retirer n’importe où un cube d’une maladie guérie.

## Events

event-infection-rumor-effect = Voyez les cartes de la prochaine propagation et défaussez-en une. Elle comptera une carte de moins.
event-local-initiative-effect = Posez un marqueur de quarantaine dans une ville qui n’en a pas.
event-resource-planning-effect = Voyez les quatre prochaines cartes Joueur et décidez de leur ordre.

## Moves and picks

move-quarantine =
    { $count ->
        [0] Mettre en quarantaine cette ville
       *[other] Mettre en quarantaine { $a }
    }
move-respond = Accourir à la station de { $a }
move-dispense = Administrer un médicament : { $a }
step-move-quarantine = Tous les marqueurs de quarantaine sont posés. Lequel déplacer vers { $city } ?
step-quarantine-card = Quelle carte paie la quarantaine à { $city } ?
step-initiative-city = Initiative locale : quelle ville mettre en quarantaine ?
step-response-city = La Secouriste part-elle traiter à { $city } ?
step-response-cube = Quelle maladie la Secouriste traite-t-elle ?
step-planning-order = Planification des ressources : mettez les cartes dans l’ordre, depuis le dessus du paquet.
step-rumour-card = Laquelle des prochaines cartes Propagation n’était qu’une rumeur ?

## The log

fact-quarantine-imposed = Une quarantaine commence à { $city }.
fact-quarantine-imposed-cause = { $cause } : la quarantaine à { $city } est renouvelée.
fact-quarantine-lifted = La quarantaine à { $city } est levée.
fact-quarantine-held =
    { $count ->
        [0] La quarantaine protège { $city } du { $colour }, puis prend fin.
       *[other] La quarantaine protège { $city } du { $colour }, et tiendra encore une fois.
    }
fact-resources-seen = { $seat } regarde les prochaines cartes Joueur.
fact-rumour-dismissed = Simple rumeur : la carte { $city } est défaussée sans effet.

## Refusals and hints

error-already-quarantined = La quarantaine à { $city } est déjà à pleine force.
error-too-many-quarantines = Il y a { $count } marqueurs de quarantaine, et le jeu en compte { $limit }.
error-no-cured-cube = Aucune maladie guérie n’a de cube sur le plateau.
error-dispense-needs-cure = Le remède { $colour } n’est pas encore découvert.
error-no-rumour-now = Rumeur de contagion demande des cartes dans le paquet Propagation, et aucune autre rumeur en attente.
reason-quarantine = Un marqueur protège { $city } des deux prochaines propagations.

## Roles

role-contingency-planner-power = Pour une action, met de côté un évènement défaussé, à rejouer une dernière fois.
role-dispatcher-power = Déplace les pions des autres comme le sien, ou en envoie un rejoindre un autre.
role-medic-power = Traite toute une couleur d’un coup. Là où il est, les maladies guéries disparaissent.
role-operations-expert-power = Construit sans carte. Une fois par tour, vole d’une station à n’importe où pour une carte Ville.
role-quarantine-specialist-power = Écarte nouveaux cubes et éclosions de sa ville et de ses voisines.
role-researcher-power = Peut passer toute carte Ville à qui est avec elle, au tour de l’un ou de l’autre.
role-scientist-power = Découvre un remède avec une carte de moins.

## Events

event-airlift-effect = Emmenez un pion dans la ville de votre choix.
event-government-grant-effect = Ouvrez une station de recherche où vous voulez, sans carte.
event-forecast-effect = Voyez les six prochaines cartes Propagation et décidez de leur ordre.
event-one-quiet-night-effect = À la prochaine propagation, aucune ville n’est touchée.
event-resilient-population-effect = Retirez pour de bon une carte Propagation défaussée.

## Picks

step-airlift-pawn = Pont aérien : qui s’envole ?
step-airlift-city = Pont aérien : vers où ?
step-grant-city = Où ouvrir la nouvelle station ?
step-move-station = Toutes les stations sont construites. Laquelle déplacer ?
step-forecast-order = Prévision : mettez les cartes dans l’ordre.
step-resilient-card = Quelle carte Propagation quitte le jeu ?
step-cure-cards = Choisissez les cartes du remède : encore { $left }.
step-deploy-card = Quelle carte paie le vol ?

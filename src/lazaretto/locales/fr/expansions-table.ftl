## The new-game dialog

new-additions = Extensions et défis
new-option-expansions = D’autres rôles et évènements
new-option-challenges = Défis, avec ou sans extension
new-option-expansions-on-the-brink = { expansion-on-the-brink }
new-option-expansions-on-the-brink-text = Six rôles et huit évènements.
new-option-expansions-in-the-lab = { expansion-in-the-lab }
new-option-expansions-in-the-lab-text = Quatre rôles, trois évènements et deux cartes de plus pour la Souche virulente.
new-option-expansions-state-of-emergency = { expansion-state-of-emergency }
new-option-expansions-state-of-emergency-text = Trois rôles et deux évènements ; avec les Quarantaines, un de plus de chaque.
new-option-challenges-virulent-strain = { challenge-virulent-strain }
new-option-challenges-virulent-strain-text = Chaque épidémie aggrave la même maladie d’une nouvelle façon.
new-option-challenges-mutation = { challenge-mutation }
new-option-challenges-mutation-text = Une cinquième maladie, violette, peut surgir partout.
new-option-challenges-worldwide-panic = { challenge-worldwide-panic }
new-option-challenges-worldwide-panic-text = Une Mutation plus dure : le violet est là d’emblée et se répand plus vite.
new-option-challenges-quarantines = { challenge-quarantines }
new-option-challenges-quarantines-text = Une nouvelle action protège votre ville de ses deux prochaines infections.

## The table

map-in-force = En vigueur
map-strain = Souche : { $colour }
map-strain-unknown = Souche : encore inconnue
map-strain-help = La souche est la maladie qui a le plus de cubes après la première épidémie. Les effets des épidémies ne touchent qu’elle.
map-samples = Échantillons
pandemic-map-city-quarantine =
    { $count ->
        [one] Une quarantaine arrête la prochaine infection.
       *[other] Une quarantaine arrête les { $count } prochaines infections.
    }
pandemic-map-key-quarantine = Une quarantaine : elle arrête les deux prochaines infections.
pandemic-map-key-quarantine-worn = Une quarantaine qui en arrêtera encore une.
pandemic-map-action-fly = Avion
pandemic-map-way-fly = vol court
pandemic-map-action-respond = Accourir à une station
pandemic-map-way-respond = accourir à une station
pandemic-map-action-escort = Escorter un pion
pandemic-map-way-escort = escorte
pandemic-map-action-retrieve = Récupérer
pandemic-map-help-retrieve = Reprenez une carte défaussée, comme votre rôle le permet.
pandemic-map-action-consult = Consulter
pandemic-map-help-consult = Une fois par tour, sans action : prenez n’importe quelle carte ville à quelqu’un de votre ville.
pandemic-map-action-sample = Prélever
pandemic-map-help-sample = Une fois par tour : gardez un cube de votre ville. Trois d’une couleur valent deux cartes de son remède.
pandemic-map-action-release = Rendre un échantillon
pandemic-map-help-release = Sans action, remettez un échantillon dans la réserve.
pandemic-map-action-send = Expédier
pandemic-map-help-send = Une fois par tour : envoyez une carte ville à quelqu’un, si la carte et vos deux villes sont de la même couleur.
pandemic-map-action-purge = Éliminer
pandemic-map-help-purge = Dépensez une carte ville pour ôter n’importe où un cube de sa couleur.
pandemic-map-action-dispense = Administrer
pandemic-map-help-dispense = Ôtez n’importe où un cube d’une maladie dont le remède est découvert.
pandemic-map-action-quarantine = Quarantaine
pandemic-map-help-quarantine = Posez un marqueur dans votre ville : il y arrête les deux prochaines infections.

## The editor

editor-quarantine = Quarantaine
editor-option-gone = Ce que cette option avait mis sur la table est parti avec elle.
editor-strain = Souche
editor-strain-unknown = Encore inconnue
editor-effects-discarded = Cartes { $card } dans la défausse

## The rules

rules-unconfirmed = Non confirmé : { $what }
pandemic-rules-expansions-title = Extensions
pandemic-rules-expansions =
    À cinq, chacun reçoit deux cartes, et le niveau légendaire compte sept épidémies ; aucune extension n’est nécessaire. Avec une extension, le paquet contient deux évènements tirés au hasard par joueur, et les autres restent inconnus.
    Évènements durables | Ils restent sur la table jusqu’à leur fin. Une manche s’achève quand le joueur actif commence son tour suivant.
    Non confirmé | Ce qui est marqué ainsi ci-dessous repose sur un seul résumé des règles. Ceci aussi : un évènement durable ne se récupère pas avant sa fin, et un évènement de mutation se résout avant une épidémie piochée avec lui.
    Absents | Le Bioterroriste, le défi du laboratoire, les jeux en solitaire et par équipes, l’Arrière-pays, les Évènements d’urgence et la Superbactérie.
pandemic-rules-on-the-brink-title = { expansion-on-the-brink }
pandemic-rules-on-the-brink =
    Nos arbitrages | { event-mobile-hospital } et { event-special-orders } se jouent pendant les actions. Tous voient les cartes qu’un rôle permet de regarder. Qui change de rôle perd son évènement en réserve et ses échantillons.
pandemic-rules-in-the-lab-title = { expansion-in-the-lab }
pandemic-rules-in-the-lab =
    Ses trois évènements sont durables. Ses deux cartes épidémie figurent sous { challenge-virulent-strain }.
pandemic-rules-state-of-emergency-title = { expansion-state-of-emergency }
pandemic-rules-state-of-emergency =
    Un rôle et un évènement n’entrent en jeu qu’avec les { challenge-quarantines } : { role-colonel } et { event-local-initiative }.
pandemic-rules-virulent-strain-title = { challenge-virulent-strain }
pandemic-rules-virulent-strain =
    Les épidémies sont tirées au hasard parmi les cartes ci-dessous, et chacune est aussi une épidémie complète. Quand la première a posé ses cubes, la maladie qui en a le plus sur la carte devient la souche pour de bon. Chaque effet ne touche que la souche.
    Quand | Un effet unique survient juste avant l’intensification. Un effet continu commence après son épidémie et demeure, même après le remède.
    Avec { expansion-in-the-lab } | { event-highly-contagious } et { event-resistant-to-treatment } s’ajoutent aux autres.
pandemic-rules-mutation-title = { challenge-mutation }
pandemic-rules-mutation =
    Le violet est une cinquième maladie, avec 12 cubes et aucune ville à elle. Deux cartes { event-mutation } commencent dans la défausse Propagation, et trois évènements de mutation sont mêlés au paquet des joueurs. Lors de la propagation, une ville qui a du violet reçoit un cube violet en plus du sien.
    Remède | Cinq cartes ville de n’importe quelles couleurs, dont au moins une d’une ville qui a du violet.
    Victoire | Cinq remèdes donnent la victoire. Les quatre habituels aussi, dès que la carte n’a plus de violet.
    Non confirmé | Une ville reçoit son cube violet même si sa propre maladie est éradiquée.
pandemic-rules-worldwide-panic-title = { challenge-worldwide-panic }
pandemic-rules-worldwide-panic =
    C’est la { challenge-mutation } avec 24 cubes violets, et deux cubes par carte { event-mutation }.
    Non confirmé | Les première, quatrième et septième villes de la mise en place reçoivent aussi un, deux et trois cubes violets. Deux cartes du remède doivent être celles de villes qui ont du violet. Le violet peut devenir la souche.
pandemic-rules-quarantines-title = { challenge-quarantines }
pandemic-rules-quarantines =
    Pour une action, posez un marqueur dans votre ville. Il y arrête les deux prochaines infections ou éclosions, puis revient. Il y a quatre marqueurs, ou six si le rôle { role-colonel } est en jeu.
    Non confirmé | Une ville n’a qu’un marqueur, et s’ils sont tous posés, l’un se déplace. Les trois cubes d’une épidémie comptent une fois, comme toute une chaîne d’éclosions. Le rôle { role-quarantine-specialist } épargne le marqueur, et { event-government-interference } ne retient personne dans une ville qui en a un.
pandemic-unconfirmed-archivist = personne ne peut défausser à volonté pour nourrir ce pouvoir.
pandemic-unconfirmed-epidemiologist = la limite de main s’applique aussitôt.
pandemic-unconfirmed-field-operative = les échantillons n’empêchent pas l’éradication, et trois seulement servent par remède.
pandemic-unconfirmed-troubleshooter = pendant une interdiction de voyager, on ne voit qu’une carte.
pandemic-unconfirmed-field-director = le rôle { role-pilot } ne peut pas être escorté.
pandemic-unconfirmed-pilot = on n’entre que dans la destination, et les autres déplacent ce pion par les voyages ordinaires.
pandemic-unconfirmed-virologist = un remède peut utiliser plusieurs paires.
pandemic-unconfirmed-improved-sanitation = seule l’action de traiter en profite.
pandemic-unconfirmed-infection-zone-ban = la première éclosion a quand même lieu.
pandemic-unconfirmed-sequencing-breakthrough = le remède violet exige toujours ses villes avec du violet.
pandemic-unconfirmed-gene-splicer = cela ne vaut jamais pour le violet, et { event-complex-molecular-structure } ajoute une carte de la couleur du remède.
pandemic-unconfirmed-local-initiative = toute ville sans marqueur peut être choisie.
pandemic-unconfirmed-resource-planning = tout l’effet.
pandemic-unconfirmed-infection-rumor = tout l’effet.
pandemic-unconfirmed-highly-contagious = les éclosions en chaîne ne donnent qu’un cube.

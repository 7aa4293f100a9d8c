## Roles

role-field-director-power = Traite aussi les villes reliées. Une fois par tour, sans action, conduit un pion de sa ville ou d’une voisine.
role-local-liaison-power = Une fois par tour, expédie une carte à n’importe qui, si la carte et leurs deux villes sont de la même couleur.
role-pilot-power = Vole jusqu’à trois liaisons, avec un passager s’il le veut. Ne conduit pas, ne prend pas d’autre vol et ne construit pas.
role-virologist-power = Pour un remède, toute paire d’une couleur vaut une carte. Peut défausser une carte pour retirer n’importe où un cube de sa couleur.

## Events

event-improved-sanitation-effect = Pendant un tour de table, chaque traitement retire un second cube.
event-infection-zone-ban-effect = Pendant un tour de table, aucune éclosion n’en déclenche une autre.
event-sequencing-breakthrough-effect = Le prochain remède, quel que soit le joueur, demande une carte de moins.

## Moves and picks

move-escort = Escorter { $b } vers { $a }
move-send = Expédier { $a } à { $b }
move-purge = Éliminer un cube avec { $a }
pandemic-move-fly =
    { $count ->
        [2] Voler avec { $b } vers { $a }
       *[other] Voler vers { $a }
    }
step-purge-cube = Quel cube { $colour } quitte le plateau ?

## Refusals

error-pilot-only-flies = Le Pilote ne se déplace qu’avec son avion, jusqu’à trois liaisons.
error-pilot-cannot-build = Le Pilote ne peut pas construire de station de recherche.
error-pilot-needs-no-escort = Le Pilote ne peut pas être escorté.
error-nobody-to-escort = Seul un autre pion à { $city } ou dans une ville reliée peut être escorté.
error-passenger-elsewhere = Le passager doit aussi se trouver à { $city }.
error-too-far-to-fly = Plus de trois liaisons séparent { $origin } de { $city }.
error-send-needs-colour = Pour expédier d’ici, il faut une carte en { $colour } et l’autre joueur dans une ville de cette couleur.
error-nothing-to-purge = Il faut une carte dont la couleur a un cube sur le plateau.

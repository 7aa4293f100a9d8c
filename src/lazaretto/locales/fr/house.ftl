# House rules and boards of one's own.

house-title = Règles maison
house-count = Règles maison ({ $count })
house-note = Les parties avec règles maison, ou sur votre propre plateau, comptent à part dans vos statistiques.
house-replace-usual = À cette table, des règles maison remplacent les règles habituelles.
house-by-level = Selon le niveau
house-hand-limit = Limite de main
house-actions = Actions par tour
house-cure-cards = Cartes par remède
house-cubes = Cubes par couleur
house-outbreaks = Éclosion fatale
house-epidemics = Cartes Épidémie
house-stations = Stations de recherche
house-start = Ville de départ
house-infections = Infections de départ
house-events = Évènements dans la pioche
house-board = Plateau
house-board-unnamed = Personnalisé
house-in-force = { $rule } : { $value }
house-choose-events = Choisir les évènements
house-clear-events = Tout décocher
board-example = Exemple : { $name }
board-mediterranean = La Méditerranée
board-mediterranean-text = 24 ports et trois maladies, pour une partie d’une vingtaine de minutes.
board-summary = { $cities } villes de { $colours } couleurs
board-help = Un tableur (CSV) avec les colonnes nom, couleur et liaisons, ou un fichier JSON.
board-download = Télécharger ce plateau, comme base pour le vôtre

error-house-small-hand = Un remède demande { $limit } cartes, qui ne tiennent pas dans une main de { $count }.
error-house-first-hand = À { $players } joueurs, chacun reçoit { $count } cartes : la limite de main ne peut pas être plus basse.
error-house-small-deck = Après la donne, la pioche est trop petite pour { $epidemics } épidémies (cartes restantes : { $count }).
error-house-few-cubes = La mise en place pose { $count } cubes : il en faut au moins { $limit } par couleur.
error-not-a-flag-or-list = Il faut true, false ou une liste, pas « { $value } ».
error-needs-options = « { $value } » n’est pas dans cette partie. Ajoutez aux options : { $missing }.
error-event-not-listed = L’option « events » laisse { $event } hors de cette partie.
error-board-colour-taken = Un défi de cette partie apporte la maladie du { $colour } : aucune ville ne peut être de cette couleur.
error-board-infections = La mise en place infecte { $count } villes, et le plateau n’en a que { $limit }.
error-sheet-too-large = Le tableur d’un plateau peut contenir au plus { $limit } caractères.
error-sheet-no-header = Le tableur d’un plateau doit avoir une ligne avec les en-têtes nom, couleur et liaisons.
error-sheet-no-column = Ce tableur n’a pas de colonne « { $column } ».
error-sheet-no-heading = « { $value } » se trouve dans une colonne sans en-tête.

check-board-hopeless = Ce plateau de { $cities } villes et { $links } liaisons est jouable, mais sans espoir.
check-board-trivial = Ce plateau de { $cities } villes et { $links } liaisons est jouable, mais trop facile.
check-board-trial = Au niveau standard, deux bots rapides ont gagné { $wins } parties sur { $games }, qui ont duré { $turns } tours en moyenne.
check-board-easier =
    { $outcome ->
        [lost-cards] Ils ont surtout manqué de cartes : baissez « cure_cards », ou ajoutez des villes.
        [lost-cubes] Ils ont surtout manqué de cubes : augmentez « cubes », ou baissez « infections » ou « epidemics ».
       *[other] Ils ont surtout perdu par les éclosions : baissez « epidemics » ou « infections », ou augmentez « outbreaks ». Sur un petit plateau, baissez aussi « cure_cards ».
    }
check-board-harder = Augmentez « cure_cards », « epidemics » ou « infections », ou baissez « outbreaks ».

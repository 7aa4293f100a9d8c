## The home page

home-tagline = Un atlas de la contagion, en quatre jeux que l’on gagne ou perd ensemble
home-plate = Planche { $numeral }
home-players = De 2 à { $most } joueurs, ou en solo
home-colophon = Une édition non officielle, avec ses propres images et ses propres mots. Pandemic et Le Remède sont de Matt Leacock, Iberia avec Jesús Torres Castro, Legacy avec Rob Daviau. Lieux de GeoNames ; côtes de Natural Earth.

game-pandemic-blurb = Quatre maladies, quarante-huit villes et jamais assez de temps.
game-iberia-blurb = 1848 : posez des rails, purifiez l’eau et étudiez l’incurable.
game-cure-blurb = Le plus vif, avec des dés. Relancez, si vous l’osez.
game-legacy-blurb = Douze mois dans un monde qui n’oublie aucune éclosion.

new-where = Où
new-where-here = Sur cet appareil
new-where-online = En ligne entre amis
new-seats = Places
new-difficulty = Difficulté
new-note-introductory = Quatre épidémies. Pour commencer.
new-note-standard = Cinq épidémies. Une lutte serrée.
new-note-heroic = Six épidémies. On perd plus souvent qu’on ne gagne.
cure-new-note-introductory = La piste de propagation part de son début.
cure-new-note-standard = La piste de propagation part quatre cases plus loin.
cure-new-note-heroic = La piste de propagation part huit cases plus loin.
new-more = Plus d’options
new-option-events = Cartes Évènement
new-option-hidden-hands = Mains cachées : chaque joueur ne voit que ses cartes
new-option-patients = Afflux de patients : les malades gagnent les hôpitaux
new-option-diseases = Maladies historiques, chacune avec sa règle
new-option-diseases-malaria = Paludisme
new-option-diseases-malaria-text = { disease-malaria-effect }
new-option-diseases-typhus = Typhus
new-option-diseases-typhus-text = { disease-typhus-effect }
new-option-diseases-cholera = Choléra
new-option-diseases-cholera-text = { disease-cholera-effect }
new-option-diseases-yellow-fever = Fièvre jaune
new-option-diseases-yellow-fever-text = { disease-yellow-fever-effect }
new-seed = Graine
new-seed-random = Au hasard
new-seed-note = La même graine donne la même partie.
new-start = Lancer la partie
new-open-lobby = Ouvrir le salon

saved-title = Vos parties
saved-none = Aucune encore. Choisissez une planche ci-dessus : chaque partie s’enregistre au fil du jeu.
saved-more = Parties plus anciennes
saved-import = Importer
saved-export = Exporter
saved-delete = Supprimer
saved-delete-title = Supprimer cette partie ?
saved-delete-text =
    { $shared ->
        [yes] Elle disparaîtra pour de bon, pour toute sa table.
       *[no] Elle disparaîtra pour de bon. Exportez-la d’abord pour en garder une copie.
    }
saved-leave = Quitter
saved-leave-title = Quitter cette partie ?
saved-leave-text = Les autres peuvent continuer. Il vous faudra une invitation pour revenir.
saved-turn = Tour { $turn }
saved-your-turn = À vous
saved-lobby = Dans le salon
saved-won = Gagnée
saved-lost = Perdue
saved-damaged = Abîmée
saved-just-now = à l’instant

## How to play

howto-open = Comment jouer
howto-title = Comment jouer : { $game }
howto-close = Compris

howto-pandemic-aim = Vous formez une seule équipe. Trouvez les remèdes des quatre maladies avant qu’elles ne submergent le monde.
howto-pandemic-1-title = Faites quatre actions
howto-pandemic-1 = { click-start } sur une ville pour y aller, ou sur un cube de votre ville pour l’ôter. Gagner une ville voisine coûte une action ; un vol coûte aussi une carte. Le prix s’affiche d’abord, et vous pouvez revenir.
howto-pandemic-2-title = Réunissez les remèdes
howto-pandemic-2 = Portez cinq cartes d’une couleur à une station de recherche. Deux joueurs dans la même ville peuvent se passer sa carte, et la carte d’une ville y construit une station.
howto-pandemic-3-title = Puis les maladies avancent
howto-pandemic-3 = En fin de tour, vous piochez deux cartes et en gardez sept au plus. Puis des cartes Propagation sont tirées, et chacune ajoute un cube à sa ville.
howto-pandemic-4-title = Gare au troisième cube
howto-pandemic-4 = Au lieu d’un quatrième cube d’une couleur, une ville subit une éclosion et infecte toutes ses voisines, qui peuvent en subir à leur tour.
howto-pandemic-5-title = Prévoyez les épidémies
howto-pandemic-5 = Une épidémie pose trois cubes sur une nouvelle ville, puis remet sur le paquet les villes déjà tirées. Les évènements ne coûtent aucune action : gardez-les pour ces moments.
howto-pandemic-6-title = Trois façons de perdre
howto-pandemic-6 = La huitième éclosion, une couleur à court de cubes, ou un paquet Joueur à court de cartes. Nul besoin de vider la carte : quatre remèdes gagnent aussitôt.

howto-iberia-aim = Nous sommes en 1848, et rien ne se guérit. Étudiez les quatre maladies avant qu’elles ne submergent la péninsule.
howto-iberia-1-title = Faites quatre actions
howto-iberia-1 = { click-start } sur une ville pour y aller, ou sur un cube de votre ville pour l’ôter. La calèche mène à une voisine ; le bateau relie deux ports, pour une carte de la couleur de l’arrivée.
howto-iberia-2-title = Posez des voies ferrées
howto-iberia-2 = Il n’y a pas de vols. Chaque voie coûte une action ; pour une autre, le train va aussi loin que les rails. Construisez tôt.
howto-iberia-3-title = Étudiez dans les hôpitaux
howto-iberia-3 = La carte d’une ville y construit l’hôpital de sa couleur. Portez-y cinq cartes de cette couleur. Deux joueurs dans la même ville peuvent se passer sa carte.
howto-iberia-4-title = Purifiez l’eau
howto-iberia-4 = Dépensez une carte pour poser deux jetons dans une région voisine. Chacun arrête un cube destiné à une ville qui la borde.
howto-iberia-5-title = Puis les maladies avancent
howto-iberia-5 = Chaque tour finit par deux nouvelles cartes et une propagation. Un quatrième cube devient une éclosion, et une épidémie ramène les mêmes villes.
howto-iberia-6-title = Trois façons de perdre
howto-iberia-6 = La huitième éclosion, une couleur à court de cubes, ou un paquet Joueur à court de cartes. La quatrième maladie étudiée gagne aussitôt.

howto-cure-aim = Les maladies sont des dés, vos actions aussi. Guérissez les quatre avant que l’infection ne s’emballe.
howto-cure-1-title = Lancez, dépensez, relancez
howto-cure-1 = Chacun de vos dés montre une action : voler, naviguer, traiter ou prélever. Relancez à volonté ceux qui restent, mais chaque risque biologique fait avancer la piste.
howto-cure-2-title = Traitez
howto-cure-2 = Traiter mène un dé maladie de votre région au centre de traitement, ou du centre au sac.
howto-cure-3-title = Prélevez et guérissez
howto-cure-3 = Un échantillon prend un dé du centre et bloque un des vôtres. En fin de tour, lancez vos échantillons d’une couleur : 13 ou plus donne le remède. Dans une même région, on peut se les passer.
howto-cure-4-title = Puis les maladies avancent
howto-cure-4 = De nouveaux dés sortent du sac et sont lancés sur les régions. Plus de trois d’une couleur dans une région font une éclosion, et le surplus avance sur l’anneau.
howto-cure-5-title = Épidémies et évènements
howto-cure-5 = Une épidémie relance dans le monde tout le centre, avec d’autres dés du sac. Les dés qui montrent une croix sont mis de côté et achètent des évènements.
howto-cure-6-title = Trois façons de perdre
howto-cure-6 = La huitième éclosion, le bout de la piste, ou un sac à court de dés. Le quatrième remède gagne aussitôt.

howto-legacy-aim = Pandemic, dans un monde qui garde ses plaies. Remplissez les objectifs ; en campagne, tout ce qui arrive demeure.
howto-legacy-1-title = Le tour est celui de Pandemic
howto-legacy-1 = Faites quatre actions, piochez deux cartes, infectez des villes. { click-start } sur une ville pour y aller, ou sur un cube pour le traiter. Cinq cartes d’une couleur font un remède dans une station.
howto-legacy-2-title = Les éclosions sèment la panique
howto-legacy-2 = Chaque éclosion élève à jamais la panique de sa ville. Dès le niveau 2, elle perd sa station et ses vols ; dès le niveau 4, y entrer en voiture coûte des cartes.
howto-legacy-3-title = Les personnages sont marqués
howto-legacy-3 = Qui se trouve dans une ville lors d’une éclosion garde une séquelle. À la troisième, ou s’il est là quand la ville tombe, le personnage est perdu.
howto-legacy-4-title = Le financement paie les évènements
howto-legacy-4 = Avant une partie, vous choisissez autant d’évènements que le permet votre financement. En campagne, il baisse après une victoire et monte après une défaite.
howto-legacy-5-title = L’année suit son cours
howto-legacy-5 = Une campagne offre deux essais par mois et deux améliorations après chaque partie. De nouvelles règles viennent avec l’histoire.
howto-legacy-6-title = Trois façons de perdre
howto-legacy-6 = La huitième éclosion, une couleur à court de cubes, ou un paquet Joueur à court de cartes. Vous gagnez dès qu’assez d’objectifs sont remplis.

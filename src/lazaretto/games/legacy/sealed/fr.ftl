# Révélations. Une section n’arrive au navigateur qu’une fois sa règle ou son personnage dévoilé.

## ports
module-ports = Ports
module-ports-rule = Seize villes sont des ports, quatre par couleur. La route maritime les relie en boucle : Lima, Buenos Aires, Lagos, Miami, New York, Londres, Saint-Pétersbourg, Alger, Istanbul, Mumbai, Chennai, Jakarta, Sydney, Hong Kong, Tokyo, San Francisco.
piece-port = Port
piece-port-help = Un port de la route maritime.

## wanderer
module-wanderer = Le navire errant
module-wanderer-rule = Le navire part d’un port tiré au sort. À chaque épidémie, il gagne le port suivant de la route, marqué d’un pavillon, et ce port reçoit un cube. Ce cube ne provoque jamais d’éclosion.
piece-ship = Le navire
piece-ship-help = Le navire mouille devant ce port.
piece-next-call = Pavillon jaune
piece-next-call-help = À la prochaine épidémie, le navire arrive ici et ce port reçoit un cube.

## hailing
module-hailing = Héler le navire
module-hailing-rule = Pour une action dans le port du navire, hélez-le et retirez le pavillon jaune : le port suivant est prévenu et ne reçoit pas de cube. Vous pouvez ensuite reprendre dans la défausse une carte Ville de la couleur de votre port. On le hèle une fois par escale.
piece-hails = Appels au navire
piece-hails-help = Le nombre de fois où le navire a été hélé dans cette partie.
goal-hail =
    { $count ->
        [one] Héler le navire
       *[other] Héler le navire { $count } fois
    }
map-action-hail = Héler
map-help-hail = Dans le port du navire : épargnez son cube au port suivant et reprenez une carte défaussée de cette couleur.
verb-hail = héler
    .with = navire
move-hail = Héler le navire
step-hail-card = Vous pouvez reprendre une carte défaussée.
error-hail-not-here = On hèle le navire depuis son port, une fois par escale.

## hospital-ship
module-hospital-ship = Le navire-hôpital
module-hospital-ship-rule = Le navire part d’un port tiré au sort. Pour une action dans son port, menez-le un ou deux ports plus loin sur la route, dans un sens ou dans l’autre. Vous partez avec lui, quelle que soit la panique, et le port d’arrivée perd un cube de chaque couleur.
piece-hospital-ship = Le navire-hôpital
piece-hospital-ship-help = Depuis ce port, menez-le un ou deux ports plus loin sur la route.
piece-call = Escale
piece-call-help = Le navire-hôpital a fait escale ici dans cette partie.
goal-calls =
    { $count ->
        [one] Mener le navire dans un port
       *[other] Mener le navire dans les ports de { $count } régions
    }
map-action-steer = Mener le navire
map-way-steer = navire
map-help-steer = Partez avec le navire un ou deux ports plus loin et retirez-y un cube de chaque couleur.
verb-steer = mener
    .with = navire
move-steer = Mener le navire à { $a }
error-steer-not-here = On mène le navire depuis son port, un ou deux ports plus loin sur la route.

## boats
module-boats = Les chaloupes
module-boats-rule = Pour une action dans un port, gagnez en chaloupe le port voisin sur la route, dans un sens ou dans l’autre et quelle que soit la panique. Ce port perd un cube de sa couleur.
map-action-ferry = Chaloupe
map-way-ferry = chaloupe
map-help-ferry = Gagnez le port voisin sur la route et retirez-y un cube de sa couleur.
verb-ferry = chaloupe
    .also = aller en chaloupe
move-ferry = Aller en chaloupe à { $a }
error-ferry-not-here = Une chaloupe va d’un port au port voisin sur la route.

## rumours
module-rumours = Rumeurs
module-rumours-rule = Une rumeur naît dans chacune des quatre premières villes infectées et dans chaque ville frappée par une épidémie. Là où elle court, les malades se cachent et l’action Traiter est impossible. Pour une action, démentez la rumeur de votre ville.
piece-rumour = Rumeur
piece-rumour-help = Impossible de traiter ici tant que la rumeur n’est pas démentie.
piece-refuted = Rumeurs démenties
piece-refuted-help = Les rumeurs démenties dans cette partie.
goal-refute =
    { $count ->
        [one] Démentir une rumeur
       *[other] Démentir { $count } rumeurs
    }
map-action-refute = Démentir
map-help-refute = Retirez la rumeur de votre ville.
verb-refute = démentir
    .with = rumeur
move-refute = Démentir la rumeur
error-refute-not-here = Aucune rumeur ne court dans cette ville.
error-rumour-in-the-way = Une rumeur y tient les malades cachés : démentez-la d’abord.

## masts
module-masts = Antennes radio
module-masts-rule = Pour une action, défaussez une carte de la couleur de votre ville pour y dresser une antenne : une par région, et jamais dans une ville en émeute. Elle dément toutes les rumeurs de la région, où il n’en naît plus de la partie.
piece-mast = Antenne radio
piece-mast-help = Aucune rumeur ne naît dans cette région.
goal-masts =
    { $count ->
        [one] Dresser une antenne radio
       *[other] Dresser des antennes radio dans { $count } régions
    }
map-action-mast = Dresser une antenne
map-help-mast = Dépensez une carte de la couleur de cette ville pour débarrasser sa région des rumeurs.
verb-mast = antenne
    .also = dresser
    .with = radio
move-mast = Dresser une antenne radio
step-mast-card = Défaussez une carte pour dresser l’antenne.
error-mast-not-here = Une antenne demande une carte de la couleur de la ville, une ville sans émeute et une région qui n’en a pas.

## lazarettos
module-lazarettos = Lazarets
module-lazarettos-rule = Pour une action dans un port, défaussez une carte de sa couleur pour ouvrir un lazaret, quatre au plus. Pour cette partie, le port est isolé : aucune éclosion n’y entre ni n’en sort, et les siennes causent panique et séquelles sans faire avancer le marqueur.
piece-lazaretto = Lazaret
piece-lazaretto-help = Ce port est isolé pour cette partie.
goal-lazarettos =
    { $count ->
        [one] Ouvrir un lazaret
       *[other] Ouvrir des lazarets dans { $count } ports
    }
map-action-lazaretto = Ouvrir un lazaret
map-help-lazaretto = Dépensez une carte de la couleur de ce port pour l’isoler pendant cette partie.
verb-lazaretto = lazaret
    .also = ouvrir
move-lazaretto = Ouvrir un lazaret
step-lazaretto-card = Défaussez une carte pour ouvrir le lazaret.
error-lazaretto-not-here = Un lazaret demande un port non isolé et une carte de sa couleur. Il y en a quatre en tout.

## beds
module-beds = Bancs de moules
module-beds-rule = Pour une action dans un port sans cube, défaussez une carte de sa couleur pour semer un banc de moules. Il reste pour toutes les parties suivantes, et son port ne reçoit jamais de troisième cube d’une couleur.
piece-bed = Banc de moules
piece-bed-help = Ce port ne reçoit jamais de troisième cube d’une couleur.
goal-beds =
    { $count ->
        [one] Avoir un banc de moules
       *[other] Avoir des bancs de moules dans { $count } ports
    }
map-action-seed = Semer un banc
map-help-seed = Dépensez une carte de la couleur de ce port pour le protéger à jamais.
verb-seed = semer
    .with = banc moules
move-seed = Semer un banc de moules
step-seed-card = Défaussez une carte pour semer le banc.
error-seed-not-here = Un banc demande un port sans cube ni banc et une carte de sa couleur.

## hardy-strain
module-hardy-strain = La souche tenace
module-hardy-strain-rule = Le remède de chaque maladie marquée demande une carte de plus.
piece-hardy = Souche tenace
piece-hardy-help = Ce remède demande une carte de plus.

## blooms
module-blooms = L’efflorescence
module-blooms-rule = Une efflorescence apparaît dans un port de chaque couleur, tiré au sort. Pour une action sur place, prélevez-la : pour cette partie, le remède de cette couleur demande une carte de moins.
piece-bloom = Efflorescence
piece-bloom-help = Prélevez-la, et le remède de cette couleur demande une carte de moins.
piece-sampled = Prélevées
piece-sampled-help = Ces remèdes demandent une carte de moins.
piece-samples = Échantillons
piece-samples-help = Les échantillons prélevés dans cette partie.
goal-sample =
    { $count ->
        [one] Prélever une efflorescence
       *[other] Prélever { $count } efflorescences
    }
map-action-sample = Prélever
map-help-sample = Retirez l’efflorescence de ce port : le remède de sa couleur demande une carte de moins.
move-sample = Prélever un échantillon
error-sample-not-here = Il n’y a pas d’efflorescence dans cette ville.

## storms
module-storms = Tempêtes
module-storms-rule = Une tempête couvre une région tirée au sort et gagne la région de chaque épidémie. Aucun vol direct, vol nolisé ou vol par navette n’y part ni n’y arrive.
piece-storm = Tempête
piece-storm-help = Aucun vol direct, vol nolisé ou vol par navette ne part d’ici ni n’y arrive.
error-storm-in-the-way = La tempête cloue ce vol au sol.

## spring-tide
module-spring-tide = La grande marée
module-spring-tide-rule = À chaque épidémie, chaque autre port de sa couleur reçoit un cube, sauf s’il a un banc de moules. Ces cubes ne provoquent jamais d’éclosion.

## relief
module-relief = Secours
module-relief-rule = Les cinq villes où la panique est la plus forte commencent avec un appel à l’aide. Pour une action sur place, ou depuis une ville reliée si elle s’effondre ou est tombée, répondez-y : sa panique baisse d’un niveau pour de bon.
piece-appeal = Appel à l’aide
piece-appeal-help = Répondez-y, et la panique de cette ville baisse d’un niveau pour de bon.
piece-relieved = Appels entendus
piece-relieved-help = Les appels à l’aide entendus dans cette partie.
goal-relieve =
    { $count ->
        [one] Répondre à un appel à l’aide
       *[other] Répondre à { $count } appels à l’aide
    }
map-action-relieve = Secourir
map-help-relieve = Répondez à un appel et baissez pour de bon la panique de cette ville.
verb-relieve = secourir
    .also = répondre
    .with = appel
move-relieve = Répondre à l’appel
error-relieve-not-here = On ne peut répondre à aucun appel depuis cette ville.

## bills
module-bills = Patentes de santé
module-bills-rule = Pour une action dans un port sans cube, signez la patente de santé de sa région, pourvu que la maladie du port ait son remède et qu’aucune ville de la région n’ait deux cubes d’une couleur. Chaque région a une seule patente. La plume fait le tour de la table : nul ne signe à nouveau avant que tous aient signé.
piece-bill = Patente de santé
piece-bill-help = La patente de cette région a été signée ici.
piece-signed = Ont signé
piece-signed-help = Ils ne peuvent signer à nouveau avant que tous aient signé.
goal-sign =
    { $count ->
        [one] Signer la patente de santé d’une région
       *[other] Signer les patentes de santé de { $count } régions
    }
map-action-sign = Signer la patente
map-help-sign = Dans un port sans cube dont la maladie a son remède, déclarez sa région saine.
verb-sign = signer
    .with = patente santé
move-sign = Signer la patente de santé
error-sign-not-here = Une patente demande un port sans cube dont la maladie a son remède, une région non signée où aucune ville n’en a deux d’une couleur, et un joueur dont c’est le tour de signer.

## carriers
module-carriers = Porteurs sains
module-carriers-rule = Un porteur part d’une ville de chaque couleur, qui reçoit un cube à chaque épidémie. Entrez-y quand un autre pion s’y trouve ou occupe une ville reliée : le porteur est pris. Entrez-y sans appui : il file vers la ville reliée la plus éloignée des autres pions, qui reçoit un cube. Ces cubes ne provoquent jamais d’éclosion.
piece-carrier = Porteur
piece-carrier-help = Entrez dans cette ville quand un autre pion y est ou se tient à côté, sinon le porteur s’échappe.
piece-caught = Porteurs pris
piece-caught-help = Les porteurs pris dans cette partie.
goal-catch =
    { $count ->
        [one] Cerner un porteur
       *[other] Cerner { $count } porteurs
    }

## vigils
module-vigils = Veilles
module-vigils-rule = Terminez vos actions dans une ville qui a trois cubes d’une couleur, et vous y tenez une veille : une fois par partie dans chaque ville. Pour cette partie, le remède de la couleur de cette ville demande une carte de moins, quel que soit le nombre de veilles. Vous y serez encore quand on retournera les cartes Propagation.
piece-vigil = Veille
piece-vigil-help = On a veillé ici : le remède de la couleur de cette ville demande une carte de moins.
goal-vigil =
    { $count ->
        [one] Tenir une veille
       *[other] Tenir des veilles dans { $count } villes
    }

## ward-fever
module-ward-fever = Fièvre des salles
module-ward-fever-rule = À chaque épidémie, avant d’en placer les cubes, tout personnage dans une ville qui a trois cubes d’une couleur reçoit une séquelle.

## fairs
module-fairs = Les foires de printemps
module-fairs-rule = Trois des premières villes infectées tiennent une foire. Chaque fois que les actions d’un tour s’achèvent sans cube dans aucune des trois, c’est un jour de marché.
piece-fair = Foire
piece-fair-help = Un cube ici ferme toutes les foires.
piece-market-days = Jours de marché
piece-market-days-help = Les tours dont les actions se sont achevées sans cube dans aucune foire.
goal-market =
    { $count ->
        [one] Garder les foires ouvertes un tour
       *[other] Garder les foires ouvertes { $count } tours
    }

## passage
module-passage = La grande traversée
module-passage-rule = Le navire part d’un port tiré au sort, et une bouée marque le suivant sur la route. Chaque fois que les actions d’un tour s’achèvent sans cube à la bouée, il la rejoint et la bouée avance. À chaque épidémie, le port qui suit la bouée reçoit un cube, qui ne provoque jamais d’éclosion.
piece-survey-ship = Le navire en traversée
piece-survey-ship-help = Il attend ici que le port à la bouée n’ait plus de cube.
piece-course = Bouée
piece-course-help = Le navire arrive ici dès que les actions d’un tour s’achèvent sans cube dans ce port.
piece-legs = Ports atteints
piece-legs-help = Le chemin parcouru par le navire dans cette partie.
goal-passage =
    { $count ->
        [one] Ouvrir un port au navire
       *[other] Ouvrir la voie au navire dans { $count } ports
    }

## evacuation
module-evacuation = Évacuation
module-evacuation-rule = Deux ports sont des refuges, et des familles sont bloquées dans cinq villes infectées. Pour une action sur place, emmenez-les, un groupe à la fois. Jusqu’à votre entrée dans un refuge, vous n’allez que par la route ou par mer, sauf si un évènement vous déplace.
piece-stranded = Familles bloquées
piece-stranded-help = Elles attendent qu’on les mène à un refuge.
piece-haven = Refuge
piece-haven-help = Les familles menées ici sont en sûreté.
piece-escorts = En route avec des familles
piece-escorts-help = Ils ne vont que par la route ou par mer, jusqu’à leur entrée dans un refuge.
piece-rescued = Groupes mis en sûreté
piece-rescued-help = Les groupes menés à un refuge dans cette partie.
goal-rescue =
    { $count ->
        [one] Mener un groupe à un refuge
       *[other] Mener { $count } groupes à un refuge
    }
map-action-evacuate = Évacuer
map-help-evacuate = Emmenez les familles de cette ville jusqu’à un refuge, par la route ou par mer.
verb-evacuate = évacuer
    .with = familles
move-evacuate = Évacuer les familles
error-evacuate-not-here = Une escorte part d’une ville où des familles sont bloquées, et ne mène qu’un groupe à la fois.
error-escort-goes-by-road = Qui mène des familles ne va que par la route ou par mer.

## bearings
module-bearings = Relèvements croisés
module-bearings-rule = Deux ports sont des postes d’écoute. Dès qu’un pion occupe chacun d’eux, vous avez un relèvement du navire, et les deux postes avancent de trois ports sur la route.
piece-listening-post = Poste d’écoute
piece-listening-post-help = Un relèvement demande un pion ici et un à l’autre poste, en même temps.
piece-bearings = Relèvements
piece-bearings-help = Les relèvements pris dans cette partie.
goal-bearings =
    { $count ->
        [one] Prendre un relèvement du navire
       *[other] Prendre { $count } relèvements du navire
    }

## warehouses
module-warehouses = Les entrepôts de la Compagnie
module-warehouses-rule = Chaque main contient une carte de plus.

## committees
module-committees = Comités de rue
module-committees-rule = Tant que vous êtes dans une ville à 2 de panique ou plus, traiter retire tous les cubes de la couleur.

## chlorine
module-chlorine = Chlore
module-chlorine-rule = Tant que vous êtes dans un port, traiter retire tous les cubes de la couleur.

## all-hands
module-all-hands = Tout le monde sur le pont
module-all-hands-rule = Chaque tour commence avec une action de plus.

## harbourmaster
role-harbourmaster = Capitaine de port
    .the = le Capitaine de port
role-harbourmaster-power = Une fois par tour, pour une action, navigue d’un port à n’importe quel autre, quelle que soit la panique.
map-action-sail = Naviguer
map-way-sail = traversée
map-help-sail = Une fois par tour, allez d’un port à n’importe quel autre.
move-sail = Naviguer vers { $a }
error-sail-not-here = On navigue d’un port à un autre, une fois par tour.

## correspondent
role-correspondent = Envoyée spéciale
    .the = l’Envoyée spéciale
role-correspondent-power = Donne la carte de sa ville à n’importe quel joueur, même éloigné. Dément une rumeur rien qu’en entrant dans sa ville.

## quartermaster
role-quartermaster = Intendant
    .the = l’Intendant
role-quartermaster-power = Garde une carte de plus et ne paie aucune carte pour ce qu’il construit, sauf les stations de recherche.

## surgeon
role-surgeon = Chirurgienne de bord
    .the = la Chirurgienne de bord
role-surgeon-power = Aucun cube n’est placé dans sa ville. Dans un port, le remède de la couleur de ce port lui coûte une carte de moins.

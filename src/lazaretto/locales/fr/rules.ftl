rules-open = Règles
rules-of = Règles : { $game }
rules-contents = Sommaire
rules-aim-title = Gagner et perdre
rules-setup-title = Mise en place
rules-turn-title = Le tour
rules-travel-title = Voyages
rules-actions-title = Actions
rules-diseases-title = Maladies
rules-cards-title = Cartes et paquets
rules-outbreaks-title = Éclosions
rules-epidemics-title = Épidémies
rules-roles-title = Rôles
rules-events-title = Évènements
rules-overlooked-title = Règles souvent oubliées
rules-rulings-title = Ce qui est imprimé, ce qui est de nous
rules-water-title = Eau pure
rules-challenges-title = Défis
rules-panic-title = Panique
rules-scars-title = Séquelles
rules-campaign-title = La campagne
rules-upgrades-title = Améliorations
rules-mutations-title = Mutations

rules-aim =
    On gagne ou on perd tous ensemble. Le quatrième remède gagne aussitôt, quoi qu’il reste sur la carte.
    Vous perdez à la huitième éclosion, quand il faut un cube d’une couleur épuisée, ou quand un joueur doit piocher deux cartes et ne le peut pas.
rules-setup =
    Tous partent de la station de recherche d’Atlanta. À deux, chacun reçoit quatre cartes ; à trois, trois ; à quatre ou cinq, deux. Qui tient la ville la plus peuplée commence.
    Neuf villes sont infectées au départ : trois avec trois cubes, trois avec deux et trois avec un.
    Le paquet Joueur est fait de piles égales, avec une épidémie dans chacune : quatre en Introduction, cinq en Standard, six en Héroïque, sept en Légendaire.
rules-turn =
    Agir | Faites jusqu’à quatre actions, à votre gré. Chaque voyage ou action ci-dessous en coûte une.
    Piocher | Prenez deux cartes Joueur. Résolvez les épidémies, puis défaussez pour n’en garder que sept.
    Infecter | Tirez autant de cartes Propagation que l’indique la vitesse de propagation. Chacune ajoute à sa ville un cube de sa couleur.
rules-travel =
    Voiture | Allez dans une ville reliée. Les liaisons qui sortent par un bord de la carte rentrent par l’autre.
    Vol direct | Dépensez la carte d’une ville pour vous y rendre.
    Vol charter | Dépensez la carte de la ville où vous êtes pour aller n’importe où.
    Navette | Allez d’une station de recherche à une autre, sans carte.
rules-actions =
    Traiter | Ôtez un cube de votre ville, ou tous ceux de cette couleur si elle a son remède.
    Construire | Dépensez la carte de votre ville pour y poser une station de recherche. S’il y en a déjà six, l’une d’elles déménage.
    Donner ou prendre | La carte de votre ville passe entre vous et un autre joueur qui s’y trouve.
    Remède | Dans une station de recherche, dépensez cinq cartes d’une couleur pour guérir cette maladie.
rules-diseases =
    Chacune des quatre maladies a 24 cubes. Le nombre à côté d’elle dit combien il en reste dans la réserve.
    Guérie | Elle se propage encore, mais une action ôte tous ses cubes d’une ville.
    Éradiquée | Une maladie guérie et sans cube sur la carte ne revient jamais : ses cartes Propagation sont sans effet.
rules-cards =
    Paquet Joueur | Il contient une carte par ville, les évènements et les épidémies. Jamais remélangé, il est l’horloge de la partie.
    Limite de main | Sept cartes, à tout moment. Au-delà, vous défaussez ou jouez des évènements aussitôt.
    Paquet Propagation | Il contient une carte par ville. Chacun peut consulter les deux défausses.
rules-outbreaks =
    Une ville porte au plus trois cubes d’une couleur. Au lieu d’un quatrième, elle subit une éclosion : le marqueur avance, et chaque ville reliée reçoit un cube de cette couleur.
    Ces villes peuvent en subir à leur tour, mais une seule chacune pour une même carte. À la huitième éclosion, la partie est perdue.
rules-epidemics =
    Accélération | La vitesse de propagation avance d’un cran sur 2, 2, 2, 3, 3, 4, 4.
    Infection | La ville du dessous du paquet Propagation reçoit trois cubes. Si elle en avait de cette couleur, elle monte à trois et subit une éclosion.
    Intensification | La défausse Propagation, cette ville comprise, est mélangée et remise sur le paquet.
rules-roles = Chaque joueur a un rôle, dont le pouvoir prime sur les règles générales.
rules-events = Un évènement ne coûte aucune action, et se joue au tour de n’importe qui : pendant les actions, au lieu de défausser, ou quand le jeu marque une pause avant une carte Propagation ou entre deux épidémies. Seule { event-resilient-population } se joue pendant une épidémie, juste avant l’intensification.
rules-overlooked =
    { rules-overlooked-shared }
    Toute station de recherche convient à tout remède, quelle que soit la couleur de sa ville.
    Vous pouvez prendre toute carte Ville à la Chercheuse ; mais elle, comme chacun, ne reçoit que celle de la ville où vous vous retrouvez.
    Une maladie guérie se propage encore, et ôter de la carte une maladie sans remède ne l’éradique pas.
rules-overlooked-shared =
    Aucune carte ne remplace une épidémie piochée.
    À votre tour, vous pouvez prendre une carte aussi bien qu’en donner une.
    La limite de main joue aussitôt, même pour qui reçoit une carte hors de son tour.
    Un évènement ne se glisse pas entre une carte retournée et son effet : agissez avant de la retourner.
rules-rulings =
    Imprimé | Le plateau, les rôles, les évènements et toutes les règles des chapitres précédents.
    Non confirmé | La population des villes, qui vient de transcriptions.
    { rules-rulings-shared } Les mains sont visibles, sauf si vous les cachez ; au-delà du niveau d’introduction, le livret les cache, à moins que le groupe n’en décide autrement.
    Nos arbitrages sur les évènements | { event-one-quiet-night } saute la prochaine propagation non commencée, et n’arrête aucune épidémie. Tous voient une { event-forecast }. Qui garde un évènement en réserve doit le jouer avant d’en prendre un autre.
rules-rulings-shared =
    Nos arbitrages | Une éclosion sert ses voisines dans l’ordre alphabétique, et les éclosions en chaîne suivent dans l’ordre où elles sont nées. Un paquet Propagation vide est refait avec sa défausse mélangée. Aucune réponse officielle n’a pu être consultée.
    Nos écarts | Un évènement rejoint la défausse dès qu’il est joué ; le livret l’y met après coup.

iberia-rules-aim =
    On gagne ou on perd tous ensemble. La quatrième maladie étudiée gagne aussitôt, quoi qu’il reste sur la carte.
    Vous perdez à la huitième éclosion, quand il faut un cube d’une couleur épuisée, ou quand un joueur doit piocher deux cartes et ne le peut pas.
iberia-rules-setup =
    À deux, chacun reçoit quatre cartes ; à trois, trois ; à quatre ou cinq, deux. Les mains sont visibles. Chacun part d’une ville de sa main, et qui tient la plus ancienne commence.
    Neuf villes sont infectées au départ : trois avec trois cubes, trois avec deux et trois avec un.
    Le paquet Joueur a 4, 5, 6 ou 8 évènements, de deux à cinq joueurs ; les autres restent cachés. Il est fait de piles égales, avec une épidémie dans chacune : quatre en Introduction, cinq en Standard, six en Héroïque.
iberia-rules-travel =
    Calèche | Allez dans une ville reliée.
    Train | Allez aussi loin que les rails se suivent.
    Bateau | D’un port, allez dans tout autre port, pour une carte de la couleur de l’arrivée.
iberia-rules-actions =
    Traiter | Ôtez un cube de votre ville.
    Rail | Posez l’une des 20 voies sur une liaison de votre ville, sauf en pointillé.
    Hôpital | Dépensez la carte de votre ville pour y construire l’hôpital de sa couleur, ou l’y déplacer.
    Donner ou prendre | La carte de votre ville passe entre vous et un autre joueur qui s’y trouve.
    Étudier | Dans un hôpital, dépensez cinq cartes de sa couleur pour étudier cette maladie.
    Purifier | Posez deux jetons dans une région voisine. Dépensez une carte de la couleur d’une ville qui la borde, ou d’une maladie étudiée.
iberia-rules-diseases =
    Chacune des quatre maladies a 24 cubes. Le nombre à côté d’elle dit combien il en reste dans la réserve.
    La recherche ne guérit rien : traiter ôte toujours un seul cube, et aucune maladie n’est éradiquée. Les cartes d’une couleur étudiée purifient n’importe quelle région.
rules-water =
    Une région est une zone fermée par des liaisons. Quand un cube est destiné à une ville qui borde une région dotée d’un jeton Purification, le jeton est dépensé à la place, même si le cube aurait causé une éclosion.
    Il y a 14 jetons. Les noms des régions sont les nôtres.
iberia-rules-events = Un évènement ne coûte aucune action, et se joue au tour de n’importe qui : pendant les actions, au lieu de défausser, ou quand le jeu marque une pause avant une carte Propagation ou entre deux épidémies.
rules-challenges =
    Ils sont facultatifs, et se combinent librement.
    { iberia-patients } | { iberia-patients-effect }
    Avec les patients, seuls six jetons sont disponibles au départ. Un hôpital débordé fait avancer le marqueur d’éclosions, et le joueur actif envoie chacun des quatre cubes dans une ville reliée.
iberia-rules-overlooked =
    { rules-overlooked-shared }
    Même après l’étude, traiter n’ôte qu’un cube.
    Une maladie ne s’étudie qu’à l’hôpital de sa couleur.
    Les cartes d’une couleur étudiée purifient toute région voisine.
iberia-rules-rulings =
    Imprimé | Le plateau, les rôles, les effets des évènements et les défis.
    Non confirmé | Qu’un bateau pris grâce à { event-government-mobilization } coûte quand même sa carte.
    { rules-rulings-shared } Quand un hôpital déborde, le marqueur d’éclosions avance avant les cubes, et non après, ce qui ne change pas l’issue. Le { role-rural-doctor } peut renoncer à son cube supplémentaire.
    Nos arbitrages sur l’eau | L’Infirmière protège avant qu’un jeton soit dépensé. Si des villes se disputent les jetons d’une région lors d’une éclosion, le joueur actif choisit leur ordre.
    Nos arbitrages sur les défis | Les maladies historiques n’affectent pas la mise en place. Le paludisme ne double ni les cubes d’une épidémie ni les patients. Les patients bougent dans l’ordre noir, bleu, rouge, jaune.

cure-rules-aim =
    On gagne ou on perd tous ensemble. Le quatrième remède gagne aussitôt.
    Vous perdez à la huitième éclosion, au bout de la piste, ou quand le sac a trop peu de dés pour un tirage.
cure-rules-setup = Six régions forment un anneau autour du centre de traitement. Au départ, douze dés maladie sont dans les régions, tous les pions en Amérique du Nord, et trois évènements visibles. La piste commence à la case 0 en Introduction, 4 en Standard et 8 en Héroïque.
cure-rules-turn =
    Lancer | Lancez vos dés libres. Puis dépensez-les, ou relancez ceux qui restent autant que vous l’osez. Un risque biologique consomme son dé et fait avancer la piste.
    Donner | Vous pouvez donner tous vos échantillons d’une couleur à un joueur de votre région.
    Remède | Vous pouvez lancer vos échantillons d’une couleur : 13 ou plus guérit cette maladie. Un échec ne coûte rien.
    Infecter | On tire du sac et on lance autant de dés que l’indique la vitesse de propagation. Chacun va dans la région qu’il montre, ou au CDC sur une croix.
cure-rules-actions =
    Avion | Allez dans n’importe quelle région.
    Bateau | Allez dans une région voisine.
    Traiter | Menez un dé maladie de votre région au centre, ou du centre au sac. Ceux d’une couleur guérie bougent tous ensemble.
    Prélever | Prenez au centre un dé sans remède. Votre propre dé reste bloqué dessous jusqu’au remède de cette maladie, quel que soit le porteur de l’échantillon.
    Débloquer | Sans dé libre, vous pouvez, avant de lancer, remettre un échantillon au centre pour en libérer un.
cure-rules-diseases =
    Chaque maladie a douze dés, aux faces qui lui sont propres. Outre une croix, le noir montre 3, 3, 3, 4, 5 ; le bleu 1, 2, 3, 6, 6 ; le rouge 1, 1, 4, 6, 6 ; le jaune 2, 2, 4, 5, 5.
    Quand une maladie est guérie, un dé marque le remède ; ses autres échantillons et ses dés du centre retournent au sac. Elle se propage encore.
cure-rules-outbreaks = Une région porte au plus trois dés d’une couleur. Tout le surplus passe à la région suivante dans le sens horaire, en une seule éclosion, et peut y en causer une autre. À la huitième éclosion, la partie est perdue.
cure-rules-epidemics =
    Une case sur quatre de la piste est une épidémie. On tire dans le centre autant de dés que l’indique la vitesse, puis tout le centre est lancé sur les régions.
    La vitesse est de 3 au départ, de 4 dès la case 12 et de 5 dès la case 20. À la case 28, la partie est perdue.
cure-rules-roles = Chaque rôle a ses propres dés, chacun avec un risque biologique. Une face à deux symboles paie l’une ou l’autre action.
cure-rules-events = Chacun peut acheter un évènement visible avec des dés du CDC, qui retournent au sac ; le suivant est alors révélé. Les évènements se jouent pendant les actions, ou quand le jeu marque une pause : après un risque biologique, avant de lancer les dés maladie, et après un remède manqué.
cure-rules-overlooked =
    Vous pouvez dépenser des dés puis relancer les autres, dans l’ordre voulu. Seuls les risques biologiques ne se relancent pas.
    Un échantillon que vous donnez bloque toujours votre dé.
    Une épidémie renvoie sur la carte tous les dés du centre : un centre plein est un danger.
    Au lancer d’un remède, une croix ne vaut rien, et ne va pas au CDC.
cure-rules-rulings =
    Imprimé | Le tour, les dés maladie, le nombre de dés de chaque rôle, le bonus de la Scientifique et les traitements multiples du Médecin. Nous avions un résumé des règles, et non le livret.
    Non confirmé | La disposition de la piste, le nom de l’Inde, les autres faces et pouvoirs des rôles, le coût et l’effet des évènements. Les noms des évènements sont les nôtres. Si votre boîte diffère, chargez-en une corrigée dans les options d’une nouvelle partie.
    Nos écarts | Les règles permettent un évènement à tout moment. Ici, il se joue pendant les actions, ou à l’une des trois pauses citées sous Évènements.
    Nos arbitrages | Les risques biologiques avancent le marqueur case par case. Un sac trop pauvre pour une épidémie fait perdre ; un sac tout juste vidé, non. Dans une région, les éclosions se vérifient dans l’ordre noir, bleu, rouge, jaune.
    On ne donne qu’une fois par tour. Un dé libéré par un remède se lance dès le tour suivant de son propriétaire. Être déplacé par un autre compte comme entrer dans une région. Les évènements déplacent les dés un par un, même d’une couleur guérie. Aucune réponse officielle n’a pu être consultée.

legacy-rules-aim =
    On gagne ou on perd tous ensemble. Vous gagnez dès qu’assez d’objectifs sont remplis, dont tous les obligatoires ; un objectif rempli le reste. Une partie isolée demande quatre remèdes.
    Vous perdez à la huitième éclosion, quand il faut un cube d’une couleur épuisée, ou quand un joueur doit piocher deux cartes et ne le peut pas.
legacy-rules-setup =
    Il y a toujours cinq épidémies, et les mains sont visibles. Neuf villes sont infectées comme dans Pandemic. Le groupe choisit autant d’évènements que le permet son financement, on distribue, chacun choisit un personnage, et tous partent d’une même station de recherche.
    La carte a six régions, et quelques liaisons diffèrent de Pandemic. Une partie d’échauffement se passe de panique et de séquelles.
rules-panic =
    Chaque éclosion élève à jamais la panique de sa ville, laisse une séquelle à qui s’y trouve, puis se propage. Quiconque est dans une ville quand elle atteint 5 est perdu. Les navettes, le { event-airlift } et l’envoi auprès d’un autre pion ignorent la panique.
rules-scars =
    Un personnage présent lors d’une éclosion garde à jamais une séquelle, au choix du joueur. S’il en a déjà deux, il est perdu : sa main est défaussée, et un Civil le remplace dans une station de recherche.
rules-campaign =
    Une campagne dure douze mois, chacun joué jusqu’à une victoire ou deux défaites. Le financement part de 4, baisse de 2 après une victoire et monte de 2 après une défaite, entre 0 et 10.
    L’histoire s’ouvre en jouant, et peut ajouter ou retirer des règles, des objectifs et des personnages. Rien n’en est dit ici : la table et la page de la campagne listent ce que vous avez ouvert.
rules-upgrades =
    Après chaque partie d’une campagne, le groupe prend deux améliorations : un autocollant d’évènement sur une carte Ville, une station de départ là où il y en avait une à la fin, une mutation pour une maladie tout juste éradiquée, ou l’une de celles-ci pour un personnage rescapé. Un personnage a deux emplacements ; { role-generalist }, quatre.
rules-mutations = Une maladie les gagne dans l’ordre, et les garde toutes.
legacy-rules-overlooked =
    { rules-overlooked }
    Une éclosion laisse une séquelle à quiconque est dans cette ville, peu importe à qui c’est le tour.
    Une carte Ville à autocollant se dépense comme ville ou comme évènement, jamais les deux.
legacy-rules-rulings =
    Imprimé | Le plateau, les personnages, les évènements financés, la panique, le financement et les mois. Parmi les autocollants : { upgrade-local-connections }, { upgrade-pilot }, { upgrade-archive-access } et les trois premières mutations.
    Non confirmé | Les autres autocollants, les séquelles et leur nombre sont de nous, ou non confirmés. De même pour le Civil sans pouvoir, et pour le bonus de victoire qui sert aux deux tentatives d’un mois.
    { rules-rulings-shared } L’histoire, et chaque règle qu’elle ajoute, est la nôtre. Un personnage n’a besoin d’un nom qu’après sa première partie.
    Nos arbitrages sur la panique | Une éclosion accroît la panique et laisse ses séquelles avant de se répandre. Entrer dans une ville déjà tombée est sans danger. Être envoyé auprès d’un autre pion ignore la panique. Une partie concédée est perdue.

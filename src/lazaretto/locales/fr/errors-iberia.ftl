# Why one of Iberia's moves is refused or unavailable.

error-no-passengers = Ce rôle n’emmène pas de passager dans ce genre de voyage.
error-passenger-apart = Le passager doit lui aussi se trouver à { $city }.
error-no-railway-here = Aucun rail n’atteint { $city }.
error-no-track = Aucune voie continue ne relie { $origin } et { $city }.
error-not-a-port = { $city } n’est pas un port.
error-ship-needs-card = Le bateau pour { $city } coûte une carte de sa couleur ({ $colour }).
error-no-railways-left = Les 20 rails sont tous posés.
error-one-railway-left = Il ne reste qu’un rail à poser.
error-no-open-link = À { $city }, aucun trait plein n’est libre pour un rail.
error-dashed-link = La liaison entre { $origin } et { $city } est en pointillé : elle ne reçoit pas de rail.
error-railway-there = Un rail relie déjà { $origin } et { $city }.
error-hospital-there = L’hôpital est déjà à { $city }.
error-no-hospital = Il n’y a pas d’hôpital à { $city }.
error-already-researched = Le mal { $colour } est déjà étudié.
error-research-needs-cards = L’étude du mal { $colour } demande { $needed } cartes de sa couleur, et la main en a { $held }.
error-no-tokens-left = Il ne reste aucun jeton de purification en réserve.
error-region-apart = La région { $region } ne borde pas { $city }.
error-purify-needs-card = Purifier demande une carte de la couleur d’une ville bordant la région, ou d’une maladie étudiée.
error-swap-city-cards = Seules les cartes Ville s’échangent.
error-not-discarded = La carte { $card } n’est pas dans la défausse.
error-no-city-discarded = Aucune carte Ville n’a encore été défaussée.
error-swap-needs-city = L’une des deux cartes échangées doit être { $city }, où se trouve le pion.
error-player-deck-empty = Le paquet des cartes Joueur est vide.
error-mail-needs-two-hands = Deux joueurs doivent avoir chacun une carte à échanger.
error-own-city-not-discarded = La carte de la ville du détenteur n’est pas dans la défausse.
error-no-event-to-repeat = Aucun évènement de la défausse ne pourrait faire effet maintenant.

## Options and positions

error-cities-for-players = Donnez une ville par joueur (villes : { $cities }, joueurs : { $players }).
error-not-in-this-deal = « { $value } » n’est pas possible avec cette donne. Les choix sont : { $choices }.
error-no-nurse = Il faut l’Infirmière parmi les rôles.
error-hospital-colour = L’hôpital { $colour } se place dans une ville de sa couleur, et { $city } n’en est pas une.
error-too-many-railways = Il y a ici { $count } rails, et la boîte n’en a que { $limit }.
error-too-many-tokens = Il y a ici { $count } jetons de purification, et seuls { $limit } sont disponibles.

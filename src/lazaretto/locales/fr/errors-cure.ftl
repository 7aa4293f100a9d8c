# The Cure: why a move is refused or unavailable.

error-dice-roll-first = Lancez d’abord les dés.
error-dice-already-rolled = Les dés sont déjà lancés ce tour-ci : relancez-les un par un.
error-dice-all-locked = Chaque dé est bloqué sous un échantillon.
error-dice-all-spent = Il ne reste aucun dé à dépenser.
error-dice-over = Donner des échantillons ou tenter un remède range les dés pour ce tour.
error-dice-no-face = Aucun dé disponible ne montre « { $face } ».
error-dice-biohazard-spent = Un risque biologique ne se relance pas.
error-dice-window-open = La partie est en pause : jouez un évènement, ou continuez.
error-dice-already-there = Le pion est déjà dans cette région.
error-dice-not-adjacent = Un bateau n’atteint que les deux régions voisines.
error-dice-pawn-elsewhere = Seul un pion de la même région peut prendre cet avion.
error-dice-helicopter-saved = Un hélicoptère est déjà en réserve.
error-dice-no-helicopter = Aucun hélicoptère n’est en réserve.
error-dice-nobody-there = Il n’y a aucun pion à transporter dans cette région.
error-dice-empty-region = Il n’y a aucun dé maladie dans cette région.
error-dice-empty-centre = Il n’y a aucun dé au centre de traitement.
error-dice-none-in-region = Il n’y a aucun dé { $colour } dans cette région.
error-dice-none-in-centre = Il n’y a aucun dé { $colour } au centre de traitement.
error-dice-centre-cured = Le centre de traitement ne contient que des couleurs guéries.
error-dice-no-samples = Il faut un échantillon.
error-dice-no-such-sample = Il faut un échantillon { $colour }.
error-dice-give-apart = Les échantillons ne se donnent qu’à un joueur de la même région.
error-dice-give-too-late = Les échantillons se donnent avant le lancer du remède.
error-dice-unlock-not-needed = Seul un joueur sans dé libre rend un échantillon, avant le lancer.
error-dice-unlock-colour = Choisissez un échantillon qui bloque un de vos dés, sur votre carte s’il y en a un.
error-dice-event-not-up = Cet évènement n’est pas parmi les cartes visibles.
error-dice-event-too-dear = { $event } coûte { $cost }, et le CDC a { $funds }.
error-dice-buyer-needs-no-seat = N’ajoutez une place que si l’acheteur n’est pas le joueur actif.
error-dice-event-needs-dice = { $event } demande un dé non dépensé.
error-dice-event-in-force = { $event } est déjà en vigueur pour ce joueur.
error-dice-event-needs-samples = { $event } demande un échantillon à passer.
error-dice-event-needs-biohazard = { $event } se joue juste après un risque biologique.
error-dice-event-before-end = { $event } se joue une fois par tour, avant de le terminer.
error-dice-event-needs-failure = { $event } se joue juste après un lancer de remède raté.
error-dice-event-needs-drawn = { $event } se joue quand des dés maladie vont être lancés.

## Positions

error-dice-too-many = Il y a { $count } dés en jeu pour la couleur « { $colour } », et la boîte n’en a que { $limit }. Les échantillons comptent, et le dé qui marque un remède aussi.
error-dice-too-many-locked = Les échantillons bloquent { $count } dés, et { $seat } n’en a que { $limit }.
error-dice-more-than-free = Il y a { $count } dés ici, et le joueur actif n’en a que { $limit } qu’aucun échantillon ne bloque.
error-dice-samples-form = Notez chaque échantillon par la place dont il bloque le dé, par exemple [0, 0, 1].
error-dice-cured-sample = Le remède { $colour } est trouvé : cette couleur n’a plus d’échantillons.
error-dice-not-on-die = Les dés de { $role } n’ont pas de face « { $face } ».
error-dice-biohazard-unspent = Un dé qui montre un risque biologique est dépensé : ne l’indiquez pas.
error-dice-events-off = L’option « events » est désactivée : aucun évènement ne peut être nommé.

## Box files

error-dice-six-sides = Un dé a six faces, et cette liste en a { $count }.
error-dice-all-crosses = Au moins une face doit montrer une région.
error-dice-needs-biohazard = Le dé d’un joueur doit avoir un risque biologique et au moins une autre face.
error-dice-first-rate = La vitesse de la case 0 manque.

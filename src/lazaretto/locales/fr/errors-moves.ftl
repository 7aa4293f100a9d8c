error-game-over = La partie est finie.
error-not-a-move = « { $value } » n’est pas un coup.
error-move-too-long = Un coup compte au plus { $limit } caractères.
error-move-form =
    { $count ->
        [0] Rien ne doit suivre « { $verb } ».
       *[other] Après « { $verb } », indiquez { $takes }.
    }
error-not-now = « { $verb } » est impossible pour le moment.
error-no-such-seat = Il n’y a pas de place { $seatId } : elles vont de 0 à { $last }.
error-other-seats-move = Ce coup revient à un autre joueur.
error-other-seats-turn = C’est le tour d’un autre joueur.
error-nothing-to-undo = Il n’y a rien à annuler.
error-undo-past-reveal = Ce coup a montré du nouveau ; il ne peut pas être annulé.
error-no-event-to-play = Aucun évènement ne peut être joué maintenant.
error-pick-open = Terminez d’abord le choix en cours.
error-no-pick-open = Il n’y a rien à choisir pour le moment.
error-cannot-stop = Ce choix ne peut pas rester inachevé.
error-not-an-option = « { $value } » ne peut pas être choisi. Les choix sont : { $choices }.

## The map games

error-no-actions-left = Il ne reste aucune action ce tour-ci.
error-too-few-actions = Cela coûte { $cost } actions, plus qu’il n’en reste.
error-actions-over = Les actions sont finies : jouez un évènement ou continuez.
error-no-window = La partie n’est pas en pause ; il n’y a rien à continuer.
error-must-discard = Une main dépasse la limite : il faut d’abord défausser une carte ou jouer un évènement.
error-not-over-limit = On ne défausse qu’au-delà de la limite de main.
error-role-lacks = { $role } n’a pas ce pouvoir.
error-once-a-turn = Cela ne se fait qu’une fois par tour.
error-card-not-held = Il faut la carte { $card } en main.
error-no-city-card = Il faut une carte Ville en main.
error-not-an-event = La carte { $card } n’est pas un évènement.
error-event-no-effect = { $event } serait sans effet maintenant.
error-event-actions-only = { $event } ne se joue que pendant les actions.
error-event-already-waiting = { $event } ne se joue pas tant qu’un effet attend déjà la prochaine propagation.
error-event-inside-epidemic = { $event } doit attendre la fin de l’épidémie.
error-no-cubes-here = { $city } n’a aucun cube.
error-no-such-cube = { $city } n’a aucun cube { $colour }.
error-share-with-self = Il faut un autre joueur pour partager.
error-share-apart = Pour partager, l’autre joueur doit aussi être à { $city }.
error-share-city-cards = Seules les cartes Ville se partagent.
error-share-needs-card = Ici, seule la carte { $city } se partage, par qui la détient.
error-other-lacks-card = Ce joueur n’a pas la carte { $card }.
error-already-there = Le pion est déjà à { $city }.
error-not-linked = Il n’y a pas de liaison entre { $origin } et { $city }.
error-cannot-move-others = Ce rôle ne peut pas déplacer le pion d’un autre joueur.
error-own-pawn-needs-no-seat = Pour déplacer votre pion, omettez la place.

## Pandemic

error-no-card-to-fly = Un vol direct demande en main la carte d’une autre ville.
error-no-station = { $city } n’a pas de station de recherche.
error-no-other-station = Il n’y a pas d’autre station de recherche vers laquelle voler.
error-station-there = { $city } a déjà une station de recherche.
error-cannot-build-here = { $city } ne peut pas accueillir de station de recherche.
error-already-cured = Le remède { $colour } est déjà découvert.
error-cure-needs-cards = Le remède { $colour } demande { $needed } cartes de sa couleur, et la main en a { $held }.
error-no-such-discarded-event = Seul un évènement de la défausse peut être récupéré.
error-event-stored = Il faut d’abord jouer l’évènement mis de côté.
error-pawns-together = Tous les pions sont déjà ensemble.
error-no-pawn-there = { $city } n’abrite aucun autre pion.

## Roles

role-archivist-power = Garde une carte de plus. Une fois par tour, pour une action, reprend la carte de sa ville dans la défausse.
role-containment-specialist-power = En entrant dans une ville, retire un cube de chaque couleur qui y en a au moins deux.
role-epidemiologist-power = Une fois pendant son tour, sans action, prend n’importe quelle carte ville à un joueur de sa ville.
role-field-operative-power = Une fois par tour, pour une action, prélève un cube. Trois échantillons d’une couleur valent deux cartes du remède.
role-generalist-power = Dispose d’une action de plus à chaque tour.
role-troubleshooter-power = Voit les prochaines cartes propagation au début de son tour, et garde la carte d’un vol direct.

## Events

event-commercial-travel-ban-effect = La vitesse de propagation est de 1 jusqu’au prochain tour du joueur actif.
event-mobile-hospital-effect = Ce tour-ci, chaque ville où le joueur actif se rend en voiture perd un cube.
event-new-assignment-effect = Un joueur au choix échange son rôle contre un rôle inutilisé.
event-rapid-vaccine-deployment-effect = Juste après un remède, retirez jusqu’à cinq de ses cubes d’un groupe de villes reliées.
event-re-examined-research-effect = Un joueur au choix prend n’importe quelle carte ville dans la défausse.
event-special-orders-effect = Ce tour-ci, le joueur actif peut déplacer un autre pion comme le sien.

## Moves and picks

move-consult = Obtenir { $a } de { $b } sans action
pandemic-move-sample = Prélever un échantillon { $a }
move-release = Rendre un échantillon { $a }
step-assignment-player = Nouvelle affectation : qui change de rôle ?
step-assignment-role = Nouvelle affectation : pour quel rôle ?
step-hospital-cube = Hôpital mobile : quel cube quitte { $city } ?
step-orders-pawn = Ordres spéciaux : quel pion les suit ?
step-research-player = Recherches réexaminées : qui reçoit la carte ?
step-research-card = Recherches réexaminées : quelle carte revient ?
step-vaccine-cube = Choisissez un cube pour le vaccin : encore { $left } au plus, dans des villes reliées.

## Facts

fact-infections-foreseen = { $seat } voit les prochaines cartes : { $cities }.
fact-orders-given = Ce tour-ci, { $seat } peut déplacer { $to }.
fact-role-changed = { $role } remplace { $former }.
fact-sample-taken = { $seat } prélève un échantillon { $colour }.
fact-samples-returned =
    { $count ->
        [one] { $seat } remet un échantillon { $colour } dans la réserve.
       *[other] { $seat } remet dans la réserve { $count } échantillons du virus { $colour }.
    }

## Refusals

error-cannot-keep-samples = Seul l’Agent de terrain conserve des échantillons.
error-cure-needs-samples = Ce remède demande trois échantillons du virus { $colour }, et vous en avez { $held }.
error-just-cured-not-cured = Le virus { $colour } n’a pas de remède.
error-no-such-sample = Vous n’avez aucun échantillon { $colour }.
error-not-under-orders = Parmi les autres pions, seul celui qui a reçu les Ordres spéciaux peut être déplacé.
error-orders-need-seat = { $event } est en cours : indiquez la place du joueur qui les suit, autre que le joueur actif.
error-retrieve-own-city = Vous ne pouvez reprendre que la carte de la ville où vous êtes, { $city }.
error-vaccine-needs-cure = { $event } se joue juste après un remède, s’il reste des cubes de cette maladie sur le plateau.

## Shared messages that gain a form

fact-cubes-removed-cause = { $cause } : { $city } perd un cube { $colour }.
pandemic-move-cure =
    { $count ->
        [2] Découvrir le remède { $a } avec des { $b }
       *[other] Découvrir le remède { $a }
    }

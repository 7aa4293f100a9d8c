## Virulent Strain

event-chronic-effect = Effet chronique
event-chronic-effect-effect = Quand une carte de la souche infecte une ville qui en est exempte, elle y place deux cubes.
event-complex-molecular-structure = Structure moléculaire complexe
event-complex-molecular-structure-effect = Le remède de la souche demande une carte de plus.
event-government-interference = Ingérence gouvernementale
event-government-interference-effect = Aucun pion ne quitte une ville qui a des cubes de la souche tant que le joueur actif n’y en a pas traité un ce tour-ci.
event-rate-effect = Propagation accélérée
event-rate-effect-effect = Une propagation qui révèle une carte de la souche en révèle une de plus, sauf si la souche est éradiquée.
event-slippery-slope = Pente glissante
event-slippery-slope-effect = Chaque éclosion de la souche compte double.
event-highly-contagious = Hautement contagieuse
event-highly-contagious-effect = Une éclosion de la souche donne deux cubes à chaque ville voisine. Le reste de la chaîne en donne un.
event-resistant-to-treatment = Résistance au traitement
event-resistant-to-treatment-effect = Tant qu’elle n’a pas de remède, traiter la souche coûte deux actions.
event-hidden-pocket = Foyer caché
event-hidden-pocket-effect = La souche éradiquée revient, avec un cube dans chacune de ses villes présentes dans la défausse Propagation.
event-unacceptable-loss = Perte inacceptable
event-unacceptable-loss-effect = Quatre cubes de la souche quittent la réserve et le jeu.
event-uncounted-populations = Populations non recensées
event-uncounted-populations-effect = Chaque ville qui a un seul cube de la souche en reçoit un deuxième.

fact-strain-chosen = La maladie aux cubes { $colour }s est désormais la souche virulente.
fact-strain-effect = { $cause } : cet effet touche la maladie aux cubes { $colour }s jusqu’à la fin de la partie.
fact-cubes-lost =
    { $count ->
        [one] { event-unacceptable-loss } : le dernier cube { $colour } de la réserve quitte le jeu.
       *[other] { event-unacceptable-loss } : { $count } cubes { $colour }s quittent la réserve et le jeu.
    }
fact-disease-returned = { event-hidden-pocket } : la maladie aux cubes { $colour }s n’est plus éradiquée.
step-strain = Plusieurs maladies ont le plus de cubes à égalité. Laquelle a été tirée au sort comme souche ?

error-government-interference = { event-government-interference } : aucun pion ne quitte une ville qui a des cubes de la souche tant que le joueur actif n’y en a pas traité un ce tour-ci.
error-cannot-be-strain = Dans cette partie, la maladie aux cubes { $colour }s ne peut pas être la souche.
error-strain-needed = La carte { $card } est en vigueur : il faut donc indiquer la couleur de la souche.

## Mutation and Worldwide Panic

event-purple-disease = Maladie violette
event-purple-disease-effect = Une ville qui a des cubes violets en reçoit un autre chaque fois que sa carte Propagation est révélée.
event-mutation = Mutation
event-mutation-effect = La ville du dessous de la pioche Propagation reçoit un cube violet, ou deux en Panique mondiale.
event-mutation-threatens = La mutation menace
event-mutation-threatens-effect = La ville du dessous de la pioche Propagation reçoit trois cubes violets.
event-mutation-spreads = La mutation se répand
event-mutation-spreads-effect = Les trois villes du dessous de la pioche Propagation reçoivent chacune un cube violet.
event-mutation-intensifies = La mutation s’intensifie
event-mutation-intensifies-effect = Chaque ville qui a exactement deux cubes violets en reçoit un troisième.

fact-mutation-struck = La mutation atteint { $city }, du dessous de la pioche.

## Any card with an effect

fact-no-effect = { $cause } : il ne se passe rien.
fact-infections-prolonged = { $cause } : une carte Propagation de plus est révélée.
fact-outbreak-cause = Éclosion à { $city } ! Avec { $cause }, cela en fait { $count }.
step-effect-order = Deux cartes agissent en même temps. Laquelle passe en premier ?
step-window-effect = L’autre carte piochée va agir. Un évènement peut être joué avant.
step-any-cure-cards =
    { $infected ->
        [0] Choisissez les cartes du remède, de n’importe quelles couleurs : encore { $left }.
        [one] Choisissez les cartes du remède : encore { $left }, dont celle d’une ville qui a des cubes { $colour }s.
       *[other] Choisissez les cartes du remède : encore { $left }, dont { $infected } de villes qui ont des cubes { $colour }s.
    }
error-cure-needs-any-cards = Ce remède demande { $needed } cartes Ville de n’importe quelles couleurs, et la main en a { $held }.
error-cure-needs-infected-cards =
    { $needed ->
        [one] Ce remède demande la carte d’une ville qui a des cubes { $colour }s, et la main n’en a pas.
       *[other] Ce remède demande les cartes de { $needed } villes qui ont des cubes { $colour }s, et la main en a { $held }.
    }
error-pawn-held = Ce pion ne peut pas quitter sa ville pour l’instant.
error-all-pawns-held = Aucun pion ne peut quitter sa ville pour l’instant.

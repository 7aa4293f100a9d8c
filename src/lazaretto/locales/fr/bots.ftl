# Les raisons des plans d’un conseil. $chance est un pourcentage entier.

reason-wins = Ce plan gagne la partie.
reason-partner = Il faut pour cela que { $seat } joue { $card }.
reason-sound = Ce plan laisse l’équipe au mieux pour les tours à venir.
reason-cure = Il découvre le remède { $colour }.
reason-eradicate = Il éradique pour de bon la maladie des cubes { $colour }s.
reason-treat-risk = { $city } a trois cubes et { $chance } % de risque de sortir à ce tour.
reason-treat-three = { $city } a trois cubes : un de plus provoquerait une éclosion.
reason-treat-supply =
    { $count ->
        [0] Il ne reste aucun cube { $colour } dans la réserve : il traite donc { $city }.
        [one] Il ne reste qu’un cube { $colour } dans la réserve : il traite donc { $city }.
       *[other] Il ne reste que { $count } cubes { $colour }s dans la réserve : il traite donc { $city }.
    }
reason-treat =
    { $count ->
        [one] Il retire un cube { $colour } à { $city }.
       *[other] Il retire { $count } cubes { $colour }s à { $city }.
    }
reason-hand-over = Avec { $card }, { $seat } a { $count } des { $needed } cartes qu’il faut pour le remède { $colour }.
reason-hand-over-plain = Ainsi, { $seat } reçoit { $card }.
reason-recover = Avec { $card }, reprise dans la défausse, cette main a { $count } des { $needed } cartes qu’il faut contre le mal { $colour }.
reason-recover-plain = Il reprend { $card } dans la défausse.
reason-look = Il retrouve { $seat } à { $city }, pour savoir s’il y a une carte à prendre.
reason-meeting = Il attend à { $city }, où cette carte peut s’échanger avec { $seat }.
reason-guard = Depuis { $origin }, il protège { $city }, qui a trois cubes.
reason-guard-here = Il monte la garde à { $city }, qui a trois cubes.
reason-near-threat = Il s’arrête non loin d’une ville à trois cubes : { $city }.
reason-cure-ready = Il garde les { $needed } cartes du remède { $colour }.
reason-keep = Il garde { $count } des { $needed } cartes qu’il faut pour le remède { $colour }.
reason-event = { $event } sert sans doute davantage maintenant que plus tard.
reason-event-calm = { $event } adoucit une étape de propagation qui pourrait faire des dégâts.
reason-card-removed = La carte Propagation { $city } ne sortira plus jamais.
reason-hold-events = Les évènements serviront davantage plus tard.
reason-discard = { $card } est la carte dont les remèdes se passent le mieux.
reason-discard-cured = { $card } appartient à une maladie déjà guérie.
reason-station =
    { $count ->
        [one] Une station à { $city } fait gagner un déplacement.
       *[other] Une station à { $city } est utile, car la plus proche est à { $count } déplacements.
    }
reason-first-station = Il faut une station pour les remèdes, et il en construit une à { $city }.
reason-at-station = Il s’arrête à la station, à { $city }, prêt pour une navette ou un remède.
reason-piece-placed = Il pose une pièce à { $city } : { $piece }.
reason-piece-removed = Il retire une pièce à { $city } : { $piece }.
reason-retrieve = Il récupère { $event } pour un second usage.
reason-hand-full = Ainsi, { $seat } dépasse la limite de main, et une carte doit partir.
reason-brings = Il amène { $seat } à { $city }.
reason-fare = Le voyage à { $city } coûte la carte { $card }.

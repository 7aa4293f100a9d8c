# Why things happen. A fact with a `cause` or a `mover` may have the message fact-KIND-FIELD.

cause-explained = { $cause } : { $effect }
seat-in-file = la place { $number }

fact-moved-mover =
    { $by ->
        [drive] { $mover } envoie { $seat } à { $to } en voiture.
        [direct] { $mover } envoie { $seat } à { $to } en vol direct.
        [charter] { $mover } envoie { $seat } à { $to } en vol charter.
        [shuttle] { $mover } envoie { $seat } à { $to } en navette.
        [train] { $mover } emmène { $seat } à { $to } en train.
        [ship] { $mover } emmène { $seat } à { $to } en bateau.
        [fly] { $mover } envoie { $seat } par avion, destination { $to }.
       *[other] { $mover } envoie { $seat } à { $to }.
    }
fact-cube-placed-cause = { $cause } : { $city } reçoit un cube { $colour }.
fact-cube-prevented-cause = { $cause } : { $city } échappe à un cube { $colour }.
fact-city-full = { $city } n’a plus de place pour un cube { $colour }.
fact-city-full-cause = { $cause } : { $city } n’a plus de place pour un cube { $colour }.
fact-card-discarded-cause = { $cause } : { $seat } défausse { $card }.
fact-action-lost = { $cause } : { $seat } a une action de moins ce tour-ci.
fact-supply-empty = Il faut un cube { $colour } à { $city }, et il n’en reste plus.
end-lost-cubes-city = Une maladie s’est trop répandue : il fallait un cube { $colour } à { $city }, et sa réserve était vide.

## Who starts

fact-best-city =
    { $by ->
        [population] { $seat } a la carte { $city } : { $population } habitants.
       *[age]
            { $era ->
                [before] { $seat } a la carte { $city }, ville fondée en { $year } av. J.-C.
               *[after] { $seat } a la carte { $city }, ville fondée en { $year } apr. J.-C.
            }
    }
fact-first-player =
    { $by ->
        [population] { $seat } a la ville la plus peuplée, et commence.
        [age] { $seat } a la ville la plus ancienne, et commence.
       *[lot] Le sort désigne { $seat } pour commencer.
    }
city-population = Population : { $population }.
city-founded =
    { $era ->
        [before] Ville fondée en { $year } av. J.-C.
       *[after] Ville fondée en { $year } apr. J.-C.
    }

## Legacy

legacy-objectives-help-mandatory =
    { $needed ->
        [one] Vous gagnez dès que l’objectif obligatoire est atteint.
       *[other] Vous gagnez dès que { $needed } objectifs sont atteints, dont tous les obligatoires.
    }

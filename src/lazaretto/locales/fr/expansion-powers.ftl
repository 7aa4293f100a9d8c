## What roles of several expansions share

step-mixed-cure-cards = Choisissez une à une les cartes du remède { $colour }.
pandemic-move-treat =
    { $count ->
        [2] Traiter le { $a } à { $b }
       *[other] Traiter le { $a }
    }
error-own-city-needs-no-name = Omettez la ville pour traiter la vôtre.

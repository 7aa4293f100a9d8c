## What roles of several expansions share

step-mixed-cure-cards = Choose the cards to spend on the { $colour } cure, one at a time.
pandemic-move-treat =
    { $count ->
        [2] Treat { $a } in { $b }
       *[other] Treat { $a }
    }
error-own-city-needs-no-name = Leave the city out to treat your own.

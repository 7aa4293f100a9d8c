## What roles of several expansions share

step-mixed-cure-cards = Scegli, una alla volta, le carte da spendere per curare il { $colour }.
pandemic-move-treat =
    { $count ->
        [2] Argina il { $a } a { $b }
       *[other] Argina il { $a }
    }
error-own-city-needs-no-name = Ometti la città per arginare nella tua.

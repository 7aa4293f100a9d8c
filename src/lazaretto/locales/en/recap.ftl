recap-close = How close it was
recap-margin-outbreaks = Outbreaks from defeat
recap-margin-turns = Turns left in the deck
recap-margin-cubes = Cubes left, at the worst
recap-margin-track = Spaces left on the track
recap-margin-bag = Dice in the bag, at the worst
recap-won-outbreaks =
    { $count ->
        [one] One more outbreak would have lost the game.
       *[other] { $count } more outbreaks would have lost the game.
    }
recap-won-turns =
    { $count ->
        [0] It was won on the very last turn.
        [one] It was won with one turn to spare.
       *[other] It was won with { $count } turns to spare.
    }
recap-won-cubes =
    { $count ->
        [0] One disease had no cube left in its supply.
        [one] One disease came down to its last cube.
       *[other] One disease came down to its last { $count } cubes.
    }
recap-won-track =
    { $count ->
        [one] One more space on the track would have lost the game.
       *[other] { $count } more spaces on the track would have lost the game.
    }
recap-won-bag =
    { $count ->
        [0] The bag was emptied to its last die.
        [one] The bag came down to its last die.
       *[other] The bag came down to { $count } dice.
    }
recap-won-easily = Defeat never came close.
recap-lost =
    { $count ->
        [0] No cure was found in time.
        [one] One disease of { $all } was cured.
       *[other] { $count } diseases of { $all } were cured.
    }
iberia-recap-lost =
    { $count ->
        [0] No disease was researched in time.
        [one] One disease of { $all } was researched.
       *[other] { $count } diseases of { $all } were researched.
    }
recap-lost-objectives =
    { $count ->
        [one] One more objective would have won the game.
       *[other] { $count } more objectives would have won the game.
    }
recap-turning = Where it turned
recap-weighing = The turns are being weighed…
recap-even = No single turn decided this game.
recap-turned =
    { $cause ->
        [play] In turn { $turn }, a choice took the chance of winning from { $from } to { $to }.
       *[luck] In turn { $turn }, luck took the chance of winning from { $from } to { $to }.
    }
recap-team = Who did what
recap-idle = Kept watch.
recap-deed-cures =
    { $count ->
        [one] { $count } cure
       *[other] { $count } cures
    }
iberia-recap-deed-cures =
    { $count ->
        [one] { $count } disease researched
       *[other] { $count } diseases researched
    }
recap-deed-treated =
    { $count ->
        [one] { $count } cube removed
       *[other] { $count } cubes removed
    }
cure-recap-deed-treated =
    { $count ->
        [one] { $count } die treated
       *[other] { $count } dice treated
    }
recap-deed-stations =
    { $count ->
        [one] { $count } station
       *[other] { $count } stations
    }
recap-deed-hospitals =
    { $count ->
        [one] { $count } hospital
       *[other] { $count } hospitals
    }
recap-deed-railways =
    { $count ->
        [one] { $count } railway
       *[other] { $count } railways
    }
recap-deed-water =
    { $count ->
        [one] { $count } purification
       *[other] { $count } purifications
    }
recap-deed-quarantines =
    { $count ->
        [one] { $count } quarantine
       *[other] { $count } quarantines
    }
recap-deed-samples =
    { $count ->
        [one] { $count } sample
       *[other] { $count } samples
    }
recap-deed-cards =
    { $count ->
        [one] { $count } card passed on
       *[other] { $count } cards passed on
    }
recap-deed-events =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
recap-deed-journeys =
    { $count ->
        [one] { $count } journey
       *[other] { $count } journeys
    }
recap-replay = The game, turn by turn
recap-turn = Turn { $turn }
recap-last = The end
recap-save = Save a picture
recap-secrets = The seed and the cards that were left

# A table as text and as a picture, in Python.

picture-note = { $label }: { $words }
picture-won = The game is won.
picture-lost = The game is lost ({ $outcome }).
picture-actions =
    { $count ->
        [0] Seat { $number } has no action left.
        [one] Seat { $number } has one action left.
       *[other] Seat { $number } has { $count } actions left.
    }
picture-prompt =
    { $kind ->
        [pick] Seat { $number } must pick ({ $step }).
        [discard] Seat { $number } must discard.
        [window] An event can be played before seat { $number } continues.
        [chance] The game waits to be told a card or a die ({ $step }).
       *[other] Seat { $number } is to play.
    }
picture-supply =
    { $stage ->
        [cured] supply { $count }, cured
        [eradicated] supply { $count }, eradicated
        [researched] supply { $count }, researched
       *[other] supply { $count }
    }
picture-bag =
    { $stage ->
        [cured] bag { $count }, cured
       *[other] bag { $count }
    }
picture-hidden-cards =
    { $count ->
        [one] 1 hidden card
       *[other] { $count } hidden cards
    }
picture-free-dice =
    { $count ->
        [one] 1 free die
       *[other] { $count } free dice
    }
picture-samples =
    { $count ->
        [one] 1 { $colour } sample
       *[other] { $count } { $colour } samples
    }
picture-stored = { $card } (stored)
picture-region = region { $number }
picture-epidemics = Epidemics
picture-track = Infection track
picture-dice = Unspent dice
picture-events = Events and their costs
picture-in-force = In force
picture-objectives = Objectives
picture-counters = Counters
picture-infection-discards = Infection discards
picture-stations = Stations
picture-hospitals = Hospitals
picture-railways = Railways
picture-water = Purified water
picture-prevention = Prevention
picture-quarantines = Quarantines
picture-panic = Panic
picture-isolated = Isolated
picture-markers = Markers

# The reasons of a hint's plans. $chance is a whole percentage.

reason-wins = This wins the game.
reason-partner =
    It counts on { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    } to play { $card }.
reason-sound = This leaves the team best placed for the turns to come.
reason-cure = It finds the { $colour } cure.
reason-eradicate = It wipes out the { $colour } disease for good.
reason-treat-risk = { $city } has three cubes, and its chance of being drawn this turn is { $chance }%.
reason-treat-three = { $city } has three cubes: one more would start an outbreak.
reason-treat-supply =
    { $count ->
        [0] No { $colour } cube is left in the supply, so it treats { $city }.
        [one] Only one { $colour } cube is left in the supply, so it treats { $city }.
       *[other] Only { $count } { $colour } cubes are left in the supply, so it treats { $city }.
    }
reason-treat =
    { $count ->
        [one] It takes a { $colour } cube off { $city }.
       *[other] It takes { $count } { $colour } cubes off { $city }.
    }
reason-hand-over =
    With { $card }, { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    } has { $count } of the { $needed } { $colour } cards needed.
reason-hand-over-plain =
    It gets { $card } to { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    }.
reason-recover = With { $card } from the discards, that hand has { $count } of the { $needed } { $colour } cards needed.
reason-recover-plain = It takes { $card } back from the discards.
reason-look =
    It meets { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    } in { $city }, to learn whether there is a card to take.
reason-meeting =
    It waits in { $city }, where that card can change hands with { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    }.
reason-guard = From { $origin } it shields { $city }, which has three cubes.
reason-guard-here = It stands guard in { $city }, which has three cubes.
reason-near-threat = It ends within two steps of { $city }, which has three cubes.
reason-cure-ready = It keeps the { $needed } { $colour } cards for the cure.
reason-keep = It keeps { $count } of the { $needed } { $colour } cards needed.
reason-event = { $event } does more now than it is likely to later.
reason-event-calm = { $event } softens an infection step that could do harm.
reason-card-removed = The infection card for { $city } will never be drawn again.
reason-hold-events = The events are worth more later.
reason-discard = The cures can best do without { $card }.
reason-discard-cured = { $card } belongs to a disease that is already cured.
reason-station =
    { $count ->
        [one] A station in { $city } saves a step.
       *[other] A station in { $city } helps, as the nearest is { $count } steps away.
    }
reason-first-station = Cures need a station, and it builds one in { $city }.
reason-at-station = It ends at the station in { $city }, ready for a shuttle flight or a cure.
reason-piece-placed = It places a piece in { $city }: { $piece }.
reason-piece-removed = It clears a piece from { $city }: { $piece }.
reason-retrieve = It brings back { $event } for a second use.
reason-hand-full =
    That takes { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    } over the hand limit, so a card must go.
reason-brings =
    It brings { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    } to { $city }.
reason-fare = The journey to { $city } costs the card { $card }.

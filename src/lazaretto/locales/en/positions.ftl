# What is wrong with a position or a save that is well formed.

error-level-needed = This position does not say its level, so the epidemics to come are unknown. Give the difficulty (introductory, standard or heroic) or “{ $key }”.
error-known-misfit = These sizes add up to { $count } cards, and the deck has { $size }. Correct them, or write the deck’s layers as nested lists.
error-moves-counted = This save was written with { $count } moves and now has { $found }. Use the original file; to open this one as it is, remove its “move_count”.
error-moves-missing = Moves are missing before this one: those listed do not lead to the table saved with it. Use the original file.
check-no-level = It gives no level, so a table will ask for one.
check-unreal =
    This position can be played, but no real table could hold it:
    { $faults }

## What no real table could hold

error-unreal-epidemics = This game has { $limit } epidemics, and here there are { $drawn } drawn and { $left } in the deck.
error-unreal-epidemics-over = This game has at most { $limit } epidemics, and here there are { $drawn } drawn and { $left } in the deck.
error-unreal-piles = The deal puts one epidemic in each pile of the player deck, and these do not lie so.
error-unreal-event = The event { $event } is in play, though this game was set up without it.
error-unreal-events =
    { $limit ->
        [one] This game is dealt or funded at most one event, and here there are { $count }.
       *[other] This game is dealt or funded at most { $limit } events, and here there are { $count }.
    }
error-unreal-hand = A hand of { $count } cards ({ $role }) is over its limit of { $limit }.
error-unreal-actions = This turn can have at most { $limit } actions, not { $count }.
error-unreal-infection-cards = At most { $limit } infection cards can leave this game, and the number missing here is { $count }.
error-unreal-not-eradicated = A cured disease with no cubes left ({ $colour }) would be eradicated.
error-unreal-medic = The Medic would have cleared { $city } of a cured disease ({ $colour }).
error-unreal-first-station = The station in { $city } can only leave once all { $limit } are built.
error-unreal-research = A disease ({ $colour }) is researched, though its hospital was never built.
error-unreal-scars = The scar { $scar } is used more often than the box allows ({ $limit }).
error-unreal-lost = A lost character ({ $role }) is still at the table or on the bench.
error-unreal-track = At this level the infection marker starts on { $limit }, so it cannot be on { $count }.
error-unreal-face-up = There are always { $limit } events face up, not { $count }.
error-unreal-event-missing = No event leaves the game, and { $event } is neither face up nor in the deck.

## Levels

difficulty-custom = Custom
level-title = Which level is this game at?
level-text = The position does not say, and the epidemics still to come depend on it.

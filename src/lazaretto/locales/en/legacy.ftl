## Legacy's open rules. What a campaign keeps sealed is in games/legacy/sealed, in every language.

role-civilian-power = No power, and no room for scars or upgrades.
role-generalist-power = Takes five actions a turn, and has room for four upgrades.
event-borrowed-time-effect = The current player gains two actions. Only during the actions.
event-flexible-aid-effect = Discard up to three city cards: the current player gains an action for each. Only during the actions.
event-remote-treatment-effect = Remove up to two cubes from anywhere.
event-experimental-program-effect = Remove one cube from anywhere.
event-grassroots-program-effect = Discard up to three other city cards: each removes a cube of its colour from anywhere.

scar-demoralized-effect = Your first treatment each turn costs one more action.
scar-germophobic-effect = Driving into a city with three cubes of a colour costs one more action.
scar-haunted-effect = One action fewer on a turn begun in the region where you took this scar.
scar-insomniac-effect = Your hand holds one card fewer.
scar-intimidated-effect = Driving into a city at panic 2 or more costs one more action.
scar-obsessed-effect = Giving or taking a card costs you one more action.
scar-overcautious-effect = A cure costs you one more card.
scar-regretful-effect = Discard a card when you travel out of a city with three cubes of a colour.

upgrade-archive-access-effect = Your hand holds one card more.
upgrade-flexible-effect = As an action, swap a city card for a discarded one of the same colour.
upgrade-forecaster-effect = See the top two infection cards as your turn starts.
upgrade-grizzled-effect = Your next scar destroys this upgrade instead.
upgrade-local-connections-effect = Once a turn, treat in a linked city.
upgrade-pilot-effect = Keep the card when you take a direct flight.

mutation-1 = Simple to study
mutation-1-effect = The cure needs no research station.
mutation-2 = Quick to sequence
mutation-2-effect = The cure costs no action, and may be made whenever an event could be played.
mutation-3 = Well understood
mutation-3-effect = The cure needs one card fewer.
mutation-4 = Frail
mutation-4-effect = Treating clears the colour from the city, even before the cure.

panic-1 = Unstable
panic-1-effect = No effect yet.
panic-2 = Rioting
panic-2-effect = No research station, and no direct or charter flight in or out.
panic-3 = Rioting
panic-3-effect = No research station, and no direct or charter flight in or out.
panic-4 = Collapsing
panic-4-effect = No station and no flights, and driving in costs a card of its colour.
panic-5 = Fallen
panic-5-effect = No station and no flights, and driving in costs two cards of its colour.

## Objectives

goal-cure =
    { $count ->
        [one] Cure a disease
        [4] Cure all four diseases
       *[other] Cure { $count } diseases
    }
goal-eradicate =
    { $count ->
        [one] Eradicate a disease
       *[other] Eradicate { $count } diseases
    }
goal-stations = Have research stations in { $count } regions
goal-treat = Remove { $count } cubes from the map
goal-clear = Have { $count } regions free of cubes at once
goal-assemble = After epidemic { $count }, gather everyone at one research station

## The log

fact-panic-changed = Panic in { $city } is now { $level }.
fact-outbreak-held = Outbreak in { $city }! The city is isolated, so it goes no further.
fact-scarred = { $seat } takes a scar: { $scar }.
fact-upgrade-lost = { $seat } loses { $upgrade } in place of a scar.
fact-character-lost = In { $city }, the team loses its { $role }.
fact-character-chosen = The { $role } joins the team.
fact-event-funded = Funded: { $event }.
fact-bonus-used = Bonus: { $event }.
fact-city-event-played = { $seat } plays { $card } as { $event }.
fact-actions-gained =
    { $count ->
        [one] { $seat } gains an action.
       *[other] { $seat } gains { $count } actions.
    }
fact-card-recovered = { $seat } takes { $card } from the discards.
fact-objective-met = Objective met: { $goal }.
fact-deck-resumed = The Legacy deck is read on.
fact-piece-placed = { $piece }: now in { $city }.
fact-piece-removed = { $piece }: gone from { $city }.

## Choices and moves

step-fund-event =
    { $left ->
        [one] Fund one more event.
       *[other] Fund up to { $left } events.
    }
step-choose-character = Choose your character.
step-start-station = Choose the research station where everyone starts.
step-entry-cards = Discard a card to enter { $city }.
step-regret-card = Regretful: discard a card.
step-choose-scar = Choose the scar that this outbreak leaves.
step-civilian-city = Choose the station at which a Civilian takes over.
step-next-outbreak = The eighth outbreak is coming. Choose the city that breaks out next.
step-aid-card = Discard a card for an action.
step-treatment-cube = Choose a cube to remove.
step-grassroots-card = Discard a card to remove a cube of its colour.
step-grassroots-cube = Choose a cube to remove.
legacy-move-treat =
    { $count ->
        [2] Treat { $a } in { $b }
       *[other] Treat { $a }
    }
legacy-move-swap = Swap { $a } for { $b }
legacy-map-action-swap = Swap a card
legacy-map-help-swap = Exchange a city card for a discarded one of the same colour.
legacy-map-help-cure = At a research station, spend a set of cards of one colour.

## Refusals

error-entry-needs-cards =
    { $needed ->
        [one] Entering { $city } costs a { $colour } card.
       *[other] Entering { $city } costs { $needed } { $colour } cards.
    }
error-rioting-no-flights = { $city } is rioting: no direct or charter flight goes in or out.
error-swap-needs-colour = A swap needs a city card in hand and a discarded one of the same colour.
error-cure-not-free = The { $colour } cure takes an action, on its finder’s own turn.
error-own-cure-needs-no-seat = Leave the seat out for the current player’s cure.
error-station-in-riot = { $city } is rioting, so it can have no research station.
error-no-slot-left = The { $role } has room for { $limit } of these.
error-piece-without-rule = No rule in play has the piece “{ $value }”.
error-objective-count = From { $low } to { $high } objectives are needed here, not { $count }.
error-character-unavailable = “{ $value }” is not among the characters who can play.
error-over-funding = The funding pays for { $limit } events, not { $count }.

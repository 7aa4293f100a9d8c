## Roles

role-archivist-power = Holds one more card. Once a turn, for an action, takes their city’s card back from the discards.
role-containment-specialist-power = On entering a city, removes one cube of each colour that has two or more there.
role-epidemiologist-power = Once in their turn, for no action, takes any city card from someone in the same city.
role-field-operative-power = Once a turn, for an action, keeps a cube as a sample. Three of a colour replace two cards of its cure.
role-generalist-power = Has one more action each turn.
role-troubleshooter-power = Sees the next infection cards as their turn starts, and keeps the card of a direct flight.

## Events

event-commercial-travel-ban-effect = The infection rate is 1 until the current player’s next turn starts.
event-mobile-hospital-effect = This turn, each city that the current player drives to loses a cube.
event-new-assignment-effect = Any player trades their role for an unused one.
event-rapid-vaccine-deployment-effect = Straight after a cure, remove up to five of its cubes from one group of linked cities.
event-re-examined-research-effect = Any player takes any city card from the discards.
event-special-orders-effect = This turn, the current player may move one other pawn as their own.

## Moves and picks

move-consult = Obtain { $a } from { $b } for no action
pandemic-move-sample = Take a { $a } sample
move-release = Release a { $a } sample
step-assignment-player = New Assignment: who changes role?
step-assignment-role = New Assignment: which role instead?
step-hospital-cube = Mobile Hospital: which cube leaves { $city }?
step-orders-pawn = Special Orders: which pawn follows them?
step-research-player = Re-examined Research: who gets the card?
step-research-card = Re-examined Research: which card comes back?
step-vaccine-cube = Choose a cube for the vaccine: up to { $left } more, in linked cities.

## Facts

fact-infections-foreseen = { $seat } sees what comes next: { $cities }.
fact-orders-given = { $seat } may move { $to } this turn.
fact-role-changed = { $former } is replaced by { $role }.
fact-sample-taken = { $seat } takes a { $colour } sample.
fact-samples-returned =
    { $count ->
        [one] { $seat } returns a { $colour } sample to the supply.
       *[other] { $seat } returns { $count } { $colour } samples to the supply.
    }

## Refusals

error-cannot-keep-samples = Only the Field Operative keeps samples.
error-cure-needs-samples = This cure needs three { $colour } samples, and you have { $held }.
error-just-cured-not-cured = The { $colour } disease has not been cured.
error-no-such-sample = You have no { $colour } sample.
error-not-under-orders = Only the pawn under Special Orders can be moved for another player.
error-orders-need-seat = { $event } is in force, so list the seat that follows them. It cannot be the current player’s.
error-retrieve-own-city = Only the card of the city where you stand, { $city }, can be taken back.
error-vaccine-needs-cure = { $event } must be the very next move after a cure, with cubes of that disease still on the board.

## Shared messages that gain a form

fact-cubes-removed-cause = { $cause }: { $city } loses a { $colour } cube.
pandemic-move-cure =
    { $count ->
        [2] Cure { $a } with { $b }
       *[other] Cure { $a }
    }

## Roles

role-field-director-power = Can treat linked cities too. Once a turn, for no action, drives a pawn that is in or next to their city.
role-local-liaison-power = Once a turn, sends a card to anyone, if the card and both their cities are of one colour.
role-pilot-power = Flies up to three links, with one passenger if wished. Never drives, takes other flights or builds.
role-virologist-power = In a cure, any pair of one colour counts as a card. Can discard a card to remove a cube of its colour anywhere.

## Events

event-improved-sanitation-effect = For a round, every treatment removes a second cube.
event-infection-zone-ban-effect = For a round, no outbreak sets off another.
event-sequencing-breakthrough-effect = The next cure, whoever finds it, takes one card fewer.

## Moves and picks

move-escort = Escort { $b } to { $a }
move-send = Send { $a } to { $b }
move-purge = Purge a cube with { $a }
pandemic-move-fly =
    { $count ->
        [2] Fly { $b } to { $a }
       *[other] Fly to { $a }
    }
step-purge-cube = Which { $colour } cube leaves the board?

## Refusals

error-pilot-only-flies = The Pilot travels only by flying, up to three links.
error-pilot-cannot-build = The Pilot cannot build a research station.
error-pilot-needs-no-escort = The Pilot cannot be escorted.
error-nobody-to-escort = Only another pawn in or next to { $city } can be escorted.
error-passenger-elsewhere = A passenger must be in { $city } too.
error-too-far-to-fly = { $city } is more than three links from { $origin }.
error-send-needs-colour = Sending from here needs a { $colour } card, and the other player in a { $colour } city.
error-nothing-to-purge = That needs a card whose colour has a cube on the board.

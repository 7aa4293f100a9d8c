## Roles

role-contingency-planner-power = For an action, keeps one discarded event aside, to play it one last time.
role-dispatcher-power = Moves others’ pawns as their own, or sends any pawn to join another.
role-medic-power = Treats a whole colour at once. Cured diseases vanish wherever the Medic stands.
role-operations-expert-power = Builds without a card. Once a turn, flies from a station to anywhere for any city card.
role-quarantine-specialist-power = Keeps new cubes and outbreaks out of their city and all its neighbours.
role-researcher-power = Can pass any city card to someone in the same city, on either’s turn.
role-scientist-power = Cures a disease with one card fewer.

## Events

event-airlift-effect = Carry one pawn to a city of your choice.
event-government-grant-effect = Raise a research station wherever you like, for no card.
event-forecast-effect = See the next six infection cards, and decide the order in which they come.
event-one-quiet-night-effect = The next time that cities would be infected, none is.
event-resilient-population-effect = Take one discarded infection card out of the game for good.

## Picks

step-airlift-pawn = Airlift: who flies?
step-airlift-city = Airlift: where to?
step-grant-city = Where shall the new station stand?
step-move-station = All the stations are built. Which one moves?
step-forecast-order = Forecast: put the cards in order.
step-resilient-card = Which infection card leaves the game?
step-cure-cards = Choose the cards to spend on the cure: { $left } to go.
step-deploy-card = Which card pays for the flight?

## Virulent Strain

event-chronic-effect = Chronic Effect
event-chronic-effect-effect = When a strain card infects a city that is free of the strain, it places two cubes.
event-complex-molecular-structure = Complex Molecular Structure
event-complex-molecular-structure-effect = The strain’s cure takes one more card.
event-government-interference = Government Interference
event-government-interference-effect = No pawn leaves a city with strain cubes until the current player has treated one there this turn.
event-rate-effect = Rate Effect
event-rate-effect-effect = An infection step that turns a strain card turns one card more, unless the strain is eradicated.
event-slippery-slope = Slippery Slope
event-slippery-slope-effect = Each outbreak of the strain counts as two.
event-highly-contagious = Highly Contagious
event-highly-contagious-effect = An outbreak of the strain gives each neighbour two cubes. The rest of its chain gives one.
event-resistant-to-treatment = Resistant to Treatment
event-resistant-to-treatment-effect = Until it is cured, treating the strain takes two actions.
event-hidden-pocket = Hidden Pocket
event-hidden-pocket-effect = An eradicated strain comes back, with a cube in each of its cities among the infection discards.
event-unacceptable-loss = Unacceptable Loss
event-unacceptable-loss-effect = Four strain cubes go from the supply out of the game.
event-uncounted-populations = Uncounted Populations
event-uncounted-populations-effect = Each city with exactly one strain cube gets a second.

fact-strain-chosen = The { $colour } disease is the virulent strain from now on.
fact-strain-effect = { $cause } takes hold of the { $colour } disease for the rest of the game.
fact-cubes-lost =
    { $count ->
        [one] { event-unacceptable-loss }: the last { $colour } cube in the supply leaves the game.
       *[other] { event-unacceptable-loss }: { $count } { $colour } cubes go from the supply out of the game.
    }
fact-disease-returned = { event-hidden-pocket }: the { $colour } disease is no longer eradicated.
step-strain = Several diseases tie for the most cubes. Which was drawn as the strain?

error-government-interference = { event-government-interference }: no pawn leaves a city with strain cubes until the current player has treated one there this turn.
error-cannot-be-strain = The { $colour } disease cannot be the strain in this game.
error-strain-needed = { $card } is in force, so the strain’s colour must be given.

## Mutation and Worldwide Panic

event-purple-disease = Purple disease
event-purple-disease-effect = A city with purple cubes gets another whenever its infection card is turned.
event-mutation = Mutation
event-mutation-effect = The city at the bottom of the infection deck gets a purple cube, or two in Worldwide Panic.
event-mutation-threatens = The Mutation Threatens
event-mutation-threatens-effect = The city at the bottom of the infection deck gets three purple cubes.
event-mutation-spreads = The Mutation Spreads
event-mutation-spreads-effect = The three cities at the bottom of the infection deck get a purple cube each.
event-mutation-intensifies = The Mutation Intensifies
event-mutation-intensifies-effect = Each city with exactly two purple cubes gets a third.

fact-mutation-struck = The mutation reaches { $city }, from the bottom of the deck.

## Any card with an effect

fact-no-effect = { $cause }: nothing happens.
fact-infections-prolonged = { $cause }: one more infection card is turned.
fact-outbreak-cause = Outbreak in { $city }! With { $cause }, that makes { $count }.
step-effect-order = Two cards act at once. Which comes first?
step-window-effect = The other card drawn is about to act. An event can be played first.
step-any-cure-cards =
    { $infected ->
        [0] Choose the cards to spend on the cure, of any colours: { $left } to go.
        [one] Choose the cards to spend on the cure: { $left } to go, one of them for a city with { $colour } cubes.
       *[other] Choose the cards to spend on the cure: { $left } to go, { $infected } of them for cities with { $colour } cubes.
    }
error-cure-needs-any-cards = This cure needs { $needed } city cards of any colours, and the hand has { $held }.
error-cure-needs-infected-cards =
    { $needed ->
        [one] This cure needs the card of a city that has { $colour } cubes, and the hand has none.
       *[other] This cure needs the cards of { $needed } cities that have { $colour } cubes, and the hand has { $held }.
    }
error-pawn-held = This pawn cannot leave its city now.
error-all-pawns-held = No pawn can leave its city now.

## At a real table: the companion of a game on a cardboard board.

real-title = At a real table

## Its lines of the log

fact-corrected =
    { $part ->
        [cubes] Corrected: the { $colour } cubes in { $city } are now { $count }.
        [infection-dice] Corrected: the { $colour } dice in { $region } are now { $count }.
        [pawn] Corrected: { $seat } is in { $city }.
        [region] Corrected: { $seat } is in { $region }.
        [hand] Corrected: { $seat } holds { $card }.
        [discard] Corrected: { $card } is among the player discards.
        [unseen] Corrected: { $card } has not been drawn.
        [infected] Corrected: { $city } is among the infection discards.
        [infection-deck] Corrected: { $city } has a new place in the infection deck.
        [infection-out] Corrected: the infection card of { $city } is out of the game.
        [outbreaks] Corrected: the outbreak marker is on { $count }.
        [epidemics] Corrected: the number of epidemics so far is { $count }.
        [track] Corrected: the infection marker is on { $count }.
        [actions] Corrected: the number of actions left is { $count }.
        [turn] Corrected: { $seat } is to play.
        [player] Corrected: what { $seat } has.
        [stations] Corrected: the research stations.
        [cured] Corrected: the cures.
        [researched] Corrected: the research.
        [eradicated] Corrected: the eradicated diseases.
        [hospitals] Corrected: the hospitals.
        [railways] Corrected: the railways.
        [purification] Corrected: the purification tokens.
        [prevention] Corrected: the prevention token.
        [quarantines] Corrected: the quarantines.
        [panic] Corrected: the panic.
        [dice] Corrected: the dice rolled.
        [centre] Corrected: the dice in the centre.
        [cdc] Corrected: the dice on the CDC.
        [events] Corrected: the events.
        [outcome] The group declares the game over.
       *[other] Corrected: a marker on the board.
    }
fact-unexpected =
    { $cardId ->
        [none] That draw was thought impossible. The piles have been adjusted.
       *[other] { $card } turns up, though it was thought impossible.
    }
fact-bottom-card = From the bottom of the infection deck: { $city }.
fact-discard-removed = The infection card of { $city } leaves the game.

## Decks only

step-decks-order = Put the cards in their new order, from the top.
step-decks-removal = Which infection card leaves the game?
move-skip-infections = Skip the infections
move-turn-extra = Turn one more card
move-take-bottom = Discard the bottom card
move-rearrange = Rearrange the top six cards
move-remove-discard = Remove a discarded card
move-peek =
    { $a ->
        [one] Look at the top card
       *[other] Look at the top { $a } cards
    }

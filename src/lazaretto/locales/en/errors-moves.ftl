# Why a move is refused or unavailable.

error-game-over = The game is over.
error-not-a-move = “{ $value }” is not a move.
error-move-too-long = A move has at most { $limit } characters.
error-move-form =
    { $count ->
        [0] “{ $verb }” takes nothing after it.
       *[other] “{ $verb }” needs { $takes } after it: “{ $form }”.
    }
error-not-now = “{ $verb }” is not possible now.
error-no-such-seat = There is no seat { $seatId }: the seats are 0 to { $last }.
error-other-seats-move = That move belongs to another player.
error-other-seats-turn = It is another player’s turn.
error-nothing-to-undo = There is nothing to undo.
error-undo-past-reveal = That move showed something new, so it cannot be undone.
error-no-event-to-play = No event can be played now.
error-pick-open = Finish the open choice first.
error-no-pick-open = There is nothing to pick now.
error-cannot-stop = This choice cannot be left unfinished.
error-not-an-option = “{ $value }” cannot be picked. The choices are: { $choices }.

## The map games

error-no-actions-left = No action is left this turn.
error-too-few-actions = This costs { $cost } actions, more than are left.
error-actions-over = The actions are over: play an event, or continue.
error-no-window = The game is not paused, so there is nothing to continue.
error-must-discard = A hand is over the limit: a card must be discarded, or an event played, first.
error-not-over-limit = Cards are discarded only over the hand limit.
error-role-lacks = The { $role } does not have that power.
error-once-a-turn = This can be done only once a turn.
error-card-not-held = That needs the { $card } card in hand.
error-no-city-card = That needs a city card in hand.
error-not-an-event = The { $card } card is not an event.
error-event-no-effect = { $event } would have no effect now.
error-event-actions-only = { $event } can be played only during the actions.
error-event-already-waiting = { $event } cannot be played while an effect already waits for the next infection step.
error-event-inside-epidemic = { $event } must wait until the epidemic is resolved.
error-no-cubes-here = There is no cube in { $city }.
error-no-such-cube = There is no { $colour } cube in { $city }.
error-share-with-self = Sharing takes another player.
error-share-apart = Sharing needs the other player in { $city } too.
error-share-city-cards = Only city cards can be shared.
error-share-needs-card = Only the { $city } card can be shared here, by whoever holds it.
error-other-lacks-card = That player does not hold the { $card } card.
error-already-there = The pawn is already in { $city }.
error-not-linked = There is no link from { $origin } to { $city }.
error-cannot-move-others = This role cannot move another player’s pawn.
error-own-pawn-needs-no-seat = Leave the seat out to move your own pawn.

## Pandemic

error-no-card-to-fly = A direct flight needs another city’s card in hand.
error-no-station = There is no research station in { $city }.
error-no-other-station = There is no other research station to fly to.
error-station-there = There is already a research station in { $city }.
error-cannot-build-here = A research station cannot be built in { $city }.
error-already-cured = The { $colour } disease is already cured.
error-cure-needs-cards = This cure needs { $needed } { $colour } cards, and the hand has { $held }.
error-no-such-discarded-event = Only an event in the discard pile can be retrieved.
error-event-stored = The stored event must be played first.
error-pawns-together = All the pawns are already together.
error-no-pawn-there = There is no other pawn in { $city }.

# The Cure: why a move is refused or unavailable.

error-dice-roll-first = Roll the dice first.
error-dice-already-rolled = The dice are already rolled this turn: re-roll them one at a time.
error-dice-all-locked = Every die is locked under a sample.
error-dice-all-spent = No unspent die is left.
error-dice-over = Giving samples or rolling for a cure puts the dice away for the turn.
error-dice-no-face = No unspent die shows “{ $face }”.
error-dice-biohazard-spent = A biohazard cannot be rolled again.
error-dice-window-open = The game is paused: play an event, or continue.
error-dice-already-there = The pawn is already in that region.
error-dice-not-adjacent = A ship reaches only the two neighbouring regions.
error-dice-pawn-elsewhere = Only a pawn in the same region can be flown.
error-dice-helicopter-saved = One helicopter is saved already.
error-dice-no-helicopter = No helicopter is saved.
error-dice-nobody-there = There is no pawn in that region to carry.
error-dice-empty-region = There is no infection die in this region.
error-dice-empty-centre = There is no die in the treatment centre.
error-dice-none-in-region = There is no { $colour } die in this region.
error-dice-none-in-centre = There is no { $colour } die in the treatment centre.
error-dice-centre-cured = The treatment centre holds only cured colours.
error-dice-no-samples = That needs a sample.
error-dice-no-such-sample = That needs a { $colour } sample.
error-dice-give-apart = Samples can be given only to a player in the same region.
error-dice-give-too-late = Samples must be given before the cure roll.
error-dice-unlock-not-needed = A sample is given up only by a player with no free die, before the roll.
error-dice-unlock-colour = Choose a sample that locks one of your dice, from your own card if there is one.
error-dice-event-not-up = That event is not one of the face-up cards.
error-dice-event-too-dear = { $event } costs { $cost }, and the CDC holds { $funds }.
error-dice-buyer-needs-no-seat = Add a seat only when someone other than the current player buys the event.
error-dice-event-needs-dice = { $event } needs an unspent die.
error-dice-event-in-force = { $event } is already in force for that player.
error-dice-event-needs-samples = { $event } needs a sample to pass.
error-dice-event-needs-biohazard = { $event } is played just after a biohazard is rolled.
error-dice-event-before-end = { $event } is played once a turn, before the turn is ended.
error-dice-event-needs-failure = { $event } is played just after a failed cure roll.
error-dice-event-needs-drawn = { $event } is played when infection dice are about to be rolled.

## Positions

error-dice-too-many = There are { $count } { $colour } dice on the table, and the box has only { $limit }. Samples count, and so does the die that marks a cure.
error-dice-too-many-locked = The samples lock { $count } dice, and { $seat } has only { $limit }.
error-dice-more-than-free = There are { $count } dice here, and the current player has only { $limit } that no sample locks.
error-dice-samples-form = Write each sample as the seat whose die it locks, for example [0, 0, 1].
error-dice-cured-sample = The { $colour } disease is cured, so it has no samples.
error-dice-not-on-die = The dice of the { $role } have no “{ $face }” face.
error-dice-biohazard-unspent = A die that shows a biohazard is spent: leave it out.
error-dice-events-off = The option “events” is off, so no event can be named.

## Box files

error-dice-six-sides = A die has six sides, and this list has { $count }.
error-dice-all-crosses = At least one side must show a region.
error-dice-needs-biohazard = A player’s die needs a biohazard, and at least one other face.
error-dice-first-rate = The rate on space 0 is missing.

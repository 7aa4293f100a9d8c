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
fact-dice-corrected = Corrected: the dice of { $seat } have “{ $face }” in place of “{ $instead }”.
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

## Setting up

real-note = Play on your own board. Tell us each card, and get the odds, the outbreaks and a hint.
real-way = What to follow
real-way-whole = The whole game
real-way-decks = Decks only
real-way-decks-note = Only the infection cards and the epidemics, for the odds of each city.
real-roles = Choose your roles, in the order in which you sit.
real-need-roles = Choose at least { $count } roles
real-need-person = One seat must be a person’s
real-bot = Bot
real-unseat = Remove player { $number }
real-join = Join a game in the middle
real-from-last = Start from your last game
real-city-stickers = Panic and stickers on cities
real-sticker = What a { click-noun } on a city adds
real-panic = Panic { $level }
real-characters = Scars and upgrades
real-lost = Lost
real-objectives = Objectives
real-objectives-note = If your box asks for something else, end the game from its menu.
real-needed = Needed to win

## Asking

real-status-asking = Tell what turns up.
real-status-bot = Make the bot’s moves on the board.
real-bot-thinking = One moment: a bot may play an event.
real-type = Type the first letters of a name
real-type-short = A, b, c…
real-told = So far: { $cards }
real-other-card =
    { $of ->
        [face] Another face…
        [count] Something else…
       *[other] Another card…
    }
real-which-other =
    { $of ->
        [face] Which face turned up instead?
       *[other] Which card turned up instead?
    }
real-instead =
    { $of ->
        [face] Which of these faces do your dice lack?
       *[other] { $card } was told earlier. Which card was that really?
    }
real-other-colour = Another colour? Then the bag is not as we thought: press “The board differs”.
real-because = { $cause }: { $text }
real-show-board = Board
real-show-answers = Back to the game
real-done = Done
real-not-rolled = not rolled
real-could-use = You could use now:
real-if-event = If a card says so:
real-power-lift = Helicopter
real-power-cure = A cure
real-instructions = What to do on the board
real-epidemics =
    { $count ->
        [0] No epidemic
        [one] Epidemic
       *[other] Two epidemics
    }
real-next-epidemic = epidemic next
real-epidemics-so-far = so far
real-city-odds = Each city’s chance of being infected this turn
ask-other = What was drawn?
ask-infection-card = Turn an infection card. Which is it?
ask-bottom-infection-card = Take the bottom infection card. Which is it?
ask-infection-card-seen = Look at infection card { $depth } from the top. Which is it?
ask-player-card =
    { $phase ->
        [setup] Which cards was { $pawn } dealt?
       *[other] Draw two cards for { $pawn }. Which are they?
    }
ask-player-card-seen = Look at player card { $depth } from the top. Which is it?
ask-epidemics-drawn = Is there an epidemic in this turn’s two cards?
ask-role = Which role was { $pawn } dealt?
ask-first-player = Who plays first?
ask-die-drawn =
    { $phase ->
        [setup] Draw a die and roll it until it shows one of these faces.
       *[other] Draw a die from the bag and roll it. What does it show?
    }
ask-infection-die = Roll a { $colour } die. What does it show?
ask-player-die = Roll for { $seat }. What does each die show?
ask-event-card = Turn the top event card. Which is it?

## Correcting and ending

real-differs = The board differs
real-differs-stale = The game has moved on meanwhile, so nothing was corrected. Please try again.
real-correct = Correct
real-end = The game is over
real-outcome =
    { $outcome ->
        [won] We won
        [lost-outbreaks] We lost to the outbreaks
        [lost-cubes] We ran out of cubes
        [lost-cards] We ran out of cards
        [lost-track] The infection marker reached the end
        [lost-bag] The bag ran out of dice
       *[other] We lost another way
    }
error-real-deal-unknown = The order of a real table’s cards is not known, so no win can be sought in it.
real-not-over = Undo the last step
real-next-game = Next game

## What to do on the board. $times is how often it happens to each of the $places $cities.

board-cube-placed =
    { $places ->
        [one]
            { $times ->
                [one] Put a { $colour } cube on { $city }.
               *[other] Put { $times } { $colour } cubes on { $city }.
            }
       *[other] Put a { $colour } cube on each of { $cities }.
    }
board-cubes-removed =
    { $count ->
        [one] Take a { $colour } cube off { $city }.
       *[other] Take { $count } { $colour } cubes off { $city }.
    }
board-outbreak = Outbreak in { $city }! Move the outbreak marker to { $count }.
board-epidemic = Epidemic! Move the infection rate marker on: the rate is { $rate }.
board-intensified = Shuffle the infection discards, and put them on top of the deck.
board-infection-reshuffled = The infection deck is empty: shuffle its discards to make a new one.
board-reordered = Put those cards back in this order, from the top: { $order }.
board-moved = Move { $seat } to { $to }.
board-pawn-placed = Put { $seat } on { $city }.
board-card-drawn = { $seat } draws { $cards }.
board-card-discarded = Discard { $cards } from the hand of { $seat }.
board-station-built = Put a research station on { $city }.
board-station-removed = Take the research station off { $city }.
board-cured = Move the { $colour } cure marker: that disease is cured!
board-eradicated = Turn over the { $colour } cure marker: that disease is eradicated!
board-researched = Move the { $colour } research marker: that disease is researched!
board-railway-built = Lay a railway from { $from } to { $to }.
board-token-spent = Take a water token off { $region }: it keeps a { $colour } cube out of { $city }.
board-patient-moved = Move a { $colour } cube from { $from } to { $to }.
board-panic-changed = Raise the panic in { $city } to { $level }.
cure-board-outbreak = Outbreak in { $region }! Move the outbreak marker to { $count }.
cure-board-epidemic = Epidemic! Dice from the bag join those in the centre, and all are rolled.
board-biohazard = Biohazard: move the infection marker to { $track }.
board-die-landed =
    { $toId ->
        [cdc]
            { $times ->
                [one] Put the { $colour } die on the CDC.
               *[other] Put { $times } { $colour } dice on the CDC.
            }
       *[other]
            { $times ->
                [one] Put the { $colour } die on { $to }.
               *[other] Put { $times } { $colour } dice on { $to }.
            }
    }

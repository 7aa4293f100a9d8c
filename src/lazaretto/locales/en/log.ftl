## The log’s lines. $seat, $city, $card, $event and $colour are names; $cardId and the like are their ids.

fact-turn-started = { $seat }’s turn
fact-moved =
    { $by ->
        [drive] { $seat } drives to { $to }.
        [direct] { $seat } flies to { $to }.
        [fly] { $seat } flies to { $to }.
        [charter] { $seat } charters a flight to { $to }.
        [shuttle] { $seat } takes the shuttle to { $to }.
        [airlift] { $seat } is airlifted to { $to }.
       *[other] { $seat } goes to { $to }.
    }
fact-cube-placed = { $city } gains a { $colour } cube.
fact-cube-prevented =
    { $seatId ->
        [none] { $city } is spared a { $colour } cube: that disease is eradicated.
       *[other] { $seat } keeps a { $colour } cube out of { $city }.
    }
fact-cubes-removed =
    { $count ->
        [one] A { $colour } cube leaves { $city }.
       *[other] { $count } { $colour } cubes leave { $city }.
    }
fact-outbreak = Outbreak in { $city }! That makes { $count }.
fact-infection-card = Infection: { $city }
fact-epidemic = Epidemic! The infection rate is { $rate }.
fact-epidemic-card = It strikes { $city }
fact-intensified =
    { $count ->
        [one] One infection card goes back on top of the deck.
       *[other] { $count } infection cards are shuffled back on top of the deck.
    }
fact-card-drawn =
    { $cardId ->
        [none] { $seat } draws a card.
        [epidemic] { $seat } draws an epidemic.
       *[other] { $seat } draws { $card }.
    }
fact-card-discarded = { $seat } discards { $card }.
fact-card-given =
    { $cardId ->
        [none] { $seat } gives a card to { $to }.
       *[other] { $seat } gives { $card } to { $to }.
    }
fact-event-played = { $seat } plays { $event }.
fact-event-stored = { $seat } keeps { $event } for another use.
fact-station-built = A research station opens in { $city }.
fact-station-removed = The research station in { $city } closes.
fact-cured = { $seat } cures the { $colour } disease!
fact-eradicated = The { $colour } disease is eradicated!
fact-infection-reshuffled = The infection deck is empty, and is made anew from its discards.
fact-infection-skipped = A quiet night: no city is infected.
fact-infection-card-removed = The infection card of { $city } leaves the game.
fact-forecast = The forecast: { $cities }.
fact-game-ended =
    { $outcome ->
        [won] The game is won!
        [lost-outbreaks] The game is lost: that was one outbreak too many.
        [lost-cards] The game is lost: the player deck has run out.
        [lost-track] The game is lost: the infection marker is at the end of its track.
        [lost-bag] The game is lost: the bag has run out of dice.
       *[other] The game is lost.
    }

## Moves in words. $a and $b are the names of the move’s arguments, and $count is how many it has.

move-drive =
    { $count ->
        [2] Drive { $b } to { $a }
       *[other] Drive to { $a }
    }
move-direct =
    { $count ->
        [2] Fly { $b } direct to { $a }
       *[other] Fly direct to { $a }
    }
move-charter =
    { $count ->
        [2] Charter a flight for { $b } to { $a }
       *[other] Charter a flight to { $a }
    }
move-shuttle =
    { $count ->
        [2] Shuttle { $b } to { $a }
       *[other] Shuttle to { $a }
    }
move-gather = Send { $b } to join the others in { $a }
move-deploy = Fly from the station to { $a }
move-build = Build a research station
move-treat = Treat { $a }
move-give = Give { $a } to { $b }
move-take = Take { $a } from { $b }
move-cure = Cure { $a }
move-retrieve = Take back { $a }
move-discard = Discard { $a }
move-play = Play { $a }
move-end = End the turn
move-continue = Continue
move-done = Done

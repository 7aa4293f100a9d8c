## The map

map-label = The map. Arrow keys and capital initials lead from city to city, and Enter chooses one.
# Set one word to a line.
map-sea-pacific = Pacific Ocean
map-sea-atlantic = Atlantic Ocean
map-sea-indian = Indian Ocean
map-odds-toggle = Show the chances of infection
map-odds-usual = Chance of being drawn where unmarked: { $chance }
map-whole = The whole map, or a close view
map-zoom-in = Zoom in
map-zoom-out = Zoom out

map-key = Key
map-key-city = A city. Its colour and shape are those of its own disease.
map-key-steps = Within reach: one { click-noun } takes you there for this many actions.
map-key-fare = Within reach for a card. A { click-noun } shows the ways and their prices.
map-key-choice = One of the answers to the question being asked.
map-key-building = A research station.
map-key-pawn = A player.
map-key-cubes = Disease cubes. { click-start } those where you stand to treat them. A frame around three warns that the next one breaks out.
map-key-odds = The chance that this city is drawn in the next infection step.
map-key-keyboard = By keyboard: Tab to the map, move with the arrow keys or Shift and a city’s initial, and press Enter. Escape closes a menu.

## A city

map-city-cubes =
    { $count } { $colourId ->
        [blue] blue
        [yellow] yellow
        [black] black
        [purple] purple
       *[red] red
    } { $count ->
        [one] cube.
       *[other] cubes.
    }
map-city-building = A research station stands here.
map-city-people =
    { $count ->
        [one] { $people } is here.
       *[other] { $people } are here.
    }
map-city-odds = Chance of being drawn: { $chance }.
map-cubes-there =
    { $count ->
        [0] clear
        [one] 1 cube
       *[other] { $count } cubes
    }
map-out-of-reach =
    { $actions ->
        [0] No actions are left this turn.
        [one] Too far for one action.
       *[other] Too far for { $actions } actions.
    }
map-not-a-choice = This city cannot be chosen now.

## Actions

map-cost =
    { $actions ->
        [0] No action
        [one] 1 action
       *[other] { $actions } actions
    }
map-cost-cards =
    { $count ->
        [one] Spends the card { $cards }.
       *[other] Spends the cards { $cards }.
    }
map-cost-choose =
    { $count ->
        [one] Spends a card that you choose.
       *[other] Spends { $count } cards that you choose.
    }
map-cost-any =
    { $count ->
        [one] a card
       *[other] { $count } cards
    }
map-events-now = Events that can be played now:
map-not-now = Not possible at this moment.
map-which-pawn = Pawn to move
map-move-pawn = Move the pawn of { $name }
map-way-closed = { $way }: { $reason }

map-action-travel = Travel
map-action-drive = Drive
map-action-direct = Direct flight
map-action-charter = Charter flight
map-action-shuttle = Shuttle flight
map-action-gather = Join another pawn
map-action-deploy = Deploy
map-action-treat = Treat
map-action-build = Build
map-action-give = Give
map-action-take = Take
map-action-cure = Cure
map-action-retrieve = Retrieve an event

# The stages of a journey, joined into a list: "Drive and direct flight".
map-way-drive = drive
map-way-direct = direct flight
map-way-charter = charter flight
map-way-shuttle = shuttle flight
map-way-gather = join a pawn
map-way-deploy = deploy

map-help-travel = { click-start } a city on the map, or choose a way.
map-help-treat = Clear one cube from your city; once its disease is cured, clear them all.
map-help-build = Spend your city’s card to raise a research station there.
map-help-give = Hand your city’s card to someone standing with you.
map-help-take = Get your city’s card from someone standing with you.
map-help-cure = At a research station, spend a set of cards of one colour. Cure every disease to win.
map-help-retrieve = Keep a discarded event aside, to play it once more.

## Choosing

map-choose = Choose:
map-choose-next = { $placed ->
        [0] Drawn first:
       *[other] Drawn next:
    }
map-choose-discard = { $name } may keep { $limit } cards, and must discard.
map-choose-on-map = { click-start } one of the gold marks on the map.
map-choose-in-hand = { click-start } one of the cards marked in gold below.
map-list = Show as a list
map-never-mind = Never mind

## Hands

map-sheet = Hands, decks and log
map-hand = Cards of { $name }
map-stored = kept aside
map-no-cards = No cards
map-hidden-cards = { $count } hidden
map-progress =
    { $held } of the { $needed } cards needed for { $colourId ->
        [blue] blue
        [yellow] yellow
        [black] black
        [purple] purple
       *[red] red
    }

## Tracks and decks

map-sidebar = The state of the world
map-diseases = Cubes left and cures
map-status-active = no cure
map-status-cured = cured
map-status-eradicated = eradicated
map-supply-help =
    { $colourId ->
        [blue] Blue
        [yellow] Yellow
        [black] Black
        [purple] Purple
       *[red] Red
    } cubes left: { $count }. The game is lost if one is needed and none is left.
map-outbreaks = Outbreaks
map-outbreaks-help = Outbreaks so far: { $count }. The game is lost at { $limit }.
map-rate = Infection rate
map-rate-help = { $rate } cities are infected after each turn. Epidemics so far: { $epidemics }.
map-player-deck = Player deck
map-infection-deck = Infection deck
map-turns-left =
    { $count ->
        [0] last turn
        [one] 1 turn left
       *[other] { $count } turns left
    }
map-epidemic-odds = epidemic { $chance }
map-discards = { $count } discarded
map-discards-title =
    { $count ->
        [0] Nothing is discarded
       *[other] Discarded, latest first
    }
map-layer =
    { $number ->
        [1] On top of the deck, in any order
       *[other] Then
    }
map-waiting = { $event } is waiting
map-strip-outbreaks = outbreaks
map-strip-rate = rate
map-strip-turns = turns
map-strip-epidemic = epidemic


## The board for screen readers

map-reader = The board as text
map-reader-pawn = { $name } is in { $city }, which is linked to { $links }.
map-reader-city = City
map-reader-colour = Colour
map-reader-state = What is there
map-reader-links = Linked to

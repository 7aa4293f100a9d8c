# House rules and boards of one's own.

house-title = House rules
house-count = House rules ({ $count })
house-note = Games with house rules, or on a board of your own, count apart in your statistics.
house-replace-usual = House rules replace the usual ones at this table.
house-by-level = By level
house-hand-limit = Hand limit
house-actions = Actions a turn
house-cure-cards = Cards for a cure
house-cubes = Cubes of each colour
house-outbreaks = Outbreak that loses
house-epidemics = Epidemic cards
house-stations = Research stations
house-start = Starting city
house-infections = Starting infections
house-events = Events in the deck
house-board = Board
house-board-unnamed = Your own
house-in-force = { $rule }: { $value }
house-choose-events = Choose the events
house-clear-events = Untick all
board-example = Example: { $name }
board-mediterranean = The Mediterranean
board-mediterranean-text = 24 ports and three diseases, for a game of about twenty minutes.
board-summary = { $cities } cities in { $colours } colours
board-help = A spreadsheet (CSV) with the columns name, colour and links, or a JSON file.
board-download = Download this board, to start your own from

error-house-small-hand = A cure takes { $limit } cards, which do not fit in a hand of { $count }.
error-house-first-hand = Each of { $players } players is dealt { $count } cards, so the hand limit cannot be lower.
error-house-small-deck = After the deal, the deck is too small for { $epidemics } epidemics (cards left: { $count }).
error-house-few-cubes = The set-up places { $count } cubes, so each colour needs at least { $limit }.
error-not-a-flag-or-list = This must be true or false, or a list, not “{ $value }”.
error-needs-options = “{ $value }” is not in this game. Add to the options: { $missing }.
error-event-not-listed = The option “events” leaves { $event } out of this game.
error-board-colour-taken = A challenge in this game brings the { $colour } disease, so no city can be of that colour.
error-board-infections = The set-up infects { $count } cities, and the board has only { $limit }.
error-sheet-too-large = A board’s spreadsheet can hold at most { $limit } characters.
error-sheet-no-header = A board’s spreadsheet needs a row with the headings name, colour and links.
error-sheet-no-column = This spreadsheet has no column “{ $column }”.
error-sheet-no-heading = “{ $value }” stands in a column that has no heading.

check-board-hopeless = This board of { $cities } cities and { $links } links can be played, but it is hopeless.
check-board-trivial = This board of { $cities } cities and { $links } links can be played, but it is trivial.
check-board-trial = Two quick bots won { $wins } of { $games } games at the standard level, which lasted { $turns } turns on average.
check-board-easier =
    { $outcome ->
        [lost-cards] They mostly ran out of cards: lower its “cure_cards”, or add cities.
        [lost-cubes] They mostly ran out of cubes: raise its “cubes”, or lower its “infections” or “epidemics”.
       *[other] They mostly lost to outbreaks: lower its “epidemics” or “infections”, or raise its “outbreaks”. A small board also needs fewer “cure_cards”.
    }
check-board-harder = Raise its “cure_cards”, “epidemics” or “infections”, or lower its “outbreaks”.

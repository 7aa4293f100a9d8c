# Bad files, options, positions, boards and saves. The field's name comes before each.

error-not-text = This is not text.
error-file-too-large = This is larger than the limit of { $megabytes } MB.
error-file-too-deep = This is nested more than { $limit } levels deep.
error-file-unreadable = This file cannot be read ({ $reason }).
error-not-json = This is not valid JSON: see line { $line }, column { $column }.
error-key-twice = The key “{ $key }” is given twice.
error-missing = This is required.
error-not-a-number = A whole number is needed, not “{ $value }”.
error-not-a-decimal = A number is needed, not “{ $value }”.
error-out-of-range = This must be from { $low } to { $high }, not { $value }.
error-not-a-flag = This must be true or false, not “{ $value }”.
error-not-a-list = A list in [ ] is needed, not “{ $value }”.
error-not-an-object = An object with keys and values is needed, not “{ $value }”.
error-not-a-pair = “{ $value }” should have the form { $form }.
error-not-a-name = A text of 1 to { $limit } characters is needed.
error-too-many-items = There are more than { $limit } items here.
error-named-twice = “{ $value }” is named twice.
error-unknown = Unknown { $what } “{ $value }”.
error-unknown-near = Unknown { $what } “{ $value }”: did you mean “{ $near }”?
error-unknown-among = Unknown { $what } “{ $value }”. The choices are: { $choices }.
error-newer-format = This is format version { $found }, from a newer Lazaretto; this one reads up to version { $newest }. Upgrade Lazaretto to open it.
error-not-a-save = This is not a Lazaretto save.
error-not-a-view = This is not a whole view, as game.view(seat) gives it.
error-damaged = This part of the save is damaged.
error-option-not-in-game = The game { $game } has no such option. Its options are: { $choices }.
error-player-count = The game { $game } is for { $low } to { $high } players, not { $value }.
error-roles-for-players = Give one role for each player (roles: { $roles }, players: { $players }).
error-position-phase = Only a position during a player’s actions can be loaded, and this one is at “{ $value }”. A save resumes anywhere.

## Positions of the map games

error-card-twice = The card “{ $card }” is named twice: it is also in { $other }.
error-epidemic-outside-deck = An epidemic card can only be in player_deck. Count those drawn under “epidemics”.
error-card-outside-deck = { $card } acts as it is drawn, so it cannot be in a hand or among the discards.
error-card-without-effect = { $card } is no card that acts as it is drawn.
error-too-many-epidemics = The box has only { $limit } epidemic cards.
error-too-many-cubes = There are { $count } { $colour } cubes here, and the box has only { $limit }.
error-too-many-stations = There are { $count } stations here, and the box has only { $limit }.
error-event-never-waits = The event { $event } acts at once, so it cannot be waiting.
error-eradicated-not-cured = An eradicated disease is cured too: list { $colour } under “cured”.
error-eradicated-with-cubes = There are still { $colour } cubes on the board, so that disease cannot be eradicated.
error-already-won = This game is already won.
error-cannot-store = Only the Contingency Planner stores a card, and only an event.

## Boards

error-too-many-cities = There are { $count } cities here; the limit is { $limit }.
error-too-few-cities = Each colour needs { $limit } cities for its cure, and { $colour } has { $count }. Add cities, or lower “cure_cards”.
error-too-few-colours = A board needs at least { $limit } colours, and this one has { $count }.
error-colour-not-listed = This board has no { $colour }. To play with it, list all the board’s colours under “colours”.
error-not-an-id = “{ $value }” cannot be an id: use Latin letters, digits and hyphens, and put the full name under “name”.
error-not-a-link = A link is a list of two different cities.
error-city-cut-off = No chain of links leads from { $start } to { $city }.

## Roles

role-agronomist-power = Places a token beside her for no card, and may add a third when she purifies.
role-nurse-power = No cube reaches the cities around her region, which she chooses wherever she goes.
role-politician-power = Gives his city’s card at any distance, or swaps it into or out of the discards.
role-railwayman-power = Once a turn lays two railways in a row. Takes a passenger by train.
role-royal-academy-scientist-power = Purifies with any city card. Can see and reorder the next three player cards.
role-rural-doctor-power = After treating, removes a second cube here or around a region beside him.
role-sailor-power = Sails for no card, and takes a passenger by ship.

## Events and diseases

event-good-season-effect = The next infection step turns a single card, from the bottom of the deck.
event-government-mobilization-effect = Everyone may make one free move. A ship still costs its card.
event-hospital-founding-effect = Put a hospital, built or not, in any city of its colour.
event-mail-correspondence-effect = Two players trade one card each, wherever they are.
event-new-rails-effect = Lay two railways, anywhere.
event-one-more-day-effect = The player who is acting gains two actions.
event-overseas-migration-effect = Remove up to two cubes, from anywhere.
event-purify-water-effect = Place up to two tokens, in any regions.
event-ring-railroads-effect = Lay three railways, each between two ports.
event-science-triumph-effect = Choose a region: each city around it may lose one cube.
event-second-chance-effect = Take the card of the city where you stand from the discards.
event-ships-arrive-effect = Bring any number of pawns to one port.
event-telegraph-message-effect = One player sends another one or two city cards, wherever they are.
event-travel-day-and-night-effect = Carry one pawn to a city of your choice.
event-when-the-plans-were-good-effect = An event among the discards takes effect again.

disease-malaria-effect = A city’s first black cube brings a second with it.
disease-typhus-effect = Treating red takes two actions where there are two or more.
disease-cholera-effect = A blue outbreak also reaches each city two links away that has no cube at all.
disease-yellow-fever-effect = A yellow cube placed in a port sends one to each port linked to it.

iberia-patients = Influx of Patients
iberia-patients-short = Patients
iberia-patients-effect = When the actions end, each hospital draws the nearest cube of its colour one step closer. Four cubes overrun it. A new hospital clears its colour from its city and frees two tokens.

## The log

iberia-fact-moved =
    { $by ->
        [carriage] { $seat } takes a carriage to { $to }.
        [train] { $seat } takes the train to { $to }.
        [ship] { $seat } sails to { $to }.
        [ships-arrive] { $seat } lands at { $to }.
       *[other] { $seat } hurries to { $to }.
    }
fact-pawn-placed = { $seat } starts in { $city }.
fact-railway-built = A railway opens from { $from } to { $to }.
fact-hospital-built =
    { $fromId ->
        [none] The { $colour } hospital opens in { $city }.
       *[other] The { $colour } hospital moves from { $from } to { $city }.
    }
fact-researched = { $seat } researches the { $colour } disease!
fact-purified =
    { $count ->
        [one] A token purifies { $region }.
       *[other] { $count } tokens purify { $region }.
    }
fact-token-spent = Pure water from { $region } keeps a { $colour } cube out of { $city }.
fact-prevention-placed = { $seat } watches over { $region }.
fact-card-recovered = { $seat } takes { $card } from the discards.
fact-foreseen = { $seat } looks at the top of the player deck.
fact-event-repeated = { $event } takes effect again.
fact-patient-moved = A { $colour } patient goes from { $from } to { $to }.
fact-patient-turned-away = A { $colour } patient from { $from } finds no room in { $to }.
fact-overrun = The hospital in { $city } is overrun!

## Moves

move-carriage = Take a carriage to { $a }
move-train =
    { $count ->
        [2] Take the train to { $a } with { $b }
       *[other] Take the train to { $a }
    }
move-ship =
    { $count ->
        [2] Sail to { $a } with { $b }
       *[other] Sail to { $a }
    }
move-railway =
    { $count ->
        [2] Lay two railways: to { $a }, and on to { $b }
       *[other] Lay a railway to { $a }
    }
move-hospital = Build the hospital here
move-research = Research this hospital’s disease
move-purify = Purify { $a }: two tokens
move-irrigate = Irrigate { $a }: one token
move-swap = Swap { $a } for { $b }
move-foresee = Reorder the next three player cards

## Questions

step-starting-city = Where does { $seat } start?
step-nurse-region = Which region does the Nurse watch over?
step-ship-card = Which card pays for the ship to { $city }?
step-research-cards =
    { $left ->
        [one] Research: spend one more { $colour } card.
       *[other] Research: spend { $left } { $colour } cards.
    }
step-purify-card = Which card purifies { $region }?
step-third-token = Add a third token to { $region }, or press Done.
step-foresee-order = Put the cards in order, from the top of the deck.
step-extra-cube = Remove a second cube, or press Done.
step-token-region = Which region’s token keeps the cube out of { $city }?
step-serve-order = These cities share tokens. Which does the outbreak reach first?
step-patient-city = Which { $colour } patient sets off for the hospital?
step-patient-stop = Which way does the patient leave { $city }?
step-flee-city =
    { $left ->
        [one] Where does the last patient flee from { $city }?
       *[other] { $left } patients flee { $city }. Where does the next one go?
    }
step-window-patients = The patients have moved. An event can be played before the draw.
step-mobilize-city = { $seat } may make a free move, or press Done.
step-founding-city = Where does a hospital go? It takes that city’s colour.
step-mail-first = Which card is posted?
step-mail-second = Which card comes back for { $card }?
step-new-rails-link = Where does a railway go? Left to lay: { $left }.
step-ring-railroads-link = Which two ports does a railway join? Left to lay: { $left }.
step-migration-cube = Which cube leaves? Left to remove: { $left }.
step-water-region =
    { $laid ->
        [0] Which region gets the first token?
       *[other] Which region gets the second token?
    }
step-triumph-region = Around which region does each city lose a cube?
step-triumph-cube = Which cube leaves? One from each city.
step-arrival-port = At which port do the ships arrive?
step-arrival-pawn = Who lands at { $city }?
step-telegraph-card = Which card is sent?
step-telegraph-seat = Who receives { $card }?
step-telegraph-second = Send { $to } a second card, or press Done.
step-travel-day-and-night-pawn = Who travels day and night?
step-travel-day-and-night-city = Where does { $pawn } go?
step-plans-event = Which event takes effect again?

## The table

# Set one word to a line.
iberia-sea-atlantic = Atlantic Ocean
iberia-sea-mediterranean = Mediterranean Sea
iberia-cartouche = with its roads and ports, 1848

map-action-carriage = Carriage
map-action-train = Train
map-action-ship = Ship
map-action-railway = Railway
map-action-purify = Purify
map-action-hospital = Hospital
map-action-research = Research
map-action-irrigate = Irrigate
map-action-swap = Swap
map-action-foresee = Foresee
map-way-carriage = carriage
map-way-train = train
map-way-ship = ship

iberia-map-help-treat = Remove one cube from your city.
map-help-railway = Lay a railway on a solid link from your city. A train runs any distance for one action.
map-help-purify = Spend a card to put two tokens in a region beside you. Each stops one cube around that region.
map-help-hospital = Spend your city’s card to build the hospital of its colour there, or move it there.
map-help-research = At a hospital, spend five cards of its colour. Four diseases researched win.
map-help-irrigate = Put one token in a region beside you, for no card.
map-help-swap = Trade a city card for a discarded one. One of the two must be your city’s.
map-help-foresee = See the next three player cards, and put them in any order.

iberia-map-sidebar = The state of the peninsula
iberia-map-diseases = Cubes left and research
iberia-end-won = All four diseases are understood. The peninsula can breathe again.
iberia-end-tally-cures = { $count ->
    [one] Disease researched
   *[other] Diseases researched
}
iberia-map-status-active = to research
iberia-map-status-cured = researched
iberia-map-city-building = A hospital stands here.
iberia-map-key-building = A hospital, where its city’s disease can be researched.
map-key-port = A port. A ship goes from any port to any other.
map-key-railway = A railway. { click-start } a link from your city to lay one; dashed links take none.
map-key-tokens = Purification tokens. Each stops one cube around its region. { click-start } a region beside you to purify it.
map-key-prevention = The Nurse’s region. No cube reaches the cities around it.
map-key-patient = A patient’s next step, taken when the turn ends. It is dashed where you will have a choice.

iberia-city-port = A port.
iberia-city-railways = Railways run to { $cities }.
iberia-city-nursed = The Nurse keeps cubes out.
iberia-city-tokens =
    { $count ->
        [one] A token beside it stops the next cube.
       *[other] Tokens beside it stop the next { $count } cubes.
    }
iberia-region-cities = The region between { $cities }.
iberia-region-tokens =
    { $count ->
        [one] It holds one token.
       *[other] It holds { $count } tokens.
    }
iberia-region-nursed = The Nurse watches over it.
iberia-patient-will =
    When the turn ends, a { $colourId ->
        [blue] blue
        [yellow] yellow
        [black] black
       *[red] red
    } patient will go from { $from } to { $to }.
iberia-patient-may =
    When the turn ends, a { $colourId ->
        [blue] blue
        [yellow] yellow
        [black] black
       *[red] red
    } patient may go from { $from } to { $to }.
iberia-patient-outbreak = That causes an outbreak.
iberia-patient-overrun = That overruns the hospital.
iberia-railways-left = Railways left to lay: { $count }
iberia-tokens-left = Purification tokens in the supply: { $count }
iberia-foreseen = Next in the player deck: { $cards }

iberia-almanac = Almanac
iberia-almanac-events = Events
iberia-almanac-events-note = Only four to eight of these are in the deck, and nobody knows which.
iberia-almanac-diseases = Historical diseases
iberia-almanac-diseases-note = Their rules apply only where they were chosen for the game.

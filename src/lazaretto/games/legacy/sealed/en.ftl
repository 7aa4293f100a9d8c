# Spoilers. A section reaches a browser only once its rule module or character is opened.

## ports
module-ports = Ports
module-ports-rule = Sixteen cities are ports, four of each colour. The sea lane joins them in a ring: Lima, Buenos Aires, Lagos, Miami, New York, London, St Petersburg, Algiers, Istanbul, Mumbai, Chennai, Jakarta, Sydney, Hong Kong, Tokyo, San Francisco.
piece-port = Port
piece-port-help = A port on the sea lane.

## wanderer
module-wanderer = The wandering ship
module-wanderer-rule = The ship starts at a port drawn by chance. At each epidemic she sails to the next port on the lane, marked by a flag, and that port gains a cube. This cube never causes an outbreak.
piece-ship = The ship
piece-ship-help = The ship lies off this port.
piece-next-call = Yellow flag
piece-next-call-help = The ship comes here at the next epidemic, and this port then gains a cube.

## hailing
module-hailing = Hailing the ship
module-hailing-rule = As an action in the ship’s port, hail her and remove the yellow flag: her next port is warned and gains no cube. You may then take a discarded city card of your port’s colour. She can be hailed once at each call.
piece-hails = Hails
piece-hails-help = How often the ship has been hailed in this game.
goal-hail =
    { $count ->
        [one] Hail the ship
       *[other] Hail the ship { $count } times
    }
map-action-hail = Hail
map-help-hail = In the ship’s port: spare her next port its cube, and take back a discarded card of this colour.
verb-hail = hail
    .with = ship
move-hail = Hail the ship
step-hail-card = You may take back a discarded card.
error-hail-not-here = The ship is hailed from her port, once at each call.

## hospital-ship
module-hospital-ship = The hospital ship
module-hospital-ship-rule = The ship starts at a port drawn by chance. As an action in her port, steer her one or two ports along the lane, either way. You go with her, whatever the panic, and the port where she calls loses a cube of each colour.
piece-hospital-ship = The hospital ship
piece-hospital-ship-help = From this port, steer her one or two ports along the lane.
piece-call = Port of call
piece-call-help = The hospital ship has called here in this game.
goal-calls =
    { $count ->
        [one] Steer the ship to a port
       *[other] Steer the ship to ports in { $count } regions
    }
map-action-steer = Steer the ship
map-way-steer = ship
map-help-steer = Sail with the ship one or two ports along the lane, and remove a cube of each colour there.
verb-steer = steer
    .with = ship
move-steer = Steer the ship to { $a }
error-steer-not-here = The ship is steered from her port, one or two ports along the lane.

## boats
module-boats = The ship’s boats
module-boats-rule = As an action in a port, take a boat to the next port on the lane, either way and whatever the panic. That port loses a cube of its own colour.
map-action-ferry = Boat
map-way-ferry = boat
map-help-ferry = Go to the next port on the lane, and remove a cube of its colour there.
verb-ferry = boat
    .also = take a boat
move-ferry = Take a boat to { $a }
error-ferry-not-here = A boat goes from a port to the next one on the lane.

## rumours
module-rumours = Rumours
module-rumours-rule = A rumour starts in each of the first four cities infected, and in every city that an epidemic strikes. Where one lies the sick hide, and the treat action is not possible. As an action, refute the rumour in your city.
piece-rumour = Rumour
piece-rumour-help = Nobody can treat here until the rumour is refuted.
piece-refuted = Rumours refuted
piece-refuted-help = The rumours refuted in this game.
goal-refute =
    { $count ->
        [one] Refute a rumour
       *[other] Refute { $count } rumours
    }
map-action-refute = Refute
map-help-refute = Remove the rumour from your city.
verb-refute = refute
    .with = rumour
move-refute = Refute the rumour
error-refute-not-here = There is no rumour in this city.
error-rumour-in-the-way = A rumour keeps the sick in hiding there: refute it first.

## masts
module-masts = Radio masts
module-masts-rule = As an action, discard any card of your city’s colour to raise a mast there: one in each region, and none in a rioting city. It refutes every rumour in its region, and no new one starts there in this game.
piece-mast = Radio mast
piece-mast-help = No rumour starts in this region.
goal-masts =
    { $count ->
        [one] Raise a radio mast
       *[other] Raise radio masts in { $count } regions
    }
map-action-mast = Raise a mast
map-help-mast = Spend a card of this city’s colour to rid its region of rumours.
verb-mast = mast
    .also = raise
    .with = radio
move-mast = Raise a radio mast
step-mast-card = Discard a card to raise the mast.
error-mast-not-here = A mast needs a card of the city’s colour, a city that is not rioting, and a region that has none.

## lazarettos
module-lazarettos = Lazarettos
module-lazarettos-rule = As an action in a port, discard any card of its colour to open a lazaretto, four at most. For this game the port is isolated: no outbreak spreads to it or from it, and its own raise panic and scar but do not move the marker.
piece-lazaretto = Lazaretto
piece-lazaretto-help = This port is isolated for this game.
goal-lazarettos =
    { $count ->
        [one] Open a lazaretto
       *[other] Open lazarettos in { $count } ports
    }
map-action-lazaretto = Open a lazaretto
map-help-lazaretto = Spend a card of this port’s colour to isolate it for this game.
verb-lazaretto = lazaretto
    .also = open
move-lazaretto = Open a lazaretto
step-lazaretto-card = Discard a card to open the lazaretto.
error-lazaretto-not-here = A lazaretto needs a port that is not isolated and a card of its colour. There are four in all.

## beds
module-beds = Mussel beds
module-beds-rule = As an action in a port with no cubes, discard any card of its colour to seed a mussel bed. It stays for every later game, and its port never gains a third cube of a colour.
piece-bed = Mussel bed
piece-bed-help = This port never gains a third cube of a colour.
goal-beds =
    { $count ->
        [one] Have a mussel bed
       *[other] Have mussel beds in { $count } ports
    }
map-action-seed = Seed a bed
map-help-seed = Spend a card of this port’s colour to guard it for good.
verb-seed = seed
    .with = mussel bed
move-seed = Seed a mussel bed
step-seed-card = Discard a card to seed the bed.
error-seed-not-here = A bed needs a port with no cubes and no bed, and a card of its colour.

## hardy-strain
module-hardy-strain = The hardy strain
module-hardy-strain-rule = The cure for each marked disease needs one more card.
piece-hardy = Hardy strain
piece-hardy-help = This cure needs one more card.

## blooms
module-blooms = The bloom
module-blooms-rule = A bloom starts in one port of each colour, drawn by chance. As an action there, sample it: for this game, the cure of that colour needs one card fewer.
piece-bloom = Bloom
piece-bloom-help = Sample it, and the cure of this colour needs one card fewer.
piece-sampled = Sampled
piece-sampled-help = These cures need one card fewer.
piece-samples = Samples
piece-samples-help = The blooms sampled in this game.
goal-sample =
    { $count ->
        [one] Sample a bloom
       *[other] Sample { $count } blooms
    }
map-action-sample = Sample
map-help-sample = Take the bloom from this port: its colour’s cure needs one card fewer.
move-sample = Sample the bloom
error-sample-not-here = There is no bloom in this city.

## storms
module-storms = Storms
module-storms-rule = A storm covers one region, drawn by chance, and moves to the region of each epidemic. No direct, charter or shuttle flight starts or ends under it.
piece-storm = Storm
piece-storm-help = No direct, charter or shuttle flight starts or ends here.
error-storm-in-the-way = The storm grounds that flight.

## spring-tide
module-spring-tide = The spring tide
module-spring-tide-rule = At each epidemic, every other port of its colour gains a cube, unless it has a mussel bed. These cubes never cause an outbreak.

## relief
module-relief = Relief
module-relief-rule = The five cities with the most panic start with an appeal. As an action there, or from a linked city if it is collapsing or fallen, answer the appeal: its panic drops by one for good.
piece-appeal = Appeal
piece-appeal-help = Answer it, and this city’s panic drops by one for good.
piece-relieved = Appeals answered
piece-relieved-help = The appeals answered in this game.
goal-relieve =
    { $count ->
        [one] Answer an appeal
       *[other] Answer { $count } appeals
    }
map-action-relieve = Bring relief
map-help-relieve = Answer an appeal, and lower that city’s panic for good.
verb-relieve = relieve
    .also = bring relief, answer
    .with = appeal
move-relieve = Answer the appeal
error-relieve-not-here = No appeal can be answered from this city.

## bills
module-bills = Bills of health
module-bills-rule = As an action in a port with no cubes, sign its region’s bill of health, provided that the port’s own disease is cured and no city of the region has two cubes of a colour. Each region has one bill. The pen goes round the table: nobody signs again until everyone has.
piece-bill = Bill of health
piece-bill-help = This region’s bill of health was signed here.
piece-signed = Have signed
piece-signed-help = They cannot sign again until everyone has.
goal-sign =
    { $count ->
        [one] Sign the bill of health of one region
       *[other] Sign the bills of health of { $count } regions
    }
map-action-sign = Sign the bill
map-help-sign = In a port with no cubes whose disease is cured, declare its region clean.
verb-sign = sign
    .with = bill health
move-sign = Sign the bill of health
error-sign-not-here = A bill needs a port with no cubes whose disease is cured, in an unsigned region where no city has two of a colour, and a player whose turn it is to sign.

## carriers
module-carriers = Carriers
module-carriers-rule = A carrier starts in one city of each colour, and at each epidemic that city gains a cube. Enter it while another pawn is in it or in a linked city, and the carrier is caught. Enter it alone, and the carrier slips to the linked city farthest from the other pawns, which gains a cube. These cubes never cause an outbreak.
piece-carrier = Carrier
piece-carrier-help = Enter this city while another pawn is in it or next to it, or the carrier gets away.
piece-caught = Carriers caught
piece-caught-help = The carriers caught in this game.
goal-catch =
    { $count ->
        [one] Corner a carrier
       *[other] Corner { $count } carriers
    }

## vigils
module-vigils = Vigils
module-vigils-rule = End your actions in a city with three cubes of a colour, and you keep a vigil there: once a game in each city. For this game, the cure of that city’s colour then needs one card fewer, however many vigils it has. You are still there when the infection cards are turned.
piece-vigil = Vigil
piece-vigil-help = A vigil was kept here: the cure of this city’s colour needs one card fewer.
goal-vigil =
    { $count ->
        [one] Keep a vigil
       *[other] Keep vigils in { $count } cities
    }

## ward-fever
module-ward-fever = Ward fever
module-ward-fever-rule = At each epidemic, before its cubes are placed, every character in a city with three cubes of a colour takes a scar.

## fairs
module-fairs = The spring fairs
module-fairs-rule = Three of the first cities infected hold a fair. Whenever a turn’s actions end with no cube in any of them, that is a market day.
piece-fair = Fair
piece-fair-help = A cube here shuts all the fairs.
piece-market-days = Market days
piece-market-days-help = The turns whose actions ended with every fair free of cubes.
goal-market =
    { $count ->
        [one] Keep the fairs open for a turn
       *[other] Keep the fairs open for { $count } turns
    }

## passage
module-passage = The long passage
module-passage-rule = The ship starts at a port drawn by chance, and a buoy marks the next on the lane. Whenever a turn’s actions end with no cube at the buoy, she sails there and the buoy moves on. At each epidemic the port beyond the buoy gains a cube, which never causes an outbreak.
piece-survey-ship = The ship, on passage
piece-survey-ship-help = She waits here until the port with the buoy has no cubes.
piece-course = Buoy
piece-course-help = The ship comes here once a turn’s actions end with no cube in this port.
piece-legs = Ports reached
piece-legs-help = How far the ship has sailed in this game.
goal-passage =
    { $count ->
        [one] Clear the ship’s way to a port
       *[other] Clear the ship’s way through { $count } ports
    }

## evacuation
module-evacuation = Evacuation
module-evacuation-rule = Two ports are havens, and families are stranded in five infected cities. As an action there, take them with you, one party at a time. Until you enter a haven you go only by road or by sea, unless an event moves you.
piece-stranded = Stranded families
piece-stranded-help = They wait to be led to a haven.
piece-haven = Haven
piece-haven-help = Families led here are safe.
piece-escorts = Leading families
piece-escorts-help = They go only by road or by sea, until they enter a haven.
piece-rescued = Parties brought to safety
piece-rescued-help = The parties led to a haven in this game.
goal-rescue =
    { $count ->
        [one] Lead a party to a haven
       *[other] Lead { $count } parties to a haven
    }
map-action-evacuate = Evacuate
map-help-evacuate = Take this city’s families with you, by road or by sea, to a haven.
verb-evacuate = evacuate
    .with = families
move-evacuate = Evacuate the families
error-evacuate-not-here = An escort starts in a city with stranded families, and leads one party at a time.
error-escort-goes-by-road = Whoever leads families goes only by road or by sea.

## bearings
module-bearings = Cross bearings
module-bearings-rule = Two ports are listening posts. The moment there is a pawn in each, you have a bearing on the ship, and both posts move three ports along the lane.
piece-listening-post = Listening post
piece-listening-post-help = A bearing needs a pawn here and one at the other post, at the same time.
piece-bearings = Bearings
piece-bearings-help = The bearings taken in this game.
goal-bearings =
    { $count ->
        [one] Take a bearing on the ship
       *[other] Take { $count } bearings on the ship
    }

## warehouses
module-warehouses = The Line’s warehouses
module-warehouses-rule = Every hand holds one card more.

## committees
module-committees = Street committees
module-committees-rule = While you stand in a city at panic 2 or more, treating removes every cube of the colour.

## chlorine
module-chlorine = Chlorine
module-chlorine-rule = While you stand in a port, treating removes every cube of the colour.

## all-hands
module-all-hands = All hands
module-all-hands-rule = Every turn begins with one more action.

## harbourmaster
role-harbourmaster = Harbourmaster
role-harbourmaster-power = Once a turn, as an action, sails from a port to any other port, whatever the panic.
map-action-sail = Sail
map-way-sail = sail
map-help-sail = Once a turn, go from a port to any other.
move-sail = Sail to { $a }
error-sail-not-here = Sailing goes from one port to another, once a turn.

## correspondent
role-correspondent = Correspondent
role-correspondent-power = Gives the card of her city to any player, however far away. Refutes a rumour just by entering its city.

## quartermaster
role-quartermaster = Quartermaster
role-quartermaster-power = Holds one card more, and pays no card for anything that he builds, except a research station.

## surgeon
role-surgeon = Ship’s Surgeon
role-surgeon-power = No cube is placed in her city. In a port, the cure of that port’s colour costs her one card fewer.

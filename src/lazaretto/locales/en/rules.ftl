# The rules reference. A chapter is rules-ID, or a game's own GAME-rules-ID.
# Each line of a chapter is a paragraph; "Lead | text" gives it a lead in bold.

rules-open = Rules
rules-of = Rules of { $game }
rules-contents = Contents
rules-aim-title = Winning and losing
rules-setup-title = Set-up
rules-turn-title = A turn
rules-travel-title = Travel
rules-actions-title = Actions
rules-diseases-title = Diseases
rules-cards-title = Cards and decks
rules-outbreaks-title = Outbreaks
rules-epidemics-title = Epidemics
rules-roles-title = Roles
rules-events-title = Events
rules-overlooked-title = Easily overlooked
rules-rulings-title = What is printed, and what is ours
rules-water-title = Clean water
rules-challenges-title = Challenges
rules-panic-title = Panic
rules-scars-title = Scars
rules-campaign-title = The campaign
rules-upgrades-title = Upgrades
rules-mutations-title = Mutations

## Pandemic, and what the other map games share with it

rules-aim =
    Everyone wins or loses together. The fourth cure wins at once, whatever is left on the map.
    You lose at the eighth outbreak, when a cube is needed and its colour has none left, or when a player must draw two cards and cannot.
rules-setup =
    Everyone starts at the research station in Atlanta. Two players get four cards each, three get three, and four or five get two. Whoever holds the most populous city starts.
    Nine cities start infected: three with three cubes, three with two and three with one.
    The player deck is built from even piles with one epidemic in each: four at Introductory, five at Standard, six at Heroic, seven at Legendary.
rules-turn =
    Act | Take up to four actions, in any mix. Each journey or action below costs one.
    Draw | Take two player cards. Resolve any epidemic, and then discard down to seven.
    Infect | Turn as many infection cards as the infection rate. Each adds one cube of its colour to its city.
rules-travel =
    Drive | Go to a linked city. Links that leave one edge of the map come back at the other.
    Direct flight | Spend a city’s card to fly to it.
    Charter flight | Spend the card of the city that you are in to fly anywhere.
    Shuttle flight | Go from one research station to another, for no card.
rules-actions =
    Treat | Remove one cube from your city, or all of that colour if it is cured.
    Build | Spend your city’s card to put a research station there. When all six stand, one of them moves.
    Give or take | The card of your city passes between you and another player there.
    Cure | At a research station, spend five cards of one colour to cure that disease.
rules-diseases =
    Each of the four diseases has 24 cubes. The number beside it shows how many are still in the supply.
    Cured | It still spreads, but one action treats all its cubes in a city.
    Eradicated | A cured disease with no cube on the map never returns: its infection cards do nothing.
rules-cards =
    Player deck | It holds one card for each city, the events and the epidemics. It is never reshuffled, so it is the game’s clock.
    Hand limit | Seven cards, at all times. Over it, you discard or play events at once.
    Infection deck | It holds one card for each city. Anyone may look through either discard pile.
rules-outbreaks =
    A city holds at most three cubes of a colour. One that should get a fourth breaks out instead: the outbreak marker advances, and every linked city gets a cube of that colour.
    Those cities may break out in turn, but each only once for the same card. The eighth outbreak loses the game.
rules-epidemics =
    Increase | The infection rate’s marker moves one step along 2, 2, 2, 3, 3, 4, 4.
    Infect | The city at the bottom of the infection deck gets three cubes. If it had any of that colour, it is filled to three and breaks out.
    Intensify | The infection discards, that city among them, are shuffled and put on top of the deck.
rules-roles = Each player has one role, whose power comes before the general rules.
rules-events = An event costs no action, and its holder may play it in anyone’s turn: during the actions, instead of discarding, or when the game pauses before an infection card or between two epidemics. Only Resilient Population can be played within an epidemic, just before it intensifies.
rules-overlooked =
    { rules-overlooked-shared }
    Any research station serves for any cure, whatever its city’s colour.
    You can take any city card from the Researcher; but she, like everyone, receives only the card of the city where you meet.
    A cured disease goes on spreading, and clearing an uncured one from the map does not eradicate it.
rules-overlooked-shared =
    No card replaces an epidemic that you draw.
    In your own turn you can take a card as well as give one.
    The hand limit applies at once, even to someone who is given a card out of turn.
    An event cannot come between turning a card and its effect: move before the card is turned.
rules-rulings =
    Printed | The board, the roles, the events, and every rule of the chapters above.
    Unconfirmed | The cities’ populations, which come from transcriptions.
    { rules-rulings-shared } Hands are open unless you hide them; above Introductory, the rulebook hides them unless the group prefers not to.
    Our rulings on events | One Quiet Night skips the next infection step that has not begun, and stops no epidemic. Everyone sees a Forecast. The Contingency Planner must play a stored event before storing another.
rules-rulings-shared =
    Our rulings | An outbreak serves its neighbours in alphabetical order, and chain outbreaks follow in the order that they arose. An empty infection deck is made anew from its shuffled discards. No official list of answers could be consulted.
    Where we depart | An event goes to the discards as it is played; the rulebook puts it there afterwards.

## Iberia

iberia-rules-aim =
    Everyone wins or loses together. The fourth disease researched wins at once, whatever is left on the map.
    You lose at the eighth outbreak, when a cube is needed and its colour has none left, or when a player must draw two cards and cannot.
iberia-rules-setup =
    Two players get four cards each, three get three, and four or five get two. Hands are open. Each player starts in a city of their hand, and whoever holds the oldest city goes first.
    Nine cities start infected: three with three cubes, three with two and three with one.
    The player deck has 4, 5, 6 or 8 events, for two to five players; the rest stay unseen. It is built from even piles with one epidemic in each: four at Introductory, five at Standard, six at Heroic.
iberia-rules-travel =
    Carriage | Go to a linked city.
    Train | Go any distance along unbroken railway.
    Ship | From a port, go to any other port, for a card of the destination’s colour.
iberia-rules-actions =
    Treat | Remove one cube from your city.
    Railway | Lay one of the 20 railways on a link from your city. Dashed links take none.
    Hospital | Spend your city’s card to build the hospital of its colour there, or to move it there.
    Give or take | The card of your city passes between you and another player there.
    Research | At a hospital, spend five cards of its colour to research that disease.
    Purify | Put two tokens in a region beside you. Spend a card in the colour of a city around that region, or of a researched disease.
iberia-rules-diseases =
    Each of the four diseases has 24 cubes. The number beside it shows how many are still in the supply.
    Research cures nothing: treating still removes one cube, and no disease is eradicated. A researched colour’s cards can purify any region.
rules-water =
    A region is an area enclosed by links. When a cube is due in a city beside a region with a purification token, the token is spent instead, even where the cube would have caused an outbreak.
    There are 14 tokens. The regions’ names are ours.
iberia-rules-events = An event costs no action, and its holder may play it in anyone’s turn: during the actions, instead of discarding, or when the game pauses before an infection card or between two epidemics.
rules-challenges =
    These are optional, and combine freely.
    { iberia-patients } | { iberia-patients-effect }
    With patients, only six tokens are available at first. An overrun advances the outbreak marker, and the current player sends each of the four cubes to a linked city.
iberia-rules-overlooked =
    { rules-overlooked-shared }
    Even after research, treating removes one cube.
    A disease can be researched only at the hospital of its own colour.
    Cards of a researched colour purify any region beside you.
iberia-rules-rulings =
    Printed | The board, the roles, the events’ effects and the challenges.
    Unconfirmed | That a ship taken through Government Mobilization still costs its card.
    { rules-rulings-shared } In an overrun the outbreak marker moves before the cubes, and not after, which changes no result. The Rural Doctor may decline his extra cube.
    Our rulings on water | The Nurse protects before any token is spent. Where cities compete for a region’s tokens in an outbreak, the current player picks their order.
    Our rulings on challenges | No historical disease affects the set-up. Malaria doubles neither an epidemic’s cubes nor patients. Patients move in the order black, blue, red, yellow.

## The Cure

cure-rules-aim =
    Everyone wins or loses together. The fourth cure wins at once.
    You lose at the eighth outbreak, at the end of the infection track, or when the bag has too few dice for a draw.
cure-rules-setup = Six regions form a ring round the treatment centre. Twelve infection dice start in the regions, every pawn in North America, and three events face up. The infection track starts on space 0 at Introductory, 4 at Standard and 8 at Heroic.
cure-rules-turn =
    Roll | Roll your free dice. Then spend them, or roll unspent ones again as often as you dare. A biohazard uses up its die and advances the infection track.
    Give | You may give all your samples of one colour to a player in your region.
    Cure | You may roll your samples of one colour: 13 or more cures that disease. A failure costs nothing.
    Infect | As many dice as the infection rate are drawn from the bag and rolled. Each goes to the region that it shows, or with a cross to the CDC.
cure-rules-actions =
    Fly | Go to any region.
    Sail | Go to a neighbouring region.
    Treat | Move an infection die from your region to the centre, or from the centre to the bag. Of a cured colour, all of them move at once.
    Sample | Take an uncured die from the centre. Your own die stays locked under it until that disease is cured, whoever holds the sample.
    Unlock | If you have no free die, you may return a sample to the centre before rolling, to free one.
cure-rules-diseases =
    Each disease has twelve dice, with faces of its own. Besides a cross, black shows 3, 3, 3, 4, 5; blue 1, 2, 3, 6, 6; red 1, 1, 4, 6, 6; and yellow 2, 2, 4, 5, 5.
    When a disease is cured, one die marks the cure, and its other samples and its dice in the centre return to the bag. It still spreads.
cure-rules-outbreaks = A region holds at most three dice of a colour. All those over three move together to the next region clockwise, as one outbreak, and may cause another there. The eighth outbreak loses the game.
cure-rules-epidemics =
    Every fourth space of the infection track is an epidemic. As many dice as the rate are drawn into the centre, and then the whole centre is rolled into the regions.
    The rate is 3 at first, 4 from space 12 and 5 from space 20. Space 28 loses the game.
cure-rules-roles = Each role has its own dice, each with one biohazard. A face with two symbols pays for either action.
cure-rules-events = Anyone may buy a face-up event with dice from the CDC, which return to the bag; the next event is then turned up. Events are played during the actions, or when the game pauses: after a biohazard, before infection dice are rolled, and after a failed cure roll.
cure-rules-overlooked =
    You may spend some dice and then roll the others again, in any order. Only biohazards cannot be rolled again.
    A sample that you give away still locks your die.
    An epidemic rolls every die in the centre back onto the map, so a full centre is a danger.
    In a cure roll a cross counts for nothing, and does not go to the CDC.
cure-rules-rulings =
    Printed | The turn, the infection dice, each role’s number of dice, the Scientist’s bonus and the Medic’s multiple treats. We had a summary of the rules, and not the rulebook itself.
    Unconfirmed | The layout of the infection track, the name of India, the roles’ other faces and powers, and the events’ costs and effects. The events’ names are ours. If your box differs, load a corrected one among a new game’s options.
    Where we depart | The rules allow an event at any time. Here it is played during the actions, or at one of the three pauses named under Events.
    Our rulings | Biohazards move the marker one space at a time. A bag too short for an epidemic loses, but one drawn exactly empty does not. Within a region, outbreaks are checked in the order black, blue, red, yellow.
    There is one gift a turn. A die that a cure frees is rolled from its owner’s next turn. Being moved by someone else counts as entering a region. Events move single dice, even of a cured colour. No official list of answers could be consulted.

## Legacy: only what lies open in the box

legacy-rules-aim =
    Everyone wins or loses together. You win the moment that enough objectives are met, every mandatory one among them; one that is met stays met. A single game asks for four cures.
    You lose at the eighth outbreak, when a cube is needed and its colour has none left, or when a player must draw two cards and cannot.
legacy-rules-setup =
    There are always five epidemics, and hands are open. Nine cities are infected as in Pandemic. The group chooses as many events as its funding allows, hands are dealt, each player chooses a character, and all start at one research station.
    The map has six regions, and a few of its links differ from Pandemic’s. A warm-up game leaves out panic and scars.
rules-panic =
    Each outbreak raises its city’s panic for good, scars whoever is there, and then spreads. Anyone in a city as it reaches 5 is lost. Shuttle flights, Airlift and being sent to join another pawn ignore panic.
rules-scars =
    A character in a city that breaks out takes a scar of the player’s choice, for good. One who already has two is lost instead: the hand is discarded, and a Civilian takes over at a research station.
rules-campaign =
    A campaign lasts twelve months, each played until it is won or lost twice. Funding starts at 4, falls by 2 after a win and rises by 2 after a loss, between 0 and 10.
    The story opens as you play, and may add or retire rules, objectives and characters. None of that is told here: the table and the campaign’s page list what you have opened.
rules-upgrades =
    After each game of a campaign, the group takes two upgrades: an event sticker on a city card, a starting station where one stood at the end, a mutation for a disease just eradicated, or one of these for a character who came through. A character has two slots, and the Generalist four.
rules-mutations = A disease gains these in order, and keeps them all.
legacy-rules-overlooked =
    { rules-overlooked }
    An outbreak scars everyone in that city, whoever’s turn it is.
    A city card with an event sticker is spent as the city or as the event, never as both.
legacy-rules-rulings =
    Printed | The board, the characters, the funded events, panic, funding and the months. Of the stickers: Local Connections, Pilot, Archive Access and the first three mutations.
    Unconfirmed | The other stickers, the scars and their numbers are unconfirmed or ours. So is the Civilian’s lack of powers, and that a win bonus serves both attempts at a month.
    { rules-rulings-shared } The story, and every rule that it adds, is ours. A character needs a name only after its first game.
    Our rulings on panic | An outbreak raises panic and scars before it spreads. It is safe to enter a city that has already fallen. Being sent to join another pawn ignores panic. A game that is conceded is lost.

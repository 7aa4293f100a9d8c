## The home page

home-tagline = An atlas of contagion, in four games that you win or lose together
home-plate = Plate { $numeral }
home-players = 2 to { $most } players, or solo
home-colophon = An unofficial edition, with its own art and words. Pandemic and The Cure were designed by Matt Leacock, Iberia with Jesús Torres Castro, and Legacy with Rob Daviau. Places from GeoNames; coasts from Natural Earth.

game-pandemic-blurb = Four diseases, forty-eight cities, and never quite enough time.
game-iberia-blurb = 1848: lay railways, purify the water, and study what you cannot cure.
game-cure-blurb = The quick one, with dice. Roll again, if you dare.
game-legacy-blurb = Twelve months in a world that remembers every outbreak.

new-where = Where
new-where-here = On this device
new-where-online = With friends online
new-seats = Seats
new-difficulty = Difficulty
new-note-introductory = Four epidemics. The place to begin.
new-note-standard = Five epidemics. A close fight.
new-note-heroic = Six epidemics. Expect to lose more often than not.
cure-new-note-introductory = The infection track starts at its beginning.
cure-new-note-standard = The infection track starts four spaces on.
cure-new-note-heroic = The infection track starts eight spaces on.
new-more = More options
new-option-events = Event cards
new-option-hidden-hands = Hidden hands: each player sees only their own cards
new-option-patients = Influx of Patients: the sick make for the hospitals
new-option-diseases = Historical diseases, each with a rule of its own
new-option-diseases-malaria = Malaria
new-option-diseases-malaria-text = { disease-malaria-effect }
new-option-diseases-typhus = Typhus
new-option-diseases-typhus-text = { disease-typhus-effect }
new-option-diseases-cholera = Cholera
new-option-diseases-cholera-text = { disease-cholera-effect }
new-option-diseases-yellow-fever = Yellow fever
new-option-diseases-yellow-fever-text = { disease-yellow-fever-effect }
new-seed = Seed
new-seed-random = Random
new-seed-note = The same seed deals the same game.
new-start = Start the game
new-open-lobby = Open the lobby

saved-title = Your games
saved-none = None yet. Choose a plate above: every game is saved as you play.
saved-more = Older games
saved-import = Import
saved-export = Export
saved-delete = Delete
saved-delete-title = Delete this game?
saved-delete-text =
    { $shared ->
        [yes] It will be gone for good, for everyone at its table.
       *[no] It will be gone for good. Export it first if you want a copy.
    }
saved-leave = Leave
saved-leave-title = Leave this game?
saved-leave-text = The others can play on. You will need an invitation to come back.
saved-turn = Turn { $turn }
saved-your-turn = Your move
saved-lobby = In the lobby
saved-won = Won
saved-lost = Lost
saved-damaged = Damaged
saved-just-now = just now

## How to play

howto-open = How to play
howto-title = How to play { $game }
howto-close = Got it

howto-pandemic-aim = You are one team. Find the cures for all four diseases before they overrun the world.
howto-pandemic-1-title = Take four actions
howto-pandemic-1 = { click-start } a city to go there, or a cube in your city to remove it. Driving to a neighbour costs an action; a flight also costs a card. You see the price first, and you can undo.
howto-pandemic-2-title = Collect cures
howto-pandemic-2 = Bring five cards of one colour to a research station. Two players in the same city can pass that city’s card, and a city’s card builds a station there.
howto-pandemic-3-title = Then the diseases move
howto-pandemic-3 = When you end your turn you draw two cards, keeping seven at most. Then infection cards are turned, and each adds a cube to its city.
howto-pandemic-4-title = Mind the third cube
howto-pandemic-4 = A city that should get a fourth cube of a colour breaks out instead and infects all its neighbours, which may break out in turn.
howto-pandemic-5-title = Expect epidemics
howto-pandemic-5 = An epidemic puts three cubes on a new city, then returns the cities already drawn to the top of the deck. Event cards cost no action: keep them for such moments.
howto-pandemic-6-title = Three ways to lose
howto-pandemic-6 = The eighth outbreak, a colour that runs out of cubes, or a player deck that runs out of cards. You need not clear the map: four cures win at once.

howto-iberia-aim = It is 1848, and nothing can be cured. Research all four diseases before they overwhelm the peninsula.
howto-iberia-1-title = Take four actions
howto-iberia-1 = { click-start } a city to go there, or a cube in your city to remove it. Carriages go to a neighbour; a ship joins any two ports, for a card of the destination’s colour.
howto-iberia-2-title = Lay railways
howto-iberia-2 = There are no flights. Each rail costs an action, and a train then runs any distance along connected rails for one more. Build early.
howto-iberia-3-title = Research in hospitals
howto-iberia-3 = A city’s card builds its colour’s hospital there. Bring five cards of that colour to it. Two players in the same city can pass that city’s card.
howto-iberia-4-title = Purify the water
howto-iberia-4 = Spend a card to put two tokens in a region beside you. Each token stops one cube from reaching any city around that region.
howto-iberia-5-title = Then the diseases move
howto-iberia-5 = Each turn ends with two new cards and new infections. A fourth cube becomes an outbreak, and an epidemic brings the same cities up again.
howto-iberia-6-title = Three ways to lose
howto-iberia-6 = The eighth outbreak, a colour that runs out of cubes, or a player deck that runs out of cards. The fourth disease researched wins at once.

howto-cure-aim = The diseases are dice, and so are your actions. Cure all four before the infection runs away.
howto-cure-1-title = Roll, spend, roll again
howto-cure-1 = Each of your dice shows an action: fly, sail, treat or sample. Roll unspent dice again as often as you like, but every biohazard advances the infection track.
howto-cure-2-title = Treat
howto-cure-2 = Treating moves a disease die from your region to the treatment centre, or from the centre back to the bag.
howto-cure-3-title = Sample and cure
howto-cure-3 = A sample takes a die from the centre and ties up one of yours. At the end of your turn, roll your samples of one colour: 13 or more is a cure. Players in one region can pass samples.
howto-cure-4-title = Then the diseases move
howto-cure-4 = New dice are drawn from the bag and rolled into the regions. More than three of a colour in a region is an outbreak, and the extra dice move on round the ring.
howto-cure-5-title = Epidemics and events
howto-cure-5 = An epidemic rolls everything in the centre back into the world, with more from the bag. Dice that show a cross are set aside, and buy events.
howto-cure-6-title = Three ways to lose
howto-cure-6 = The eighth outbreak, the end of the infection track, or a bag with too few dice. The fourth cure wins at once.

howto-legacy-aim = Pandemic, in a world that keeps its wounds. Meet the game’s objectives; in a campaign, all that happens carries over.
howto-legacy-1-title = The turn is Pandemic’s
howto-legacy-1 = Take four actions, draw two cards, infect cities. { click-start } a city to go there, or a cube to treat it. Five cards of a colour make a cure at a research station.
howto-legacy-2-title = Outbreaks spread panic
howto-legacy-2 = Each outbreak raises its city’s panic for good. From level 2 the city loses its station and its flights; from level 4 it costs cards even to drive in.
howto-legacy-3-title = Characters are scarred
howto-legacy-3 = Whoever stands in a city as it breaks out takes a lasting scar. A third scar, or being there when the city falls, loses the character.
howto-legacy-4-title = Funding buys events
howto-legacy-4 = Before a game you choose as many event cards as your funding allows. In a campaign it falls after a win and rises after a loss.
howto-legacy-5-title = The year goes on
howto-legacy-5 = A campaign gives you two attempts at each month, and two upgrades after every game. New rules arrive as the story opens.
howto-legacy-6-title = Three ways to lose
howto-legacy-6 = The eighth outbreak, a colour that runs out of cubes, or a player deck that runs out of cards. You win the moment enough objectives are met.

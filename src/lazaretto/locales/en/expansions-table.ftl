## The new-game dialog

new-additions = Expansions and challenges
new-option-expansions = More roles and events
new-option-challenges = Challenges, with or without those
new-option-expansions-on-the-brink = { expansion-on-the-brink }
new-option-expansions-on-the-brink-text = Six roles and eight events.
new-option-expansions-in-the-lab = { expansion-in-the-lab }
new-option-expansions-in-the-lab-text = Four roles, three events, and two more cards for Virulent Strain.
new-option-expansions-state-of-emergency = { expansion-state-of-emergency }
new-option-expansions-state-of-emergency-text = Three roles and two events; with Quarantines, one more of each.
new-option-challenges-virulent-strain = { challenge-virulent-strain }
new-option-challenges-virulent-strain-text = Each epidemic makes one disease nastier in a new way.
new-option-challenges-mutation = { challenge-mutation }
new-option-challenges-mutation-text = A fifth disease, purple, may appear anywhere.
new-option-challenges-worldwide-panic = { challenge-worldwide-panic }
new-option-challenges-worldwide-panic-text = A harder Mutation: purple is there from the start, and spreads faster.
new-option-challenges-quarantines = { challenge-quarantines }
new-option-challenges-quarantines-text = A new action shields your city from its next two infections.

## The table

map-in-force = In force
map-strain = Strain: { $colour }
map-strain-unknown = Strain: not yet known
map-strain-help = The strain is the disease with most cubes after the first epidemic. The epidemics’ effects apply to it alone.
map-samples = Samples
pandemic-map-city-quarantine =
    { $count ->
        [one] A quarantine stops the next infection.
       *[other] A quarantine stops the next { $count } infections.
    }
pandemic-map-key-quarantine = A quarantine: it stops the next two infections.
pandemic-map-key-quarantine-worn = A quarantine that will stop one more.
pandemic-map-action-fly = Fly
pandemic-map-way-fly = short flight
pandemic-map-action-respond = Rush to a station
pandemic-map-way-respond = rush to a station
pandemic-map-action-escort = Escort a pawn
pandemic-map-way-escort = escort
pandemic-map-action-retrieve = Retrieve
pandemic-map-help-retrieve = Take back a discarded card, as your role allows.
pandemic-map-action-consult = Consult
pandemic-map-help-consult = Once a turn, for no action: take any city card from someone standing with you.
pandemic-map-action-sample = Sample
pandemic-map-help-sample = Once a turn: keep a cube from your city. Three of a colour stand for two cards of its cure.
pandemic-map-action-release = Return a sample
pandemic-map-help-release = For no action, put a sample back in the supply.
pandemic-map-action-send = Send
pandemic-map-help-send = Once a turn: send a city card to someone, if the card and both your cities share a colour.
pandemic-map-action-purge = Purge
pandemic-map-help-purge = Spend a city card to remove a cube of its colour anywhere.
pandemic-map-action-dispense = Dispense
pandemic-map-help-dispense = Remove one cube of a cured disease anywhere.
pandemic-map-action-quarantine = Quarantine
pandemic-map-help-quarantine = Put a marker in your city: it stops the next two infections there.

## The editor

editor-quarantine = Quarantine
editor-option-gone = What that option had put on the table is gone with it.
editor-strain = Strain
editor-strain-unknown = Not yet known
editor-effects-discarded = { $card } cards in the discards

## The rules

rules-unconfirmed = Unconfirmed: { $what }
pandemic-rules-expansions-title = Expansions
pandemic-rules-expansions =
    Five players get two cards each, and Legendary has seven epidemics; neither needs an expansion. With any expansion, the deck holds two random events for each player, and the others stay unseen.
    Lasting events | One stays on the table until it ends. A round ends when the player whose turn it was starts their next.
    Unconfirmed | Whatever is marked so below rests on a single summary of the rules. So does this: a lasting event cannot be retrieved until it ends, and a mutation event is resolved before an epidemic drawn with it.
    Left out | The Bio-Terrorist, the Lab challenge, the solo and team games, Hinterlands, Emergency Events and Superbug.
pandemic-rules-on-the-brink-title = { expansion-on-the-brink }
pandemic-rules-on-the-brink =
    Our rulings | { event-mobile-hospital } and { event-special-orders } are played during the actions. Everyone sees the cards that the { role-troubleshooter } sees. Whoever changes role loses a stored event and any samples.
pandemic-rules-in-the-lab-title = { expansion-in-the-lab }
pandemic-rules-in-the-lab =
    Its three events are lasting ones. Its two epidemic cards are listed under { challenge-virulent-strain }.
pandemic-rules-state-of-emergency-title = { expansion-state-of-emergency }
pandemic-rules-state-of-emergency =
    One role and one event come into play only with { challenge-quarantines }: { role-colonel } and { event-local-initiative }.
pandemic-rules-virulent-strain-title = { challenge-virulent-strain }
pandemic-rules-virulent-strain =
    The epidemics are drawn unseen from the cards below, and each is a whole epidemic too. Once the first has placed its cubes, the disease with most cubes on the map becomes the strain for good. Every effect applies to the strain alone.
    When | A single effect comes just before the epidemic intensifies. A continuing one starts after its own epidemic and stays, even after the cure.
    With { expansion-in-the-lab } | { event-highly-contagious } and { event-resistant-to-treatment } join the others.
pandemic-rules-mutation-title = { challenge-mutation }
pandemic-rules-mutation =
    Purple is a fifth disease, with 12 cubes and no cities of its own. Two { event-mutation } cards start in the infection discards, and three mutation events are shuffled into the player deck. In the infection step, a city that has purple gets a purple cube as well as its own.
    Cure | Five city cards of any colours, at least one of them for a city that has purple.
    Winning | Five cures win. So do the usual four, as soon as the map has no purple.
    Unconfirmed | A city gets its purple cube even when its own disease is eradicated.
pandemic-rules-worldwide-panic-title = { challenge-worldwide-panic }
pandemic-rules-worldwide-panic =
    This is { challenge-mutation } with 24 purple cubes, and two cubes from each { event-mutation } card.
    Unconfirmed | The first, fourth and seventh cities of the set-up also get one, two and three purple cubes. Two of the cure’s cards must be for cities that have purple. Purple can become the strain.
pandemic-rules-quarantines-title = { challenge-quarantines }
pandemic-rules-quarantines =
    For an action, put a marker in your city. It stops the next two infections or outbreaks there, and then returns. There are four markers, or six if someone is the { role-colonel }.
    Unconfirmed | A city holds one marker, and with all of them out, one moves. An epidemic’s three cubes count once, as does a whole chain of outbreaks. The { role-quarantine-specialist } spares the marker, and { event-government-interference } holds nobody in a city that has one.
pandemic-unconfirmed-archivist = nobody may discard at will to feed this power.
pandemic-unconfirmed-epidemiologist = the hand limit applies at once.
pandemic-unconfirmed-field-operative = samples do not hinder eradication, and only three serve for one cure.
pandemic-unconfirmed-troubleshooter = only one card is seen under a travel ban.
pandemic-unconfirmed-field-director = the { role-pilot } cannot be escorted.
pandemic-unconfirmed-pilot = only the destination is entered, and others move this pawn by ordinary journeys.
pandemic-unconfirmed-virologist = one cure may use several pairs.
pandemic-unconfirmed-improved-sanitation = only the action of treating gains.
pandemic-unconfirmed-infection-zone-ban = the first outbreak still happens.
pandemic-unconfirmed-sequencing-breakthrough = purple’s cure still needs its cities with purple.
pandemic-unconfirmed-gene-splicer = it never cures purple, and { event-complex-molecular-structure } adds a card of the cure’s colour.
pandemic-unconfirmed-local-initiative = any city without a marker may be chosen.
pandemic-unconfirmed-resource-planning = the whole effect.
pandemic-unconfirmed-infection-rumor = the whole effect.
pandemic-unconfirmed-highly-contagious = chain outbreaks give one cube only.

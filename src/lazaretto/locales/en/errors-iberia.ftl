# Why one of Iberia's moves is refused or unavailable.

error-no-passengers = This role takes no passenger on this kind of journey.
error-passenger-apart = A passenger must start in { $city } too.
error-no-railway-here = No railway reaches { $city }.
error-no-track = No unbroken railway runs from { $origin } to { $city }.
error-not-a-port = { $city } is not a port.
error-ship-needs-card = A ship to { $city } costs a { $colour } card.
error-no-railways-left = All 20 railways have been laid.
error-one-railway-left = Only one railway is left to lay.
error-no-open-link = No solid link from { $city } is free for a railway.
error-dashed-link = The link from { $origin } to { $city } is dashed, so it takes no railway.
error-railway-there = There is already a railway from { $origin } to { $city }.
error-hospital-there = The hospital already stands in { $city }.
error-no-hospital = There is no hospital in { $city }.
error-already-researched = The { $colour } disease is already researched.
error-research-needs-cards = This research needs { $needed } { $colour } cards, and the hand has { $held }.
error-no-tokens-left = No purification token is left in the supply.
error-region-apart = The region { $region } does not border { $city }.
error-purify-needs-card = Purifying needs a card in the colour of a city around the region, or of a researched disease.
error-swap-city-cards = Only city cards can be swapped.
error-not-discarded = The { $card } card is not among the discards.
error-no-city-discarded = No city card has been discarded yet.
error-swap-needs-city = One of the two cards swapped must be { $city }, where the pawn stands.
error-player-deck-empty = The player deck is empty.
error-mail-needs-two-hands = Two players must each have a card to trade.
error-own-city-not-discarded = The card of the holder’s city is not among the discards.
error-no-event-to-repeat = No event among the discards could take effect now.

## Options and positions

error-cities-for-players = Give one city for each player (cities: { $cities }, players: { $players }).
error-not-in-this-deal = “{ $value }” is not possible in this deal. The choices are: { $choices }.
error-no-nurse = This needs the Nurse among the roles.
error-hospital-colour = The { $colour } hospital stands in a { $colour } city, and { $city } is not one.
error-too-many-railways = There are { $count } railways here, and the box has only { $limit }.
error-too-many-tokens = There are { $count } purification tokens here, and only { $limit } are available.

## Legacy's open rules. What a campaign keeps sealed is in games/legacy/sealed, in every language.

role-civilian-power = No power, and no room for scars or upgrades.
legacy-role-generalist-power = Takes five actions a turn, and has room for four upgrades.
event-borrowed-time-effect = The current player gains two actions. Only during the actions.
event-flexible-aid-effect = Discard up to three city cards: the current player gains an action for each. Only during the actions.
event-remote-treatment-effect = Remove up to two cubes from anywhere.
event-experimental-program-effect = Remove one cube from anywhere.
event-grassroots-program-effect = Discard up to three other city cards: each removes a cube of its colour from anywhere.

scar-demoralized-effect = Your first treatment each turn costs one more action.
scar-germophobic-effect = Driving into a city with three cubes of a colour costs one more action.
scar-haunted-effect = One action fewer on a turn begun in the region where you took this scar.
scar-insomniac-effect = Your hand holds one card fewer.
scar-intimidated-effect = Driving into a city at panic 2 or more costs one more action.
scar-obsessed-effect = Giving or taking a card costs you one more action.
scar-overcautious-effect = A cure costs you one more card.
scar-regretful-effect = Discard a card when you travel out of a city with three cubes of a colour.

upgrade-archive-access-effect = Your hand holds one card more.
upgrade-flexible-effect = As an action, swap a city card for a discarded one of the same colour.
upgrade-forecaster-effect = See the top two infection cards as your turn starts.
upgrade-grizzled-effect = Your next scar destroys this upgrade instead.
upgrade-local-connections-effect = Once a turn, treat in a linked city.
upgrade-pilot-effect = Keep the card when you take a direct flight.

mutation-1 = Simple to study
mutation-1-effect = The cure needs no research station.
mutation-2 = Quick to sequence
mutation-2-effect = The cure costs no action, and may be made whenever an event could be played.
mutation-3 = Well understood
mutation-3-effect = The cure needs one card fewer.
mutation-4 = Frail
mutation-4-effect = Treating clears the colour from the city, even before the cure.

panic-1 = Unstable
panic-1-effect = No effect yet.
panic-2 = Rioting
panic-2-effect = No research station, and no direct or charter flight in or out.
panic-3 = Rioting
panic-3-effect = No research station, and no direct or charter flight in or out.
panic-4 = Collapsing
panic-4-effect = No station and no flights, and driving in costs a card of its colour.
panic-5 = Fallen
panic-5-effect = No station and no flights, and driving in costs two cards of its colour.

## Objectives

goal-cure =
    { $count ->
        [one] Cure a disease
        [4] Cure all four diseases
       *[other] Cure { $count } diseases
    }
goal-eradicate =
    { $count ->
        [one] Eradicate a disease
       *[other] Eradicate { $count } diseases
    }
goal-stations =
    { $count ->
        [one] Have a research station
       *[other] Have research stations in { $count } regions
    }
goal-treat =
    { $count ->
        [one] Remove a cube from the map
       *[other] Remove { $count } cubes from the map
    }
goal-clear =
    { $count ->
        [one] Have a region free of cubes
       *[other] Have { $count } regions free of cubes at once
    }
goal-assemble = After epidemic { $count }, gather everyone at one research station

## The log

fact-panic-changed = Panic in { $city } is now { $level }.
fact-outbreak-held = Outbreak in { $city }! The city is isolated, so it goes no further.
fact-scarred = { $seat } takes a scar: { $scar }.
fact-upgrade-lost = { $seat } loses { $upgrade } in place of a scar.
fact-character-lost = In { $city }, the team loses its { $role }.
fact-character-chosen = The { $role } joins the team.
fact-event-funded = Funded: { $event }.
fact-bonus-used = Bonus: { $event }.
fact-city-event-played = { $seat } plays { $card } as { $event }.
fact-actions-gained =
    { $count ->
        [one] { $seat } gains an action.
       *[other] { $seat } gains { $count } actions.
    }
fact-objective-met = Objective met: { $goal }.
fact-deck-resumed = The Legacy deck is read on.
fact-piece-placed = { $piece }: now in { $city }.
fact-piece-removed = { $piece }: gone from { $city }.
fact-piece-counted = { $piece }: { $count }.
fact-exposed = { $seat } is exposed in { $city }.

## Choices and moves

step-fund-event =
    { $left ->
        [one] Fund one more event.
       *[other] Fund up to { $left } events.
    }
step-choose-character = Choose your character.
step-start-station = Choose the research station where everyone starts.
step-entry-cards = Discard a card to enter { $city }.
step-regret-card = Regretful: discard a card.
step-choose-scar = Choose the scar that this leaves.
step-civilian-city = Choose the station at which a Civilian takes over.
step-next-outbreak = The outbreak that loses the game is coming. Choose the city that breaks out next.
step-aid-card = Discard a card for an action.
step-treatment-cube = Choose a cube to remove.
step-grassroots-card = Discard a card to remove a cube of its colour.
step-grassroots-cube = Choose a cube to remove.
legacy-move-treat =
    { $count ->
        [2] Treat { $a } in { $b }
       *[other] Treat { $a }
    }
legacy-move-swap = Swap { $a } for { $b }
legacy-map-action-swap = Swap a card
legacy-map-help-swap = Exchange a city card for a discarded one of the same colour.
legacy-map-help-cure = At a research station, spend a set of cards of one colour.

## Refusals

error-entry-needs-cards =
    { $needed ->
        [one] { $city } is collapsing: driving in costs a { $colour } card, and the hand has none.
       *[other] { $city } has fallen: driving in costs { $needed } { $colour } cards, and the hand has { $held }.
    }
error-rioting-no-flights = { $city } is rioting: no direct or charter flight goes in or out.
error-swap-needs-colour = A swap needs a city card in hand and a discarded one of the same colour.
error-cure-not-free = The { $colour } cure takes an action, on its finder’s own turn.
error-own-cure-needs-no-seat = Leave the seat out for the current player’s cure.
error-station-in-riot = { $city } is rioting, so it can have no research station.
error-no-slot-left = The { $role } has room for { $limit } of these.
error-piece-without-rule = No rule in play has the piece “{ $value }”.
error-objective-count = From { $low } to { $high } objectives are needed here, not { $count }.
error-character-unavailable = “{ $value }” is not among the characters who can play.
error-over-funding =
    { $limit ->
        [one] The funding pays for { $limit } event, not { $count }.
       *[other] The funding pays for { $limit } events, not { $count }.
    }

## What a campaign's cards change. Variables named after a kind of id are names; $goal is the objective's text.

change-rule = Rule { $letter }: { $module }.
change-retire = A rule is retired: { $module }.
change-objective = New objective: { $goal }.
change-withdraw = An objective is destroyed: { $goal }.
change-character = A new character: { $role }.
change-bonus = Bonus at the start of the coming games: { $event }.
change-destroy = An event card is destroyed: { $event }.
change-isolate = { $city } is isolated for good: no outbreak spreads to it or from it.
change-panic = Panic in { $city } is now { $level }.
change-funding = Funding is now { $level }.
change-stickers = More stickers: { $sticker } ({ $count }).
change-disease = { $piece }: { $colour }.
change-scar = { $role } takes a scar: { $scar }.
change-upgrade-lost = { $role } loses { $upgrade } in place of a scar.
change-lost = { $role } takes a third scar, and is lost for good.
change-ruin = The starting station in { $city } is ruined.
story-list = { $first } and { $last }
story-decided = You decided: { $option }.
fate-outbreak = { $name }, already twice scarred, was in { $city } when it broke out.
fate-exposure = { $name }, already twice scarred, fell ill among the sick of { $city }.
fate-fall = { $name } was still in { $city } when the city fell.
fate-story = { $name }, already twice scarred, took one risk more.
fate-unknown = { $name } did not come back.
sticker-starting-station = Starting station
unnamed-black = the black disease
unnamed-blue = the blue disease
unnamed-red = the red disease
unnamed-yellow = the yellow disease

score-won = Last game won
score-wins = Months won
score-first-try-wins = Won at the first attempt
score-losses = Games lost
score-losing-streak = Losses in a row
score-funding = Funding
score-panic = Panic on the map
score-rioting = Cities rioting or worse
score-fallen = Fallen cities
score-lost-characters = Characters lost
score-eradications = Eradications
score-objectives = Objectives met
score-met = Times an objective was met ({ $goal })

## A campaign's refusals

error-campaign-is-reading = Something is waiting to be read first.
error-campaign-is-ready = The campaign is waiting for its next game to start.
error-campaign-is-playing = The campaign is waiting for its game to end.
error-campaign-is-naming = A character or a disease needs a name first.
error-campaign-is-upgrades = The upgrades must be chosen first.
error-campaign-is-over = The campaign is over.
error-not-a-choice = “{ $value }” is not a choice. Each starts with read, decide, name, note, funding, mutation, upgrade, station or event.
error-nothing-to-decide = No decision is waiting to be taken now.
error-mutation-not-offered = A mutation goes to a disease that was eradicated in the last game and has fewer than four.
error-upgrade-not-offered = An upgrade needs a sticker that is left, and a character who came through the last game and lacks it. With no free slot, name the upgrade that it covers.
error-station-not-offered = A starting station needs a sticker that is left, and a city that had a station when the last game ended. Six may stand at once.
error-event-not-offered = An unfunded event needs a sticker that is left, and a city card without one.
error-not-yet-eradicated = The { $colour } disease is named once it has been eradicated.
error-not-the-campaign-game = This is not the game that the campaign is waiting for.
error-game-unfinished = The game is not over yet.
error-not-a-campaign = This is not a Lazaretto campaign.
error-campaign-damaged = This part of the campaign is damaged.
error-unknown-story = This Lazaretto lacks version { $version } of the story “{ $value }”. A newer one may have it.

## Campaign files

error-not-toml = This is not valid TOML ({ $reason }).
error-story-too-long = A campaign file has at most { $limit } characters.
error-not-a-story-id = “{ $value }” cannot be an id: use up to 60 Latin letters, digits and hyphens.
error-not-a-language = “{ $value }” is not a language code of two letters, such as en.
error-not-a-condition = “{ $value }” is not a condition such as “won”, “not box 3” or “panic >= 20”.
error-no-such-item = The file has no { $value }.
error-never-opened = Nothing opens { $value }: name it under a card’s “open”, or give it a “when”.
error-last-ending = The last ending takes no condition, so that every year has one.
error-first-card = The first card is read as January starts, so it takes no other stop.
error-months-out-of-order = The deck has already reached { $value }: the months come in order, once each.
error-not-mid-game = A card read during a game cannot change panic, scar, give a bonus or offer options, nor open something that does.
error-not-an-option-id = “{ $value }” cannot be an option’s id: use up to 30 Latin letters and hyphens.
error-one-option = A decision needs at least two options.
error-no-such-option = No decision has the option “{ $value }”.
error-ranks-out-of-order = Ranks go from the highest score down, and only the last has no “from”.
error-rule-needs-rule = “{ $value }” needs the rule “{ $other }”, which is not in play in { $month }.
error-month-objectives = In { $month } there can be { $count } objectives on offer, and that month needs from { $low } to { $high }.

## Why a hint is good

reason-objective-met = It meets an objective.
reason-objective = It brings an objective to { $count } of { $wanted }.
reason-objective-due = Ending the actions there brings an objective to { $count } of { $wanted }.
reason-avoid-scar = It leaves { $city }, where an outbreak would scar you.

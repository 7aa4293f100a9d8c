## Names

name-title = What should the others call you?
name-note = It is used in every game and campaign that you share here. You can change it in the settings.
name-save = That’s me

## Private links

devices-count = You are signed in here on { $count } devices.
devices-sign-out = Sign the other devices out
devices-sign-out-text = Only this device keeps your place, and earlier private links stop working. You get a new one.
campaign-link-open = Private link
campaign-link-make = Make a private link
campaign-link-why = This browser is known by a cookie. A private link takes your place in the campaign to another device, or gives it back if the cookie is lost: keep it somewhere safe.
links-show-out = Also send away the spectators
campaign-show-out = Also send away everyone without a seat at the latest game

## What somebody else has taken

notice-title = You should know
notice-somebody = Another player
notice-close = Understood
notice-seat-lost = { $name } has taken away your seat in a game of { $game }. You can still watch it.
notice-seat-to-bot = { $name } has handed your seat in a game of { $game } to a bot. You can take it back under Players.
notice-seat-signed-out = Another device of your seat has signed this one out of a game of { $game }.
notice-table-shown-out = The host of a game of { $game } has replaced its links and sent the spectators away. Ask for a new link.
notice-table-deleted = The host has deleted a game of { $game } in which you played. If it was finished, it stays in your statistics.
notice-campaign-signed-out = Another of your devices has signed this one out of the campaign “{ $campaign }”.
notice-campaign-shown-out = The campaign “{ $campaign }” has a new link, and you no longer share it. Ask its owner for an invitation.
notice-campaign-deleted = The campaign “{ $campaign }” has been deleted by its owner. Your results stay in your statistics.

## Kinds of game in Your games

saved-kind-campaign = Campaign
saved-kind-episode = { $name }: { $when }
saved-kind-daily = Deal of the day, { $day }
saved-kind-lesson = Lesson
saved-kind-branch = Branched at turn { $turn }
saved-kind-repeated = Same deal again
saved-kind-linked = A friend’s deal
saved-finished = Finished
saved-conceded = Conceded
saved-delete-deal = Nobody has moved yet, so the campaign will deal this attempt afresh.
saved-delete-replay = The campaign keeps the result and all that followed from it. The replay will be gone for good, for everyone.
end-next-gone = That game is no longer there for you. You can start another.

## Conceding

concede = Concede the game
concede-title = Concede this game?
concede-text = It counts as a loss, for everyone in the campaign. Its panic, scars and lost characters stay. This cannot be undone.
move-concede = Concede the game
legacy-end-lost-conceded = The game was conceded. The marks that it has left remain.

## Refusals

error-campaign-game-begun = A campaign’s game cannot be deleted once a move is made. Finish it, or concede it.
error-may-not-concede = Only the campaign’s members who play this game, or its owner, can concede it.
error-concede-in-outbreak = Somebody has been hurt in an outbreak. Make that choice first, then concede.

## Everywhere

ui-close = Close
ui-cancel = Cancel
ui-home = Home
ui-retry = Try again
ui-error-title = Off the map
ui-no-page = There is no page at this address.
# A link between two cities, or a colour in a place.
ui-pair = { $a } – { $b }

net-unreachable = The server cannot be reached. Check the connection, then try again.
net-failed = The server could not do that (status { $status }).
net-field = { $field }: { $text }
net-dropped = Connection lost. Reconnecting…
net-mended = Connected again.
net-gone = This table has been deleted, or you are no longer at it.
net-no-session = The server no longer knows this browser. Open your link again.
net-damaged = This table’s record is damaged, so it cannot be opened.

## Settings

settings-title = Settings
settings-language = Language
settings-language-auto = Browser’s
settings-theme = Appearance
settings-theme-auto = As the device
settings-theme-light = Light
settings-theme-dark = Dark
settings-motion = Animation
settings-motion-normal = Normal
settings-motion-fast = Fast
settings-motion-off = Off
settings-stops = When an event could be played
settings-odds = Show the odds on the board
settings-sound = Quiet sounds
stops-always = Always ask
stops-matters = When it matters
stops-never = Never ask
stops-always-note = The table waits for you at every chance to play an event.
stops-matters-note = The table goes on after a short countdown, and waits only around an epidemic or when the next card could lose the game.
stops-never-note = The table goes straight on. You can still play events during any turn’s actions.

## The table’s bars

menu-title = Menu
menu-saved = Every move is saved.
table-title-yours = ● Your move · { $game }
table-controls = Turn controls
table-announcements = What is happening
table-undo = Undo
table-restart = Restart turn
table-no-undo = There is nothing to take back: undo stops at the last thing revealed.
table-end = End turn
table-end-title = End the turn?
table-keep-playing = Keep playing
table-done = Done
table-skip = Skip
table-hold = Hold
table-continue = Continue
table-pause = Pause
table-resume = Resume
table-result = See the result
log-title = Log
log-part = Recent events

status-actions =
    { $count ->
        [0] No actions left: end the turn, or undo.
        [one] One action left
       *[other] { $count } actions left
    }
status-choose = Your choice.
status-discard = Too many cards: discard one, or play an event.
status-window = An event can be played now.
status-held = Held for { $names }.
status-waiting = Waiting for { $names }…
status-away = Waiting for { $names }, who is not connected.
status-empty = Nobody holds this seat. Take it, or hand it to a bot, under Players.
status-thinking = The bot is playing…
status-holding = Held for you: play an event, or continue.
status-paused = Paused.
status-watching = Watching
status-spoken = { $name }: { $text }

step-window-intensify = The discards are about to go back on top of the infection deck.
step-window-epidemic = A second epidemic is about to strike. An event can be played first.
step-window-infection = An infection card is about to be turned. An event can be played first.
stop-intensify = Last chance to remove a discarded infection card before the pile goes back on top.
stop-epidemic = After the epidemic, the same cities come up again. Play an event, or continue.
stop-defeat = The next card could lose the game. Play an event, or continue.


## Panels

panel-hint = Hint
panel-chat = Chat
panel-typed = Type a move
panel-missed = Since you last looked

hint-thinking = Thinking…
hint-not-now = Hints come when the choice is yours.
hint-none = There is nothing to advise here.
hint-plan = Plan { $number }
hint-chance = { $chance } to win
hint-picks = { $move } ({ $picks })
hint-play = Play this plan

typed-placeholder = A place, a card or an action
typed-options = Matching moves
typed-go = Go to { $city }
typed-cost =
    { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
typed-cost-cards =
    { $count ->
        [0] { $cards }
        [one] 1 action and { $cards }
       *[other] { $count } actions and { $cards }
    }

keys-title = Keyboard
keys-typed = Type a move; Tab completes it and Enter plays it
keys-main = End the turn, continue, or finish a choice
keys-undo = Undo (also Ctrl+Z)
keys-restart = Restart the turn
keys-hold = Hold the countdown
keys-hint = Hint
keys-chat = Chat
keys-escape = Skip an animation, close a panel, or cancel a choice
keys-keys = This list

## The end

end-title-won = Victory
end-title-lost = Defeat
end-won = Every disease has its cure. The world can breathe again.
end-lost = The diseases have won this time.
end-lost-outbreaks = One outbreak too many has set off a panic that nobody can contain.
end-lost-cubes = One disease has spread too far: it needed a cube, and its supply was empty.
end-lost-cards = Time has run out: the player deck could not give two more cards.
end-lost-track = The infection rate has reached the end of its track.
end-lost-bag = The diseases have spread too far: the bag has run out of dice.
end-tally-turns = { $count ->
    [one] Turn
   *[other] Turns
}
end-tally-cures = { $count ->
    [one] Cure
   *[other] Cures
}
end-tally-epidemics = { $count ->
    [one] Epidemic
   *[other] Epidemics
}
end-tally-outbreaks = { $count ->
    [one] Outbreak
   *[other] Outbreaks
}
end-player-deck =
    { $count ->
        [0] The player deck was empty
       *[other] Still in the player deck, top first
    }
end-infection-deck = Still in the infection deck, top first
end-event-deck = Still in the event deck, top first
end-more = and { $count } more
end-seed = Seed { $seed }
end-look = Look at the board
end-same = Same deal again
end-new = New deal
end-next = Join the next game

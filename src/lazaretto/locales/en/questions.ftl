## Before a move that cannot be undone

confirm-title = { $move }?
confirm-go = Go ahead
stake-actions =
    { $count ->
        [one] You still have one action to spend.
       *[other] You still have { $count } actions to spend.
    }
stake-look = This shows something that was hidden, so it cannot be taken back.
stake-defeat =
    { $outcome ->
        [lost-cards] There are not two cards left to draw, so this loses the game.
       *[other] As things stand, this is all but certain to lose the game.
    }
stake-dice = You still have dice that could be spent.
stake-dice-forfeited = The dice that you have not spent are lost once you roll for a cure.
stake-cure-untried = You have not tried your cure roll, and a failure costs nothing.
stake-cure-hopeless = With these samples the roll cannot succeed, and you have only one this turn.

## When a question's moment has passed

question-outdated = The table has moved on, so the choice that you had open was closed.
move-outdated = The table had already moved on, so that was not played.
naming-overtaken = Somebody else gave this name first, so what you typed was not used.
naming-next = Go on to the next name
status-held-unnamed = Held for another player.
status-deciding = The table waits while you decide.

## Hidden hands

move-look = Ask { $a } for a card
map-action-look = Ask for a card
map-help-look = A hidden hand shows the cards that you could take once its holder agrees.
error-hand-not-shown = That hand is hidden: ask for a card first.
error-nothing-to-show = That player has nothing more to show you here.
pass-title = Pass the device
pass-to = Pass the device to { $name }
pass-back = Pass it back
pass-text = The hands stay hidden until one of you takes it. Anybody can borrow it to play an event.
pass-take = Show my hand: { $name }
consent-look = { $name } would like to take a card from you. If you allow it, they see the cards that they could take.
consent-nothing-shown = { $name } has no card that you could take here.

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
status-held-unnamed = Held for another player.
status-deciding = The table waits while you decide.

## Hidden hands

move-look = Ask { $a } for a card
map-action-look = Ask for a card
map-help-look = A hidden hand shows the cards that you could take once its holder agrees.
error-hand-not-shown = That hand is hidden: ask for a card first.
error-nothing-to-show = That player has nothing more to show you here.

# Games that ask for their cards and dice.

error-chance-awaited = The game is waiting to be told a card or a die: answer with “pick” first.
error-chance-impossible = “{ $value }” cannot come up now.
error-chance-not-asked-here = Only a table, or a game played from Python, can ask for its cards and dice. Leave this option out.
error-chance-hidden-hands = With hidden hands the game cannot ask for its cards, since every answer would show one.
error-only-when-asking = This option is only for a game that asks for its cards: set “chance” to “ask” too.
error-not-a-real-table = This is only for a game at a real table.
error-correction-in-setup = During the set-up, use Undo to take back a card or a die.
error-correction-in-pick = A choice is half made. Finish it or cancel it, and then correct the board.
error-correction-empty = Nothing was changed, so there is nothing to correct.
error-correction-instead = “{ $value }” can be taken only in place of one of the answers that are listed for it.
error-correction-seats = A correction cannot change the number of players, which is { $count }.
error-card-not-of-deck = “{ $value }” is not one of the cards that can be declared here.
error-decks-only = This table follows only the decks, so it has no bots, hints or review.

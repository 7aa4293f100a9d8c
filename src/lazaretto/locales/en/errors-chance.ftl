# Games that ask for their cards and dice.

error-chance-awaited = The game is waiting to be told a card or a die: answer with “pick” first.
error-chance-impossible = “{ $value }” cannot come up now.
error-chance-not-asked-here = Only a game played from Python can ask for its cards and dice. Leave this option out.
error-chance-hidden-hands = With hidden hands the game cannot ask for its cards, since every answer would show one.

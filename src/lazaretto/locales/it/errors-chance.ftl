# Games that ask for their cards and dice.

error-chance-awaited = La partita attende di sapere quale carta o quale dado è uscito: prima rispondi con «pick».
error-chance-impossible = «{ $value }» non può uscire ora.
error-chance-not-asked-here = Solo una partita giocata da Python può chiedere le sue carte e i suoi dadi. Togli questa opzione.
error-chance-hidden-hands = Con le mani coperte la partita non può chiedere le sue carte, perché ogni risposta ne mostrerebbe una.

# Games that ask for their cards and dice.

error-chance-awaited = La partita attende di sapere quale carta o quale dado è uscito: prima rispondi con «pick».
error-chance-impossible = «{ $value }» non può uscire ora.
error-chance-not-asked-here = Solo un tavolo, o una partita giocata da Python, può chiedere le sue carte e i suoi dadi. Togli questa opzione.
error-chance-hidden-hands = Con le mani coperte la partita non può chiedere le sue carte, perché ogni risposta ne mostrerebbe una.
error-only-when-asking = Questa opzione vale solo per una partita che chiede le sue carte: imposta anche «chance» su «ask».
error-not-a-real-table = Questo vale solo per una partita a un tavolo vero.
error-correction-in-setup = Durante la preparazione, usa Indietro per ritirare una carta o un dado.
error-correction-in-pick = Una scelta è rimasta a metà. Completala o annullala, poi correggi il tabellone.
error-correction-empty = Non è cambiato nulla, quindi non c’è nulla da correggere.
error-correction-instead = «{ $value }» si può accettare solo al posto di una delle risposte elencate.
error-correction-seats = Una correzione non può cambiare il numero dei giocatori, che è { $count }.
error-card-not-of-deck = «{ $value }» non è tra le carte che si possono dichiarare qui.
error-decks-only = Questo tavolo segue solo i mazzi, quindi non ha bot, consigli né analisi.

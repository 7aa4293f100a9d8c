## Legacy's open rules

role-civilian-power = Nessuna capacità, e nessuno spazio per cicatrici o migliorie.
legacy-role-generalist-power = Ha cinque azioni per turno e spazio per quattro migliorie.
event-borrowed-time-effect = Il giocatore di turno ottiene due azioni. Solo durante le azioni.
event-flexible-aid-effect = Scarta fino a tre carte città: il giocatore di turno ottiene un’azione per ognuna. Solo durante le azioni.
event-remote-treatment-effect = Rimuovi fino a due cubi da dove vuoi.
event-experimental-program-effect = Rimuovi un cubo da dove vuoi.
event-grassroots-program-effect = Scarta fino a tre altre carte città: ognuna rimuove un cubo del suo colore da dove vuoi.

scar-demoralized-effect = La prima volta che argini in un turno costa un’azione in più.
scar-germophobic-effect = Guidare in una città con tre cubi di un colore costa un’azione in più.
scar-haunted-effect = Un’azione in meno se inizi il turno nella regione in cui hai ricevuto questa cicatrice.
scar-insomniac-effect = Tieni in mano una carta in meno.
scar-intimidated-effect = Guidare in una città con panico 2 o più costa un’azione in più.
scar-obsessed-effect = Dare o prendere una carta ti costa un’azione in più.
scar-overcautious-effect = Una cura ti costa una carta in più.
scar-regretful-effect = Scarta una carta quando lasci una città con tre cubi di un colore.

upgrade-archive-access-effect = Tieni in mano una carta in più.
upgrade-flexible-effect = Con un’azione, scambia una carta città con una scartata dello stesso colore.
upgrade-forecaster-effect = All’inizio del tuo turno vedi le prime due carte contaminazione.
upgrade-grizzled-effect = La tua prossima cicatrice distrugge invece questa miglioria.
upgrade-local-connections-effect = Una volta per turno, argina in una città collegata.
upgrade-pilot-effect = Quando prendi un volo diretto, tieni la carta.

mutation-1 = Facile da studiare
mutation-1-effect = La cura non richiede una stazione di ricerca.
mutation-2 = Sequenziamento efficiente
mutation-2-effect = La cura non costa azioni e si può scoprire ogni volta che si potrebbe giocare un evento.
mutation-3 = Ben compresa
mutation-3-effect = La cura richiede una carta in meno.
mutation-4 = Fragile
mutation-4-effect = Arginare toglie dalla città tutti i cubi del colore, anche prima della cura.

panic-1 = Instabile
panic-1-effect = Ancora nessun effetto.
panic-2 = Rivolta
panic-2-effect = Nessuna stazione di ricerca, e nessun volo diretto o charter in entrata o in uscita.
panic-3 = Rivolta
panic-3-effect = Nessuna stazione di ricerca, e nessun volo diretto o charter in entrata o in uscita.
panic-4 = Collasso
panic-4-effect = Niente stazione né voli, ed entrare guidando costa una carta del suo colore.
panic-5 = Caduta
panic-5-effect = Niente stazione né voli, ed entrare guidando costa due carte del suo colore.

## Objectives

goal-cure =
    { $count ->
        [one] Curare una malattia
        [4] Curare tutte e quattro le malattie
       *[other] Curare { $count } malattie
    }
goal-eradicate =
    { $count ->
        [one] Debellare una malattia
       *[other] Debellare { $count } malattie
    }
goal-stations =
    { $count ->
        [one] Avere una stazione di ricerca
       *[other] Avere stazioni di ricerca in { $count } regioni
    }
goal-treat =
    { $count ->
        [one] Rimuovere un cubo dalla mappa
       *[other] Rimuovere { $count } cubi dalla mappa
    }
goal-clear =
    { $count ->
        [one] Avere una regione senza cubi
       *[other] Avere { $count } regioni senza cubi nello stesso momento
    }
goal-assemble = Dopo l’epidemia { $count }, riunire tutti in una stazione di ricerca

## The log

fact-panic-changed = Il panico a { $city } è ora { $level }.
fact-outbreak-held = Focolaio a { $city }! La città è isolata, quindi non si propaga.
fact-scarred = { $seat } riceve una cicatrice: { $scar }.
fact-upgrade-lost = { $seat } perde { $upgrade } invece di ricevere una cicatrice.
fact-character-lost = A { $city } la squadra perde { $role }.
fact-character-chosen = { $role } entra in squadra.
fact-event-funded = Evento finanziato: { $event }.
fact-bonus-used = Bonus: { $event }.
fact-city-event-played = { $seat } gioca { $card } come { $event }.
fact-actions-gained =
    { $count ->
        [one] { $seat } ottiene un’azione.
       *[other] { $seat } ottiene { $count } azioni.
    }
fact-objective-met = Obiettivo completato: { $goal }.
fact-deck-resumed = Si riprende a leggere il Mazzo Legacy.
fact-piece-placed = { $piece }: ora a { $city }.
fact-piece-removed = { $piece }: via da { $city }.
fact-piece-counted = { $piece }: { $count }.
fact-exposed = { $seat } si espone al contagio a { $city }.

## Choices and moves

step-fund-event =
    { $left ->
        [one] Finanzia ancora un evento.
       *[other] Finanzia fino a { $left } eventi.
    }
step-choose-character = Scegli il tuo personaggio.
step-start-station = Scegli la stazione di ricerca da cui partono tutti.
step-entry-cards = Scarta una carta per entrare a { $city }.
step-regret-card = Rimorso: scarta una carta.
step-choose-scar = Scegli la cicatrice che ne resta.
step-civilian-city = Scegli la stazione in cui subentra un Civile.
step-next-outbreak = Il focolaio che fa perdere la partita è vicino. Scegli la città del prossimo.
step-aid-card = Scarta una carta per un’azione.
step-treatment-cube = Scegli un cubo da rimuovere.
step-grassroots-card = Scarta una carta per rimuovere un cubo del suo colore.
step-grassroots-cube = Scegli un cubo da rimuovere.
legacy-move-treat =
    { $count ->
        [2] Argina il { $a } a { $b }
       *[other] Argina il { $a }
    }
legacy-move-swap = Scambia { $a } con { $b }
legacy-map-action-swap = Scambia una carta
legacy-map-help-swap = Scambia una carta città con una scartata dello stesso colore.
legacy-map-help-cure = In una stazione di ricerca, spendi una serie di carte di un colore.

## Refusals

error-entry-needs-cards =
    { $needed ->
        [one] { $city } è al collasso: entrarvi costa una carta di colore { $colour }, e la mano non ne ha.
       *[other] { $city } è caduta: entrarvi costa { $needed } carte di colore { $colour }, e la mano ne ha { $held }.
    }
error-rioting-no-flights = { $city } è in rivolta: nessun volo diretto o charter entra o esce.
error-swap-needs-colour = Per uno scambio servono una carta città in mano e una scartata dello stesso colore.
error-cure-not-free = La cura del { $colour } richiede un’azione, nel turno di chi la scopre.
error-own-cure-needs-no-seat = Per la cura del giocatore di turno non indicare il posto.
error-station-in-riot = { $city } è in rivolta, quindi non può avere una stazione di ricerca.
error-no-slot-left = Per { $role } le caselle di questo tipo sono { $limit }.
error-piece-without-rule = Nessuna regola in gioco ha il pezzo «{ $value }».
error-objective-count = Qui servono da { $low } a { $high } obiettivi, non { $count }.
error-character-unavailable = «{ $value }» non è tra i personaggi che possono giocare.
error-over-funding =
    { $limit ->
        [one] I finanziamenti bastano per { $limit } evento, non { $count }.
       *[other] I finanziamenti bastano per { $limit } eventi, non { $count }.
    }

## What a campaign's cards change

change-rule = Regola { $letter }: { $module }.
change-retire = Una regola esce dal gioco: { $module }.
change-objective = Nuovo obiettivo: { $goal }.
change-withdraw = Un obiettivo è distrutto: { $goal }.
change-character = Un nuovo personaggio: { $role }.
change-bonus = Bonus all’inizio delle prossime partite: { $event }.
change-destroy = Una carta evento è distrutta: { $event }.
change-isolate = { $city } è isolata per sempre: nessun focolaio vi entra o ne esce.
change-panic = Il panico a { $city } è ora { $level }.
change-funding = Il livello di finanziamento è ora { $level }.
change-stickers = Altri adesivi: { $sticker } ({ $count }).
change-disease = { $piece }: { $colour }.
change-scar = { $role } riceve una cicatrice: { $scar }.
change-upgrade-lost = { $role } perde { $upgrade } al posto di una cicatrice.
change-lost = { $role } riceve la terza cicatrice, e la squadra non l’avrà più con sé.
change-ruin = La stazione iniziale di { $city } è in rovina.
story-list = { $first } e { $last }
story-decided = Avete deciso: { $option }.
fate-outbreak = { $name }, che portava già due cicatrici, era a { $city } quando è scoppiato il focolaio.
fate-exposure = { $name }, che portava già due cicatrici, ha preso il contagio tra i malati di { $city }.
fate-fall = { $name } era ancora a { $city } quando la città è caduta.
fate-story = { $name }, che portava già due cicatrici, ha corso un rischio di troppo.
fate-unknown = { $name } non ha fatto ritorno.
sticker-starting-station = Stazione di ricerca iniziale
unnamed-black = la malattia nera
unnamed-blue = la malattia blu
unnamed-red = la malattia rossa
unnamed-yellow = la malattia gialla

score-won = Ultima partita vinta
score-wins = Mesi vinti
score-first-try-wins = Vinti al primo tentativo
score-losses = Partite perse
score-losing-streak = Sconfitte di fila
score-funding = Finanziamenti
score-panic = Panico sulla mappa
score-rioting = Città in rivolta o peggio
score-fallen = Città cadute
score-lost-characters = Personaggi perduti
score-eradications = Malattie debellate
score-objectives = Obiettivi completati
score-met = Volte in cui un obiettivo è stato completato ({ $goal })

## A campaign's refusals

error-campaign-is-reading = C’è prima qualcosa da leggere.
error-campaign-is-ready = La campagna attende l’inizio della prossima partita.
error-campaign-is-playing = La campagna attende la fine della sua partita.
error-campaign-is-naming = Prima serve un nome per un personaggio o una malattia.
error-campaign-is-upgrades = Prima vanno scelte le migliorie.
error-campaign-is-over = La campagna è finita.
error-not-a-choice = «{ $value }» non è una scelta. Ognuna inizia con read, decide, name, note, funding, mutation, upgrade, station o event.
error-nothing-to-decide = Ora non c’è nessuna decisione da prendere.
error-mutation-not-offered = Una mutazione va a una malattia debellata nell’ultima partita che ne abbia meno di quattro.
error-upgrade-not-offered = Per una miglioria servono un adesivo ancora disponibile e un personaggio che abbia superato l’ultima partita e non la abbia già. Senza caselle libere, indica la miglioria da coprire.
error-station-not-offered = Per una stazione iniziale servono un adesivo ancora disponibile e una città che avesse una stazione alla fine dell’ultima partita. Possono essercene sei insieme.
error-event-not-offered = Per un evento non finanziato servono un adesivo ancora disponibile e una carta città che non ne abbia.
error-not-yet-eradicated = La malattia di colore { $colour } riceve un nome quando è stata debellata.
error-not-the-campaign-game = Questa non è la partita che la campagna attende.
error-game-unfinished = La partita non è ancora finita.
error-not-a-campaign = Questa non è una campagna di Lazaretto.
error-campaign-damaged = Questa parte della campagna è danneggiata.
error-unknown-story = Questo Lazaretto non ha la versione { $version } della storia «{ $value }». Uno più recente potrebbe averla.

## Campaign files

error-not-toml = Questo non è TOML valido ({ $reason }).
error-story-too-long = Un file di campagna ha al massimo { $limit } caratteri.
error-not-a-story-id = «{ $value }» non può essere un id: usa fino a 60 lettere latine, cifre e trattini.
error-not-a-language = «{ $value }» non è un codice di lingua di due lettere, come it.
error-not-a-condition = «{ $value }» non è una condizione come «won», «not box 3» o «panic >= 20».
error-no-such-item = Nel file manca { $value }.
error-never-opened = Nulla apre { $value }: indicalo in «open» di una carta, oppure dagli un «when».
error-last-ending = L’ultimo finale non ha condizioni, così che ogni anno ne abbia uno.
error-first-card = La prima carta si legge all’inizio di gennaio, quindi non ammette altri stop.
error-months-out-of-order = Il mazzo ha già raggiunto { $value }: i mesi vanno in ordine, una volta ciascuno.
error-not-mid-game = Una carta letta durante una partita non può cambiare il panico, dare una cicatrice o un bonus né offrire opzioni, e neppure aprire qualcosa che lo faccia.
error-not-an-option-id = «{ $value }» non può essere l’id di un’opzione: usa fino a 30 lettere latine e trattini.
error-one-option = Una decisione richiede almeno due opzioni.
error-no-such-option = Nessuna decisione ha l’opzione «{ $value }».
error-ranks-out-of-order = I gradi vanno dal punteggio più alto in giù, e solo l’ultimo non ha «from».
error-rule-needs-rule = «{ $value }» richiede la regola «{ $other }», che non è in gioco nel mese { $month }.
error-month-objectives = Nel mese { $month } gli obiettivi disponibili possono essere { $count }, e ne servono da { $low } a { $high }.

## Why a hint is good

reason-objective-met = Completa un obiettivo.
reason-objective = Porta un obiettivo a { $count } su { $wanted }.
reason-objective-due = Finire lì le azioni porta un obiettivo a { $count } su { $wanted }.
reason-avoid-scar = Lascia { $city }, dove un focolaio ti darebbe una cicatrice.

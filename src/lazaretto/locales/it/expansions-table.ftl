## The new-game dialog

new-additions = Espansioni e sfide
new-option-expansions = Altri ruoli ed eventi
new-option-challenges = Sfide, con o senza espansioni
new-option-expansions-on-the-brink = { expansion-on-the-brink }
new-option-expansions-on-the-brink-text = Sei ruoli e otto eventi.
new-option-expansions-in-the-lab = { expansion-in-the-lab }
new-option-expansions-in-the-lab-text = Quattro ruoli, tre eventi e altre due carte per il Ceppo virulento.
new-option-expansions-state-of-emergency = { expansion-state-of-emergency }
new-option-expansions-state-of-emergency-text = Tre ruoli e due eventi; con le Quarantene, un ruolo e un evento in più.
new-option-challenges-virulent-strain = { challenge-virulent-strain }
new-option-challenges-virulent-strain-text = Ogni epidemia aggrava la stessa malattia in un modo nuovo.
new-option-challenges-mutation = { challenge-mutation }
new-option-challenges-mutation-text = Una quinta malattia, viola, può comparire ovunque.
new-option-challenges-worldwide-panic = { challenge-worldwide-panic }
new-option-challenges-worldwide-panic-text = Una Mutazione più dura: il viola c’è dall’inizio e si diffonde più in fretta.
new-option-challenges-quarantines = { challenge-quarantines }
new-option-challenges-quarantines-text = Una nuova azione protegge la tua città dai prossimi due contagi.

## The table

map-in-force = In vigore
map-strain = Ceppo: { $colour }
map-strain-unknown = Ceppo: ancora ignoto
map-strain-help = Il ceppo è la malattia con più cubi dopo la prima epidemia. Gli effetti delle epidemie valgono solo per quella.
map-samples = Campioni
pandemic-map-city-quarantine =
    { $count ->
        [one] Una quarantena ferma il prossimo contagio.
       *[other] Una quarantena ferma i prossimi { $count } contagi.
    }
pandemic-map-key-quarantine = Una quarantena: ferma i prossimi due contagi.
pandemic-map-key-quarantine-worn = Una quarantena che ne fermerà ancora uno.
pandemic-map-action-fly = Vola
pandemic-map-way-fly = volo breve
pandemic-map-action-respond = Accorri a una stazione
pandemic-map-way-respond = accorri a una stazione
pandemic-map-action-escort = Scorta una pedina
pandemic-map-way-escort = scorta
pandemic-map-action-retrieve = Recupera
pandemic-map-help-retrieve = Riprendi una carta scartata, come permette il tuo ruolo.
pandemic-map-action-consult = Consulta
pandemic-map-help-consult = Una volta per turno, senza azioni: prendi una carta città qualsiasi da chi è lì con te.
pandemic-map-action-sample = Preleva
pandemic-map-help-sample = Una volta per turno: conserva un cubo della tua città. Tre di un colore valgono due carte della sua cura.
pandemic-map-action-release = Rendi un campione
pandemic-map-help-release = Senza azioni, rimetti un campione nella riserva.
pandemic-map-action-send = Spedisci
pandemic-map-help-send = Una volta per turno: invia una carta città a qualcuno, se la carta e le vostre due città hanno lo stesso colore.
pandemic-map-action-purge = Elimina
pandemic-map-help-purge = Spendi una carta città per togliere ovunque un cubo del suo colore.
pandemic-map-action-dispense = Somministra
pandemic-map-help-dispense = Togli ovunque un cubo di una malattia curata.
pandemic-map-action-quarantine = Quarantena
pandemic-map-help-quarantine = Metti un segnalino nella tua città: ferma i prossimi due contagi.

## The editor

editor-quarantine = Quarantena
editor-option-gone = Con quell’opzione è stato tolto anche ciò che aveva messo sul tavolo.
editor-strain = Ceppo
editor-strain-unknown = Ancora ignoto
editor-effects-discarded = Carte { $card } negli scarti

## The rules

rules-unconfirmed = Non confermato: { $what }
pandemic-rules-expansions-title = Espansioni
pandemic-rules-expansions =
    In cinque si ricevono due carte a testa, e il livello leggendario ha sette epidemie; non servono espansioni. Con un’espansione qualsiasi, il mazzo contiene due eventi a caso per giocatore, e gli altri restano ignoti.
    Eventi duraturi | Restano sul tavolo finché non terminano. Un giro termina quando chi era di turno inizia il suo turno successivo.
    Non confermato | Ciò che è segnato così qui sotto si basa su un solo riassunto delle regole. Lo stesso vale per questo: un evento duraturo non si recupera finché non termina, e un evento di mutazione si risolve prima di un’epidemia pescata insieme.
    Esclusi | Il Bioterrorista, la sfida del laboratorio, il solitario e il gioco a squadre, l’Entroterra, gli Eventi di emergenza e il Superbatterio.
pandemic-rules-on-the-brink-title = { expansion-on-the-brink }
pandemic-rules-on-the-brink =
    Le nostre decisioni | { event-mobile-hospital } e { event-special-orders } si giocano durante le azioni. Le carte che un ruolo permette di guardare sono viste da tutti. Chi cambia ruolo perde l’evento tenuto da parte e i campioni.
pandemic-rules-in-the-lab-title = { expansion-in-the-lab }
pandemic-rules-in-the-lab =
    I suoi tre eventi sono duraturi. Le sue due carte epidemia sono elencate sotto { challenge-virulent-strain }.
pandemic-rules-state-of-emergency-title = { expansion-state-of-emergency }
pandemic-rules-state-of-emergency =
    Un ruolo e un evento entrano in gioco solo con le { challenge-quarantines }: { role-colonel } e { event-local-initiative }.
pandemic-rules-virulent-strain-title = { challenge-virulent-strain }
pandemic-rules-virulent-strain =
    Le epidemie si estraggono a caso fra le carte qui sotto, e ognuna è anche un’epidemia completa. Quando la prima ha messo i suoi cubi, la malattia con più cubi sulla mappa diventa il ceppo per sempre. Ogni effetto vale solo per il ceppo.
    Quando | Un effetto singolo avviene subito prima che l’epidemia si intensifichi. Uno continuo inizia dopo la sua epidemia e resta, anche dopo la cura.
    Con { expansion-in-the-lab } | Si aggiungono { event-highly-contagious } e { event-resistant-to-treatment }.
pandemic-rules-mutation-title = { challenge-mutation }
pandemic-rules-mutation =
    Il viola è una quinta malattia, con 12 cubi e nessuna città propria. Due carte { event-mutation } partono negli scarti contaminazione, e tre eventi di mutazione si mescolano nel mazzo dei giocatori. Nella contaminazione, una città che ha del viola riceve un cubo viola oltre al proprio.
    Cura | Cinque carte città di colori qualsiasi, di cui almeno una di una città che ha del viola.
    Vittoria | Si vince con cinque cure, oppure con le solite quattro appena sulla mappa non c’è più viola.
    Non confermato | Una città riceve il cubo viola anche se la sua malattia è debellata.
pandemic-rules-worldwide-panic-title = { challenge-worldwide-panic }
pandemic-rules-worldwide-panic =
    È la { challenge-mutation } con 24 cubi viola, e due cubi per ogni carta { event-mutation }.
    Non confermato | La prima, la quarta e la settima città della preparazione ricevono anche uno, due e tre cubi viola. Due carte della cura devono essere di città che hanno del viola. Il viola può diventare il ceppo.
pandemic-rules-quarantines-title = { challenge-quarantines }
pandemic-rules-quarantines =
    Con un’azione, metti un segnalino nella tua città. Ferma lì i prossimi due contagi o focolai, poi torna nella riserva. I segnalini sono quattro, o sei se è in gioco il ruolo { role-colonel }.
    Non confermato | Una città ha al massimo un segnalino, e se sono tutti in uso se ne sposta uno. I tre cubi di un’epidemia contano una volta, come un’intera catena di focolai. Il ruolo { role-quarantine-specialist } risparmia il segnalino, e { event-government-interference } non trattiene nessuno in una città che ne ha uno.
pandemic-unconfirmed-archivist = nessuno può scartare a piacere per alimentare questo potere.
pandemic-unconfirmed-epidemiologist = il limite di mano vale subito.
pandemic-unconfirmed-field-operative = i campioni non impediscono di debellare, e solo tre valgono per una cura.
pandemic-unconfirmed-troubleshooter = durante un divieto di viaggio si vede una sola carta.
pandemic-unconfirmed-field-director = non si può scortare chi ha il ruolo { role-pilot }.
pandemic-unconfirmed-pilot = si entra solo nella destinazione, e gli altri muovono questa pedina con i viaggi normali.
pandemic-unconfirmed-virologist = una cura può usare più coppie.
pandemic-unconfirmed-improved-sanitation = ne beneficia solo l’azione di arginare.
pandemic-unconfirmed-infection-zone-ban = il primo focolaio avviene comunque.
pandemic-unconfirmed-sequencing-breakthrough = la cura del viola richiede comunque le sue città con del viola.
pandemic-unconfirmed-gene-splicer = non cura mai il viola, e { event-complex-molecular-structure } aggiunge una carta del colore della cura.
pandemic-unconfirmed-local-initiative = si può scegliere qualsiasi città senza segnalino.
pandemic-unconfirmed-resource-planning = l’intero effetto.
pandemic-unconfirmed-infection-rumor = l’intero effetto.
pandemic-unconfirmed-highly-contagious = i focolai a catena danno un solo cubo.

## Roles

role-agronomist-power = Mette un segnalino accanto a sé senza carte, e può aggiungerne un terzo quando purifica.
role-nurse-power = Nessun cubo arriva alle città attorno alla sua regione, che sceglie a ogni spostamento.
role-politician-power = Dà a distanza la carta della sua città, o la usa in uno scambio con gli scarti.
role-railwayman-power = Una volta a turno posa due ferrovie di fila. In treno porta un passeggero.
role-royal-academy-scientist-power = Purifica con ogni carta città. Può vedere e riordinare le prossime tre carte giocatore.
role-rural-doctor-power = Quando argina, toglie un secondo cubo qui o attorno a una regione vicina.
role-sailor-power = Naviga senza spendere carte, e in nave porta un passeggero.

## Events and diseases

event-good-season-effect = La prossima contaminazione gira una sola carta, dal fondo del mazzo.
event-government-mobilization-effect = Ognuno può fare uno spostamento gratuito. La nave costa comunque la sua carta.
event-hospital-founding-effect = Metti un ospedale, già costruito o no, in una città del suo colore.
event-mail-correspondence-effect = Due giocatori si scambiano una carta, ovunque siano.
event-new-rails-effect = Posa due ferrovie, dove vuoi.
event-one-more-day-effect = Chi sta agendo guadagna due azioni.
event-overseas-migration-effect = Togli fino a due cubi, da dove vuoi.
event-purify-water-effect = Metti fino a due segnalini, nelle regioni che vuoi.
event-ring-railroads-effect = Posa tre ferrovie, ciascuna tra due porti.
event-science-triumph-effect = Scegli una regione: ogni città attorno può perdere un cubo.
event-second-chance-effect = Riprendi dagli scarti la carta della città in cui sei.
event-ships-arrive-effect = Porta quante pedine vuoi in uno stesso porto.
event-telegraph-message-effect = Un giocatore manda a un altro una o due carte città, ovunque siano.
event-travel-day-and-night-effect = Porta una pedina in una città a tua scelta.
event-when-the-plans-were-good-effect = Un evento tra gli scarti ha di nuovo effetto.

disease-malaria-effect = Il primo cubo nero di una città ne porta con sé un secondo.
disease-typhus-effect = Arginare il rosso costa due azioni dove i cubi sono almeno due.
disease-cholera-effect = Un focolaio blu raggiunge anche ogni città senza cubi a due collegamenti di distanza.
disease-yellow-fever-effect = Un cubo giallo messo in un porto ne manda uno a ogni porto collegato.

iberia-patients = Afflusso di pazienti
iberia-patients-short = Pazienti
iberia-patients-effect = Finite le azioni, ogni ospedale attira di un passo il cubo più vicino del suo colore. Con quattro cubi è sovraffollato. Un nuovo ospedale libera la città dal suo colore e sblocca due segnalini.

## The log

iberia-fact-moved =
    { $by ->
        [carriage] { $seat } raggiunge { $to } in carro.
        [train] { $seat } raggiunge { $to } in treno.
        [ship] { $seat } salpa per { $to }.
        [ships-arrive] { $seat } raggiunge il porto di { $to }.
       *[other] { $seat } corre verso { $to }.
    }
fact-pawn-placed = { $seat } parte da { $city }.
fact-railway-built = Apre la ferrovia tra { $from } e { $to }.
fact-hospital-built =
    { $fromId ->
        [none] { $city } apre l’ospedale { $colour }.
       *[other] L’ospedale { $colour } lascia { $from } per { $city }.
    }
fact-researched = { $seat } studia la malattia di colore { $colour }!
fact-purified =
    { $count ->
        [one] Un segnalino purifica la regione { $region }.
       *[other] { $count } segnalini purificano la regione { $region }.
    }
fact-token-spent = L’acqua pura della regione { $region } protegge { $city } da un cubo { $colour }.
fact-prevention-placed = { $seat } veglia sulla regione { $region }.
fact-card-recovered = { $seat } riprende { $card } dagli scarti.
fact-foreseen = { $seat } guarda la cima del mazzo dei giocatori.
fact-event-repeated = { $event } ha di nuovo effetto.
fact-patient-moved = Un paziente { $colour } lascia { $from } per { $to }.
fact-patient-turned-away = { $to } non ha posto per un paziente { $colour } venuto da { $from }.
fact-overrun = L’ospedale di { $city } è sovraffollato!

## Moves

move-carriage = Raggiungi { $a } in carro
move-train =
    { $count ->
        [2] Prendi il treno per { $a } con { $b }
       *[other] Prendi il treno per { $a }
    }
move-ship =
    { $count ->
        [2] Salpa per { $a } con { $b }
       *[other] Salpa per { $a }
    }
move-railway =
    { $count ->
        [2] Posa due ferrovie: verso { $a }, poi verso { $b }
       *[other] Posa una ferrovia verso { $a }
    }
move-hospital = Costruisci qui l’ospedale
move-research = Studia la malattia di questo ospedale
move-purify = Purifica { $a }: due segnalini
move-irrigate = Irriga { $a }: un segnalino
move-swap = Scambia { $a } con { $b }
move-foresee = Riordina le prossime tre carte giocatore

## Questions

step-starting-city = Da dove parte { $seat }?
step-nurse-region = Su quale regione veglia l’Infermiera?
step-ship-card = Quale carta paga la nave per { $city }?
step-research-cards =
    { $left ->
        [one] Studio: spendi un’altra carta di colore { $colour }.
       *[other] Studio: spendi { $left } carte di colore { $colour }.
    }
step-purify-card = Quale carta purifica la regione { $region }?
step-third-token = Aggiungi un terzo segnalino alla regione { $region }, o premi Fatto.
step-foresee-order = Metti in ordine le carte, dalla cima del mazzo.
step-extra-cube = Togli un secondo cubo, o premi Fatto.
step-token-region = Quale regione spende un segnalino per proteggere { $city }?
step-serve-order = Queste città dividono i segnalini. Quale raggiunge per prima il focolaio?
step-patient-city = Quale paziente { $colour } parte per l’ospedale?
step-patient-stop = Per quale via il paziente lascia { $city }?
step-flee-city =
    { $left ->
        [one] Dove fugge l’ultimo paziente di { $city }?
       *[other] { $left } pazienti fuggono da { $city }. Dove va il prossimo?
    }
step-window-patients = I pazienti si sono mossi. Si può giocare un evento prima di pescare.
step-mobilize-city = { $seat } può spostarsi gratis, o premere Fatto.
step-founding-city = Dove va un ospedale? Avrà il colore di quella città.
step-mail-first = Quale carta viene spedita?
step-mail-second = Quale carta torna in cambio di { $card }?
step-new-rails-link = Dove va una ferrovia? Ancora da posare: { $left }.
step-ring-railroads-link = Quali due porti unisce una ferrovia? Ancora da posare: { $left }.
step-migration-cube = Quale cubo se ne va? Ancora da togliere: { $left }.
step-water-region =
    { $laid ->
        [0] Quale regione riceve il primo segnalino?
       *[other] Quale regione riceve il secondo segnalino?
    }
step-triumph-region = Attorno a quale regione ogni città perde un cubo?
step-triumph-cube = Quale cubo se ne va? Uno per città.
step-arrival-port = In quale porto arrivano le navi?
step-arrival-pawn = Chi sbarca nel porto di { $city }?
step-telegraph-card = Quale carta viene inviata?
step-telegraph-seat = Chi riceve { $card }?
step-telegraph-second = { $to } può ricevere una seconda carta: sceglila, o premi Fatto.
step-travel-day-and-night-pawn = Chi viaggia giorno e notte?
step-travel-day-and-night-city = Dove va { $pawn }?
step-plans-event = Quale evento ha di nuovo effetto?

## The table

# Set one word to a line.
iberia-sea-atlantic = Oceano Atlantico
iberia-sea-mediterranean = Mar Mediterraneo
iberia-cartouche = con strade e porti, 1848

map-action-carriage = Carro
map-action-train = Treno
map-action-ship = Nave
map-action-railway = Ferrovia
map-action-purify = Purifica
map-action-hospital = Ospedale
map-action-research = Studia
map-action-irrigate = Irriga
map-action-swap = Scambia
map-action-foresee = Prevedi
map-way-carriage = carro
map-way-train = treno
map-way-ship = nave

iberia-map-help-treat = Togli un cubo dalla tua città.
map-help-railway = Posa una ferrovia su una linea continua che parte da te. Il treno fa ogni distanza con un’azione.
map-help-purify = Spendi una carta per mettere due segnalini in una regione vicina. Ognuno ferma un cubo lì attorno.
map-help-hospital = Spendi la carta della tua città per costruirvi, o spostarvi, l’ospedale del suo colore.
map-help-research = In un ospedale, spendi cinque carte del suo colore. Con quattro malattie studiate si vince.
map-help-irrigate = Metti un segnalino in una regione vicina, senza carte.
map-help-swap = Scambia una carta città con una scartata. Una delle due dev’essere quella della tua città.
map-help-foresee = Guarda le prossime tre carte giocatore e mettile nell’ordine che vuoi.

iberia-map-sidebar = Lo stato della penisola
iberia-map-diseases = Cubi rimasti e studi
iberia-end-won = Tutte e quattro le malattie sono state studiate. La penisola torna a respirare.
iberia-end-tally-cures = { $count ->
    [one] Studio
   *[other] Studi
}
iberia-map-status-active = ignota
iberia-map-status-cured = studiata
iberia-map-city-building = Qui c’è un ospedale.
iberia-map-key-building = Un ospedale, dove si studia la malattia della sua città.
map-key-port = Un porto. Le navi vanno da ogni porto a ogni altro.
map-key-railway = Una ferrovia. Per posarla, { click } una linea che parte da te; quelle tratteggiate non ne accettano.
map-key-tokens = Segnalini purificazione. Ognuno ferma un cubo attorno alla sua regione. { click-start } una regione vicina per purificarla.
map-key-prevention = La regione dell’Infermiera. Nessun cubo arriva alle città attorno.
map-key-patient = Il passo che un paziente farà a fine turno. È tratteggiato dove potrai scegliere.

iberia-city-port = Un porto.
iberia-city-railways = Ferrovie verso { $cities }.
iberia-city-nursed = L’Infermiera tiene lontani i cubi.
iberia-city-tokens =
    { $count ->
        [one] Un segnalino vicino ferma il prossimo cubo.
       *[other] I segnalini vicini fermano i prossimi { $count } cubi.
    }
iberia-region-cities = La regione tra { $cities }.
iberia-region-tokens =
    { $count ->
        [one] Contiene un segnalino.
       *[other] Contiene { $count } segnalini.
    }
iberia-region-nursed = Vi veglia l’Infermiera.
iberia-patient-will =
    A fine turno un paziente { $colourId ->
        [blue] blu
        [yellow] giallo
        [black] nero
       *[red] rosso
    } lascerà { $from } per { $to }.
iberia-patient-may =
    A fine turno un paziente { $colourId ->
        [blue] blu
        [yellow] giallo
        [black] nero
       *[red] rosso
    } potrà lasciare { $from } per { $to }.
iberia-patient-outbreak = Questo causa un focolaio.
iberia-patient-overrun = Questo sovraffolla l’ospedale.
iberia-railways-left = Ferrovie ancora da posare: { $count }
iberia-tokens-left = Segnalini purificazione nella riserva: { $count }
iberia-foreseen = In cima al mazzo dei giocatori: { $cards }

iberia-almanac = Almanacco
iberia-almanac-events = Eventi
iberia-almanac-events-note = Nel mazzo ce ne sono solo da quattro a otto, e nessuno sa quali.
iberia-almanac-diseases = Malattie storiche
iberia-almanac-diseases-note = Le loro regole valgono solo se sono state scelte per la partita.

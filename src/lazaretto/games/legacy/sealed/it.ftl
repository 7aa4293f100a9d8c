# Anticipazioni. Una sezione arriva al browser solo quando la sua regola o il suo personaggio è aperto.

## ports
module-ports = Porti
module-ports-rule = Sedici città sono porti, quattro per colore. La rotta li unisce in un anello: Lima, Buenos Aires, Lagos, Miami, New York, Londra, San Pietroburgo, Algeri, Istanbul, Mumbai, Chennai, Giacarta, Sydney, Hong Kong, Tokyo, San Francisco.
piece-port = Porto
piece-port-help = Un porto della rotta.

## wanderer
module-wanderer = La nave errante
module-wanderer-rule = La nave parte da un porto estratto a sorte. A ogni epidemia raggiunge il porto successivo della rotta, segnato da una bandiera, e quel porto riceve un cubo. Questo cubo non provoca mai un focolaio.
piece-ship = La nave
piece-ship-help = La nave è all’ancora davanti a questo porto.
piece-next-call = Bandiera gialla
piece-next-call-help = Alla prossima epidemia la nave arriva qui e questo porto riceve un cubo.

## hailing
module-hailing = Chiamare la nave
module-hailing-rule = Con un’azione nel porto della nave, chiamala e togli la bandiera gialla: il porto successivo è avvisato e non riceve il cubo. Poi puoi riprendere dagli scarti una Carta Città del colore del tuo porto. La si può chiamare una volta per scalo.
piece-hails = Chiamate
piece-hails-help = Quante volte la nave è stata chiamata in questa partita.
goal-hail =
    { $count ->
        [one] Chiamare la nave
       *[other] Chiamare la nave { $count } volte
    }
map-action-hail = Chiama
map-help-hail = Nel porto della nave: risparmia il cubo al porto successivo e riprendi dagli scarti una carta di questo colore.
verb-hail = chiama
    .with = nave
move-hail = Chiama la nave
step-hail-card = Puoi riprendere una carta dagli scarti.
error-hail-not-here = La nave si chiama dal suo porto, una volta per scalo.

## hospital-ship
module-hospital-ship = La nave ospedale
module-hospital-ship-rule = La nave parte da un porto estratto a sorte. Con un’azione nel suo porto, guidala per uno o due porti lungo la rotta, in un senso o nell’altro. Viaggi con lei, qualunque sia il panico, e il porto d’arrivo perde un cubo di ogni colore.
piece-hospital-ship = La nave ospedale
piece-hospital-ship-help = Da questo porto, guidala per uno o due porti lungo la rotta.
piece-call = Scalo
piece-call-help = La nave ospedale ha fatto scalo qui in questa partita.
goal-calls =
    { $count ->
        [one] Portare la nave in un porto
       *[other] Portare la nave nei porti di { $count } regioni
    }
map-action-steer = Guida la nave
map-way-steer = nave
map-help-steer = Viaggia con la nave per uno o due porti e rimuovi lì un cubo di ogni colore.
verb-steer = guida la nave
    .also = porta la nave
move-steer = Porta la nave a { $a }
error-steer-not-here = La nave si guida dal suo porto, per uno o due porti lungo la rotta.

## boats
module-boats = Le scialuppe
module-boats-rule = Con un’azione in un porto, raggiungi in scialuppa il porto vicino sulla rotta, in un senso o nell’altro e qualunque sia il panico. Quel porto perde un cubo del proprio colore.
map-action-ferry = Scialuppa
map-way-ferry = scialuppa
map-help-ferry = Vai al porto vicino sulla rotta e rimuovi lì un cubo del suo colore.
verb-ferry = scialuppa
    .also = vai in scialuppa
move-ferry = Vai in scialuppa a { $a }
error-ferry-not-here = Una scialuppa va da un porto a quello vicino sulla rotta.

## rumours
module-rumours = Dicerie
module-rumours-rule = Una diceria nasce in ognuna delle prime quattro città contaminate e in ogni città colpita da un’epidemia. Dove ce n’è una i malati si nascondono e l’azione Arginare Malattia non è possibile. Con un’azione, smentisci la diceria nella tua città.
piece-rumour = Diceria
piece-rumour-help = Qui non si può arginare finché la diceria non è smentita.
piece-refuted = Dicerie smentite
piece-refuted-help = Le dicerie smentite in questa partita.
goal-refute =
    { $count ->
        [one] Smentire una diceria
       *[other] Smentire { $count } dicerie
    }
map-action-refute = Smentisci
map-help-refute = Togli la diceria dalla tua città.
verb-refute = smentisci
    .with = diceria
move-refute = Smentisci la diceria
error-refute-not-here = In questa città non c’è nessuna diceria.
error-rumour-in-the-way = Lì una diceria tiene nascosti i malati: prima smentiscila.

## masts
module-masts = Antenne radio
module-masts-rule = Con un’azione, scarta una carta qualsiasi del colore della tua città per alzarvi un’antenna: una per regione, e mai in una città in Rivolta. Smentisce tutte le dicerie della regione, dove per questa partita non ne nascono altre.
piece-mast = Antenna radio
piece-mast-help = In questa regione non nascono dicerie.
goal-masts =
    { $count ->
        [one] Alzare un’antenna radio
       *[other] Alzare antenne radio in { $count } regioni
    }
map-action-mast = Alza un’antenna
map-help-mast = Spendi una carta del colore di questa città per liberare la regione dalle dicerie.
verb-mast = antenna
    .also = alza
    .with = radio
move-mast = Alza un’antenna radio
step-mast-card = Scarta una carta per alzare l’antenna.
error-mast-not-here = Per un’antenna servono una carta del colore della città, una città non in Rivolta e una regione che non ne abbia già una.

## lazarettos
module-lazarettos = Lazzaretti
module-lazarettos-rule = Con un’azione in un porto, scarta una carta qualsiasi del suo colore per aprire un lazzaretto, fino a quattro. Per questa partita il porto è isolato: nessun focolaio vi entra o ne esce, e i suoi causano panico e Cicatrici ma non muovono il segnalino.
piece-lazaretto = Lazzaretto
piece-lazaretto-help = Questo porto è isolato per questa partita.
goal-lazarettos =
    { $count ->
        [one] Aprire un lazzaretto
       *[other] Aprire lazzaretti in { $count } porti
    }
map-action-lazaretto = Apri un lazzaretto
map-help-lazaretto = Spendi una carta del colore di questo porto per isolarlo in questa partita.
verb-lazaretto = lazzaretto
    .also = apri
move-lazaretto = Apri un lazzaretto
step-lazaretto-card = Scarta una carta per aprire il lazzaretto.
error-lazaretto-not-here = Per un lazzaretto servono un porto non isolato e una carta del suo colore. Sono quattro in tutto.

## beds
module-beds = Banchi di cozze
module-beds-rule = Con un’azione in un porto senza cubi, scarta una carta qualsiasi del suo colore per seminare un banco di cozze. Resta in tutte le partite future, e il suo porto non riceve mai un terzo cubo di un colore.
piece-bed = Banco di cozze
piece-bed-help = Questo porto non riceve mai un terzo cubo di un colore.
goal-beds =
    { $count ->
        [one] Avere un banco di cozze
       *[other] Avere banchi di cozze in { $count } porti
    }
map-action-seed = Semina un banco
map-help-seed = Spendi una carta del colore di questo porto per proteggerlo per sempre.
verb-seed = semina
    .with = banco cozze
move-seed = Semina un banco di cozze
step-seed-card = Scarta una carta per seminare il banco.
error-seed-not-here = Per un banco servono un porto senza cubi né banco e una carta del suo colore.

## hardy-strain
module-hardy-strain = Il ceppo tenace
module-hardy-strain-rule = La cura di ogni malattia segnata richiede una carta in più.
piece-hardy = Ceppo tenace
piece-hardy-help = Questa cura richiede una carta in più.

## blooms
module-blooms = La fioritura
module-blooms-rule = Una fioritura compare in un porto di ogni colore, estratto a sorte. Con un’azione lì, prelevane un campione: per questa partita la cura di quel colore richiede una carta in meno.
piece-bloom = Fioritura
piece-bloom-help = Con un campione, la cura di questo colore richiede una carta in meno.
piece-sampled = Campionate
piece-sampled-help = Queste cure richiedono una carta in meno.
piece-samples = Campioni
piece-samples-help = I campioni prelevati in questa partita.
goal-sample =
    { $count ->
        [one] Prelevare campioni da una fioritura
       *[other] Prelevare campioni da { $count } fioriture
    }
map-action-sample = Preleva
map-help-sample = Togli la fioritura da questo porto: la cura del suo colore richiede una carta in meno.
move-sample = Preleva un campione
error-sample-not-here = In questa città non c’è nessuna fioritura.

## storms
module-storms = Tempeste
module-storms-rule = Una tempesta copre una regione estratta a sorte e si sposta nella regione di ogni epidemia. Sotto di essa non parte né arriva alcun Volo Diretto, Charter o in Navetta.
piece-storm = Tempesta
piece-storm-help = Qui non parte né arriva alcun Volo Diretto, Charter o in Navetta.
error-storm-in-the-way = La tempesta tiene a terra quel volo.

## spring-tide
module-spring-tide = La grande marea
module-spring-tide-rule = A ogni epidemia, ogni altro porto del suo colore riceve un cubo, a meno che non abbia un banco di cozze. Questi cubi non provocano mai un focolaio.

## relief
module-relief = Soccorsi
module-relief-rule = Le cinque città con più panico iniziano con un appello. Con un’azione lì, o da una città collegata se è al Collasso o Caduta, rispondi all’appello: il suo Livello di Panico scende di uno per sempre.
piece-appeal = Appello
piece-appeal-help = Rispondi, e il panico di questa città scende di uno per sempre.
piece-relieved = Appelli accolti
piece-relieved-help = Gli appelli accolti in questa partita.
goal-relieve =
    { $count ->
        [one] Rispondere a un appello
       *[other] Rispondere a { $count } appelli
    }
map-action-relieve = Porta soccorso
map-help-relieve = Rispondi a un appello e riduci per sempre il panico di quella città.
verb-relieve = soccorri
    .also = porta soccorso, rispondi
    .with = appello
move-relieve = Rispondi all’appello
error-relieve-not-here = Da questa città non si può rispondere a nessun appello.

## bills
module-bills = Patenti di sanità
module-bills-rule = Con un’azione in un porto senza cubi, firma la patente di sanità della sua regione, purché la malattia del porto sia curata e nessuna città della regione abbia due cubi di un colore. Ogni regione ha una sola patente. La penna fa il giro del tavolo: nessuno firma di nuovo finché non hanno firmato tutti.
piece-bill = Patente di sanità
piece-bill-help = Qui è stata firmata la patente di questa regione.
piece-signed = Hanno firmato
piece-signed-help = Non possono firmare di nuovo finché non hanno firmato tutti.
goal-sign =
    { $count ->
        [one] Firmare la patente di sanità di una regione
       *[other] Firmare le patenti di sanità di { $count } regioni
    }
map-action-sign = Firma la patente
map-help-sign = In un porto senza cubi la cui malattia è curata, dichiara sana la sua regione.
verb-sign = firma
    .with = patente sanità
move-sign = Firma la patente di sanità
error-sign-not-here = Per una patente servono un porto senza cubi la cui malattia è curata, una regione non ancora firmata in cui nessuna città ne abbia due di un colore, e un giocatore a cui tocchi firmare.

## carriers
module-carriers = Portatori sani
module-carriers-rule = Un portatore parte da una città di ogni colore, che a ogni epidemia riceve un cubo. Se vi entri mentre un’altra pedina è lì o in una città collegata, il portatore è preso. Se vi entri senza appoggio, scappa nella città collegata più lontana dalle altre pedine, che riceve un cubo. Questi cubi non provocano mai un focolaio.
piece-carrier = Portatore
piece-carrier-help = Entra in questa città mentre un’altra pedina è qui o accanto, altrimenti il portatore scappa.
piece-caught = Portatori presi
piece-caught-help = I portatori presi in questa partita.
goal-catch =
    { $count ->
        [one] Accerchiare un portatore
       *[other] Accerchiare { $count } portatori
    }

## vigils
module-vigils = Veglie
module-vigils-rule = Se termini le tue azioni in una città con tre cubi di un colore, vi tieni una veglia: una volta per partita in ogni città. Per questa partita la cura del colore di quella città richiede una carta in meno, quante che siano le veglie. Sarai ancora lì quando si girano le carte contaminazione.
piece-vigil = Veglia
piece-vigil-help = Qui si è tenuta una veglia: la cura del colore di questa città richiede una carta in meno.
goal-vigil =
    { $count ->
        [one] Tenere una veglia
       *[other] Tenere veglie in { $count } città
    }

## ward-fever
module-ward-fever = Febbre di corsia
module-ward-fever-rule = A ogni epidemia, prima di collocarne i cubi, ogni personaggio in una città con tre cubi di un colore riceve una cicatrice.

## fairs
module-fairs = Le fiere di primavera
module-fairs-rule = Tre delle prime città contaminate ospitano una fiera. Ogni volta che le azioni di un turno finiscono senza cubi in nessuna delle tre, è un giorno di mercato.
piece-fair = Fiera
piece-fair-help = Un cubo qui chiude tutte le fiere.
piece-market-days = Giorni di mercato
piece-market-days-help = I turni le cui azioni sono finite con tutte le fiere senza cubi.
goal-market =
    { $count ->
        [one] Tenere aperte le fiere per un turno
       *[other] Tenere aperte le fiere per { $count } turni
    }

## passage
module-passage = La lunga traversata
module-passage-rule = La nave parte da un porto estratto a sorte, e una boa segna il successivo sulla rotta. Ogni volta che le azioni di un turno finiscono senza cubi alla boa, la nave la raggiunge e la boa avanza. A ogni epidemia il porto dopo la boa riceve un cubo, che non provoca mai un focolaio.
piece-survey-ship = La nave in traversata
piece-survey-ship-help = Aspetta qui finché il porto con la boa non è senza cubi.
piece-course = Boa
piece-course-help = La nave arriva qui quando le azioni di un turno finiscono senza cubi in questo porto.
piece-legs = Porti raggiunti
piece-legs-help = Quanta strada ha fatto la nave in questa partita.
goal-passage =
    { $count ->
        [one] Aprire alla nave la via di un porto
       *[other] Aprire la via alla nave per { $count } porti
    }

## evacuation
module-evacuation = Sfollamento
module-evacuation-rule = Due porti sono rifugi, e in cinque città contaminate ci sono famiglie bloccate. Con un’azione lì, prendile con te, un gruppo alla volta. Finché non entri in un rifugio viaggi solo per strada o per mare, a meno che non ti sposti un evento.
piece-stranded = Famiglie bloccate
piece-stranded-help = Aspettano che qualcuno le porti a un rifugio.
piece-haven = Rifugio
piece-haven-help = Le famiglie portate qui sono in salvo.
piece-escorts = In viaggio con le famiglie
piece-escorts-help = Viaggiano solo per strada o per mare, finché non entrano in un rifugio.
piece-rescued = Gruppi portati in salvo
piece-rescued-help = I gruppi portati a un rifugio in questa partita.
goal-rescue =
    { $count ->
        [one] Portare un gruppo a un rifugio
       *[other] Portare { $count } gruppi a un rifugio
    }
map-action-evacuate = Sfolla
map-help-evacuate = Porta con te le famiglie di questa città fino a un rifugio, per strada o per mare.
verb-evacuate = sfolla
    .with = famiglie
move-evacuate = Sfolla le famiglie
error-evacuate-not-here = Una scorta parte da una città con famiglie bloccate, e guida un gruppo alla volta.
error-escort-goes-by-road = Chi guida delle famiglie viaggia solo per strada o per mare.

## bearings
module-bearings = Rilevamenti incrociati
module-bearings-rule = Due porti sono posti d’ascolto. Appena c’è una pedina in ciascuno avete un rilevamento della nave, ed entrambi i posti avanzano di tre porti lungo la rotta.
piece-listening-post = Posto d’ascolto
piece-listening-post-help = Per un rilevamento servono una pedina qui e una all’altro posto, nello stesso momento.
piece-bearings = Rilevamenti
piece-bearings-help = I rilevamenti presi in questa partita.
goal-bearings =
    { $count ->
        [one] Prendere un rilevamento della nave
       *[other] Prendere { $count } rilevamenti della nave
    }

## warehouses
module-warehouses = I magazzini della Compagnia
module-warehouses-rule = Ogni mano tiene una carta in più.

## committees
module-committees = Comitati di strada
module-committees-rule = Finché sei in una città con panico 2 o più, arginare rimuove tutti i cubi del colore.

## chlorine
module-chlorine = Cloro
module-chlorine-rule = Finché sei in un porto, arginare rimuove tutti i cubi del colore.

## all-hands
module-all-hands = Tutti in coperta
module-all-hands-rule = Ogni turno comincia con un’azione in più.

## harbourmaster
role-harbourmaster = Capitano di Porto
    .the = il Capitano di Porto
role-harbourmaster-power = Una volta per turno, con un’azione, salpa da un porto verso qualsiasi altro, qualunque sia il panico.
map-action-sail = Salpa
map-way-sail = traversata
map-help-sail = Una volta per turno, vai da un porto a qualsiasi altro.
move-sail = Salpa per { $a }
error-sail-not-here = Si salpa da un porto verso un altro, una volta per turno.

## correspondent
role-correspondent = Inviata
    .the = l’Inviata
role-correspondent-power = Dà la carta della sua città a qualsiasi giocatore, anche lontano. Smentisce una diceria solo entrando nella sua città.

## quartermaster
role-quartermaster = Furiere
    .the = il Furiere
role-quartermaster-power = Tiene una carta in più e non paga carte per ciò che costruisce, tranne le Stazioni di Ricerca.

## surgeon
role-surgeon = Dottoressa di Bordo
    .the = la Dottoressa di Bordo
role-surgeon-power = Nella sua città non si collocano cubi. In un porto, la cura del colore di quel porto le costa una carta in meno.

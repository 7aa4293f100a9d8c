rules-open = Regole
rules-of = Regole: { $game }
rules-contents = Indice
rules-aim-title = Vincere e perdere
rules-setup-title = Preparazione
rules-turn-title = Il turno
rules-travel-title = Viaggi
rules-actions-title = Azioni
rules-diseases-title = Malattie
rules-cards-title = Carte e mazzi
rules-outbreaks-title = Focolai
rules-epidemics-title = Epidemie
rules-roles-title = Ruoli
rules-events-title = Eventi
rules-overlooked-title = Regole che sfuggono
rules-rulings-title = Cosa è stampato, e cosa è nostro
rules-water-title = Acqua pulita
rules-challenges-title = Sfide
rules-panic-title = Panico
rules-scars-title = Cicatrici
rules-campaign-title = La campagna
rules-upgrades-title = Migliorie
rules-mutations-title = Mutazioni

rules-aim =
    Si vince o si perde tutti insieme. Con la quarta cura si vince subito, qualunque cosa resti sulla mappa.
    Si perde all’ottavo focolaio, quando serve un cubo di un colore esaurito, o quando un giocatore deve pescare due carte e non può.
rules-setup =
    Tutti partono dalla stazione di ricerca di Atlanta. In due si hanno quattro carte a testa, in tre tre, in quattro o cinque due. Comincia chi ha la città più popolosa.
    Nove città partono contaminate: tre con tre cubi, tre con due e tre con uno.
    Il mazzo dei giocatori è fatto di pile uguali, con un’epidemia in ciascuna: quattro nella partita Introduttiva, cinque nella Standard, sei nell’Eroica, sette nella Leggendaria.
rules-turn =
    Agisci | Fai fino a quattro azioni, a piacere. Ogni viaggio o azione qui sotto ne costa una.
    Pesca | Prendi due carte giocatore. Risolvi le epidemie, poi scarta fino ad averne sette.
    Contamina | Gira tante carte contaminazione quante ne indica il livello. Ognuna aggiunge alla sua città un cubo del suo colore.
rules-travel =
    Guida | Vai in una città collegata. I collegamenti che escono da un bordo della mappa rientrano dall’altro.
    Volo diretto | Spendi la carta di una città per volare lì.
    Volo charter | Spendi la carta della città in cui sei per volare ovunque.
    Volo in navetta | Vai da una stazione di ricerca a un’altra, senza carte.
rules-actions =
    Argina | Togli un cubo dalla tua città, o tutti quelli di quel colore se la malattia è curata.
    Costruisci | Spendi la carta della tua città per mettervi una stazione di ricerca. Se ce ne sono già sei, una si sposta.
    Dai o prendi | La carta della tua città passa fra te e un altro giocatore che è lì.
    Cura | In una stazione di ricerca, spendi cinque carte di un colore per curare quella malattia.
rules-diseases =
    Ognuna delle quattro malattie ha 24 cubi. Il numero accanto dice quanti ne restano nella riserva.
    Curata | Si diffonde ancora, ma un’azione toglie tutti i suoi cubi da una città.
    Debellata | Una malattia curata e senza cubi sulla mappa non torna più: le sue carte contaminazione non hanno effetto.
rules-cards =
    Mazzo dei giocatori | Contiene una carta per ogni città, gli eventi e le epidemie. Non si rimescola mai: è l’orologio della partita.
    Limite di mano | Sette carte, in ogni momento. Se lo superi, scarti o giochi eventi subito.
    Mazzo contaminazione | Contiene una carta per ogni città. Chiunque può guardare le due pile degli scarti.
rules-outbreaks =
    Una città ha al massimo tre cubi di un colore. Al posto del quarto c’è un focolaio: l’indicatore avanza, e ogni città collegata riceve un cubo di quel colore.
    Quelle città possono avere un focolaio a loro volta, ma uno solo ciascuna per la stessa carta. All’ottavo focolaio si perde.
rules-epidemics =
    Aumenta | Il livello di contaminazione avanza di un passo lungo 2, 2, 2, 3, 3, 4, 4.
    Contamina | La città in fondo al mazzo contaminazione riceve tre cubi. Se ne aveva già di quel colore, arriva a tre e ha un focolaio.
    Intensifica | Gli scarti contaminazione, compresa quella città, si mescolano e tornano in cima al mazzo.
rules-roles = Ogni giocatore ha un ruolo, il cui potere prevale sulle regole generali.
rules-events = Un evento non costa azioni, e chi lo ha può giocarlo nel turno di chiunque: durante le azioni, invece di scartare, o quando il gioco si ferma prima di una carta contaminazione o fra due epidemie. Solo { event-resilient-population } si gioca dentro un’epidemia, subito prima che si intensifichi.
rules-overlooked =
    { rules-overlooked-shared }
    Ogni stazione di ricerca va bene per ogni cura, qualunque sia il colore della città.
    Dalla Ricercatrice puoi prendere qualsiasi carta città; ma lei, come tutti, riceve solo quella della città in cui vi incontrate.
    Una malattia curata continua a diffondersi, e togliere dalla mappa una malattia non curata non la debella.
rules-overlooked-shared =
    Nessuna carta sostituisce un’epidemia pescata.
    Nel tuo turno puoi anche prendere una carta, non solo darla.
    Il limite di mano vale subito, anche per chi riceve una carta fuori dal suo turno.
    Un evento non può mettersi fra una carta girata e il suo effetto: muoviti prima di girarla.
rules-rulings =
    Stampato | Il tabellone, i ruoli, gli eventi e ogni regola dei capitoli precedenti.
    Non confermato | Le popolazioni delle città, che vengono da trascrizioni.
    { rules-rulings-shared } Le mani sono scoperte se non le nascondete; oltre il livello introduttivo il regolamento le nasconde, salvo che il gruppo preferisca di no.
    Le nostre decisioni sugli eventi | { event-one-quiet-night } salta la prossima contaminazione non ancora iniziata, e non ferma le epidemie. Tutti vedono una { event-forecast }. Chi tiene da parte un evento deve giocarlo prima di prenderne un altro.
rules-rulings-shared =
    Le nostre decisioni | Un focolaio serve le città vicine in ordine alfabetico, e quelli a catena seguono nell’ordine in cui sono nati. Un mazzo contaminazione vuoto si rifà mescolando i suoi scarti. Non è stato possibile consultare risposte ufficiali.
    Dove ci discostiamo | Un evento va negli scarti appena giocato; il regolamento ve lo mette dopo.

iberia-rules-aim =
    Si vince o si perde tutti insieme. Con la quarta malattia studiata si vince subito, qualunque cosa resti sulla mappa.
    Si perde all’ottavo focolaio, quando serve un cubo di un colore esaurito, o quando un giocatore deve pescare due carte e non può.
iberia-rules-setup =
    In due si hanno quattro carte a testa, in tre tre, in quattro o cinque due. Le mani sono scoperte. Ognuno parte da una città della sua mano, e comincia chi ha la città più antica.
    Nove città partono contaminate: tre con tre cubi, tre con due e tre con uno.
    Il mazzo dei giocatori ha 4, 5, 6 o 8 eventi, da due a cinque giocatori; gli altri restano nascosti. È fatto di pile uguali, con un’epidemia in ciascuna: quattro nella partita Introduttiva, cinque nella Standard, sei nell’Eroica.
iberia-rules-travel =
    Carro | Vai in una città collegata.
    Treno | Percorri qualsiasi distanza su binari continui.
    Nave | Da un porto, vai in qualsiasi altro porto, per una carta del colore della meta.
iberia-rules-actions =
    Argina | Togli un cubo dalla tua città.
    Ferrovia | Posa una delle 20 tratte su un collegamento della tua città. Non su quelli tratteggiati.
    Ospedale | Spendi la carta della tua città per costruirvi l’ospedale del suo colore, o per spostarlo lì.
    Dai o prendi | La carta della tua città passa fra te e un altro giocatore che è lì.
    Studia | In un ospedale, spendi cinque carte del suo colore per studiare quella malattia.
    Purifica | Metti due segnalini in una regione accanto a te. Spendi una carta del colore di una città attorno a quella regione, o di una malattia studiata.
iberia-rules-diseases =
    Ognuna delle quattro malattie ha 24 cubi. Il numero accanto dice quanti ne restano nella riserva.
    La ricerca non cura: arginare toglie sempre un solo cubo, e nessuna malattia viene debellata. Le carte di un colore studiato purificano qualsiasi regione.
rules-water =
    Una regione è un’area chiusa da collegamenti. Quando un cubo è diretto a una città accanto a una regione con un segnalino purificazione, si spende invece il segnalino, anche se il cubo avrebbe causato un focolaio.
    I segnalini sono 14. I nomi delle regioni sono nostri.
iberia-rules-events = Un evento non costa azioni, e chi lo ha può giocarlo nel turno di chiunque: durante le azioni, invece di scartare, o quando il gioco si ferma prima di una carta contaminazione o fra due epidemie.
rules-challenges =
    Sono facoltative, e si combinano a piacere.
    { iberia-patients } | { iberia-patients-effect }
    Con i pazienti, all’inizio ci sono solo sei segnalini. Un ospedale sovraffollato fa avanzare l’indicatore dei focolai, e il giocatore di turno manda ognuno dei quattro cubi in una città collegata.
iberia-rules-overlooked =
    { rules-overlooked-shared }
    Anche dopo lo studio, arginare toglie un solo cubo.
    Una malattia si studia solo nell’ospedale del suo colore.
    Le carte di un colore studiato purificano qualsiasi regione accanto a te.
iberia-rules-rulings =
    Stampato | Il tabellone, i ruoli, gli effetti degli eventi e le sfide.
    Non confermato | Che una nave presa con { event-government-mobilization } costi comunque la sua carta.
    { rules-rulings-shared } In un ospedale sovraffollato l’indicatore dei focolai avanza prima dei cubi, e non dopo: l’esito non cambia. Il { role-rural-doctor } può rinunciare al cubo in più.
    Le nostre decisioni sull’acqua | L’Infermiera protegge prima che si spenda un segnalino. Se in un focolaio più città si contendono i segnalini di una regione, il giocatore di turno ne sceglie l’ordine.
    Le nostre decisioni sulle sfide | Le malattie storiche non toccano la preparazione. La malaria non raddoppia né i cubi di un’epidemia né i pazienti. I pazienti si muovono nell’ordine nero, blu, rosso, giallo.

cure-rules-aim =
    Si vince o si perde tutti insieme. Con la quarta cura si vince subito.
    Si perde all’ottavo focolaio, alla fine del tracciato, o quando il sacchetto ha troppo pochi dadi per una pescata.
cure-rules-setup = Sei regioni formano un anello attorno al centro di cura. All’inizio dodici dadi malattia sono nelle regioni, ogni pedina in Nord America, e tre eventi scoperti. Il tracciato parte dalla casella 0 nella partita Introduttiva, 4 nella Standard e 8 nell’Eroica.
cure-rules-turn =
    Tira | Tira i tuoi dadi liberi. Poi spendili, o ritira quelli non spesi finché osi. Un rischio biologico consuma il suo dado e fa avanzare il tracciato.
    Dai | Puoi dare tutti i tuoi campioni di un colore a un giocatore nella tua regione.
    Cura | Puoi tirare i tuoi campioni di un colore: con 13 o più quella malattia è curata. Fallire non costa nulla.
    Contamina | Si pescano dal sacchetto e si tirano tanti dadi quanti ne indica l’intensità. Ognuno va nella regione che mostra, o con una croce al CDC.
cure-rules-actions =
    Vola | Vai in qualsiasi regione.
    Naviga | Vai in una regione vicina.
    Argina | Porta un dado malattia dalla tua regione al centro, o dal centro al sacchetto. Quelli di un colore curato si spostano tutti insieme.
    Campione | Prendi dal centro un dado non curato. Il tuo dado resta bloccato sotto finché quella malattia non è curata, chiunque abbia il campione.
    Sblocca | Se non hai dadi liberi, prima di tirare puoi rimettere un campione nel centro per liberarne uno.
cure-rules-diseases =
    Ogni malattia ha dodici dadi, con facce proprie. Oltre a una croce, il nero mostra 3, 3, 3, 4, 5; il blu 1, 2, 3, 6, 6; il rosso 1, 1, 4, 6, 6; il giallo 2, 2, 4, 5, 5.
    Quando una malattia è curata, un dado segna la cura; gli altri campioni e i suoi dadi nel centro tornano nel sacchetto. Si diffonde ancora.
cure-rules-outbreaks = Una regione ha al massimo tre dadi di un colore. Tutti quelli in più passano insieme alla regione successiva in senso orario, come un solo focolaio, e lì possono causarne un altro. All’ottavo focolaio si perde.
cure-rules-epidemics =
    Ogni quarta casella del tracciato è un’epidemia. Si pescano nel centro tanti dadi quanti ne indica l’intensità, poi tutto il centro viene tirato sulle regioni.
    L’intensità è 3 all’inizio, 4 dalla casella 12 e 5 dalla 20. Alla casella 28 si perde.
cure-rules-roles = Ogni ruolo ha i suoi dadi, ciascuno con un rischio biologico. Una faccia con due simboli paga l’una o l’altra azione.
cure-rules-events = Chiunque può comprare un evento scoperto con i dadi del CDC, che tornano nel sacchetto; poi si scopre il successivo. Gli eventi si giocano durante le azioni, o quando il gioco si ferma: dopo un rischio biologico, prima di tirare i dadi malattia, e dopo una cura fallita.
cure-rules-overlooked =
    Puoi spendere alcuni dadi e poi ritirare gli altri, in qualsiasi ordine. Solo i rischi biologici non si ritirano.
    Un campione che cedi continua a bloccare il tuo dado.
    Un’epidemia rimanda sulla mappa ogni dado del centro: un centro pieno è un pericolo.
    Nel tiro per la cura una croce non vale nulla, e non va al CDC.
cure-rules-rulings =
    Stampato | Il turno, i dadi malattia, il numero di dadi di ogni ruolo, il bonus della Scienziata e le facce multiple del Medico. Avevamo un riassunto delle regole, non il regolamento.
    Non confermato | La disposizione del tracciato, il nome dell’India, le altre facce e i poteri dei ruoli, i costi e gli effetti degli eventi. I nomi degli eventi sono nostri. Se la tua scatola è diversa, caricane una corretta fra le opzioni di una nuova partita.
    Dove ci discostiamo | Le regole permettono un evento in ogni momento. Qui si gioca durante le azioni, o in una delle tre pause indicate sotto Eventi.
    Le nostre decisioni | I rischi biologici muovono l’indicatore una casella alla volta. Un sacchetto che non basta per un’epidemia fa perdere; uno svuotato esattamente no. In una regione, i focolai si controllano nell’ordine nero, blu, rosso, giallo.
    Si dà una sola volta per turno. Un dado liberato da una cura si tira dal turno successivo del proprietario. Essere spostati da altri conta come entrare in una regione. Gli eventi spostano dadi singoli, anche di un colore curato. Non è stato possibile consultare risposte ufficiali.

legacy-rules-aim =
    Si vince o si perde tutti insieme. Si vince appena sono completati abbastanza obiettivi, compresi tutti quelli obbligatori; uno completato resta tale. Una partita singola chiede quattro cure.
    Si perde all’ottavo focolaio, quando serve un cubo di un colore esaurito, o quando un giocatore deve pescare due carte e non può.
legacy-rules-setup =
    Le epidemie sono sempre cinque, e le mani scoperte. Nove città sono contaminate come in Pandemic. Il gruppo sceglie tanti eventi quanti sono i finanziamenti, si danno le carte, ognuno sceglie un personaggio, e tutti partono da una stessa stazione di ricerca.
    La mappa ha sei regioni, e alcuni collegamenti diversi da Pandemic. Una partita di riscaldamento esclude panico e cicatrici.
rules-panic =
    Ogni focolaio alza per sempre il panico della sua città, lascia una cicatrice a chi è lì, e poi si diffonde. Chi è in una città quando arriva a 5 è perduto. I voli in navetta, { event-airlift } e l’essere mandati da un’altra pedina ignorano il panico.
rules-scars =
    Un personaggio in una città durante un focolaio riceve per sempre una cicatrice, scelta dal giocatore. Se ne ha già due è perduto: la mano si scarta, e un Civile gli subentra in una stazione di ricerca.
rules-campaign =
    Una campagna dura dodici mesi, ciascuno giocato finché è vinto o perso due volte. I finanziamenti partono da 4, calano di 2 dopo una vittoria e salgono di 2 dopo una sconfitta, fra 0 e 10.
    La storia si apre giocando, e può aggiungere o ritirare regole, obiettivi e personaggi. Qui non se ne dice nulla: il tavolo e la pagina della campagna elencano ciò che hai aperto.
rules-upgrades =
    Dopo ogni partita di una campagna il gruppo prende due migliorie: un adesivo evento su una carta città, una stazione iniziale dove ce n’era una alla fine, una mutazione per una malattia appena debellata, o una di queste per un personaggio sopravvissuto. Un personaggio ha due spazi; { role-generalist }, quattro.
rules-mutations = Una malattia le ottiene in ordine, e le conserva tutte.
legacy-rules-overlooked =
    { rules-overlooked }
    Un focolaio lascia una cicatrice a chiunque sia in quella città, di chiunque sia il turno.
    Una carta città con un adesivo evento si spende come città o come evento, mai come entrambi.
legacy-rules-rulings =
    Stampato | Il tabellone, i personaggi, gli eventi finanziati, il panico, i finanziamenti e i mesi. Degli adesivi: { upgrade-local-connections }, { upgrade-pilot }, { upgrade-archive-access } e le prime tre mutazioni.
    Non confermato | Gli altri adesivi, le cicatrici e le loro quantità sono nostri o non confermati. Lo stesso vale per il Civile senza poteri, e per il bonus di vittoria che serve a entrambi i tentativi di un mese.
    { rules-rulings-shared } La storia, e ogni regola che aggiunge, è nostra. A un personaggio serve un nome solo dopo la sua prima partita.
    Le nostre decisioni sul panico | Un focolaio alza il panico e lascia cicatrici prima di diffondersi. Entrare in una città già caduta è sicuro. Essere mandati da un’altra pedina ignora il panico. Una partita concessa è persa.

## The home page

home-tagline = Un atlante del contagio, in quattro giochi che si vincono o si perdono insieme
home-plate = Tavola { $numeral }
home-players = Da 2 a { $most } giocatori, o da soli
home-colophon = Un’edizione non ufficiale, con immagini e parole proprie. Pandemic e La Cura sono di Matt Leacock, Iberia con Jesús Torres Castro, Legacy con Rob Daviau. Luoghi da GeoNames; coste da Natural Earth.

game-pandemic-blurb = Quattro malattie, quarantotto città e mai abbastanza tempo.
game-iberia-blurb = 1848: posa binari, purifica l’acqua e studia ciò che non puoi curare.
game-cure-blurb = Quello veloce, con i dadi. Ritira, se ne hai il coraggio.
game-legacy-blurb = Dodici mesi in un mondo che ricorda ogni focolaio.

new-where = Dove
new-where-here = Su questo dispositivo
new-where-online = Online con gli amici
new-seats = Posti
new-difficulty = Difficoltà
new-note-introductory = Quattro epidemie. Si comincia da qui.
new-note-standard = Cinque epidemie. Una lotta serrata.
new-note-heroic = Sei epidemie. Si perde più spesso di quanto si vinca.
cure-new-note-introductory = Il tracciato della contaminazione parte dall’inizio.
cure-new-note-standard = Il tracciato della contaminazione parte quattro caselle avanti.
cure-new-note-heroic = Il tracciato della contaminazione parte otto caselle avanti.
new-more = Altre opzioni
new-option-events = Carte evento
new-option-hidden-hands = Mani coperte: ogni giocatore vede solo le sue carte
new-option-patients = Afflusso di Pazienti: i malati si dirigono agli ospedali
new-option-diseases = Malattie storiche, ognuna con una sua regola
new-option-diseases-malaria = Malaria
new-option-diseases-malaria-text = { disease-malaria-effect }
new-option-diseases-typhus = Tifo
new-option-diseases-typhus-text = { disease-typhus-effect }
new-option-diseases-cholera = Colera
new-option-diseases-cholera-text = { disease-cholera-effect }
new-option-diseases-yellow-fever = Febbre gialla
new-option-diseases-yellow-fever-text = { disease-yellow-fever-effect }
new-seed = Seme
new-seed-random = Casuale
new-seed-note = Lo stesso seme dà la stessa partita.
new-start = Inizia la partita
new-open-lobby = Apri la sala d’attesa

saved-title = Le tue partite
saved-none = Ancora nessuna. Scegli una tavola qui sopra: ogni partita si salva mentre giochi.
saved-more = Partite precedenti
saved-import = Importa
saved-export = Esporta
saved-delete = Elimina
saved-delete-title = Eliminare questa partita?
saved-delete-text =
    { $shared ->
        [yes] Sparirà per sempre, per tutti quelli al suo tavolo.
       *[no] Sparirà per sempre. Esportala prima, se ne vuoi una copia.
    }
saved-leave = Lascia
saved-leave-title = Lasciare questa partita?
saved-leave-text = Gli altri possono continuare. Per tornare ti servirà un invito.
saved-turn = Turno { $turn }
saved-your-turn = Tocca a te
saved-lobby = In sala d’attesa
saved-won = Vinta
saved-lost = Persa
saved-damaged = Danneggiata
saved-just-now = poco fa

## How to play

howto-open = Come si gioca
howto-title = Come si gioca: { $game }
howto-close = Ho capito

howto-pandemic-aim = Siete una sola squadra. Trovate le cure delle quattro malattie prima che travolgano il mondo.
howto-pandemic-1-title = Fai quattro azioni
howto-pandemic-1 = { click-start } una città per andarci, o un cubo nella tua città per toglierlo. Guidare fino a una città vicina costa un’azione; un volo costa anche una carta. Vedi prima il prezzo, e puoi tornare indietro.
howto-pandemic-2-title = Raccogli le cure
howto-pandemic-2 = Porta cinque carte di un colore a una stazione di ricerca. Due giocatori nella stessa città possono passarsene la carta, e la carta di una città vi costruisce una stazione.
howto-pandemic-3-title = Poi tocca alle malattie
howto-pandemic-3 = A fine turno peschi due carte, tenendone al massimo sette. Poi escono le carte contaminazione, e ognuna aggiunge un cubo alla sua città.
howto-pandemic-4-title = Attenzione al terzo cubo
howto-pandemic-4 = Al posto del quarto cubo di un colore, una città ha un focolaio e contamina tutte le vicine, che possono averne uno a loro volta.
howto-pandemic-5-title = Aspettati le epidemie
howto-pandemic-5 = Un’epidemia mette tre cubi su una nuova città, poi riporta in cima al mazzo le città già uscite. Le carte evento non costano azioni: tienile per questi momenti.
howto-pandemic-6-title = Tre modi di perdere
howto-pandemic-6 = L’ottavo focolaio, un colore che finisce i cubi, o il mazzo dei giocatori che finisce le carte. Non serve ripulire la mappa: con quattro cure si vince subito.

howto-iberia-aim = È il 1848 e nulla si può curare. Studiate le quattro malattie prima che travolgano la penisola.
howto-iberia-1-title = Fai quattro azioni
howto-iberia-1 = { click-start } una città per andarci, o un cubo nella tua città per toglierlo. Il carro porta a una città vicina; la nave unisce due porti qualsiasi, per una carta del colore della meta.
howto-iberia-2-title = Posa le ferrovie
howto-iberia-2 = Non ci sono voli. Ogni tratta costa un’azione; con un’altra, il treno percorre qualsiasi distanza sui binari collegati. Costruisci presto.
howto-iberia-3-title = Studia negli ospedali
howto-iberia-3 = La carta di una città vi costruisce l’ospedale del suo colore. Portagli cinque carte di quel colore. Due giocatori nella stessa città possono passarsene la carta.
howto-iberia-4-title = Purifica l’acqua
howto-iberia-4 = Spendi una carta per mettere due segnalini in una regione accanto a te. Ognuno ferma un cubo diretto a una città attorno a quella regione.
howto-iberia-5-title = Poi tocca alle malattie
howto-iberia-5 = Ogni turno finisce con due nuove carte e nuove contaminazioni. Un quarto cubo diventa un focolaio, e un’epidemia fa riuscire le stesse città.
howto-iberia-6-title = Tre modi di perdere
howto-iberia-6 = L’ottavo focolaio, un colore che finisce i cubi, o il mazzo dei giocatori che finisce le carte. Con la quarta malattia studiata si vince subito.

howto-cure-aim = Le malattie sono dadi, e anche le tue azioni. Curatele tutte e quattro prima che il contagio dilaghi.
howto-cure-1-title = Tira, spendi, ritira
howto-cure-1 = Ogni tuo dado mostra un’azione: volare, navigare, arginare o raccogliere un campione. Ritira quanto vuoi quelli non spesi, ma ogni rischio biologico fa avanzare il tracciato.
howto-cure-2-title = Argina
howto-cure-2 = Arginare porta un dado malattia dalla tua regione al centro di cura, o dal centro al sacchetto.
howto-cure-3-title = Campioni e cure
howto-cure-3 = Un campione prende un dado dal centro e blocca uno dei tuoi. A fine turno tira i tuoi campioni di un colore: con 13 o più hai la cura. Nella stessa regione ci si può passare i campioni.
howto-cure-4-title = Poi tocca alle malattie
howto-cure-4 = Nuovi dadi escono dal sacchetto e vengono tirati sulle regioni. Più di tre di un colore in una regione sono un focolaio, e quelli in più avanzano lungo l’anello.
howto-cure-5-title = Epidemie ed eventi
howto-cure-5 = Un’epidemia rilancia nel mondo tutto ciò che è nel centro, con altri dadi dal sacchetto. I dadi che mostrano una croce si mettono da parte e comprano eventi.
howto-cure-6-title = Tre modi di perdere
howto-cure-6 = L’ottavo focolaio, la fine del tracciato, o un sacchetto con troppo pochi dadi. Con la quarta cura si vince subito.

howto-legacy-aim = Pandemic, in un mondo che conserva le sue ferite. Completate gli obiettivi; in una campagna, tutto ciò che accade resta.
howto-legacy-1-title = Il turno è quello di Pandemic
howto-legacy-1 = Fai quattro azioni, pesca due carte, contamina le città. { click-start } una città per andarci, o un cubo per arginarlo. Cinque carte di un colore danno una cura in una stazione di ricerca.
howto-legacy-2-title = I focolai seminano il panico
howto-legacy-2 = Ogni focolaio alza per sempre il panico della sua città. Dal livello 2 perde stazione e voli; dal livello 4 costa carte anche entrarci guidando.
howto-legacy-3-title = I personaggi restano segnati
howto-legacy-3 = Chi è in una città durante un focolaio riceve una cicatrice. Con la terza, o se è lì quando la città cade, il personaggio è perduto.
howto-legacy-4-title = I finanziamenti comprano eventi
howto-legacy-4 = Prima di una partita scegliete tante carte evento quanti sono i finanziamenti. In una campagna calano dopo una vittoria e salgono dopo una sconfitta.
howto-legacy-5-title = L’anno va avanti
howto-legacy-5 = Una campagna dà due tentativi per ogni mese e due migliorie dopo ogni partita. Nuove regole arrivano con la storia.
howto-legacy-6-title = Tre modi di perdere
howto-legacy-6 = L’ottavo focolaio, un colore che finisce i cubi, o il mazzo dei giocatori che finisce le carte. Si vince appena sono completati abbastanza obiettivi.

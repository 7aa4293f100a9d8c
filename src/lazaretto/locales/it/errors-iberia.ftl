# Why one of Iberia's moves is refused or unavailable.

error-no-passengers = Questo ruolo non porta passeggeri in questo tipo di viaggio.
error-passenger-apart = Anche il passeggero deve partire da { $city }.
error-no-railway-here = Nessuna ferrovia raggiunge { $city }.
error-no-track = Non c’è una ferrovia continua tra { $origin } e { $city }.
error-not-a-port = { $city } non è un porto.
error-ship-needs-card = La nave per { $city } costa una carta di colore { $colour }.
error-no-railways-left = Tutte le 20 ferrovie sono state posate.
error-one-railway-left = Resta una sola ferrovia da posare.
error-no-open-link = Da { $city } non parte nessuna linea continua libera.
error-dashed-link = La linea tra { $origin } e { $city } è tratteggiata e non accetta ferrovie.
error-railway-there = C’è già una ferrovia tra { $origin } e { $city }.
error-hospital-there = { $city } ha già l’ospedale.
error-no-hospital = { $city } non ha un ospedale.
error-already-researched = La malattia di colore { $colour } è già stata studiata.
error-research-needs-cards = Per questo studio servono { $needed } carte di colore { $colour }, e la mano ne ha { $held }.
error-no-tokens-left = Nella riserva non restano segnalini purificazione.
error-region-apart = La regione { $region } non tocca { $city }.
error-purify-needs-card = Per purificare serve una carta del colore di una città attorno alla regione, o di una malattia studiata.
error-swap-city-cards = Si possono scambiare solo carte città.
error-not-discarded = La carta { $card } non è tra gli scarti.
error-no-city-discarded = Non è ancora stata scartata nessuna carta città.
error-swap-needs-city = Una delle due carte scambiate dev’essere { $city }, dove si trova la pedina.
error-player-deck-empty = Il mazzo dei giocatori è vuoto.
error-mail-needs-two-hands = Due giocatori devono avere ciascuno una carta da scambiare.
error-own-city-not-discarded = La carta della città di chi ha l’evento non è tra gli scarti.
error-no-event-to-repeat = Nessun evento tra gli scarti potrebbe avere effetto ora.

## Options and positions

error-cities-for-players = Indica una città per ogni giocatore (città: { $cities }, giocatori: { $players }).
error-not-in-this-deal = «{ $value }» non è possibile con queste carte. Le scelte sono: { $choices }.
error-no-nurse = Serve l’Infermiera tra i ruoli.
error-hospital-colour = L’ospedale { $colour } sta in una città del suo colore, e { $city } non lo è.
error-too-many-railways = Qui ci sono { $count } ferrovie, e la scatola ne ha solo { $limit }.
error-too-many-tokens = Qui ci sono { $count } segnalini purificazione, e ne sono disponibili solo { $limit }.

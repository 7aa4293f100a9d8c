# Le ragioni dei piani di un suggerimento. $chance è una percentuale intera.

reason-wins = Così si vince la partita.
reason-partner = Serve che { $seat } giochi { $card }.
reason-sound = Lascia la squadra nella posizione migliore per i prossimi turni.
reason-cure = Scopre la cura per il { $colour }.
reason-eradicate = Debella per sempre la malattia di colore { $colour }.
reason-treat-risk = { $city } ha tre cubi, e la probabilità che esca in questo turno è pari a { $chance }%.
reason-treat-three = { $city } ha tre cubi: uno in più causerebbe un focolaio.
reason-treat-supply =
    { $count ->
        [0] Nella riserva non resta alcun cubo { $colour }, perciò tratta { $city }.
        [one] Nella riserva resta un solo cubo { $colour }, perciò tratta { $city }.
       *[other] Nella riserva restano solo { $count } cubi di colore { $colour }, perciò tratta { $city }.
    }
reason-treat =
    { $count ->
        [one] Toglie un cubo { $colour } da { $city }.
       *[other] Toglie { $count } cubi di colore { $colour } da { $city }.
    }
reason-hand-over = Con { $card }, { $seat } ha { $count } delle { $needed } carte di colore { $colour } necessarie.
reason-hand-over-plain = Così { $seat } riceve { $card }.
reason-recover = Con { $card } ripresa dagli scarti, quella mano ha { $count } delle { $needed } carte di colore { $colour } necessarie.
reason-recover-plain = Riprende { $card } dagli scarti.
reason-look = Raggiunge { $seat } a { $city }, per sapere se c’è una carta da prendere.
reason-meeting = Aspetta a { $city }, dove quella carta si può scambiare con { $seat }.
reason-guard = Da { $origin } protegge { $city }, che ha tre cubi.
reason-guard-here = Resta di guardia a { $city }, che ha tre cubi.
reason-near-threat = Si ferma vicino a { $city }, che ha tre cubi.
reason-cure-ready = Conserva le { $needed } carte di colore { $colour } per la cura.
reason-keep = Conserva { $count } delle { $needed } carte di colore { $colour } necessarie.
reason-event = { $event } rende ora più di quanto renderebbe dopo.
reason-event-calm = { $event } attenua una fase di contaminazione che potrebbe fare danni.
reason-card-removed = La carta Contaminazione di { $city } non uscirà mai più.
reason-hold-events = Gli eventi serviranno di più in seguito.
reason-discard = { $card } è la carta che serve meno alle cure.
reason-discard-cured = { $card } appartiene a una malattia già curata.
reason-station =
    { $count ->
        [one] Una stazione a { $city } fa risparmiare un passo.
       *[other] Una stazione a { $city } è utile, perché la più vicina dista { $count } passi.
    }
reason-first-station = Per le cure serve una stazione, e ne costruisce una a { $city }.
reason-at-station = Si ferma alla stazione di { $city }, da dove si può prendere una navetta o scoprire una cura.
reason-piece-placed = Colloca un pezzo a { $city }: { $piece }.
reason-piece-removed = Toglie un pezzo da { $city }: { $piece }.
reason-retrieve = Recupera { $event } per un secondo uso.
reason-hand-full = Così { $seat } supera il limite di carte in mano, e una deve andarsene.
reason-brings = Porta { $seat } a { $city }.
reason-fare = Il viaggio a { $city } costa la carta { $card }.

# The reasons of a hint's plans in Iberia.

iberia-reason-cure = Studia la malattia di colore { $colour }.
iberia-reason-cure-ready = Tiene le { $needed } carte di colore { $colour } per lo studio.
iberia-reason-discard = { $card } è la carta di cui gli studi possono più fare a meno.
iberia-reason-discard-cured = { $card } appartiene a una malattia già studiata.
reason-hospital = Per studiare il { $colour } serve un ospedale, e lo costruisce qui: { $city }.
reason-hospital-plain = Costruisce l’ospedale { $colour } a { $city }.
reason-hospital-moved = Per l’ospedale { $colour }, { $city } è una sede migliore.
reason-railway = Posa binari: { $count } città saranno a un’azione di treno l’una dall’altra.
reason-purify =
    { $count ->
        [0] I segnalini nella regione { $region } fermeranno i prossimi cubi lì attorno.
        [one] I segnalini nella regione { $region } proteggono { $city }, che ha un cubo.
       *[other] I segnalini nella regione { $region } proteggono { $city }, che ha { $count } cubi.
    }
reason-nurse =
    { $count ->
        [0] L’Infermiera tiene i cubi lontani dalle città attorno alla regione { $region }.
        [one] Dalla regione { $region } l’Infermiera protegge { $city }, che ha un cubo.
       *[other] Dalla regione { $region } l’Infermiera protegge { $city }, che ha { $count } cubi.
    }
reason-token = Il segnalino della regione { $region } è quello che mancherà meno.
reason-foresee = Guarda le prossime carte Giocatore e le mette nell’ordine migliore.
reason-patient-room = { $city } ha posto per un paziente.
reason-patient-due = Altrimenti a fine turno { $city } potrebbe ricevere un paziente come quarto cubo.

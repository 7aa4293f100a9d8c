## Legacy's table

new-option-warm-up = Partita di prova: curate le quattro malattie, senza panico né cicatrici
legacy-end-won = Gli obiettivi sono completati. Il mondo ha ancora un po’ di tempo.
legacy-map-key-panic = Il panico della città, da 1 a 5. Da 2 non ha stazione né voli; da 4 entrarvi via terra costa carte.
legacy-map-key-wall = Una città isolata: nessun focolaio vi entra o ne esce.
legacy-map-key-region = Il confine tra due regioni.
legacy-map-key-route = Una rotta tracciata da una regola di questa partita. Non è un collegamento: la spiega «Regole».
legacy-map-key-piece = Un segnalino messo da una regola di questa partita. «Regole» li spiega tutti.
legacy-objectives = Obiettivi: { $met } su { $needed }
legacy-objectives-help =
    { $needed ->
        [one] Vincete appena un obiettivo è completato.
       *[other] Vincete appena { $needed } obiettivi sono completati.
    }
legacy-mandatory = Obbligatorio
legacy-mandatory-help = Senza questo non si può vincere.
legacy-met = Completato
legacy-progress = { $done } su { $count }
legacy-rules = Regole
legacy-rules-title = Le regole di questa partita
legacy-rules-warm-up = È la partita di prova: i focolai non lasciano panico né cicatrici.
legacy-panic = Panico
legacy-panic-level = Panico { $level }, { $name }
legacy-labelled = { $label }: { $text }
legacy-city-region = Regione: { $region }.
legacy-city-walled = Isolata: nessun focolaio vi entra o ne esce.
legacy-city-event = La sua carta si può giocare come { $event }.
legacy-scar-in = { $scar } ({ $region })
legacy-scar = Cicatrice
legacy-upgrade = Miglioria
legacy-scars-list = Cicatrici: { $names }.
legacy-upgrades-list = Migliorie: { $names }.
legacy-mutations = Mutazioni positive

## Beginning a campaign

campaign-section = Campagne
campaign-section-none = Dodici mesi di Legacy in un mondo che conserva ogni cicatrice, con una storia che si apre giocando.
campaign-begin = Inizia una campagna
campaign-begin-title = Una nuova campagna
campaign-begin-blurb = Un anno, da dodici a ventiquattro partite. Le città insorgono e cadono, i personaggi restano segnati o si perdono, e le regole cambiano con la storia. Indietro non si torna.
campaign-begin-name = Il nome del gruppo o della campagna (facoltativo)
campaign-begin-open = Scopri la prima carta
campaign-begin-warm-up = Prima volta con Legacy? La partita di prova non lascia conseguenze.
campaign-begin-warm-up-play = Gioca la partita di prova
campaign-begin-file = Hai il file di una tua storia, o una campagna esportata?
campaign-begin-choose = Scegli un file
campaign-single-note = Questa è una partita singola, che non lascia traccia.
campaign-import = Importa una campagna
campaign-when =
    { $attempt ->
        [2] { $month }, secondo tentativo
       *[other] { $month }
    }
campaign-record = Vinte: { $wins }, perse: { $losses }
campaign-finished = L’anno è finito
campaign-unreadable = Campagna danneggiata
campaign-export = Esporta la campagna
campaign-delete = Elimina la campagna
campaign-delete-text = La campagna e le sue partite spariranno per sempre, per tutti. Se potresti rivolerla, prima esportala: il file contiene anche le partite.
campaign-leave = Lascia la campagna
campaign-leave-text = Gli altri possono continuare. Per tornare ti servirà un invito.
campaign-back = La campagna
campaign-onward = Avanti con la campagna

## The campaign's home

campaign-pages = Le pagine della campagna
campaign-page-year = L’anno
campaign-page-rules = Regolamento
campaign-page-journal = Diario
campaign-calendar = Calendario
campaign-calendar-won = Vinta
campaign-calendar-lost = Persa
campaign-calendar-now = Adesso
campaign-game-funding = Finanziamenti: { $funding }
campaign-game-met = Obiettivi completati: { $count }
campaign-game-lost = Perdite: { $names }.
campaign-game-player = { $name } ({ $role })
campaign-game-replay = Rivedi la partita
campaign-next = La prossima partita
campaign-in-play = In corso
campaign-needed =
    { $needed ->
        [one] Completate un obiettivo
       *[other] Completate { $needed } obiettivi
    }
campaign-until-month = Ultimo mese: { $month }
campaign-until-met = Finché non è completato
campaign-funding = Finanziamenti
campaign-funding-note =
    { $funding ->
        [0] Nessun evento finanziato in questa partita.
        [one] Potete finanziare un evento.
       *[other] Potete finanziare fino a { $funding } eventi.
    }
campaign-funding-correct = Correggi
campaign-funding-title = Correggi i finanziamenti
campaign-funding-help = Una partita non si rigioca. Se un malinteso ha reso l’ultima troppo difficile, alzate i finanziamenti della prossima; se troppo facile, abbassateli.
campaign-funding-save = Porta i finanziamenti a { $funding }
campaign-bonus = Bonus di vittoria
campaign-stop-epidemic = Il Mazzo Legacy riprende all’epidemia numero { $count }.
campaign-stop-cure = Il Mazzo Legacy riprende alla cura numero { $count }.
campaign-stop-outbreak = Il Mazzo Legacy riprende al focolaio numero { $count }.
campaign-play = Gioca: { $month }
campaign-resume = Vai al tavolo
campaign-seat-character = Da scegliere al tavolo
campaign-seat-friend = Un amico qualsiasi, online
campaign-seat-note = Gli eventi finanziati, la stazione di partenza e i personaggi che non indichi qui si scelgono al tavolo, dopo le prime contaminazioni.
campaign-map = Il mondo come l’avete lasciato
campaign-map-stations = Stazioni iniziali
campaign-map-ruins = Stazioni distrutte
campaign-map-isolated = In isolamento
campaign-characters = Personaggi
campaign-character-games =
    { $games ->
        [0] Non ha ancora giocato
        [one] Una partita
       *[other] { $games } partite
    }
campaign-character-lost = Perduto
campaign-character-upgrades = Migliorie, { $count } su { $slots }
campaign-character-scars = Cicatrici, { $count } su { $slots }
campaign-unnamed = Senza nome
campaign-rename = Nome: { $what }
campaign-diseases = Malattie
campaign-disease-eradicated =
    { $count ->
        [0] Mai debellata. La prima volta le darete un nome.
        [one] Debellata una volta.
       *[other] Debellata { $count } volte.
    }
campaign-boxes = Scatole e dossier
campaign-box-sealed = Scatola { $number }, sigillata
campaign-box-opened = Scatola { $number }, aperta
campaign-dossiers = Dossier aperti: { $opened } su { $total }
campaign-invite = Invita gli amici
campaign-invite-link = L’invito alla campagna
campaign-invite-note = Chi lo apre entra nella campagna: legge la storia, prende posto e sceglie come te.
campaign-invite-renew = Sostituisci il link
campaign-invite-renew-text = Il vecchio link smette di funzionare. Chi fa già parte della campagna resta.
campaign-members = In questa campagna: { $names }.
campaign-moved-on = Qualcuno ha scelto prima di te. Ecco come stanno le cose.

## Reading the story

campaign-item-card = Mazzo Legacy, carta { $number }
campaign-item-dossier = Dossier { $number }
campaign-item-box = Scatola { $number }
campaign-item-ending = La fine dell’anno
campaign-open-dossier = Rompi il sigillo
campaign-open-box = Solleva il coperchio
campaign-read-on = Leggi ancora
campaign-read-done = Continua
campaign-read-skip = Salta al presente
campaign-interlude = Il Mazzo Legacy riprende

## After a game

campaign-naming = Nomi per gli annali
campaign-naming-role = { $role }: ha superato la prima partita e merita un nome.
campaign-naming-colour = Avete debellato { $disease }: tocca a voi darle un nome.
campaign-name-save = Metti per iscritto
campaign-named = Sarà ricordata come { $name }.
campaign-upgrades =
    { $left ->
        [one] Scegliete ancora una miglioria
       *[other] Scegliete { $left } migliorie
    }
campaign-upgrades-note = Vinta o persa, ogni partita ne dà due. Durano per il resto dell’anno.
campaign-kind-upgrade = Per un personaggio
campaign-kind-event = Per una carta città
campaign-kind-station = Per la mappa
campaign-kind-mutation = Per una malattia
campaign-kind-upgrade-none = Servono un adesivo e un personaggio che abbia superato l’ultima partita.
campaign-kind-event-none = Gli adesivi sono finiti.
campaign-kind-station-none = Una nuova stazione ancora in piedi a fine partita può restare per sempre.
campaign-kind-mutation-none = Debellate una malattia, e potrete indebolirla per sempre.
campaign-mutation = Mutazione positiva
campaign-event-sticker = La carta resta una carta città. Chi la ha può invece giocarla come questo evento, e allora la scarta. Non richiede finanziamenti.
campaign-station-effect = Una stazione in piedi alla fine di questa partita ci sarà all’inizio di tutte le prossime.
campaign-stickers-left = Disponibili: { $count }
campaign-target-upgrade = A chi
campaign-target-event = Sulla carta di quale città
campaign-target-station = In quale città
campaign-target-choose = Scegli…
campaign-target-covering = { $who }, al posto di { $upgrade }
campaign-stick = Attaccalo
campaign-stick-text = Un adesivo non si stacca più.

## The rulebook, the journal and the score

campaign-rules-stickers = Regole aggiunte dalla storia
campaign-rules-none = Ancora nessuna. Gli adesivi delle regole compariranno qui con la storia.
campaign-rules-retired = Regole uscite dal gioco
campaign-rules-destroyed = Carte distrutte
campaign-rules-standing = Le regole di sempre
campaign-rules-scars = Cicatrici
campaign-rules-events = Eventi finanziati
campaign-score = Punteggio
campaign-score-count = Numero
campaign-score-points = Punti
campaign-score-total = Totale

## Refusals

error-campaign-stale = La campagna è andata avanti dopo la tua scelta.
error-campaign-unreadable = I dati di questa campagna sono danneggiati. Le altre partite sono intatte, e un backup o una copia esportata possono recuperarla.
error-not-campaign-owner = Può farlo solo chi ha iniziato la campagna.
error-no-member = Quella persona non fa parte di questa campagna.
error-no-story = Questa partita non fa parte di una campagna.

## Notes, decisions, losses and the ending

campaign-single = Gioca una partita singola
campaign-begin-single = Avete solo una sera? Una partita singola non lascia traccia.
campaign-seat-christen = Dai un nome al personaggio (facoltativo): { $role }
campaign-note = I vostri appunti
campaign-note-help = Che cosa va ricordato di questo mese?
campaign-item-loss = Dopo una sconfitta
campaign-decision = La decisione è vostra
campaign-decision-choose = Prima scegliete
campaign-decision-nothing = Per ora non cambia nulla.
campaign-decision-final = Una decisione non si può ritirare.
campaign-decide = Così sia: { $option }
campaign-mourning = Un personaggio è perduto
campaign-mourning-note = Le carte in mano vengono scartate, e un Civile prende il posto.
campaign-mourning-done = Si va avanti
campaign-left = Che cosa ha lasciato la partita
campaign-left-unhurt = Ne sono usciti tutti illesi.
campaign-left-calm = Il panico non è cambiato in nessuna città.
campaign-panic-calmer = Più calma
campaign-panic-change = { $city }: il panico passa da { $before } a { $after }.
campaign-funding-change = I finanziamenti passano da { $before } a { $after }.
campaign-left-again = { $month } non è finito: vi resta un tentativo.
campaign-left-onward = { $month } è vinto. { $next } vi aspetta.
campaign-left-beaten = { $month } è perso per sempre. { $next } non aspetta.
campaign-left-last = Era l’ultima partita dell’anno.
campaign-rank = Il vostro grado
campaign-rank-from = da { $points }
campaign-roll = Chi ha prestato servizio
campaign-roll-service = Partite giocate: { $games }. Vinte: { $wins }.
campaign-roll-lost = { $month }. { campaign-roll-service }
campaign-roll-unscarred = Nemmeno una cicatrice.
campaign-replay = L’anno sulla mappa
campaign-replay-play = Rivedi l’anno
campaign-replay-pause = Pausa

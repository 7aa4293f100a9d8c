## lazaretto simulate: sweeps, and games from a position or one deal

cli-simulate-sweep = Gioca ogni distribuzione con ciascun valore di un’impostazione: roles, pairs, events (ogni evento da solo), without (senza un evento per volta), players, difficulty, bot o un’opzione, come house.actions=4,5.
cli-simulate-position = Comincia ogni partita da questa posizione o da questo salvataggio, ridistribuendo le carte ignote.
cli-simulate-deal = Rigioca sempre la stessa distribuzione: un seme, o quella di un salvataggio o di una posizione.

simulate-from =
    { $start ->
        [position] Ogni partita comincia dalla stessa posizione, con le carte ignote ridistribuite.
       *[deal] Ogni partita ha la stessa distribuzione, quindi cambiano solo le scelte dei bot.
    }
sweep-title =
    { $game }{ $sweep ->
        [players] , { $difficulty }, gioca { $bot }
        [difficulty] , { $players } giocatori, gioca { $bot }
        [bot] , { $players } giocatori, { $difficulty }
       *[other] , { $players } giocatori, { $difficulty }, gioca { $bot }
    }: { $games ->
        [one] una partita
       *[other] { $games } partite
    } per valore, dal seme { $seed }
sweep-setting =
    { $sweep ->
        [roles] Ruolo
        [pairs] Coppia
        [events] Eventi in gioco
        [without] Evento escluso
        [players] Giocatori
        [difficulty] Livello
        [bot] Bot
       *[other] { $sweep }
    }
sweep-none =
    { $sweep ->
        [board] Come di consueto
        [box] Come di consueto
       *[other] Nessuno
    }
sweep-from-first = Differenza dal primo
sweep-from-average = Differenza dalla media
sweep-difference = { $difference } (da { $low } a { $high })
sweep-points = Punti, con l’intervallo al 95%
sweep-outbreaks = Focolai
sweep-cures = Cure
sweep-each-role = Ogni ruolo, su tutte le sue coppie
sweep-heat-map = Vittorie, in % (al più ±{ $margin })
sweep-note = Le differenze sono in punti, calcolate distribuzione per distribuzione. Se l’intervallo comprende lo 0, può essere fortuna. Focolai e cure sono medie a partita.

error-start-twice = Le partite cominciano da una posizione o da una distribuzione, non da entrambe.
error-start-other-game = Viene da un altro gioco: { $game }.
error-start-over = Questa partita è finita. Per rigiocarla dall’inizio, indicala come distribuzione (deal).
error-start-settles = Lo stabilisce già la posizione o il salvataggio. Cambialo lì, oppure omettilo qui.
error-sweep-form = Indica una sola impostazione, come «roles» o «house.actions=4,5».
error-sweep-versus = Un confronto di valori ha un solo bot. Per confrontarne più d’uno, fai variare «bot», come in bot=quick,expert.
error-sweep-start = Una posizione o un salvataggio stabilisce tutto tranne il bot, quindi può variare solo «bot». Per far variare altro su una distribuzione, indicane il seme.
error-sweep-needs-values = Elenca i valori da provare, come in { $setting }=A,B.
error-sweep-value-twice = Due dei valori sono «{ $value }».
error-sweep-too-many = Si possono confrontare al massimo { $limit } valori.
error-sweep-needs-seats =
    { $count ->
        [one] Per questo confronto serve un posto con il ruolo «{ $word }».
       *[other] Per questo confronto servono { $count } posti con il ruolo «{ $word }».
    }
error-sweep-needs-roles =
    { $count ->
        [one] Elenca almeno due ruoli, come in roles=medic,scientist.
       *[other] Elenca almeno tre ruoli, o almeno due coppie, come in pairs=medic+scientist,medic+researcher.
    }
error-sweep-needs-events = Questa partita non ha un insieme fisso di eventi da cui toglierne uno. Elencali nell’opzione «events», oppure fai variare «events» per provarli uno alla volta.
error-sweep-record = Le partite di un confronto di valori non si possono registrare. Registra ogni valore a parte, con lo stesso seme.

# What is wrong with a position or a save that is well formed.

error-level-needed = Questa posizione non indica il livello, quindi non si sa quali epidemie devono arrivare. Indica «difficulty» (introductory, standard o heroic) oppure «{ $key }».
error-known-misfit = Questi numeri danno in tutto { $count } carte, ma il mazzo ne ha { $size }. Correggili, oppure scrivi gli strati del mazzo come liste annidate.
error-moves-counted = Questo salvataggio è stato scritto con { $count } mosse e ora ne ha { $found }. Usa il file originale; per aprire questo così com’è, togli «move_count».
error-moves-missing = Prima di questa mancano delle mosse: quelle elencate non portano al tavolo salvato con essa. Usa il file originale.
check-no-level = Non indica il livello, quindi un tavolo lo chiederà.
check-unreal =
    Questa posizione si può giocare, ma non potrebbe trovarsi su un tavolo vero:
    { $faults }

## What no real table could hold

error-unreal-epidemics = Questa partita ha { $limit } epidemie, e qui le pescate sono { $drawn } e quelle nel mazzo { $left }.
error-unreal-epidemics-over = Questo gioco ha al massimo { $limit } epidemie, e qui le pescate sono { $drawn } e quelle nel mazzo { $left }.
error-unreal-piles = La preparazione mette un’epidemia in ogni mazzetto del mazzo Giocatore, e queste non sono disposte così.
error-unreal-event = L’evento { $event } è in gioco, ma la partita è stata preparata senza.
error-unreal-events = Gli eventi distribuiti o finanziati in questa partita sono al massimo { $limit }, e qui sono { $count }.
error-unreal-hand = Una mano di { $count } carte ({ $role }) supera il suo limite di { $limit }.
error-unreal-actions = Questo turno può avere al massimo { $limit } azioni, non { $count }.
error-unreal-infection-cards = Le carte contaminazione che possono uscire da questa partita sono al massimo { $limit }, e qui quelle mancanti sono { $count }.
error-unreal-not-eradicated = Una malattia curata e senza più cubi ({ $colour }) sarebbe debellata.
error-unreal-medic = Il Medico avrebbe già liberato { $city } da una malattia curata ({ $colour }).
error-unreal-first-station = La stazione di { $city } può essere spostata solo quando sono costruite tutte e { $limit }.
error-unreal-research = Una malattia ({ $colour }) è stata studiata, ma il suo ospedale non è mai stato costruito.
error-unreal-scars = La cicatrice { $scar } è usata più volte di quante la scatola permetta ({ $limit }).
error-unreal-lost = Un personaggio perduto ({ $role }) è ancora al tavolo o in riserva.
error-unreal-track = A questo livello il segnalino contaminazione parte da { $limit }, quindi non può essere su { $count }.
error-unreal-face-up = Gli eventi scoperti sono sempre { $limit }, non { $count }.
error-unreal-event-missing = Nessun evento esce dalla partita, e { $event } non è né scoperto né nel mazzo.

## Levels

difficulty-custom = Personalizzata
level-title = A che livello è questa partita?
level-text = La posizione non lo dice, e da questo dipendono le epidemie che devono ancora arrivare.

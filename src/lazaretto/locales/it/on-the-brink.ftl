## Roles

role-archivist-power = Tiene una carta in più. Una volta a turno, con un’azione, riprende dagli scarti la carta della sua città.
role-containment-specialist-power = Entrando in una città toglie un cubo di ogni colore che lì ne ha almeno due.
role-epidemiologist-power = Una volta nel suo turno, senza azioni, prende una carta città qualsiasi da chi è con lei.
role-field-operative-power = Una volta a turno, con un’azione, preleva un cubo come campione. Tre di un colore valgono due carte della cura.
role-generalist-power = Ha un’azione in più a ogni turno.
role-troubleshooter-power = A inizio turno vede le prossime carte contaminazione, e nei voli diretti tiene la carta.

## Events

event-commercial-travel-ban-effect = Fino al prossimo turno del giocatore di turno si pesca una sola carta contaminazione.
event-mobile-hospital-effect = In questo turno, ogni città che il giocatore di turno raggiunge in auto perde un cubo.
event-new-assignment-effect = Un giocatore a scelta cambia il suo ruolo con uno non in gioco.
event-rapid-vaccine-deployment-effect = Subito dopo una cura, togli fino a cinque dei suoi cubi da un gruppo di città collegate.
event-re-examined-research-effect = Un giocatore a scelta prende dagli scarti una carta città qualsiasi.
event-special-orders-effect = In questo turno, il giocatore di turno può muovere un’altra pedina come la sua.

## Moves and picks

move-consult = Ottieni { $a } da { $b } senza azioni
pandemic-move-sample = Preleva un campione { $a }
move-release = Restituisci un campione { $a }
step-assignment-player = Nuovo Incarico: chi cambia ruolo?
step-assignment-role = Nuovo Incarico: qual è il nuovo ruolo?
step-hospital-cube = Ospedale Mobile: quale cubo lascia { $city }?
step-orders-pawn = Ordini Speciali: quale pedina li esegue?
step-research-player = Ricerca Riesaminata: chi riceve la carta?
step-research-card = Ricerca Riesaminata: quale carta torna in gioco?
step-vaccine-cube = Scegli un cubo per il vaccino: ancora { $left } al massimo, in città collegate.

## Facts

fact-infections-foreseen = { $seat } vede le prossime carte: { $cities }.
fact-orders-given = In questo turno { $seat } può muovere { $to }.
fact-role-changed = { $role } prende il posto di { $former }.
fact-sample-taken = { $seat } preleva un campione { $colour }.
fact-samples-returned =
    { $count ->
        [one] { $seat } rimette nella riserva un campione { $colour }.
       *[other] { $seat } rimette nella riserva { $count } campioni di colore { $colour }.
    }

## Refusals

error-cannot-keep-samples = Solo l’Agente sul Campo conserva campioni.
error-cure-needs-samples = Questa cura richiede tre campioni di colore { $colour }, e ne hai { $held }.
error-just-cured-not-cured = La malattia di colore { $colour } non è stata curata.
error-no-such-sample = Non hai alcun campione { $colour }.
error-not-under-orders = Delle pedine altrui si può muovere solo quella che ha ricevuto gli Ordini Speciali.
error-orders-need-seat = { $event } è in corso: indica il posto di chi li esegue, che non può essere il giocatore di turno.
error-retrieve-own-city = Puoi riprendere solo la carta della città in cui ti trovi, { $city }.
error-vaccine-needs-cure = { $event } va giocato subito dopo una cura, se sul tabellone restano cubi di quella malattia.

## Shared messages that gain a form

fact-cubes-removed-cause = { $cause }: { $city } perde un cubo { $colour }.
pandemic-move-cure =
    { $count ->
        [2] Cura il { $a } con i { $b }
       *[other] Cura il { $a }
    }

## Roles

role-colonel-power = Rinnova il segnalino delle città in cui entra e, per una carta città, mette in quarantena ovunque. La squadra ha due segnalini in più.
role-first-responder-power = Con un’azione raggiunge qualsiasi stazione. Dopo ogni epidemia può andare in quella città e arginare.
role-gene-splicer-power = In una stazione del colore di una malattia, può curarla con due sue carte e una di ogni altro colore.
role-pharmacist-power = Argina in ogni città di cui ha la carta, senza spenderla. Può togliere ovunque un cubo di una malattia curata.

## Events

event-infection-rumor-effect = Guarda le carte della prossima contaminazione e scartane una. Quella contaminazione avrà una carta in meno.
event-local-initiative-effect = Metti un segnalino quarantena in una città che non ne ha.
event-resource-planning-effect = Guarda le prossime quattro carte giocatore e decidi in che ordine usciranno.

## Moves and picks

move-quarantine =
    { $count ->
        [0] Metti in quarantena questa città
       *[other] Metti in quarantena { $a }
    }
move-respond = Accorri alla stazione di { $a }
move-dispense = Somministra un farmaco: { $a }
step-move-quarantine = I segnalini quarantena sono tutti in gioco. Quale si sposta a { $city }?
step-quarantine-card = Quale carta paga la quarantena a { $city }?
step-initiative-city = Iniziativa Locale: quale città va in quarantena?
step-response-city = La Soccorritrice va ad arginare a { $city }?
step-response-cube = Quale malattia argina la Soccorritrice?
step-planning-order = Pianificazione delle Risorse: metti le carte in ordine, dalla cima del mazzo.
step-rumour-card = Quale delle prossime carte contaminazione era solo una voce?

## The log

fact-quarantine-imposed = { $city } va in quarantena.
fact-quarantine-imposed-cause = { $cause }: la quarantena a { $city } è rinnovata.
fact-quarantine-lifted = La quarantena a { $city } è revocata.
fact-quarantine-held =
    { $count ->
        [0] La quarantena protegge { $city } dal { $colour } e si esaurisce.
       *[other] La quarantena protegge { $city } dal { $colour } e reggerà ancora una volta.
    }
fact-resources-seen = { $seat } guarda le prossime carte giocatore.
fact-rumour-dismissed = Era solo una voce: la carta { $city } è scartata senza effetto.

## Refusals and hints

error-already-quarantined = La quarantena a { $city } è già al massimo.
error-too-many-quarantines = Ci sono { $count } segnalini quarantena, e il gioco ne ha { $limit }.
error-no-cured-cube = Nessuna malattia curata ha cubi sulla mappa.
error-dispense-needs-cure = Il { $colour } non è ancora curato.
error-no-rumour-now = Voci di Contagio richiede carte nel mazzo contaminazione e nessun’altra voce in attesa.
reason-quarantine = Un segnalino protegge { $city } dalle prossime due contaminazioni.

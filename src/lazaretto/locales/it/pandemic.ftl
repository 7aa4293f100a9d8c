## Roles

role-contingency-planner-power = Con un’azione mette da parte un evento scartato, per giocarlo un’ultima volta.
role-dispatcher-power = Muove le pedine altrui come la sua, o ne manda una da un’altra.
role-medic-power = Argina un colore intero in una volta. Dove si trova, le malattie curate spariscono.
role-operations-expert-power = Costruisce senza carta. Una volta a turno vola ovunque da una stazione, per una carta città.
role-quarantine-specialist-power = Tiene nuovi cubi e focolai lontani dalla sua città e da quelle vicine.
role-researcher-power = Può passare qualsiasi carta città a chi è con lei, nel turno di entrambi.
role-scientist-power = Scopre una cura con una carta in meno.

## Events

event-airlift-effect = Porta una pedina in una città a tua scelta.
event-government-grant-effect = Apri una stazione di ricerca dove vuoi, senza spendere carte.
event-forecast-effect = Guarda le prossime sei carte contaminazione e decidi in che ordine usciranno.
event-one-quiet-night-effect = Alla prossima contaminazione nessuna città viene colpita.
event-resilient-population-effect = Togli per sempre dal gioco una carta contaminazione scartata.

## Picks

step-airlift-pawn = Passaggio in Aereo: chi vola?
step-airlift-city = Passaggio in Aereo: per dove?
step-grant-city = Dove sorgerà la nuova stazione?
step-move-station = Le stazioni sono tutte costruite. Quale si sposta?
step-forecast-order = Previsione: metti le carte in ordine.
step-resilient-card = Quale carta contaminazione esce dal gioco?
step-cure-cards = Scegli le carte da spendere per la cura: ancora { $left }.
step-deploy-card = Quale carta paga il volo?

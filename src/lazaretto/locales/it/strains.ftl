## Virulent Strain

event-chronic-effect = Effetto Cronico
event-chronic-effect-effect = Quando una carta del ceppo contamina una città che ne è libera, mette due cubi.
event-complex-molecular-structure = Struttura Molecolare Complessa
event-complex-molecular-structure-effect = Per la cura del ceppo serve una carta in più.
event-government-interference = Interferenza Governativa
event-government-interference-effect = Nessuna pedina lascia una città con cubi del ceppo finché il giocatore di turno non ne tratta uno lì, in questo turno.
event-rate-effect = Contagio Accelerato
event-rate-effect-effect = Una fase di contaminazione che gira una carta del ceppo ne gira una in più, se il ceppo non è debellato.
event-slippery-slope = Brutta China
event-slippery-slope-effect = Ogni focolaio del ceppo conta per due.
event-highly-contagious = Altamente Contagioso
event-highly-contagious-effect = Un focolaio del ceppo dà due cubi a ogni città vicina. Il resto della catena ne dà uno.
event-resistant-to-treatment = Resistente ai Trattamenti
event-resistant-to-treatment-effect = Finché non c’è la cura, trattare il ceppo costa due azioni.
event-hidden-pocket = Sacca Nascosta
event-hidden-pocket-effect = Il ceppo debellato ritorna, con un cubo in ogni sua città che è fra le carte contaminazione scartate.
event-unacceptable-loss = Perdita Inaccettabile
event-unacceptable-loss-effect = Quattro cubi del ceppo escono dalla riserva e dal gioco.
event-uncounted-populations = Popolazioni Non Censite
event-uncounted-populations-effect = Ogni città con un solo cubo del ceppo ne riceve un secondo.

fact-strain-chosen = La malattia di colore { $colour } è d’ora in poi il ceppo virulento.
fact-strain-effect = { $cause }: l’effetto vale per la malattia di colore { $colour } fino alla fine della partita.
fact-cubes-lost =
    { $count ->
        [one] { event-unacceptable-loss }: l’ultimo cubo { $colour } della riserva esce dal gioco.
       *[other] { event-unacceptable-loss }: { $count } cubi di colore { $colour } escono dalla riserva e dal gioco.
    }
fact-disease-returned = { event-hidden-pocket }: la malattia di colore { $colour } non è più debellata.
step-strain = Più malattie sono alla pari per numero di cubi. Quale è stata sorteggiata come ceppo?

error-government-interference = { event-government-interference }: nessuna pedina lascia una città con cubi del ceppo finché il giocatore di turno non ne tratta uno lì, in questo turno.
error-cannot-be-strain = In questa partita la malattia di colore { $colour } non può essere il ceppo.
error-strain-needed = La carta { $card } è in vigore, quindi va indicato il colore del ceppo.

## Mutation and Worldwide Panic

event-purple-disease = Malattia viola
event-purple-disease-effect = Una città con cubi viola ne riceve un altro ogni volta che si gira la sua carta contaminazione.
event-mutation = Mutazione
event-mutation-effect = La città in fondo al mazzo contaminazione riceve un cubo viola, o due in Panico mondiale.
event-mutation-threatens = La Mutazione Minaccia
event-mutation-threatens-effect = La città in fondo al mazzo contaminazione riceve tre cubi viola.
event-mutation-spreads = La Mutazione si Diffonde
event-mutation-spreads-effect = Le tre città in fondo al mazzo contaminazione ricevono un cubo viola ciascuna.
event-mutation-intensifies = La Mutazione si Intensifica
event-mutation-intensifies-effect = Ogni città con esattamente due cubi viola ne riceve un terzo.

fact-mutation-struck = La mutazione raggiunge { $city }, dal fondo del mazzo.

## Any card with an effect

fact-no-effect = { $cause }: non succede nulla.
fact-infections-prolonged = { $cause }: si gira una carta contaminazione in più.
fact-outbreak-cause = Focolaio a { $city }! Con { $cause } siamo a { $count }.
step-effect-order = Due carte agiscono insieme. Quale viene prima?
step-window-effect = Sta per agire l’altra carta pescata. Prima si può giocare un evento.
step-any-cure-cards =
    { $infected ->
        [0] Scegli le carte da spendere per la cura, di qualsiasi colore: ancora { $left }.
        [one] Scegli le carte da spendere per la cura: ancora { $left }, di cui una di una città con cubi di colore { $colour }.
       *[other] Scegli le carte da spendere per la cura: ancora { $left }, di cui { $infected } di città con cubi di colore { $colour }.
    }
error-cure-needs-any-cards = Per questa cura servono { $needed } carte città di qualsiasi colore, e la mano ne ha { $held }.
error-cure-needs-infected-cards =
    { $needed ->
        [one] Per questa cura serve la carta di una città con cubi di colore { $colour }, e la mano non ne ha.
       *[other] Per questa cura servono le carte di { $needed } città con cubi di colore { $colour }, e la mano ne ha { $held }.
    }
error-pawn-held = Ora questa pedina non può lasciare la sua città.
error-all-pawns-held = Ora nessuna pedina può lasciare la sua città.

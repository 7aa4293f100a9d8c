## Roles

role-field-director-power = Argina anche nelle città collegate. Una volta a turno, senza azione, fa guidare una pedina nella sua città o in una vicina.
role-local-liaison-power = Una volta a turno spedisce una carta a chiunque, se la carta e le loro due città hanno lo stesso colore.
role-pilot-power = Vola fino a tre collegamenti, anche con un passeggero. Non guida, non prende altri voli e non costruisce.
role-virologist-power = In una cura, ogni coppia di un colore vale una carta. Può scartare una carta per togliere ovunque un cubo di quel colore.

## Events

event-improved-sanitation-effect = Per un giro, chi argina toglie un secondo cubo.
event-infection-zone-ban-effect = Per un giro, nessun focolaio ne provoca un altro.
event-sequencing-breakthrough-effect = La prossima cura, chiunque la scopra, richiede una carta in meno.

## Moves and picks

move-escort = Scorta { $b } a { $a }
move-send = Spedisci { $a } a { $b }
move-purge = Elimina un cubo con { $a }
pandemic-move-fly =
    { $count ->
        [2] Vola con { $b } a { $a }
       *[other] Vola a { $a }
    }
step-purge-cube = Quale cubo { $colour } lascia la mappa?

## Refusals

error-pilot-only-flies = Il Pilota si sposta solo con il suo aereo, fino a tre collegamenti.
error-pilot-cannot-build = Il Pilota non può costruire una stazione di ricerca.
error-pilot-needs-no-escort = Il Pilota non può essere scortato.
error-nobody-to-escort = Si può scortare solo un’altra pedina a { $city } o in una città collegata.
error-passenger-elsewhere = Anche il passeggero deve trovarsi a { $city }.
error-too-far-to-fly = { $city } dista più di tre collegamenti da { $origin }.
error-send-needs-colour = Per spedire da qui servono una carta di colore { $colour } e l’altro giocatore in una città dello stesso colore.
error-nothing-to-purge = Serve una carta di un colore che abbia cubi sulla mappa.

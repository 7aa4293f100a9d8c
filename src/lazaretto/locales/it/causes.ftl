# Why things happen. A fact with a `cause` or a `mover` may have the message fact-KIND-FIELD.

cause-explained = { $cause }: { $effect }
seat-in-file = posto { $number }

fact-moved-mover =
    { $by ->
        [drive] { $mover } fa guidare { $seat } fino a { $to }.
        [direct] { $mover } manda { $seat } a { $to } con un volo diretto.
        [charter] { $mover } manda { $seat } a { $to } con un volo charter.
        [shuttle] { $mover } manda { $seat } a { $to } in navetta.
        [train] { $mover } porta { $seat } a { $to } in treno.
        [ship] { $mover } porta { $seat } a { $to } in nave.
        [fly] { $mover } fa volare { $seat }, destinazione { $to }.
       *[other] { $mover } manda { $seat } a { $to }.
    }
fact-cube-placed-cause = { $cause }: { $city } riceve un cubo { $colour }.
fact-cube-prevented-cause = { $cause }: { $city } evita un cubo { $colour }.
fact-city-full = { $city } non ha posto per un altro cubo { $colour }.
fact-city-full-cause = { $cause }: { $city } non ha posto per un altro cubo { $colour }.
fact-card-discarded-cause = { $cause }: { $seat } scarta { $card }.
fact-action-lost = { $cause }: { $seat } ha un’azione in meno in questo turno.
fact-supply-empty = A { $city } serve un cubo { $colour }, e non ne restano.
end-lost-cubes-city = La malattia di colore { $colour } si è diffusa troppo: a { $city } serviva un cubo, e la riserva era vuota.

## Who starts

fact-best-city =
    { $by ->
        [population] { $seat } ha { $city }: { $population } abitanti.
       *[age]
            { $era ->
                [before] { $seat } ha { $city }, fondata nell’anno { $year } a.C.
               *[after] { $seat } ha { $city }, fondata nell’anno { $year } d.C.
            }
    }
fact-first-player =
    { $by ->
        [population] { $seat } ha la città più popolosa, e comincia.
        [age] { $seat } ha la città più antica, e comincia.
       *[lot] Per sorteggio comincia { $seat }.
    }
city-population = Abitanti: { $population }.
city-founded =
    { $era ->
        [before] Fondata nell’anno { $year } a.C.
       *[after] Fondata nell’anno { $year } d.C.
    }

## Legacy

legacy-objectives-help-mandatory =
    { $needed ->
        [one] Vincete appena l’obiettivo obbligatorio è completato.
       *[other] Vincete appena { $needed } obiettivi sono completati, compresi tutti quelli obbligatori.
    }

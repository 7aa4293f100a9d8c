## How plans compare. $this is a figure of the plan spoken of, and $other of the one beside it.

compare-this =
    { $whose ->
        [yours] il tuo piano
        [played] il piano giocato
       *[other] questo piano
    }
compare-other =
    { $whose ->
        [best] il piano 2
       *[other] il piano migliore
    }
compare-first =
    { $first ->
        [this] { compare-this }
       *[other] { compare-other }
    }
compare-second =
    { $first ->
        [this] { compare-other }
       *[other] { compare-this }
    }
compare-loss = La probabilità di perdere in questo stesso turno è pari a { $this }% con { compare-this }, e a { $other }% con { compare-other }.
compare-chain = La probabilità di una catena di focolai da { $city } in questo turno è pari a { $this }% con { compare-this }, e a { $other }% con { compare-other }.
compare-outbreak-city = La probabilità di un focolaio a { $city } in questo turno è pari a { $this }% con { compare-this }, e a { $other }% con { compare-other }.
compare-outbreak-region = La probabilità di un focolaio in { $region } in questo turno è pari a { $this }% con { compare-this }, e a { $other }% con { compare-other }.
compare-outbreak = La probabilità di almeno un focolaio in questo turno è pari a { $this }% con { compare-this }, e a { $other }% con { compare-other }.
compare-cure-roll = La probabilità di curare il { $colour } in questo turno è pari a { $this }% con { compare-this }, e a { $other }% con { compare-other }.
compare-no-events = Questi rischi valgono se non si giocano altri eventi.
compare-cure-now = La cura per il { $colour } arriva subito con { compare-first }, e non con { compare-second }.
iberia-compare-cure-now = La ricerca sul { $colour } arriva subito con { compare-first }, e non con { compare-second }.
compare-cure-sooner =
    { $count ->
        [one] Di solito la cura per il { $colour } arriva un turno prima con { compare-first } che con { compare-second }.
       *[other] Di solito la cura per il { $colour } arriva { $count } turni prima con { compare-first } che con { compare-second }.
    }
compare-cure-likelier = Su { $games } partite di prova, la cura per il { $colour } è arrivata entro altri { $turns } turni in { $this } con { compare-this }, e in { $other } con { compare-other }.
iberia-compare-cure-sooner =
    { $count ->
        [one] Di solito la ricerca sul { $colour } arriva un turno prima con { compare-first } che con { compare-second }.
       *[other] Di solito la ricerca sul { $colour } arriva { $count } turni prima con { compare-first } che con { compare-second }.
    }
iberia-compare-cure-likelier = Su { $games } partite di prova, la ricerca sul { $colour } è arrivata entro altri { $turns } turni in { $this } con { compare-this }, e in { $other } con { compare-other }.
compare-event = Su { $games } partite di prova, { $seat } ha speso { $event } entro la fine del turno in { $this } con { compare-this }, e in { $other } con { compare-other }.
compare-actions = Le azioni non usate sono { $this } con { compare-this }, e { $other } con { compare-other }.
compare-cubes = I cubi tolti sono { $this } con { compare-this }, e { $other } con { compare-other }.
compare-dice = I dadi tolti dalle regioni sono { $this } con { compare-this }, e { $other } con { compare-other }.
compare-samples = I campioni raccolti sono { $this } con { compare-this }, e { $other } con { compare-other }.
compare-cards = Le carte spese sono { $this } con { compare-this }, e { $other } con { compare-other }.
compare-noise =
    { $points ->
        [one] La differenza tra { compare-this } e { compare-other } rientra nel margine di un punto: troppo poco per decidere.
       *[other] La differenza tra { compare-this } e { compare-other } rientra nel margine di { $points } punti: troppo poco per decidere.
    }
compare-same = Il tuo piano equivale al migliore.
compare-unfinished = Il resto del turno è contato come ben giocato.
compare-dice-again =
    { $points ->
        [0] Ritira il dado «{ $face }»: rende meno di un punto in più che usare i dadi come sono.
        [one] Ritira il dado «{ $face }»: rende circa un punto in più che usare i dadi come sono.
       *[other] Ritira il dado «{ $face }»: rende circa { $points } punti in più che usare i dadi come sono.
    }
compare-dice-keep =
    { $points ->
        [0] Tieni i dadi: anche il migliore da ritirare, «{ $face }», costerebbe qualcosa.
        [one] Tieni i dadi: anche il migliore da ritirare, «{ $face }», costerebbe circa un punto.
       *[other] Tieni i dadi: anche il migliore da ritirare, «{ $face }», costerebbe circa { $points } punti.
    }
compare-dice-idle = Il piano migliore per questi dadi non sa che farsene.
compare-dice-hope = La faccia in cui sperare è «{ $face }»: il dado ne ha { $count } su sei.
compare-dice-then = Dopo conviene ritirare il dado «{ $face }».
compare-dice-also = Converrebbe anche ritirare il dado «{ $face }».

## The coach

coach-grade-best = Il piano migliore.
coach-grade-better = Meglio del piano dell’allenatore.
coach-grade-good = Vicino al migliore.
coach-grade-slip = Una piccola imprecisione.
coach-grade-mistake = Un errore.
coach-grade-blunder = Un errore grave.
cli-advise-plan = Le tue mosse, separate da virgole, da valutare accanto alle migliori.
advise-yours = Il tuo: vittoria { $chance }%: { $moves }. { $grade }
error-advise-no-seat = La vista di uno spettatore non ha piani da valutare. Indica quella di un posto.
error-coach-not-now = L’allenatore giudica un turno finché chi lo gioca può ancora chiuderlo o annullarlo.
panel-coach = Com’è andata?
coach-yours = Il tuo
coach-best = Il migliore
coach-swap = Annulla e gioca questo
coach-warn-title = L’allenatore vede un errore grave
coach-warn = Avresti { $win } di probabilità di vittoria, contro { $best } di un altro piano.
coach-warn-go = Prosegui comunque
coach-warn-stop = Ripensaci
settings-warn = Avvisami prima di un errore grave (conta come aiuto)
coach-against = Vittoria { $win }, contro { $best } del migliore.

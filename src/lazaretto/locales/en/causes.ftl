# Why things happen. A fact with a `cause` or a `mover` may have the message fact-KIND-FIELD.

cause-explained = { $cause }: { $effect }
seat-in-file = seat { $number }

fact-moved-mover =
    { $by ->
        [drive] { $mover } has { $seat } driven to { $to }.
        [direct] { $mover } puts { $seat } on a direct flight to { $to }.
        [charter] { $mover } charters a flight for { $seat } to { $to }.
        [shuttle] { $mover } puts { $seat } on the shuttle to { $to }.
        [train] { $mover } brings { $seat } along by train to { $to }.
        [ship] { $mover } brings { $seat } along by ship to { $to }.
        [fly] { $mover } flies { $seat } to { $to }.
       *[other] { $mover } sends { $seat } to { $to }.
    }
fact-cube-placed-cause = { $cause }: { $city } gains a { $colour } cube.
fact-cube-prevented-cause = { $cause }: { $city } is spared a { $colour } cube.
fact-city-full = { $city } has no room for another { $colour } cube.
fact-city-full-cause = { $cause }: { $city } has no room for another { $colour } cube.
fact-card-discarded-cause = { $cause }: { $seat } discards { $card }.
fact-action-lost = { $cause }: { $seat } has one action fewer this turn.
fact-supply-empty = { $city } needs a { $colour } cube, and none is left.
end-lost-cubes-city = The { $colour } disease has spread too far: { $city } needed a cube, and its supply was empty.

## Who starts

fact-best-city =
    { $by ->
        [population] { $seat } holds { $city }, population { $population }.
       *[age]
            { $era ->
                [before] { $seat } holds { $city }, founded in { $year } BC.
               *[after] { $seat } holds { $city }, founded in AD { $year }.
            }
    }
fact-first-player =
    { $by ->
        [population] { $seat } holds the most populous city, and starts.
        [age] { $seat } holds the oldest city, and starts.
       *[lot] { $seat } is drawn by lot to start.
    }
city-population = Population: { $population }.
city-founded =
    { $era ->
        [before] Founded in { $year } BC.
       *[after] Founded in AD { $year }.
    }

## Legacy

legacy-objectives-help-mandatory =
    { $needed ->
        [one] You win the moment the mandatory objective is met.
       *[other] You win the moment { $needed } objectives are met, including every mandatory one.
    }

## How plans compare. $this is a figure of the plan spoken of, and $other of the one beside it.

compare-this =
    { $whose ->
        [yours] your plan
        [played] the plan played
       *[other] this plan
    }
compare-other =
    { $whose ->
        [best] plan 2
       *[other] the best plan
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
compare-loss = The chance of losing this very turn is { $this }% with { compare-this }, and { $other }% with { compare-other }.
compare-chain = The chance of a chain of outbreaks from { $city } this turn is { $this }% with { compare-this }, and { $other }% with { compare-other }.
compare-outbreak-city = The chance of an outbreak in { $city } this turn is { $this }% with { compare-this }, and { $other }% with { compare-other }.
compare-outbreak-region = The chance of an outbreak in { $region } this turn is { $this }% with { compare-this }, and { $other }% with { compare-other }.
compare-outbreak = The chance of any outbreak this turn is { $this }% with { compare-this }, and { $other }% with { compare-other }.
compare-cure-roll = The chance of curing { $colour } this turn is { $this }% with { compare-this }, and { $other }% with { compare-other }.
compare-no-events = Those risks are with no further event played.
compare-cure-now = The { $colour } cure comes at once with { compare-first }, and not with { compare-second }.
iberia-compare-cure-now = The { $colour } research comes at once with { compare-first }, and not with { compare-second }.
compare-cure-sooner =
    { $count ->
        [one] As a rule, the { $colour } cure comes a turn sooner with { compare-first } than with { compare-second }.
       *[other] As a rule, the { $colour } cure comes { $count } turns sooner with { compare-first } than with { compare-second }.
    }
compare-cure-likelier = The { $colour } cure came within { $turns } more turns in { $this } of { $games } trial games with { compare-this }, and in { $other } with { compare-other }.
iberia-compare-cure-sooner =
    { $count ->
        [one] As a rule, the { $colour } research comes a turn sooner with { compare-first } than with { compare-second }.
       *[other] As a rule, the { $colour } research comes { $count } turns sooner with { compare-first } than with { compare-second }.
    }
iberia-compare-cure-likelier = The { $colour } research came within { $turns } more turns in { $this } of { $games } trial games with { compare-this }, and in { $other } with { compare-other }.
compare-event =
    Before the turn was over, { $named ->
        [yes] { $seat }
       *[no] the { $seat }
    } spent { $event } in { $this } of { $games } trial games with { compare-this }, and in { $other } with { compare-other }.
compare-actions =
    { $this ->
        [0] With { compare-this }, no action goes unused, against { $other } with { compare-other }.
        [one] With { compare-this }, one action goes unused, against { $other } with { compare-other }.
       *[other] With { compare-this }, { $this } actions go unused, against { $other } with { compare-other }.
    }
compare-cubes =
    { $this ->
        [0] With { compare-this }, no cube comes off the board, against { $other } with { compare-other }.
        [one] With { compare-this }, one cube comes off the board, against { $other } with { compare-other }.
       *[other] With { compare-this }, { $this } cubes come off the board, against { $other } with { compare-other }.
    }
compare-dice =
    { $this ->
        [0] With { compare-this }, no die leaves the regions, against { $other } with { compare-other }.
        [one] With { compare-this }, one die leaves the regions, against { $other } with { compare-other }.
       *[other] With { compare-this }, { $this } dice leave the regions, against { $other } with { compare-other }.
    }
compare-samples =
    { $this ->
        [0] With { compare-this }, no sample is taken, against { $other } with { compare-other }.
        [one] With { compare-this }, one sample is taken, against { $other } with { compare-other }.
       *[other] With { compare-this }, { $this } samples are taken, against { $other } with { compare-other }.
    }
compare-cards =
    { $this ->
        [0] With { compare-this }, no card is spent, against { $other } with { compare-other }.
        [one] With { compare-this }, one card is spent, against { $other } with { compare-other }.
       *[other] With { compare-this }, { $this } cards are spent, against { $other } with { compare-other }.
    }
compare-noise =
    { $points ->
        [one] The gap between { compare-this } and { compare-other } is within the noise of a point: it is too close to call.
       *[other] The gap between { compare-this } and { compare-other } is within the noise of { $points } points: it is too close to call.
    }
compare-same = Your plan comes to the same as the best.
compare-unfinished = What is left of the turn is counted as well played.
compare-dice-again =
    { $points ->
        [0] Roll the “{ $face }” die again: that gains under a point over spending the dice as they are.
        [one] Roll the “{ $face }” die again: that gains about a point over spending the dice as they are.
       *[other] Roll the “{ $face }” die again: that gains about { $points } points over spending the dice as they are.
    }
compare-dice-keep =
    { $points ->
        [0] Keep the dice: even the best to roll again, “{ $face }”, would cost a little.
        [one] Keep the dice: even the best to roll again, “{ $face }”, would cost about a point.
       *[other] Keep the dice: even the best to roll again, “{ $face }”, would cost about { $points } points.
    }
compare-dice-idle = The best plan for these dice has no use for that one.
compare-dice-hope = The face to hope for is “{ $face }”, which is on { $count } of its six sides.
compare-dice-then = After that, the “{ $face }” die is worth rolling again.
compare-dice-also = Rolling the “{ $face }” die again would also be a gain.

## The coach

coach-grade-best = The best plan.
coach-grade-better = Better than the coach’s own.
coach-grade-good = Close to the best.
coach-grade-slip = A small slip.
coach-grade-mistake = A mistake.
coach-grade-blunder = A blunder.
cli-advise-plan = Your own moves, with commas between them, to be scored beside the best.
advise-yours = Yours: { $chance }% to win: { $moves }. { $grade }
error-advise-no-seat = A spectator’s view has no plan to score. Give the view of a seat.
error-coach-not-now = The coach judges a turn while its player can still end it or take it back.
panel-coach = How was that?
coach-yours = Yours
coach-best = Best
coach-swap = Undo, and play this
coach-warn-title = The coach sees a blunder
coach-warn = Your chance of winning would be { $win }, where another plan has { $best }.
coach-warn-go = Go on anyway
coach-warn-stop = Think again
settings-warn = Warn me before a blunder (counts as help)
coach-against = { $win } to win, against { $best } for the best.

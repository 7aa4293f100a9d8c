## The Cure: roles and events

cure-role-containment-specialist-power = On entering a region, sends one die of each doubled colour to the centre. “Contain” bags three from there.
cure-role-contingency-planner-power = A cross moves a die from this region or the centre to the CDC, to buy events.
cure-role-dispatcher-power = Flies others out of this region. A saved helicopter carries a whole region’s pawns, at any time.
cure-role-generalist-power = Rolls more dice, and the first biohazard of each turn does no harm.
cure-role-medic-power = One die can treat two or three times in a row.
cure-role-researcher-power = Gives samples to a player in any region.
cure-role-scientist-power = Adds 2 to every cure roll.
cure-event-change-of-plans-effect = Turn up to three unspent dice to any faces.
cure-event-community-support-effect = This turn, each region that the buyer enters sends a die to the centre.
cure-event-disinfection-effect = Up to four dice go from the centre to the bag.
cure-event-field-transfer-effect = Move any pawn to any region.
cure-event-global-cooperation-effect = Pass any samples from one player to another, anywhere.
cure-event-mobile-hospital-effect = Up to two dice go from any regions to the centre.
cure-event-near-miss-effect = Roll a biohazard again before it acts.
cure-event-one-quiet-night-effect = Skip this turn’s infection step.
cure-event-second-opinion-effect = After a failed cure roll, roll one of its dice again.
cure-event-urgent-supplies-effect = One infection die about to be rolled goes back to the bag.
new-option-box = Corrected dice, track or costs (a box file)

## Prompts

step-dice-actions =
    { $stage ->
        [roll] Roll your dice.
        [locked] No free die: unlock one, give, try a cure, or end the turn.
        [spare] Treat again: this die has more to give.
        [dice] Spend your dice, or roll them again.
        [spent] Give samples, try a cure, or end the turn.
        [given] Try a cure, or end the turn.
       *[tried] End the turn.
    }
step-dice-window-biohazard =
    { $count ->
        [0] No biohazard is left. An event can still be played.
        [one] A biohazard is about to act. An event can be played first.
       *[other] { $count } biohazards are about to act. An event can be played first.
    }
step-dice-window-epidemic = The whole centre is about to be rolled. An event can be played first.
step-dice-window-infection = The drawn dice are about to be rolled. An event can be played first.
step-dice-window-cure = The cure roll is made. An event can be played.
step-dice-pay-fly = Which die pays for the flight?
step-dice-pay-sail = Which die pays for the voyage?
step-dice-pay-treat = Which die pays for the treatment?
step-dice-pay-release = Which die pays for the treatment?
step-dice-pay-sample = Which die is locked under the sample?
step-dice-pay-bank = Which die pays for the move to the CDC?
step-dice-pay-contain = Which die pays for the containment?
step-dice-pay-save = Which die becomes the helicopter?
step-dice-pay-event = { $event }: choose the CDC dice that pay ({ $left } more).
step-dice-contain = Choose dice in the centre to bag (up to { $left } more).
step-dice-disinfect = Choose dice in the centre to bag (up to { $left } more).
step-dice-support = Community Support: which die leaves { $region }?
step-dice-change-die = Choose a die to turn.
step-dice-change-face = Turn “{ $face }” to which face?
step-dice-transfer-pawn = Whose pawn moves?
step-dice-transfer-region = Where does { $pawn } go?
step-dice-pass-from = Who passes samples?
step-dice-pass-to = Who receives them?
step-dice-pass-sample = Choose the samples for { $to }, one at a time.
step-dice-hospital = Choose dice in any regions for the centre (up to { $left } more).
step-dice-second-opinion = Which die is rolled again?
step-dice-supplies = Which die goes back to the bag?
cure-stop-biohazard = This roll is about to start an epidemic. Play an event, or continue.
cure-stop-track = This roll is about to lose the game. Play an event, or continue.
cure-stop-epidemic = Epidemic: the whole centre is about to be rolled. Play an event, or continue.
cure-stop-defeat = These dice could lose the game. Play an event, or continue.
cure-stop-cure = A second opinion could still find this cure. Play it, or continue.

## The log. $toId and $fromId are "bag", "centre", "cdc", "drawn" or a region's number.

cure-fact-dice-rolled = { $seat } rolls: { $faces }.
cure-fact-die-rerolled = “{ $face }” is rolled again: { $result }.
cure-fact-die-set = “{ $face }” is turned to “{ $result }”.
cure-fact-biohazard = A biohazard moves the marker to { $track }.
cure-fact-biohazard-ignored = { $seat } shrugs off a biohazard.
cure-fact-epidemic = Epidemic! The infection rate is { $rate }.
cure-fact-dice-drawn = From the bag: { $colours }.
cure-fact-die-landed =
    { $toId ->
        [cdc] A { $colour } die shows a cross: to the CDC.
       *[other] A { $colour } die lands in { $to }.
    }
cure-fact-dice-moved =
    { $count ->
        [one]
            { $toId ->
                [bag] A { $colour } die goes back to the bag.
                [cdc] A { $colour } die goes to the CDC.
                [centre] A { $colour } die leaves { $from } for the centre.
               *[other] A { $colour } die spreads to { $to }.
            }
       *[other]
            { $toId ->
                [bag] { $count } { $colour } dice go back to the bag.
                [centre] { $count } { $colour } dice leave { $from } for the centre.
               *[other] { $count } { $colour } dice spread to { $to }.
            }
    }
cure-fact-outbreak = Outbreak in { $region }! That makes { $count }.
cure-fact-infection-skipped = A quiet night: no region is infected.
cure-fact-moved =
    { $by ->
        [fly] { $seat } flies to { $to }.
        [sail] { $seat } sails to { $to }.
        [lift] { $seat } is lifted to { $to }.
       *[other] { $seat } goes to { $to }.
    }
cure-fact-helicopter-saved = { $seat } saves a helicopter.
cure-fact-helicopter-used = { $seat } calls in the helicopter.
cure-fact-sample-taken = { $seat } takes a { $colour } sample.
cure-fact-sample-returned = { $seat } returns a { $colour } sample to free a die.
cure-fact-samples-given =
    { $count ->
        [one] { $seat } passes a { $colour } sample to { $to }.
       *[other] { $seat } passes { $count } { $colour } samples to { $to }.
    }
cure-fact-cure-rolled = The { $colour } cure roll comes to { $total } of { $target }.
cure-fact-event-turned = A new event: { $event }.

## Moves in words

cure-move-roll = Roll the dice
cure-move-reroll = Re-roll “{ $a }”
cure-move-fly =
    { $count ->
        [2] Fly { $b } to { $a }
       *[other] Fly to { $a }
    }
cure-move-sail = Sail to { $a }
cure-move-lift = Helicopter from { $a } to { $b }
cure-move-save = Save the helicopter
cure-move-treat = Treat { $a }: to the centre
cure-move-release = Release { $a }: to the bag
cure-move-sample = Take a { $a } sample
cure-move-contain = Contain: up to three to the bag
cure-move-bank =
    { $bId ->
        [centre] Send { $a } from the centre to the CDC
       *[region] Send { $a } from this region to the CDC
    }
cure-move-unlock = Return a { $a } sample
cure-move-give = Give the { $a } samples to { $b }
cure-move-cure = Roll for the { $a } cure
cure-move-play =
    { $count ->
        [2] Play { $a } for { $b }
       *[other] Play { $a }
    }

## The table

dice-face-or = { $a } or { $b }
dice-short-treat-2 = treat ×2
dice-short-treat-3 = treat ×3
dice-short-biohazard = biohazard
dice-board = The ring of regions
dice-centre = Treatment centre
dice-cdc = CDC
dice-cdc-help = Dice that showed a cross. They buy events.
dice-drawn = About to be rolled
dice-bag = In the bag: { $count }
dice-bag-short = Bag
dice-in-bag = { $colour }: { $count } in the bag. Its faces are { $faces }.
dice-cured = cured
dice-group =
    { $count ->
        [one] One { $colour } die: { $place }
       *[other] { $count } { $colour } dice: { $place }
    }
dice-region = { $number }, { $region }
dice-region-pawns = Here: { $names }.
dice-region-risk = Chance of an outbreak here: { $chance }
dice-outbreaks = Outbreaks
dice-outbreaks-help = Outbreaks: { $count }. The game is lost at { $limit }.
dice-track-help = The infection marker is on { $track } of { $last }, and the rate is { $rate }.
dice-rate = Rate { $rate }
dice-to-epidemic = Epidemic in { $count }
dice-to-end = Defeat in { $count }
dice-next-infection = If the infection came now
dice-this-infection = When these dice are rolled
dice-odds-outbreak = outbreak { $chance }
dice-odds-biohazard = biohazard { $chance }
dice-odds-epidemic = epidemic { $chance }
dice-odds-defeat = defeat { $chance }
dice-odds-more = With one more sample: { $chance }
dice-odds-change = cure { $before } → { $after }
dice-odds-cure = { $chance } to cure
dice-tray = Dice
dice-roll = Roll
dice-reroll =
    { $count ->
        [0] Re-roll all
       *[other] Re-roll { $count }
    }
dice-reroll-stop = Stop
dice-reroll-stopped = The epidemic stopped the re-roll.
dice-help-select = { click-start } the board to act. Select dice to roll them again, or to pay with one.
dice-help-pick = { click-start } a marked die on the board.
dice-spare =
    { $count ->
        [one] One more treat
       *[other] { $count } more treats
    }
dice-die-unrolled = Not rolled yet
dice-die-spent = { $face }, spent
dice-die-locked = Locked under a sample
dice-action-give = Give
dice-action-cure = Cure
dice-action-unlock = Unlock
dice-action-save = Save
dice-action-contain = Contain
dice-lift-which = Where does it pick up?
dice-lift-origin = { $region }: { $names }
dice-action-lift = Helicopter
dice-cure-total = { $total } of { $target }
dice-cure-bonus = with +{ $bonus }
dice-pips =
    { $pips ->
        [0] A cross
       *[other] A { $pips }
    }
dice-free = Free dice: { $count } of { $total }
dice-faces = Faces: { $faces }.
dice-samples =
    { $count ->
        [one] One { $colour } sample
       *[other] { $count } { $colour } samples
    }
dice-samples-lock = Locks dice of { $names }.
dice-no-samples = No samples
dice-has-helicopter = Helicopter saved
dice-events = Events
dice-event-cost = costs { $cost }
dice-no-events = No events in this game.
dice-deck = Deck: { $count }
dice-deck-unseen = Not yet seen: { $events }.
dice-deck-bottom = Under the deck, in order: { $events }.
dice-in-force = In force: { $event }
dice-sheet = Players, events and log
dice-not-now = Nothing can be done here now.
dice-not-selected = The selected die cannot do that.
dice-elsewhere = Only dice in the current player’s region can be treated.

## The reasons of a hint's plans. $chance is a whole percentage.

reason-dice-cure = With { $count } { $colour } samples, the chance of the cure roll is { $chance }%.
reason-dice-samples-odds =
    { $named ->
        [yes] { $seat }
       *[no] The { $seat }
    } then holds { $count } { $colour } samples, and the chance of a cure is { $chance }%.
reason-dice-samples =
    { $count ->
        [one] { $named ->
            [yes] { $seat }
           *[no] The { $seat }
        } starts on the { $colour } cure.
       *[other] { $named ->
            [yes] { $seat }
           *[no] The { $seat }
        } then holds { $count } { $colour } samples.
    }
reason-dice-risk = { $region } has three { $colour } dice, and its chance of an outbreak this turn is { $chance }%.
reason-dice-treat =
    { $count ->
        [one] It takes a { $colour } die out of { $region }.
       *[other] It takes { $count } { $colour } dice out of { $region }.
    }
reason-dice-centre =
    { $count ->
        [one] It clears a die from the centre, which an epidemic would roll back out.
       *[other] It clears { $count } dice from the centre, which an epidemic would roll back out.
    }
reason-dice-reroll = Another face could do more, and the risk of a biohazard is { $chance }%.
reason-dice-reroll-brink = Another face could do more, though the chance of starting an epidemic is { $chance }%.
reason-dice-reroll-free = Another face could do more, and the first biohazard does no harm.
reason-dice-stop = It leaves the dice as they are, and risks no biohazard.
reason-dice-helicopter = The helicopter will be ready whenever it is needed.

scene-epidemic = Epidemic
scene-outbreak =
    { $count ->
        [one] Outbreak
       *[other] Chain reaction
    }
scene-cured = Cured
scene-researched = Researched
scene-eradicated = Eradicated
scene-countdown =
    { $count ->
        [0] The last turn
        [one] One turn left
       *[other] { $count } turns left
    }
scene-countdown-text =
    { $count ->
        [0] The player deck cannot pay for another turn.
        [one] The player deck is running out.
       *[other] The player deck is running out.
    }
cure-scene-countdown =
    { $count ->
        [one] One space left
       *[other] { $count } spaces left
    }
cure-scene-countdown-text = The infection track is running out.
scene-step-1 = Increase
scene-step-2 = Infect
scene-step-3 = Intensify
cure-scene-step-2 = Draw
cure-scene-step-3 = Roll
scene-rate = Rate { $rate }
cure-scene-rate = Rate { $rate }
scene-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
scene-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
sound-offer = Play with sound?
sound-offer-yes = Sound on
sound-offer-no = No, thanks

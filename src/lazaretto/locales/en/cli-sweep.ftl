## lazaretto simulate: sweeps, and games from a position or one deal

cli-simulate-sweep = Play every deal with each value of a setting: roles, pairs, events (each alone), without (each event left out), players, difficulty, bot, or an option, as in house.actions=4,5.
cli-simulate-position = Start every game from this position or save, with its unknown cards dealt anew.
cli-simulate-deal = Play one deal again and again: a seed, or the deal of a save or position.

simulate-from =
    { $start ->
        [position] Every game starts from the same position, with its unknown cards dealt anew.
       *[deal] Every game has the same deal, so only the bots’ choices vary.
    }
sweep-title =
    { $game }{ $sweep ->
        [players] , { $difficulty }, played by { $bot }
        [difficulty] , { $players } players, played by { $bot }
        [bot] , { $players } players, { $difficulty }
       *[other] , { $players } players, { $difficulty }, played by { $bot }
    }: { $games ->
        [one] one game
       *[other] { $games } games
    } each, from seed { $seed }
sweep-setting =
    { $sweep ->
        [roles] Role
        [pairs] Pair
        [events] Events in the game
        [without] Event left out
        [players] Players
        [difficulty] Level
        [bot] Bot
       *[other] { $sweep }
    }
sweep-none =
    { $sweep ->
        [board] The usual
        [box] The usual
       *[other] None
    }
sweep-from-first = Difference from the first
sweep-from-average = Difference from the average
sweep-difference = { $difference } ({ $low } to { $high })
sweep-points = Points, with the 95% interval
sweep-outbreaks = Outbreaks
sweep-cures = Cures
sweep-each-role = Each role, over its pairs
sweep-heat-map = Games won, in % (±{ $margin } at most)
sweep-note = Differences are in points, taken deal by deal. One whose interval includes 0 may be luck. Outbreaks and cures are a game’s average.

error-start-twice = Games start from a position or from one deal, not from both.
error-start-other-game = This is from another game: { $game }.
error-start-over = This game is over. To play it again from its start, give it as the deal.
error-start-settles = The position or save settles this. Change it there, or leave it out here.
error-sweep-form = Name one setting, as in “roles” or “house.actions=4,5”.
error-sweep-versus = A sweep has one bot. To compare several, sweep “bot”, as in bot=quick,expert.
error-sweep-start = A position or save settles everything but the bot, so only “bot” can be swept. To sweep one deal, give its seed.
error-sweep-needs-values = List the values to try, as in { $setting }=A,B.
error-sweep-value-twice = Two of the values are “{ $value }”.
error-sweep-too-many = A sweep has at most { $limit } values.
error-sweep-needs-seats =
    { $count ->
        [one] This sweep needs a seat whose role is “{ $word }”.
       *[other] This sweep needs { $count } seats whose role is “{ $word }”.
    }
error-sweep-needs-roles =
    { $count ->
        [one] List at least two roles, as in roles=medic,scientist.
       *[other] List at least three roles, or at least two pairs, as in pairs=medic+scientist,medic+researcher.
    }
error-sweep-needs-events = This game has no fixed set of events to leave one out of. List them in the option “events”, or sweep “events” to try each one alone.
error-sweep-record = A sweep’s games cannot be recorded. Record each value in a run of its own, with the same seed.

## The deal of the day: its results

daily-streak =
    { $days ->
        [one] Your streak: one day.
       *[other] Your streak: { $days } days in a row.
    }
daily-played = { $game }, played today
daily-begun = { $game }, begun today
daily-yours =
    { $outcome ->
        [won] You won in turn { $turns }.
       *[lost] You lost in turn { $turns }.
    }
daily-expert =
    { $outcome ->
        [won] On the same cards, the expert bot won in turn { $turns }.
       *[lost] On the same cards, the expert bot lost in turn { $turns }.
    }
daily-expert-playing = The expert bot is playing the same cards…
daily-expert-failed = The expert bot’s result could not be fetched.
error-daily-to-come = That day’s deal is still to come.

## The deal of the day: its results

daily-streak =
    { $days ->
        [one] Votre série : un jour.
       *[other] Votre série : { $days } jours de suite.
    }
daily-played = { $game }, jouée aujourd’hui
daily-begun = { $game }, commencée aujourd’hui
daily-yours =
    { $outcome ->
        [won] Vous avez gagné au tour { $turns }.
       *[lost] Vous avez perdu au tour { $turns }.
    }
daily-expert =
    { $outcome ->
        [won] Avec les mêmes cartes, le bot expert a gagné au tour { $turns }.
       *[lost] Avec les mêmes cartes, le bot expert a perdu au tour { $turns }.
    }
daily-expert-playing = Le bot expert joue les mêmes cartes…
daily-expert-failed = Le résultat du bot expert n’a pas pu être obtenu.
error-daily-to-come = La donne de ce jour-là est encore à venir.

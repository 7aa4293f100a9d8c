## lazaretto simulate: sweeps, and games from a position or one deal

cli-simulate-sweep = Joue chaque donne avec chaque valeur d’un réglage : roles, pairs, events (chaque événement seul), without (un événement en moins), players, difficulty, bot ou une option, comme house.actions=4,5.
cli-simulate-position = Commence chaque partie à cette position ou à cette sauvegarde, en redistribuant les cartes inconnues.
cli-simulate-deal = Rejoue toujours la même donne : une graine, ou la donne d’une sauvegarde ou d’une position.

simulate-from =
    { $start ->
        [position] Chaque partie commence à la même position, les cartes inconnues étant redistribuées.
       *[deal] Chaque partie a la même donne : seuls les choix des bots varient.
    }
sweep-title =
    { $game }{ $sweep ->
        [players] , { $difficulty }, joué par { $bot }
        [difficulty] , { $players } joueurs, joué par { $bot }
        [bot] , { $players } joueurs, { $difficulty }
       *[other] , { $players } joueurs, { $difficulty }, joué par { $bot }
    } : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } par valeur, depuis la graine { $seed }
sweep-setting =
    { $sweep ->
        [roles] Rôle
        [pairs] Duo
        [events] Événements en jeu
        [without] Événement retiré
        [players] Joueurs
        [difficulty] Niveau
        [bot] Bot
       *[other] { $sweep }
    }
sweep-none =
    { $sweep ->
        [board] Comme d’habitude
        [box] Comme d’habitude
       *[other] Aucun
    }
sweep-from-first = Écart avec le premier
sweep-from-average = Écart à la moyenne
sweep-difference = { $difference } (de { $low } à { $high })
sweep-points = Points, avec l’intervalle à 95 %
sweep-outbreaks = Éclosions
sweep-cures = Remèdes
sweep-each-role = Chaque rôle, sur tous ses duos
sweep-heat-map = Victoires, en % (±{ $margin } au plus)
sweep-note = Les écarts sont en points, calculés donne par donne. Si l’intervalle contient 0, ce peut être le hasard. Les éclosions et les remèdes sont des moyennes par partie.

error-start-twice = Les parties commencent à une position ou avec une donne, pas les deux.
error-start-other-game = Cela vient d’un autre jeu : { $game }.
error-start-over = Cette partie est finie. Pour la rejouer depuis le début, indiquez-la comme donne (deal).
error-start-settles = La position ou la sauvegarde en décide déjà. Modifiez-la, ou omettez ce réglage.
error-sweep-form = Indiquez un seul réglage, comme « roles » ou « house.actions=4,5 ».
error-sweep-versus = Un balayage n’a qu’un bot. Pour en comparer plusieurs, faites varier « bot », comme dans bot=quick,expert.
error-sweep-start = Une position ou une sauvegarde décide de tout sauf du bot : seul « bot » peut varier. Pour un balayage sur une seule donne, indiquez sa graine.
error-sweep-needs-values = Indiquez les valeurs à essayer, comme dans { $setting }=A,B.
error-sweep-value-twice = Deux des valeurs sont « { $value } ».
error-sweep-too-many = Un balayage compte au plus { $limit } valeurs.
error-sweep-needs-seats =
    { $count ->
        [one] Ce balayage demande une place dont le rôle est « { $word } ».
       *[other] Ce balayage demande { $count } places dont le rôle est « { $word } ».
    }
error-sweep-needs-roles =
    { $count ->
        [one] Indiquez au moins deux rôles, comme dans roles=medic,scientist.
       *[other] Indiquez au moins trois rôles, ou au moins deux duos, comme dans pairs=medic+scientist,medic+researcher.
    }
error-sweep-needs-events = Cette partie n’a pas d’ensemble fixe d’événements dont en retirer un. Indiquez-les dans l’option « events », ou faites varier « events » pour essayer chacun seul.
error-sweep-record = Les parties d’un balayage ne peuvent pas être enregistrées. Enregistrez chaque valeur à part, avec la même graine.

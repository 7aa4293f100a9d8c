## How plans compare. $this is a figure of the plan spoken of, and $other of the one beside it.

compare-this =
    { $whose ->
        [yours] votre plan
        [played] le plan joué
       *[other] ce plan
    }
compare-other =
    { $whose ->
        [best] le plan 2
       *[other] le meilleur plan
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
compare-loss = Le risque de perdre dès ce tour est de { $this } % avec { compare-this }, et de { $other } % avec { compare-other }.
compare-chain = À ce tour, le risque d’éclosions en chaîne depuis { $city } est de { $this } % avec { compare-this }, et de { $other } % avec { compare-other }.
compare-outbreak-city = À ce tour, le risque d’une éclosion à { $city } est de { $this } % avec { compare-this }, et de { $other } % avec { compare-other }.
compare-outbreak-region = À ce tour, le risque d’une éclosion en { $region } est de { $this } % avec { compare-this }, et de { $other } % avec { compare-other }.
compare-outbreak = À ce tour, le risque d’au moins une éclosion est de { $this } % avec { compare-this }, et de { $other } % avec { compare-other }.
compare-cure-roll = À ce tour, la chance de trouver le remède { $colour } est de { $this } % avec { compare-this }, et de { $other } % avec { compare-other }.
compare-no-events = Ces risques valent si aucun autre évènement n’est joué.
compare-cure-now = Le remède { $colour } vient tout de suite avec { compare-first }, et pas avec { compare-second }.
iberia-compare-cure-now = La recherche sur le mal { $colour } aboutit tout de suite avec { compare-first }, et pas avec { compare-second }.
compare-cure-sooner =
    { $count ->
        [one] En général, le remède { $colour } vient un tour plus tôt avec { compare-first } qu’avec { compare-second }.
       *[other] En général, le remède { $colour } vient { $count } tours plus tôt avec { compare-first } qu’avec { compare-second }.
    }
compare-cure-likelier = Sur { $games } parties d’essai, le remède { $colour } vient dans les { $turns } tours suivants { $this } fois avec { compare-this }, et { $other } fois avec { compare-other }.
iberia-compare-cure-sooner =
    { $count ->
        [one] En général, la recherche sur le mal { $colour } vient un tour plus tôt avec { compare-first } qu’avec { compare-second }.
       *[other] En général, la recherche sur le mal { $colour } vient { $count } tours plus tôt avec { compare-first } qu’avec { compare-second }.
    }
iberia-compare-cure-likelier = Sur { $games } parties d’essai, la recherche sur le mal { $colour } vient dans les { $turns } tours suivants { $this } fois avec { compare-this }, et { $other } fois avec { compare-other }.
compare-event = Sur { $games } parties d’essai, { $seat } dépense { $event } avant la fin du tour { $this } fois avec { compare-this }, et { $other } fois avec { compare-other }.
compare-actions = Le nombre d’actions inutilisées est de { $this } avec { compare-this }, et de { $other } avec { compare-other }.
compare-cubes = Le nombre de cubes retirés est de { $this } avec { compare-this }, et de { $other } avec { compare-other }.
compare-dice = Le nombre de dés retirés des régions est de { $this } avec { compare-this }, et de { $other } avec { compare-other }.
compare-samples = Le nombre d’échantillons prélevés est de { $this } avec { compare-this }, et de { $other } avec { compare-other }.
compare-cards = Le nombre de cartes dépensées est de { $this } avec { compare-this }, et de { $other } avec { compare-other }.
compare-noise =
    { $points ->
        [one] L’écart entre { compare-this } et { compare-other } reste dans une marge d’un point : trop peu pour trancher.
       *[other] L’écart entre { compare-this } et { compare-other } reste dans une marge de { $points } points : trop peu pour trancher.
    }
compare-same = Votre plan revient au même que le meilleur.
compare-unfinished = Le reste du tour est compté comme bien joué.
compare-dice-again =
    { $points ->
        [0] Relancez le dé « { $face } » : cela rapporte moins d’un point de plus que de jouer les dés tels quels.
        [one] Relancez le dé « { $face } » : cela rapporte environ un point de plus que de jouer les dés tels quels.
       *[other] Relancez le dé « { $face } » : cela rapporte environ { $points } points de plus que de jouer les dés tels quels.
    }
compare-dice-keep =
    { $points ->
        [0] Gardez les dés : même le meilleur à relancer, « { $face } », coûterait un peu.
        [one] Gardez les dés : même le meilleur à relancer, « { $face } », coûterait environ un point.
       *[other] Gardez les dés : même le meilleur à relancer, « { $face } », coûterait environ { $points } points.
    }
compare-dice-idle = Le meilleur plan pour ces dés n’a que faire de celui-là.
compare-dice-hope = La face à espérer est « { $face } » : le dé en a { $count } sur six.
compare-dice-then = Ensuite, le dé « { $face } » vaut d’être relancé.
compare-dice-also = Relancer le dé « { $face } » serait aussi un gain.

## The coach

coach-grade-best = Le meilleur plan.
coach-grade-better = Mieux que le plan de l’entraîneur.
coach-grade-good = Proche du meilleur.
coach-grade-slip = Une petite imprécision.
coach-grade-mistake = Une erreur.
coach-grade-blunder = Une gaffe.
cli-advise-plan = Vos propres coups, séparés par des virgules, à évaluer à côté des meilleurs.
advise-yours = Le vôtre : victoire { $chance } % : { $moves }. { $grade }
error-advise-no-seat = La vue d’un spectateur n’a pas de plan à évaluer. Donnez celle d’une place.
error-coach-not-now = L’entraîneur juge un tour tant que son joueur peut encore le finir ou le reprendre.
panel-coach = C’était bien ?
coach-yours = Le vôtre
coach-best = Le meilleur
coach-swap = Annuler et jouer ceci
coach-warn-title = L’entraîneur voit une gaffe
coach-warn = Vos chances de victoire seraient de { $win }, contre { $best } avec un autre plan.
coach-warn-go = Continuer quand même
coach-warn-stop = Réfléchir encore
settings-warn = M’avertir avant une gaffe (compte comme une aide)
coach-against = Victoire { $win }, contre { $best } pour le meilleur.

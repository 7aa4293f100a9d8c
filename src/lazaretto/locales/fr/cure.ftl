## The Cure: roles and events

cure-role-containment-specialist-power = En entrant dans une région, envoie au centre un dé de chaque couleur en double. « Confiner » en retire trois.
cure-role-contingency-planner-power = Une croix mène au CDC un dé de sa région ou du centre, pour acheter des évènements.
cure-role-dispatcher-power = Fait voler les autres depuis sa région. Un hélicoptère en réserve emporte tous les pions d’une région, à tout moment.
cure-role-generalist-power = Lance plus de dés, et le premier risque biologique de chaque tour est sans effet.
cure-role-medic-power = Un seul dé peut traiter deux ou trois fois de suite.
cure-role-researcher-power = Donne ses échantillons à un joueur de n’importe quelle région.
cure-role-scientist-power = Ajoute 2 à chaque lancer de remède.
cure-event-change-of-plans-effect = Tournez jusqu’à trois dés non dépensés sur les faces voulues.
cure-event-community-support-effect = Ce tour-ci, chaque région où entre l’acheteur envoie un dé au centre.
cure-event-disinfection-effect = Jusqu’à quatre dés vont du centre au sac.
cure-event-field-transfer-effect = Déplacez un pion vers n’importe quelle région.
cure-event-global-cooperation-effect = Passez des échantillons d’un joueur à un autre, où qu’ils soient.
cure-event-mobile-hospital-effect = Jusqu’à deux dés vont de n’importe quelles régions au centre.
cure-event-near-miss-effect = Relancez un risque biologique avant qu’il n’agisse.
cure-event-one-quiet-night-effect = Sautez la propagation de ce tour.
cure-event-second-opinion-effect = Après un lancer de remède raté, relancez un de ses dés.
cure-event-urgent-supplies-effect = Un dé maladie sur le point d’être lancé retourne au sac.
new-option-box = Dés, piste ou coûts corrigés (un fichier « box »)

## Prompts

step-dice-actions =
    { $stage ->
        [roll] Lancez vos dés.
        [locked] Aucun dé libre : débloquez-en un, donnez, tentez un remède ou finissez le tour.
        [spare] Traitez encore : ce dé n’est pas épuisé.
        [dice] Dépensez vos dés, ou relancez-les.
        [spent] Donnez des échantillons, tentez un remède ou finissez le tour.
        [given] Tentez un remède, ou finissez le tour.
       *[tried] Finissez le tour.
    }
step-dice-window-biohazard =
    { $count ->
        [0] Il ne reste aucun risque biologique. Un évènement peut encore être joué.
        [one] Un risque biologique va agir. Un évènement peut être joué avant.
       *[other] { $count } risques biologiques vont agir. Un évènement peut être joué avant.
    }
step-dice-window-epidemic = Tout le centre va être lancé. Un évènement peut être joué avant.
step-dice-window-infection = Les dés piochés vont être lancés. Un évènement peut être joué avant.
step-dice-window-cure = Le lancer de remède est fait. Un évènement peut être joué.
step-dice-pay-fly = Quel dé paie le vol ?
step-dice-pay-sail = Quel dé paie la traversée ?
step-dice-pay-treat = Quel dé paie le traitement ?
step-dice-pay-release = Quel dé paie le traitement ?
step-dice-pay-sample = Quel dé reste bloqué sous l’échantillon ?
step-dice-pay-bank = Quel dé paie le transfert au CDC ?
step-dice-pay-contain = Quel dé paie le confinement ?
step-dice-pay-save = Quel dé devient l’hélicoptère ?
step-dice-pay-event = { $event } : choisissez les dés du CDC qui paient (encore { $left }).
step-dice-contain = Choisissez les dés du centre à remettre au sac (encore { $left } au plus).
step-dice-disinfect = Choisissez les dés du centre à remettre au sac (encore { $left } au plus).
step-dice-support = Soutien local : quel dé quitte la région { $region } ?
step-dice-change-die = Choisissez un dé à tourner.
step-dice-change-face = Sur quelle face tourner « { $face } » ?
step-dice-transfer-pawn = Quel pion se déplace ?
step-dice-transfer-region = Où va { $pawn } ?
step-dice-pass-from = Qui passe des échantillons ?
step-dice-pass-to = Qui les reçoit ?
step-dice-pass-sample = Choisissez les échantillons pour { $to }, un par un.
step-dice-hospital = Choisissez dans les régions les dés pour le centre (encore { $left } au plus).
step-dice-second-opinion = Quel dé est relancé ?
step-dice-supplies = Quel dé retourne au sac ?
cure-stop-biohazard = Ce lancer va déclencher une épidémie. Jouez un évènement, ou continuez.
cure-stop-track = Ce lancer va faire perdre la partie. Jouez un évènement, ou continuez.
cure-stop-epidemic = Épidémie : tout le centre va être lancé. Jouez un évènement, ou continuez.
cure-stop-defeat = Ces dés peuvent faire perdre la partie. Jouez un évènement, ou continuez.
cure-stop-cure = Un second avis peut encore trouver ce remède. Jouez-le, ou continuez.

## The log. $toId and $fromId are "bag", "centre", "cdc", "drawn" or a region's number.

cure-fact-dice-rolled = { $seat } lance : { $faces }.
cure-fact-die-rerolled = « { $face } » est relancé : { $result }.
cure-fact-die-set = « { $face } » devient « { $result } ».
cure-fact-biohazard = Un risque biologique mène le marqueur à { $track }.
cure-fact-biohazard-ignored = { $seat } ignore un risque biologique.
cure-fact-epidemic = Épidémie ! La vitesse de propagation est de { $rate }.
cure-fact-dice-drawn = Sortis du sac : { $colours }.
cure-fact-die-landed =
    { $toId ->
        [cdc] Un dé { $colour } montre une croix : il va au CDC.
       *[other] Un dé { $colour } tombe en { $to }.
    }
cure-fact-dice-moved =
    { $count ->
        [one]
            { $toId ->
                [bag] Un dé { $colour } retourne au sac.
                [cdc] Un dé { $colour } va au CDC.
                [centre] En { $from }, un dé { $colour } part pour le centre.
               *[other] Un dé { $colour } se propage en { $to }.
            }
       *[other]
            { $toId ->
                [bag] { $count } dés { $colour }s retournent au sac.
                [centre] En { $from }, { $count } dés { $colour }s partent pour le centre.
               *[other] { $count } dés { $colour }s se propagent en { $to }.
            }
    }
cure-fact-outbreak = Éclosion en { $region } ! Cela en fait { $count }.
cure-fact-infection-skipped = Une nuit tranquille : aucune région n’est infectée.
cure-fact-moved =
    { $by ->
        [fly] { $seat } prend l’avion et arrive en { $to }.
        [sail] { $seat } prend le bateau et arrive en { $to }.
        [lift] { $seat } arrive en { $to } par hélicoptère.
       *[other] { $seat } va en { $to }.
    }
cure-fact-helicopter-saved = { $seat } met un hélicoptère en réserve.
cure-fact-helicopter-used = { $seat } appelle l’hélicoptère.
cure-fact-sample-taken = { $seat } prélève un échantillon { $colour }.
cure-fact-sample-returned = { $seat } rend un échantillon { $colour } pour libérer un dé.
cure-fact-samples-given =
    { $count ->
        [one] { $seat } passe un échantillon { $colour } à { $to }.
       *[other] { $seat } passe { $count } échantillons { $colour }s à { $to }.
    }
cure-fact-cure-rolled = Le lancer du remède { $colour } fait { $total } sur { $target }.
cure-fact-event-turned = Un nouvel évènement : { $event }.

## Moves in words

cure-move-roll = Lancer les dés
cure-move-reroll = Relancer « { $a } »
cure-move-fly =
    { $count ->
        [2] Envoyer { $b } en { $a } par avion
       *[other] Aller en { $a } par avion
    }
cure-move-sail = Aller en { $a } par bateau
cure-move-lift = Hélicoptère : { $a } → { $b }
cure-move-save = Mettre l’hélicoptère en réserve
cure-move-treat = Traiter le { $a } : vers le centre
cure-move-release = Libérer le { $a } : vers le sac
cure-move-sample = Prélever un échantillon { $a }
cure-move-contain = Confiner : jusqu’à trois vers le sac
cure-move-bank =
    { $bId ->
        [centre] Envoyer un { $a } du centre au CDC
       *[region] Envoyer un { $a } de cette région au CDC
    }
cure-move-unlock = Rendre un échantillon { $a }
cure-move-give = Donner les échantillons { $a }s à { $b }
cure-move-cure = Tenter le remède { $a }
cure-move-play =
    { $count ->
        [2] Jouer { $a } pour { $b }
       *[other] Jouer { $a }
    }

## The table

dice-face-or = { $a } ou { $b }
dice-short-treat-2 = traiter ×2
dice-short-treat-3 = traiter ×3
dice-short-biohazard = risque
dice-board = L’anneau des régions
dice-centre = Centre de traitement
dice-cdc = CDC
dice-cdc-help = Les dés qui ont montré une croix. Ils achètent les évènements.
dice-drawn = Sur le point d’être lancés
dice-bag = Dans le sac : { $count }
dice-bag-short = Sac
dice-in-bag = { $colour } : { $count } dans le sac. Ses faces sont { $faces }.
dice-cured = guéri
dice-group =
    { $count ->
        [one] Un dé { $colour } : { $place }
       *[other] { $count } dés { $colour }s : { $place }
    }
dice-region = { $number }, { $region }
dice-region-pawns = Ici : { $names }.
dice-region-risk = Risque d’éclosion ici : { $chance }
dice-outbreaks = Éclosions
dice-outbreaks-help = Éclosions : { $count }. La partie est perdue à { $limit }.
dice-track-help = Le marqueur de propagation est sur { $track } de { $last }, et la vitesse est de { $rate }.
dice-rate = Vitesse { $rate }
dice-to-epidemic = Épidémie dans { $count }
dice-to-end = Défaite dans { $count }
dice-next-infection = Si l’on propageait maintenant
dice-this-infection = Au lancer de ces dés
dice-odds-outbreak = éclosion { $chance }
dice-odds-biohazard = risque { $chance }
dice-odds-epidemic = épidémie { $chance }
dice-odds-defeat = défaite { $chance }
dice-odds-more = Avec un échantillon de plus : { $chance }
dice-odds-change = remède { $before } → { $after }
dice-odds-cure = { $chance } de guérir
dice-tray = Dés
dice-roll = Lancer
dice-reroll =
    { $count ->
        [0] Tout relancer
       *[other] Relancer { $count }
    }
dice-reroll-stop = Arrêter
dice-reroll-stopped = L’épidémie a interrompu la relance.
dice-help-select = { click-start } sur le plateau pour agir. Choisissez les dés à relancer, ou celui qui paie.
dice-help-pick = { click-start } sur un dé marqué du plateau.
dice-spare =
    { $count ->
        [one] Encore un traitement
       *[other] Encore { $count } traitements
    }
dice-die-unrolled = Pas encore lancé
dice-die-spent = { $face }, dépensé
dice-die-locked = Bloqué sous un échantillon
dice-action-give = Donner
dice-action-cure = Remède
dice-action-unlock = Débloquer
dice-action-save = Réserver
dice-action-contain = Confiner
dice-lift-which = D’où part-il ?
dice-lift-origin = { $region } : { $names }
dice-action-lift = Hélico
dice-cure-total = { $total } sur { $target }
dice-cure-bonus = avec +{ $bonus }
dice-pips =
    { $pips ->
        [0] Une croix
       *[other] Un { $pips }
    }
dice-free = Dés libres : { $count } sur { $total }
dice-faces = Faces : { $faces }.
dice-samples =
    { $count ->
        [one] Un échantillon { $colour }
       *[other] { $count } échantillons { $colour }s
    }
dice-samples-lock = Bloque des dés de : { $names }.
dice-no-samples = Aucun échantillon
dice-has-helicopter = Hélicoptère en réserve
dice-events = Évènements
dice-event-cost = coûte { $cost }
dice-no-events = Pas d’évènements dans cette partie.
dice-deck = Pioche : { $count }
dice-deck-unseen = Pas encore vus : { $events }.
dice-deck-bottom = Sous la pioche, dans l’ordre : { $events }.
dice-in-force = En vigueur : { $event }
dice-sheet = Joueurs, évènements et journal
dice-not-now = Rien n’est possible ici pour l’instant.
dice-not-selected = Le dé choisi ne peut pas faire cela.
dice-elsewhere = Seuls les dés de la région du joueur actif peuvent être traités.

## The reasons of a hint's plans. $chance is a whole percentage.

reason-dice-cure = Avec { $count } échantillons { $colour }s, le lancer du remède a { $chance } % de chances.
reason-dice-samples-odds = { $seat } a ensuite { $count } échantillons { $colour }s : { $chance } % de chances de remède.
reason-dice-samples =
    { $count ->
        [one] { $seat } commence le remède { $colour }.
       *[other] { $seat } a ensuite { $count } échantillons { $colour }s.
    }
reason-dice-risk = En { $region }, il y a trois dés { $colour }s, et { $chance } % de risque d’éclosion ce tour-ci.
reason-dice-treat =
    { $count ->
        [one] Il retire un dé { $colour } en { $region }.
       *[other] Il retire { $count } dés { $colour }s en { $region }.
    }
reason-dice-centre =
    { $count ->
        [one] Il retire du centre un dé, qu’une épidémie relancerait.
       *[other] Il retire du centre { $count } dés, qu’une épidémie relancerait.
    }
reason-dice-reroll = Une autre face peut faire mieux, avec { $chance } % de risque biologique.
reason-dice-reroll-brink = Une autre face peut faire mieux, malgré { $chance } % de risque d’épidémie.
reason-dice-reroll-free = Une autre face peut faire mieux, et le premier risque biologique est sans effet.
reason-dice-stop = Il laisse les dés tels quels, sans autre risque biologique.
reason-dice-helicopter = L’hélicoptère sera prêt dès qu’il le faudra.

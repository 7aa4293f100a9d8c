## Before a move that cannot be undone

confirm-title = { $move } ?
confirm-go = Confirmer
stake-actions =
    { $count ->
        [one] Il vous reste une action.
       *[other] Il vous reste { $count } actions.
    }
stake-look = Cela montre une chose cachée, et ne pourra donc pas être annulé.
stake-defeat =
    { $outcome ->
        [lost-cards] Il ne reste pas deux cartes à piocher : la partie sera perdue.
       *[other] En l’état, la défaite est alors presque certaine.
    }
stake-dice = Il vous reste des dés à dépenser.
stake-dice-forfeited = Les dés que vous n’avez pas dépensés sont perdus dès que vous tentez un remède.
stake-cure-untried = Vous n’avez pas tenté le remède, et un échec ne coûte rien.
stake-cure-hopeless = Avec ces échantillons, le lancer ne peut pas réussir, et vous n’en avez qu’un ce tour-ci.

## When a question's moment has passed

question-outdated = La partie a avancé : le choix que vous aviez ouvert a été fermé.
move-outdated = La partie avait déjà avancé : ce coup n’a pas été joué.
naming-overtaken = Quelqu’un a donné ce nom avant vous : ce que vous avez saisi n’a pas été retenu.
naming-next = Passer au nom suivant
status-held-unnamed = En attente d’un autre joueur.
status-deciding = La table attend votre décision.

## Hidden hands

move-look = Demander une carte à { $a }
map-action-look = Demander une carte
map-help-look = Une main cachée montre les cartes que vous pourriez prendre une fois que son détenteur accepte.
error-hand-not-shown = Cette main est cachée : demandez d’abord une carte.
error-nothing-to-show = Ce joueur n’a rien de plus à vous montrer ici.
pass-title = Passer l’appareil
pass-to = Passez l’appareil à { $name }
pass-back = Le rendre
pass-text = Les mains restent cachées jusqu’à ce que l’un de vous le prenne. Chacun peut l’emprunter pour jouer un évènement.
pass-take = Montrer ma main : { $name }
consent-look = { $name } aimerait vous prendre une carte. Si vous acceptez, vous lui montrez les cartes qu’il est possible de prendre.
consent-nothing-shown = { $name } n’a aucune carte que vous puissiez prendre ici.

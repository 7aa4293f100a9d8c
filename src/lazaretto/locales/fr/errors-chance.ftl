# Games that ask for their cards and dice.

error-chance-awaited = La partie attend qu’on lui indique une carte ou un dé : répondez d’abord par « pick ».
error-chance-impossible = « { $value } » ne peut pas sortir maintenant.
error-chance-not-asked-here = Seule une table, ou une partie jouée depuis Python, peut demander ses cartes et ses dés. Retirez cette option.
error-chance-hidden-hands = Avec les mains cachées, la partie ne peut pas demander ses cartes, car chaque réponse en montrerait une.
error-only-when-asking = Cette option ne vaut que pour une partie qui demande ses cartes : réglez aussi « chance » sur « ask ».
error-not-a-real-table = Cela ne vaut que pour une partie à une vraie table.
error-correction-in-setup = Pendant la mise en place, utilisez Revenir pour reprendre une carte ou un dé.
error-correction-in-pick = Un choix est à moitié fait. Terminez-le ou annulez-le, puis corrigez le plateau.
error-correction-empty = Rien n’a changé, il n’y a donc rien à corriger.
error-correction-instead = « { $value } » ne peut être accepté qu’à la place de l’une des réponses proposées.
error-correction-seats = Une correction ne peut pas changer le nombre de joueurs, qui est de { $count }.
error-card-not-of-deck = « { $value } » ne fait pas partie des cartes que l’on peut déclarer ici.
error-decks-only = Cette table ne suit que les paquets : elle n’a ni bots, ni conseils, ni analyse.

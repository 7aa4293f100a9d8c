# Games that ask for their cards and dice.

error-chance-awaited = La partie attend qu’on lui indique une carte ou un dé : répondez d’abord par « pick ».
error-chance-impossible = « { $value } » ne peut pas sortir maintenant.
error-chance-not-asked-here = Seule une partie jouée depuis Python peut demander ses cartes et ses dés. Retirez cette option.
error-chance-hidden-hands = Avec les mains cachées, la partie ne peut pas demander ses cartes, car chaque réponse en montrerait une.

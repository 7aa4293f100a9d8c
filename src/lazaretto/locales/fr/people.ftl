## Names

name-title = Comment les autres doivent-ils vous appeler ?
name-note = Ce nom sert dans toutes les parties et campagnes que vous partagez ici. Vous pouvez le changer dans les réglages.
name-save = C’est moi

## Private links

devices-count = Vous êtes ici sur { $count } appareils.
devices-sign-out = Déconnecter les autres appareils
devices-sign-out-text = Seul cet appareil garde votre place, et les liens privés précédents cessent de fonctionner. Vous en recevez un nouveau.
campaign-link-open = Lien privé
campaign-link-make = Créer un lien privé
campaign-link-why = Ce navigateur est reconnu par un cookie. Un lien privé emporte votre place dans la campagne sur un autre appareil, ou vous la rend si le cookie est perdu : gardez-le en lieu sûr.
links-show-out = Renvoyer aussi les spectateurs
campaign-show-out = Renvoyer aussi ceux qui n’ont pas de place dans la dernière partie

## What somebody else has taken

notice-title = À savoir
notice-somebody = Un autre joueur
notice-close = Compris
notice-seat-lost = { $name } vous a retiré votre place dans une partie ({ $game }). Vous pouvez encore la regarder.
notice-seat-to-bot = { $name } a confié à un bot votre place dans une partie ({ $game }). Vous pouvez la reprendre sous Joueurs.
notice-seat-signed-out = Un autre appareil de votre place a déconnecté celui-ci d’une partie ({ $game }).
notice-table-shown-out = L’hôte d’une partie ({ $game }) en a remplacé les liens et a renvoyé les spectateurs. Demandez un nouveau lien.
notice-table-deleted = L’hôte a supprimé une partie où vous jouiez ({ $game }). Si elle était terminée, elle reste dans vos statistiques.
notice-campaign-signed-out = Un autre de vos appareils a déconnecté celui-ci de la campagne « { $campaign } ».
notice-campaign-shown-out = La campagne « { $campaign } » a un nouveau lien, et vous n’en faites plus partie. Demandez une invitation à qui l’a commencée.
notice-campaign-deleted = La campagne « { $campaign } » a été supprimée par qui l’avait commencée. Vos résultats restent dans vos statistiques.

## Kinds of game in Your games

saved-kind-campaign = Campagne
saved-kind-episode = { $name } : { $when }
saved-kind-daily = Donne du jour, { $day }
saved-kind-lesson = Leçon
saved-kind-branch = Variante depuis le tour { $turn }
saved-kind-repeated = Même donne
saved-kind-linked = Donne d’un ami
saved-finished = Terminée
saved-conceded = Abandonnée
saved-delete-deal = Personne n’a encore joué : la campagne redistribuera cette tentative.
saved-delete-replay = La campagne garde le résultat et toutes ses suites. Plus personne ne pourra revoir la partie.
end-next-gone = Cette partie ne vous est plus accessible. Vous pouvez en commencer une autre.

## Conceding

concede = Abandonner la partie
concede-title = Abandonner cette partie ?
concede-text = Elle compte comme une défaite, pour toute la campagne. Sa panique, ses séquelles et ses personnages perdus restent. C’est sans retour.
move-concede = Abandonner la partie
legacy-end-lost-conceded = La partie a été abandonnée. Les marques qu’elle a laissées demeurent.

## Refusals

error-campaign-game-begun = Une partie de campagne ne peut plus être supprimée après le premier coup. Terminez-la, ou abandonnez-la.
error-may-not-concede = Seuls les membres de la campagne qui jouent cette partie, ou qui l’a commencée, peuvent l’abandonner.
error-concede-in-outbreak = Quelqu’un a été touché par une éclosion. Faites d’abord ce choix, puis abandonnez.

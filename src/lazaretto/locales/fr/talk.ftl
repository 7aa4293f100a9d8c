# Le dialogue avec les bots. $chance est un pourcentage entier, et $cost est en points de pourcentage.

## Ce que dit un bot pendant le tour d’une personne

say-bring-cure = J’ai { $count } cartes du remède { $colour }. Apportez-moi la carte { $card } et je peux le découvrir au prochain tour.
iberia-say-bring-cure = J’ai { $count } cartes contre le mal { $colour }. Apportez-moi la carte { $card } et je peux l’étudier au prochain tour.
say-bring = Apportez-moi la carte { $card } : j’aurai { $count } des { $needed } cartes qu’il me faut contre le mal { $colour }.
say-take = Venez me prendre la carte { $card } : vous aurez { $count } des { $needed } cartes qu’il vous faut contre le mal { $colour }.
say-wait-to-give = Attendez-moi à { $city }. À mon tour, je peux venir chercher { $card }, et avoir { $count } cartes sur { $needed } contre le mal { $colour }.
say-wait-to-get = Attendez-moi à { $city }. À mon tour, je peux vous apporter { $card }, et vous aurez { $count } cartes sur { $needed } contre le mal { $colour }.
say-meet-for-me = Retrouvons-nous à { $card } : avec sa carte, j’en aurais { $count } sur { $needed } contre le mal { $colour }.
say-meet-for-you = Retrouvons-nous à { $card } : avec sa carte, vous en auriez { $count } sur { $needed } contre le mal { $colour }.
say-build = Une station à { $city } nous serait utile, et vous pouvez l’y placer ce tour-ci.
iberia-say-build = Un hôpital à { $city } nous serait utile, et vous pouvez l’y placer ce tour-ci.
say-keep = Gardez-moi la carte { $card } : j’aurais { $count } des { $needed } cartes qu’il me faut contre le mal { $colour }.
say-you-cure = Vous pouvez découvrir le remède { $colour } ce tour-ci.
iberia-say-you-cure = Vous pouvez étudier le mal { $colour } ce tour-ci.
say-threat = Quelqu’un devrait aller à { $city } : il y a trois cubes.
say-threat-here = Traitez { $city } avant de partir : il y a trois cubes.
say-i-cure = Je peux découvrir le remède { $colour } à mon prochain tour.
iberia-say-i-cure = Je peux étudier le mal { $colour } à mon prochain tour.
say-one-short = J’ai { $count } cartes contre le mal { $colour }, et il ne m’en manque qu’une.
say-i-treat = Je peux m’occuper de { $city } à mon tour.
say-samples-bring =
    { $chance ->
        [0] Donnez-moi vos échantillons { $colour }s : j’en aurais { $count }.
       *[other] Donnez-moi vos échantillons { $colour }s : avec { $count }, mon lancer du remède a { $chance } % de chances.
    }
say-samples-take =
    { $chance ->
        [0] Prenez un échantillon { $colour } : cela en fera { $count }.
       *[other] Prenez un échantillon { $colour } : avec { $count }, votre lancer du remède a { $chance } % de chances.
    }
say-samples-roll = J’ai { $count } échantillons { $colour }s : mon lancer du remède a { $chance } % de chances.
say-dice-threat = Quelqu’un devrait aller en { $region } : il y a trois dés { $colour }s.
say-dice-threat-here = Traitez en { $region } avant de partir : il y a trois dés { $colour }s.

## Pourquoi il demande une carte, un échantillon ou un pion

why-win = Cela gagne la partie.
why-asked = Vous me l’avez demandé.
why-best = De tous les plans que j’ai essayés, c’est celui qui nous place le mieux.
why-cure = Avec { $card }, je découvre le remède { $colour } ce tour-ci.
iberia-why-cure = Avec { $card }, j’étudie le mal { $colour } ce tour-ci.
why-use = Il me faut la carte { $card } pour la suite de ce tour.
why-gain = Avec { $card }, j’ai { $count } des { $needed } cartes qu’il me faut contre le mal { $colour }.
why-you-gain = Avec { $card }, vous avez { $count } des { $needed } cartes qu’il vous faut contre le mal { $colour }.
why-lab = À { $city }, vous pouvez découvrir le remède { $colour }.
iberia-why-lab = À { $city }, vous pouvez étudier le mal { $colour }.
why-meeting = À { $city }, la carte de cette ville peut changer de mains.
why-sick =
    { $count ->
        [one] À { $city }, vous aurez un cube à traiter.
       *[other] À { $city }, vous aurez { $count } cubes à traiter.
    }
why-near = { $city } est à côté d’une ville à trois cubes.
why-samples-mine =
    { $chance ->
        [0] Cela m’en fait { $count } pour le remède { $colour }.
       *[other] Avec { $count } échantillons { $colour }s, mon lancer du remède a { $chance } % de chances.
    }
why-samples-yours =
    { $chance ->
        [0] Cela vous en fait { $count } pour le remède { $colour }.
       *[other] Avec { $count } échantillons { $colour }s, votre lancer du remède a { $chance } % de chances.
    }
why-unlock = Tous mes dés sont bloqués par des échantillons, et il m’en faut un.
why-dice =
    { $count ->
        [one] En { $region }, vous aurez un dé à traiter.
       *[other] En { $region }, vous aurez { $count } dés à traiter.
    }

## Demander

talk-label = Ce que disent les bots
talk-ask = Demander à un bot
talk-asking = Choisissez maintenant une ville, la carte d’un bot ou une couleur.
cure-talk-asking = Choisissez maintenant une région, les échantillons d’un bot, un évènement ou une couleur.
talk-ask-one = Demander à { $name }
talk-colour = Le mal { $colour }
talk-silence = Faire taire les bots
talk-speaker = { $name } :
talk-speaker-to = { $name }, à { $to } :
talk-withdraw = Retirer cette demande
talk-dear = Cela nous coûte environ { $cost } points de chances de gagner.
talk-cost-title = { $name } hésite
talk-cost = « Cela ferait baisser nos chances de gagner d’environ { $cost } points. Je le fais ? »
talk-insist = Le faire quand même
talk-relent = Laisser tomber
keys-ask = Demander quelque chose à un bot

request-go = Allez-y
request-meet = Retrouvez-moi là-bas
request-treat = Traitez là-bas
request-keep = Gardez-la
request-give = Donnez-la-moi
cure-request-keep = Gardez ces échantillons
cure-request-give = Donnez-les-moi
request-play = Jouez-le maintenant
request-collect = Réunissez cette couleur
request-leave = Laissez-la-moi

## Un bot qui a reçu une demande

heed-open-go = Je vais à { $target }.
heed-open-meet = Je vais vous retrouver à { $target }.
heed-open-treat = Je vais traiter la maladie à { $target }.
heed-open-keep = Je garde { $target }.
heed-open-give = Je vous apporte la carte { $target }.
cure-heed-open-go = Je vais en { $target }.
cure-heed-open-meet = Je vais vous retrouver en { $target }.
cure-heed-open-treat = Je vais traiter la maladie en { $target }.
cure-heed-open-keep = Je garde mes échantillons { $target }s.
cure-heed-open-give = Je vous apporte mes échantillons { $target }s.
heed-open-play = Je jouerai { $target } dès que possible.
heed-open-collect = Je me charge du { $target }.
heed-open-leave = Je vous laisse le { $target }.
heed-waiting-go = Je finirai mon tour à { $target }.
heed-waiting-meet = Je vous attends à { $target }.
cure-heed-waiting-go = Je finirai mon tour en { $target }.
cure-heed-waiting-meet = Je vous attends en { $target }.
heed-waiting-give = Je suis à { $target } avec sa carte pour vous.
heed-done-go = Me voici à { $target }.
heed-done-meet = Nous voici ensemble à { $target }.
cure-heed-done-go = Me voici en { $target }.
cure-heed-done-meet = Nous voici ensemble en { $target }.
heed-done-treat = J’ai traité la maladie à { $target }.
cure-heed-done-treat = J’ai traité la maladie en { $target }.
heed-done-give = La carte { $target } est à vous.
cure-heed-done-give = Mes échantillons { $target }s sont à vous.
heed-done-play = J’ai joué { $target }.
heed-done-collect = J’en ai fini avec le { $target }.
heed-lapsed-treat = Il n’y a plus rien à traiter à { $target }.
cure-heed-lapsed-treat = Il n’y a plus rien à traiter en { $target }.
heed-lapsed-keep = Je n’ai plus { $target }.
heed-lapsed-give = { heed-lapsed-keep }
cure-heed-lapsed-keep = Je n’ai plus d’échantillons { $target }s.
cure-heed-lapsed-give = { cure-heed-lapsed-keep }
heed-lapsed-play = { $target } n’est plus disponible.
heed-lapsed-collect = Il n’y a plus à s’occuper du { $target }.
heed-lapsed-leave = { heed-lapsed-collect }

error-request-no-bot = Il n’y a pas à cette place de bot qui accepte les demandes.
error-request-too-soon = Les demandes doivent attendre la fin de la mise en place.
error-request-healthy = Il n’y a rien à traiter là-bas.
error-request-not-held = Ce bot n’a rien de tel à garder, donner ou jouer.
error-request-no-cure = Personne n’a besoin de réunir cette couleur.
error-no-request = Cette demande n’existe plus.

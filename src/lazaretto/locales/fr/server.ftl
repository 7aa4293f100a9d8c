## Requests

error-no-session = Ce navigateur est inconnu ici. Autorisez les cookies pour cette page, puis rechargez-la.
error-bad-key = Ce n’est pas la clé de ce serveur. Utilisez le lien qu’il a affiché au démarrage.
error-unknown-host = Ce serveur ne répond pas au nom { $host }. Son responsable peut l’autoriser avec --url.
error-foreign-origin = Les requêtes d’autres sites sont refusées. Derrière un proxy, lancez le serveur avec --url.
error-no-page = Il n’y a rien à cette adresse.
error-client-missing = Les pages du jeu n’ont pas été construites. Lancez ./play, ou « npm run build » dans web/.
error-bad-request = La requête est illisible ({ $field }) : { $reason }.
error-json-type-needed = Envoyez du JSON, avec l’en-tête « Content-Type: application/json ».
error-too-large = C’est trop gros. La limite est de { $kilobytes } ko.
error-too-fast = Trop de requêtes. Réessayez dans { $seconds } s.
error-too-many-tables = Vous avez déjà { $limit } parties ici. Supprimez-en pour faire de la place.
error-too-many-campaigns = Vous avez déjà { $limit } campagnes ici. Supprimez-en une pour faire de la place.
error-table-crowded = Il y a déjà { $limit } personnes à cette table.
error-server-fault = Le serveur a rencontré un problème. Son journal en dit plus.

## The store

error-store-full = Le disque du serveur est plein ; cela n’a pas été enregistré. Rien n’est perdu : réessayez quand il y aura de la place.
error-store-unavailable = La base de données ne répond pas ; cela n’a pas pu se faire. Rien n’est perdu : réessayez bientôt.
error-table-damaged = Les données de cette partie sont abîmées. Les autres sont intactes, et une copie de secours peut la rétablir.

## Tables

error-no-table = Cette partie n’existe pas, ou n’est pas la vôtre.
error-no-campaign = Cette campagne n’existe pas, ou n’est pas la vôtre.
error-no-seat = La table n’a pas cette place.
error-bad-link = Ce lien ne marche pas, ou plus. Demandez-en un nouveau.
error-not-owner = Seul l’hôte de la table peut le faire.
error-not-your-seat = Ce n’est pas votre place.
error-not-your-move = Ce n’est pas un coup que vous pouvez jouer maintenant.
error-not-seated = Prenez d’abord une place.
error-only-watching = Vous êtes là pour regarder. Pour jouer, demandez une invitation.
error-seat-taken =
    { $holder ->
        [bot] La place de ce bot est réservée à un autre joueur. Demandez à l’hôte de la libérer.
       *[other] Quelqu’un a pris cette place.
    }
error-role-taken = Une autre place a choisi ce rôle.
error-not-started = La partie n’a pas encore commencé.
error-already-started = La partie a déjà commencé.
error-not-over = La partie n’est pas encore finie.
error-table-over = Cette partie est finie.
error-stale = La partie a avancé depuis votre choix.
error-undo-out-of-reach = Il n’y a rien à annuler depuis les dernières cartes ou les derniers dés révélés.
error-history-too-long = L’historique d’une partie compte au plus { $limit } coups et annulations.
error-not-asked = Cette question s’adresse à une autre place.
error-window-held = Quelqu’un a demandé du temps pour jouer un évènement.
error-export-unfinished = Une partie partagée ou de campagne ne s’exporte qu’une fois finie : le fichier contient toutes les cartes cachées.

## Bots

error-no-such-bot = Aucun bot ne s’appelle « { $bot } ». Choisissez parmi : { $choices }.
error-bots-busy = Les bots viennent de beaucoup réfléchir pour vous. Réessayez dans { $seconds } s.
error-bot-interrupted = Le bot a été interrompu. Réessayez.

## Seats

seats-title = Joueurs
seats-spectators =
    { $count ->
        [one] { $count } personne regarde.
       *[other] { $count } personnes regardent.
    }
seat-number = Joueur { $number }
seat-guest = Invité
seat-who = Qui joue à la place { $number }
seat-name = Nom du joueur { $number }
seat-role = Rôle du joueur { $number }
seat-name-optional = Nom (facultatif)
seat-your-name = Votre nom
seat-any-role = Rôle au hasard
seat-here = Joué ici
seat-friend = Un ami en ligne
seat-bot-random = Bot aléatoire
seat-bot-casual = Bot amateur
seat-bot-quick = Bot rapide
seat-bot-expert = Bot expert
seat-open = Place libre
seat-yours = Vous
seat-connected = En ligne
seat-away = Hors ligne
seat-state = { $name } : { $state }
seat-take = Prendre cette place
seat-hand-over = Céder à…
seat-hand-over-label = Céder la place { $number }
seat-free = Quiconque (libérer la place)
seat-oust-title = Retirer sa place à { $name } ?
seat-oust-text = Cette personne perd la place et son lien privé. Le rôle, le pion et les cartes restent en jeu.
seat-oust = La retirer
seat-preferences = Préférences de cette place
seat-face-up = Montrer ma main à tous
seat-allow-people = Mes amis peuvent déplacer mon pion et échanger des cartes avec moi sans demander
seat-allow-bots = Les bots peuvent déplacer mon pion et échanger des cartes avec moi sans demander
seat-carry = Continuer sur un autre appareil
seat-link = Votre lien privé
seat-link-note = Qui l’ouvre joue à votre place : gardez-le pour vous. Il remplace tout lien privé antérieur.

pace-title = Le rythme des bots
pace-slow = Lent
pace-normal = Normal
pace-fast = Rapide
pace-instant = Immédiat

## Lobby and invitations

lobby-seats = À la table
lobby-hidden-hands = Mains cachées
lobby-open-hands = Mains visibles
lobby-sit = Prenez une place pour rejoindre la partie.
lobby-wait = L’hôte lancera la partie.
lobby-open-seats =
    { $count ->
        [one] Il reste { $count } place libre.
       *[other] Il reste { $count } places libres.
    }
lobby-start-bots = Compléter avec des bots et lancer
lobby-start-without = Lancer sans eux

invite-title = Inviter des amis
invite-link = Lien d’invitation
invite-note = Qui le possède peut prendre une place libre. Aucun compte n’est requis.
invite-watch = Lien pour les spectateurs
invite-reach-machine = Ces liens ne marchent que sur cet ordinateur. Pour accueillir des amis, relancez Lazaretto avec les arguments « serve --host 0.0.0.0 ».
invite-reach-network = Ces liens ne marchent que sur ce réseau, comme votre Wi-Fi.
invite-start = Créer un lien d’invitation
invite-start-note = Vos amis peuvent venir depuis leurs appareils. Une fois partagée, la partie ne s’exporte que lorsqu’elle est finie.
invite-renew = Remplacer les liens
invite-renew-text = Les liens actuels d’invitation et de spectateur cesseront de marcher. Ceux qui sont déjà là restent.

link-copy = Copier
link-copied = Lien copié.
link-copy-yourself = Le lien est sélectionné : copiez-le au clavier ou par un appui long.
link-qr = Le lien en code QR

notify-ask = Me prévenir de mon tour
notify-on = Une notification annoncera votre tour.
notify-off = Le titre de l’onglet indique quand c’est votre tour.
notify-text = { $game } : la table vous attend.

## Talking

chat-messages = Messages
chat-message = Écrire à la table
chat-send = Envoyer
chat-empty = Personne n’a encore écrit.
chat-said = { $name } : { $text }
chat-open =
    { $count ->
        [0] Discussion
       *[other] Discussion, à lire : { $count }
    }
point-title = Montrer un lieu
point-prompt = Choisissez le lieu à montrer.

consent-title = Accord
consent-move = { $name } demande votre accord : { $moves }.
consent-undo = { $name } voudrait annuler votre coup.
consent-waiting = En attente de l’accord de { $names }…
consent-yours = Votre accord est demandé.
consent-refused = { $name } a refusé.
consent-allow = Accepter
consent-always = Toujours accepter
consent-refuse = Refuser
consent-withdraw = Retirer

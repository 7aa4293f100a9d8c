## Legacy's table

new-option-warm-up = Échauffement : trouvez les quatre remèdes, sans panique ni séquelles
legacy-end-won = Les objectifs sont atteints. Le monde gagne un peu de temps.
legacy-map-key-panic = La panique de la ville, de 1 à 5. Dès 2, ni station ni vols ; dès 4, y entrer par la route coûte des cartes.
legacy-map-key-wall = Une ville isolée : aucune éclosion n’y entre ni n’en sort.
legacy-map-key-region = La frontière entre deux régions.
legacy-map-key-route = Une route tracée par une règle de cette partie. Ce n’est pas une liaison : « Règles » l’explique.
legacy-map-key-piece = Une pièce posée par une règle de cette partie. « Règles » les explique toutes.
legacy-objectives = Objectifs : { $met } sur { $needed }
legacy-objectives-help =
    { $needed ->
        [one] Vous gagnez dès qu’un objectif est atteint.
       *[other] Vous gagnez dès que { $needed } objectifs sont atteints.
    }
legacy-mandatory = Obligatoire
legacy-mandatory-help = Impossible de gagner sans celui-ci.
legacy-met = Atteint
legacy-progress = { $done } sur { $count }
legacy-rules = Règles
legacy-rules-title = Les règles de cette partie
legacy-rules-warm-up = C’est l’échauffement : les éclosions ne laissent ni panique ni séquelles.
legacy-panic = Panique
legacy-panic-level = Panique { $level }, { $name }
legacy-labelled = { $label } : { $text }
legacy-city-region = Région : { $region }.
legacy-city-walled = Isolée : aucune éclosion n’y entre ni n’en sort.
legacy-city-event = Sa carte peut être jouée comme { $event }.
legacy-scar-in = { $scar } ({ $region })
legacy-scar = Séquelle
legacy-upgrade = Amélioration
legacy-scars-list = Séquelles : { $names }.
legacy-upgrades-list = Améliorations : { $names }.
legacy-mutations = Mutations positives

## Beginning a campaign

campaign-section = Campagnes
campaign-section-none = Douze mois de Legacy dans un monde qui garde toutes ses blessures, avec une histoire qui s’ouvre au fil des parties.
campaign-begin = Commencer une campagne
campaign-begin-title = Une nouvelle campagne
campaign-begin-blurb = Une année, de douze à vingt-quatre parties. Des villes se soulèvent et tombent, des personnages sont marqués ou perdus, et les règles changent avec l’histoire. On ne revient jamais en arrière.
campaign-begin-name = Le nom du groupe ou de la campagne (facultatif)
campaign-begin-open = Retourner la première carte
campaign-begin-warm-up = Vous découvrez Legacy ? L’échauffement est une partie sans lendemain.
campaign-begin-warm-up-play = Jouer l’échauffement
campaign-begin-file = Vous avez votre propre fichier d’histoire, ou une campagne exportée ?
campaign-begin-choose = Choisir un fichier
campaign-single-note = Ceci est une partie isolée, qui ne laisse aucune trace.
campaign-import = Importer une campagne
campaign-when =
    { $attempt ->
        [2] { $month }, second essai
       *[other] { $month }
    }
campaign-record = Gagnées : { $wins }, perdues : { $losses }
campaign-finished = L’année est finie
campaign-unreadable = Campagne abîmée
campaign-export = Exporter la campagne
campaign-delete = Supprimer la campagne
campaign-delete-text = La campagne et ses parties disparaîtront pour de bon, pour tout le monde. Exportez-la d’abord si vous y tenez : le fichier contient aussi les parties.
campaign-leave = Quitter la campagne
campaign-leave-text = Les autres peuvent continuer. Il vous faudra une invitation pour revenir.
campaign-back = La campagne
campaign-onward = Poursuivre la campagne

## The campaign's home

campaign-pages = Les pages de la campagne
campaign-page-year = L’année
campaign-page-rules = Règles
campaign-page-journal = Journal
campaign-calendar = Calendrier
campaign-calendar-won = Gagnée
campaign-calendar-lost = Perdue
campaign-calendar-now = Maintenant
campaign-game-funding = Financement : { $funding }
campaign-game-met = Objectifs atteints : { $count }
campaign-game-lost = Pertes : { $names }.
campaign-game-player = { $name } ({ $role })
campaign-game-replay = Revoir la partie
campaign-next = La prochaine partie
campaign-in-play = En cours
campaign-needed =
    { $needed ->
        [one] Atteignez un objectif
       *[other] Atteignez { $needed } objectifs
    }
campaign-until-month = Dernier mois : { $month }
campaign-until-met = Jusqu’à ce qu’il soit atteint
campaign-funding = Financement
campaign-funding-note =
    { $funding ->
        [0] Aucun évènement financé dans cette partie.
        [one] Vous pouvez financer un évènement.
       *[other] Vous pouvez financer jusqu’à { $funding } évènements.
    }
campaign-funding-correct = Ajuster
campaign-funding-title = Corriger le financement
campaign-funding-help = Une partie ne se rejoue pas. Si un malentendu a rendu la dernière trop dure, augmentez le financement de la suivante ; trop facile, baissez-le.
campaign-funding-save = Fixer le financement à { $funding }
campaign-bonus = Bonus de victoire
campaign-stop-epidemic = Le paquet Legacy reprend à l’épidémie numéro { $count }.
campaign-stop-cure = Le paquet Legacy reprend au remède numéro { $count }.
campaign-stop-outbreak = Le paquet Legacy reprend à l’éclosion numéro { $count }.
campaign-play = Jouer : { $month }
campaign-resume = Aller à la table
campaign-seat-character = À choisir à la table
campaign-seat-friend = N’importe quel ami en ligne
campaign-seat-note = Les évènements financés, la station de départ et les personnages que vous ne fixez pas ici se choisissent à la table, après les premières propagations.
campaign-map = Le monde tel que vous l’avez laissé
campaign-map-stations = Stations de départ
campaign-map-ruins = Stations détruites
campaign-map-isolated = À l’isolement
campaign-characters = Personnages
campaign-character-games =
    { $games ->
        [0] N’a pas encore joué
        [one] Une partie
       *[other] { $games } parties
    }
campaign-character-lost = Perdu
campaign-character-upgrades = Améliorations, { $count } sur { $slots }
campaign-character-scars = Séquelles, { $count } sur { $slots }
campaign-unnamed = Sans nom
campaign-rename = Nom : { $what }
campaign-diseases = Maladies
campaign-disease-eradicated =
    { $count ->
        [0] Jamais éradiquée. La première fois, vous la nommerez.
        [one] Éradiquée une fois.
       *[other] Éradiquée { $count } fois.
    }
campaign-boxes = Boîtes et dossiers
campaign-box-sealed = Boîte { $number }, scellée
campaign-box-opened = Boîte { $number }, ouverte
campaign-dossiers = Dossiers ouverts : { $opened } sur { $total }
campaign-invite = Inviter des amis
campaign-invite-link = L’invitation à la campagne
campaign-invite-note = Quiconque l’ouvre rejoint la campagne : il lit l’histoire, prend place et choisit comme vous.
campaign-invite-renew = Remplacer le lien
campaign-invite-renew-text = L’ancien lien cesse de fonctionner. Ceux qui partagent déjà la campagne restent.
campaign-members = Dans cette campagne : { $names }.
campaign-moved-on = Quelqu’un a choisi avant vous. Voici où en sont les choses.

## Reading the story

campaign-item-card = Paquet Legacy, carte { $number }
campaign-item-dossier = Dossier { $number }
campaign-item-box = Boîte { $number }
campaign-item-ending = La fin de l’année
campaign-open-dossier = Briser le sceau
campaign-open-box = Soulever le couvercle
campaign-read-on = Lire la suite
campaign-read-done = Continuer
campaign-read-skip = Passer au présent
campaign-interlude = Le paquet Legacy reprend

## After a game

campaign-naming = Des noms pour les annales
campaign-naming-role = { $role } : ce personnage a survécu à sa première partie et mérite un nom.
campaign-naming-colour = Vous avez éradiqué { $disease } : à vous de la nommer.
campaign-name-save = Inscrire ce nom
campaign-named = Elle restera dans les mémoires sous le nom de { $name }.
campaign-upgrades =
    { $left ->
        [one] Choisissez encore une amélioration
       *[other] Choisissez { $left } améliorations
    }
campaign-upgrades-note = Gagnée ou perdue, chaque partie en rapporte deux. Elles durent tout le reste de l’année.
campaign-kind-upgrade = Pour un personnage
campaign-kind-event = Pour une carte ville
campaign-kind-station = Pour le plateau
campaign-kind-mutation = Pour une maladie
campaign-kind-upgrade-none = Il faut un autocollant, et un personnage qui a survécu à la dernière partie.
campaign-kind-event-none = Il ne reste aucun autocollant.
campaign-kind-station-none = Une nouvelle station encore debout en fin de partie peut rester pour de bon.
campaign-kind-mutation-none = Éradiquez une maladie, et vous pourrez l’affaiblir pour de bon.
campaign-mutation = Mutation positive
campaign-event-sticker = La carte reste une carte Ville. Qui la détient peut à la place la jouer comme cet évènement, ce qui la défausse. Elle ne demande aucun financement.
campaign-station-effect = Une station debout à la fin de cette partie sera là au début de toutes les suivantes.
campaign-stickers-left = Il en reste { $count }
campaign-target-upgrade = Pour qui
campaign-target-event = Sur la carte de quelle ville
campaign-target-station = Dans quelle ville
campaign-target-choose = Choisir…
campaign-target-covering = { $who }, en recouvrant « { $upgrade } »
campaign-stick = Le coller
campaign-stick-text = Un autocollant ne se décolle jamais.

## The rulebook, the journal and the score

campaign-rules-stickers = Règles ajoutées par l’histoire
campaign-rules-none = Aucune pour l’instant. Les autocollants de règles apparaîtront ici avec l’histoire.
campaign-rules-retired = Règles retirées
campaign-rules-destroyed = Cartes détruites
campaign-rules-standing = Les règles permanentes
campaign-rules-scars = Séquelles
campaign-rules-events = Évènements financés
campaign-score = Score
campaign-score-count = Nombre
campaign-score-points = Points
campaign-score-total = Total

## Refusals

error-campaign-stale = La campagne a avancé depuis votre choix.
error-campaign-unreadable = Les données de cette campagne sont abîmées. Vos autres parties sont intactes, et une copie de secours ou un export peut la rétablir.
error-not-campaign-owner = Seule la personne qui a commencé la campagne peut le faire.
error-no-member = Cette personne ne fait pas partie de cette campagne.
error-no-story = Cette partie ne fait pas partie d’une campagne.

## Notes, decisions, losses and the ending

campaign-single = Jouer une partie isolée
campaign-begin-single = Vous n’avez qu’une soirée ? Une partie isolée ne laisse aucune trace.
campaign-seat-christen = Nommez ce personnage (facultatif) : { $role }
campaign-note = Vos notes
campaign-note-help = Que faut-il retenir de ce mois ?
campaign-item-loss = Après une défaite
campaign-decision = La décision vous revient
campaign-decision-choose = Choisissez d’abord
campaign-decision-nothing = Rien ne change pour l’instant.
campaign-decision-final = Une décision est sans retour.
campaign-decide = Qu’il en soit ainsi : { $option }
campaign-mourning = Un personnage est perdu
campaign-mourning-note = Les cartes en main sont défaussées, et un Civil prend la place.
campaign-mourning-done = Aller de l’avant
campaign-left = Ce que la partie a laissé
campaign-left-unhurt = Tout le monde en est sorti indemne.
campaign-left-calm = La panique n’a changé dans aucune ville.
campaign-panic-calmer = Plus calme
campaign-panic-change = { $city } : la panique passe de { $before } à { $after }.
campaign-funding-change = Le financement passe de { $before } à { $after }.
campaign-left-again = { $month } n’est pas fini : il vous reste un essai.
campaign-left-onward = { $month } est gagné. { $next } vous attend.
campaign-left-beaten = { $month } est perdu pour de bon. { $next } n’attendra pas.
campaign-left-last = C’était la dernière partie de l’année.
campaign-rank = Votre grade
campaign-rank-from = dès { $points }
campaign-roll = Ceux qui ont servi
campaign-roll-service = Parties jouées : { $games }. Gagnées : { $wins }.
campaign-roll-lost = { $month }. { campaign-roll-service }
campaign-roll-unscarred = Pas une cicatrice.
campaign-replay = L’année sur la carte
campaign-replay-play = Revoir l’année
campaign-replay-pause = Pause

## Everywhere

ui-close = Fermer
ui-cancel = Annuler
ui-home = Accueil
ui-retry = Réessayer
ui-error-title = Hors de la carte
ui-no-page = Il n’y a pas de page à cette adresse.
ui-pair = { $a } – { $b }

net-unreachable = Le serveur est injoignable. Vérifiez la connexion, puis réessayez.
net-failed = Le serveur n’y est pas parvenu (statut { $status }).
net-field = { $field } : { $text }
net-dropped = Connexion perdue. Reconnexion…
net-mended = Connexion rétablie.
net-gone = Cette table a été supprimée, ou vous n’en faites plus partie.
net-no-session = Le serveur ne reconnaît plus ce navigateur. Rouvrez votre lien.
net-damaged = Les données de cette table sont abîmées ; elle ne peut pas s’ouvrir.

## Settings

settings-title = Réglages
settings-language = Langue
settings-language-auto = Du navigateur
settings-theme = Apparence
settings-theme-auto = De l’appareil
settings-theme-light = Claire
settings-theme-dark = Sombre
settings-motion = Animations
settings-motion-normal = Normales
settings-motion-fast = Rapides
settings-motion-off = Aucune
settings-stops = Quand un évènement est jouable
settings-odds = Afficher les probabilités sur le plateau
settings-sound = Sons discrets
stops-always = Toujours demander
stops-matters = Quand ça compte
stops-never = Ne jamais demander
stops-always-note = La table vous attend à chaque occasion de jouer un évènement.
stops-matters-note = La table poursuit après un bref décompte, et n’attend qu’autour d’une épidémie ou si la prochaine carte peut faire perdre.
stops-never-note = La table poursuit aussitôt. Vous pouvez toujours jouer des évènements pendant les actions de chaque tour.

## The table’s bars

menu-title = Menu
menu-saved = Chaque coup est enregistré.
table-title-yours = ● À vous · { $game }
table-controls = Commandes du tour
table-announcements = Ce qui se passe
table-undo = Revenir
table-restart = Refaire le tour
table-no-undo = Il n’y a rien à annuler : on ne revient pas avant la dernière révélation.
table-end = Fin du tour
table-end-title = Finir le tour ?
table-keep-playing = Continuer à jouer
table-done = Terminé
table-skip = Passer
table-hold = Attendre
table-continue = Continuer
table-pause = Pause
table-resume = Reprendre
table-result = Voir le résultat
log-title = Journal
log-part = Derniers faits

status-actions =
    { $count ->
        [0] Plus d’action : finissez le tour ou revenez.
        [one] Il reste une action
       *[other] Il reste { $count } actions
    }
status-choose = À vous de choisir.
status-discard = Trop de cartes : défaussez-en une ou jouez un évènement.
status-window = Un évènement peut être joué.
status-held = En pause pour { $names }.
status-waiting = On attend { $names }…
status-away = On attend { $names }, hors ligne.
status-empty = Cette place est vide. Prenez-la, ou cédez-la à un bot, dans Joueurs.
status-thinking = Le bot joue…
status-holding = En pause pour vous : jouez un évènement ou continuez.
status-paused = En pause.
status-watching = Vous regardez
status-spoken = { $name } : { $text }

step-window-intensify = La défausse va revenir sur le paquet Propagation.
step-window-epidemic = Une seconde épidémie va frapper. Un évènement peut être joué avant.
step-window-infection = Une carte Propagation va être tirée. Un évènement peut être joué avant.
stop-intensify = Dernière occasion d’ôter une carte de la défausse avant son retour sur le paquet.
stop-epidemic = Après l’épidémie, les mêmes villes reviennent. Jouez un évènement ou continuez.
stop-defeat = La prochaine carte peut faire perdre. Jouez un évènement ou continuez.


## Panels

panel-hint = Conseil
panel-chat = Discussion
panel-typed = Saisir un coup
panel-missed = Depuis votre dernier passage

hint-thinking = Réflexion…
hint-not-now = Les conseils viennent quand c’est à vous de choisir.
hint-none = Il n’y a rien à conseiller ici.
hint-plan = Plan { $number }
hint-chance = victoire { $chance }
hint-picks = { $move } ({ $picks })
hint-play = Jouer ce plan

typed-placeholder = Un lieu, une carte ou une action
typed-options = Coups correspondants
typed-go = Aller vers { $city }
typed-cost =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
typed-cost-cards =
    { $count ->
        [0] { $cards }
        [one] 1 action et { $cards }
       *[other] { $count } actions et { $cards }
    }

keys-title = Clavier
keys-typed = Saisir un coup ; Tab le complète et Entrée le joue
keys-main = Finir le tour, continuer ou conclure un choix
keys-undo = Revenir (aussi Ctrl+Z)
keys-restart = Refaire le tour
keys-hold = Suspendre le décompte
keys-hint = Conseil
keys-chat = Discussion
keys-escape = Passer une animation, fermer un panneau ou annuler un choix
keys-keys = Cette liste

## The end

end-title-won = Victoire
end-title-lost = Défaite
end-won = Chaque maladie a son remède. Le monde respire de nouveau.
end-lost = Cette fois, les maladies l’ont emporté.
end-lost-outbreaks = L’éclosion de trop a déclenché une panique que nul ne peut contenir.
end-lost-cubes = Une maladie est allée trop loin : il fallait un cube et sa réserve était vide.
end-lost-cards = Le temps a manqué : le paquet Joueur n’avait plus deux cartes à donner.
end-lost-track = La vitesse de propagation a atteint le bout de sa piste.
end-lost-bag = Les maladies sont allées trop loin : le sac n’a plus de dés.
end-tally-turns = { $count ->
    [one] Tour
   *[other] Tours
}
end-tally-cures = { $count ->
    [one] Remède
   *[other] Remèdes
}
end-tally-epidemics = { $count ->
    [one] Épidémie
   *[other] Épidémies
}
end-tally-outbreaks = { $count ->
    [one] Éclosion
   *[other] Éclosions
}
end-player-deck =
    { $count ->
        [0] Le paquet Joueur était vide
       *[other] Encore dans le paquet Joueur, depuis le dessus
    }
end-infection-deck = Encore dans le paquet Propagation, depuis le dessus
end-event-deck = Encore dans le paquet Évènement, depuis le dessus
end-more = et { $count } de plus
end-seed = Graine { $seed }
end-look = Voir le plateau
end-same = Même donne
end-new = Nouvelle donne
end-next = Rejoindre la partie suivante

## The command line as a whole. A command's summary is cli-COMMAND-help.

cli-help = Jouez aux jeux de la famille Pandemic et étudiez-les. Sans commande, Lazaretto s’ouvre dans votre navigateur.
cli-version-help = Affiche la version et indique si le moteur est compilé.
cli-version-compiled = Lazaretto { $release }, avec le moteur compilé
cli-version-uncompiled = Lazaretto { $release }, avec le moteur non compilé
cli-uncompiled =
    Le moteur n’est pas compilé. Tout fonctionne, mais les bots et les simulations sont bien plus lents.
    Pour la pleine vitesse, installez un compilateur C, puis de nouveau Lazaretto. Cet avis ne s’affiche qu’une fois.
cli-error-file = { $file } : { $reason }
cli-error-unexpected =
    Lazaretto s’est arrêté sur une erreur imprévue : { $reason }
    Définissez LAZARETTO_DEBUG=1 et relancez pour voir où.

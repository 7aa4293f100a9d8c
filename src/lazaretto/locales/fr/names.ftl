# One line each: typed moves and positions are read against these.

game-pandemic = Pandemic
difficulty-introductory = Introduction
difficulty-standard = Standard
difficulty-heroic = Héroïque
colour-black = noir
colour-blue = bleu
colour-red = rouge
colour-yellow = jaune
role-contingency-planner = Planificateur d’urgence
role-dispatcher = Répartiteur
role-medic = Médecin
role-operations-expert = Expert aux opérations
role-quarantine-specialist = Spécialiste en mise en quarantaine
role-researcher = Chercheuse
role-scientist = Scientifique
event-airlift = Pont aérien
event-forecast = Prévision
event-government-grant = Subvention publique
event-one-quiet-night = Par une nuit tranquille
event-resilient-population = Population résiliente
event-epidemic = Épidémie

# One line each: typed moves and positions are read against these.

game-pandemic = Pandemic
difficulty-introductory = Introduttiva
difficulty-standard = Standard
difficulty-heroic = Eroica
colour-black = nero
colour-blue = blu
colour-red = rosso
colour-yellow = giallo
role-contingency-planner = Pianificatore di Contingenze
role-dispatcher = Coordinatore
role-medic = Medico
role-operations-expert = Esperto di Operazioni
role-quarantine-specialist = Specialista in Quarantena
role-researcher = Ricercatrice
role-scientist = Scienziata
event-airlift = Passaggio in Aereo
event-forecast = Previsione
event-government-grant = Sovvenzione Governativa
event-one-quiet-night = Una Notte Tranquilla
event-resilient-population = Popolazione Resistente
event-epidemic = Epidemia

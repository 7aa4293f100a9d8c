# One line each: typed moves and positions are read against these.

game-pandemic = Pandemic
difficulty-introductory = Introductory
difficulty-standard = Standard
difficulty-heroic = Heroic
colour-black = black
colour-blue = blue
colour-purple = purple
colour-red = red
colour-yellow = yellow
role-contingency-planner = Contingency Planner
role-dispatcher = Dispatcher
role-medic = Medic
role-operations-expert = Operations Expert
role-quarantine-specialist = Quarantine Specialist
role-researcher = Researcher
role-scientist = Scientist
event-airlift = Airlift
event-forecast = Forecast
event-government-grant = Government Grant
event-one-quiet-night = One Quiet Night
event-resilient-population = Resilient Population
event-epidemic = Epidemic

difficulty-legendary = Legendary
expansion-on-the-brink = On the Brink
expansion-in-the-lab = In the Lab
expansion-state-of-emergency = State of Emergency
challenge-virulent-strain = Virulent Strain
challenge-mutation = Mutation
challenge-worldwide-panic = Worldwide Panic
challenge-quarantines = Quarantines

difficulty-legendary = Légendaire
expansion-on-the-brink = Au seuil de la catastrophe
expansion-in-the-lab = In Vitro
expansion-state-of-emergency = État d’urgence
challenge-virulent-strain = Souche virulente
challenge-mutation = Mutation
challenge-worldwide-panic = Panique mondiale
challenge-quarantines = Quarantaines

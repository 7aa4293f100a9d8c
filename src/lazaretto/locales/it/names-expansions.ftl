difficulty-legendary = Leggendario
expansion-on-the-brink = Sull’orlo dell’abisso
expansion-in-the-lab = In laboratorio
expansion-state-of-emergency = Stato di emergenza
challenge-virulent-strain = Ceppo virulento
challenge-mutation = Mutazione
challenge-worldwide-panic = Panico mondiale
challenge-quarantines = Quarantene

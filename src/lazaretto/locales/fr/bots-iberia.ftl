# The reasons of a hint's plans in Iberia.

iberia-reason-cure = Il étudie la maladie des cubes { $colour }s.
iberia-reason-cure-ready = Il garde les { $needed } cartes pour étudier la maladie des cubes { $colour }s.
iberia-reason-discard = { $card } est la carte dont les études se passent le mieux.
iberia-reason-discard-cured = { $card } appartient à une maladie déjà étudiée.
reason-hospital = L’étude de la maladie des cubes { $colour }s demande un hôpital, et il en construit un à { $city }.
reason-hospital-plain = Il construit l’hôpital { $colour } à { $city }.
reason-hospital-moved = L’hôpital { $colour } sera plus utile à { $city }.
reason-railway = Il pose des rails : { $count } villes seront à une action de train les unes des autres.
reason-purify =
    { $count ->
        [0] Les jetons de la région { $region } arrêteront les prochains cubes autour d’elle.
        [one] Les jetons de la région { $region } protègent { $city }, qui a un cube.
       *[other] Les jetons de la région { $region } protègent { $city }, qui a { $count } cubes.
    }
reason-nurse =
    { $count ->
        [0] L’Infirmière écarte les cubes des villes autour de la région { $region }.
        [one] Depuis la région { $region }, l’Infirmière protège { $city }, qui a un cube.
       *[other] Depuis la région { $region }, l’Infirmière protège { $city }, qui a { $count } cubes.
    }
reason-token = Le jeton de la région { $region } est celui qui manquera le moins.
reason-foresee = Il regarde les prochaines cartes Joueur et les range au mieux.
reason-patient-room = { $city } a de la place pour un patient.
reason-patient-due = Sinon, un patient pourrait apporter un quatrième cube à { $city } à la fin du tour.

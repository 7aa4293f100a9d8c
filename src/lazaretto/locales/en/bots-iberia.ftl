# The reasons of a hint's plans in Iberia.

iberia-reason-cure = It researches the { $colour } disease.
iberia-reason-cure-ready = It keeps the { $needed } { $colour } cards for the research.
iberia-reason-discard = The research can best do without { $card }.
iberia-reason-discard-cured = { $card } belongs to a disease that is already researched.
reason-hospital = The { $colour } research needs a hospital, and it builds one in { $city }.
reason-hospital-plain = It builds the { $colour } hospital in { $city }.
reason-hospital-moved = The { $colour } hospital serves better in { $city }.
reason-railway = It lays track: { $count } cities are then one action apart by train.
reason-purify =
    { $count ->
        [0] Tokens in { $region } will stop the next cubes around it.
        [one] Tokens in { $region } shield { $city }, which then has a cube.
       *[other] Tokens in { $region } shield { $city }, which then has { $count } cubes.
    }
reason-nurse =
    { $count ->
        [0] The Nurse keeps cubes away from the cities around { $region }.
        [one] From { $region } the Nurse shields { $city }, which then has a cube.
       *[other] From { $region } the Nurse shields { $city }, which then has { $count } cubes.
    }
reason-token = A token from { $region } will be missed least.
reason-foresee = It looks at the next player cards, and puts them in the best order.
reason-patient-room = { $city } has room for a patient.
reason-patient-due = Otherwise a patient could bring a fourth cube to { $city } when the turn ends.

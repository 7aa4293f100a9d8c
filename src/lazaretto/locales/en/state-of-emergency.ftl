## Roles

role-colonel-power = Renews the marker of any city entered, and can quarantine anywhere for a city card. The team has two more markers.
role-first-responder-power = Goes to any station for an action. After any epidemic, may go to its city and treat there.
role-gene-splicer-power = At a station of a disease’s colour, can cure it with two of its cards and one of each other colour.
role-pharmacist-power = Treats any city whose card they hold, and keeps the card. Can remove a cube of a cured disease anywhere.

## Events

event-infection-rumor-effect = See the next infection step’s cards and discard one. That step is a card shorter.
event-local-initiative-effect = Put a quarantine marker in any city that has none.
event-resource-planning-effect = See the next four player cards, and decide the order in which they come.

## Moves and picks

move-quarantine =
    { $count ->
        [0] Quarantine here
       *[other] Quarantine { $a }
    }
move-respond = Rush to the station in { $a }
move-dispense = Dispense medicine for { $a }
step-move-quarantine = All the quarantine markers are out. Which one moves to { $city }?
step-quarantine-card = Which card pays for the quarantine in { $city }?
step-initiative-city = Local Initiative: which city is quarantined?
step-response-city = Does the First Responder go and treat in { $city }?
step-response-cube = Which disease does the First Responder treat?
step-planning-order = Resource Planning: put the cards in order, from the top of the deck.
step-rumour-card = Which of the coming infection cards was only a rumour?

## The log

fact-quarantine-imposed = { $city } is put in quarantine.
fact-quarantine-imposed-cause = { $cause }: the quarantine in { $city } is renewed.
fact-quarantine-lifted = The quarantine in { $city } is lifted.
fact-quarantine-held =
    { $count ->
        [0] The quarantine keeps the { $colour } disease out of { $city }, and is used up.
       *[other] The quarantine keeps the { $colour } disease out of { $city }, and will hold once more.
    }
fact-resources-seen = { $seat } looks at the next player cards.
fact-rumour-dismissed = Only a rumour: the { $city } card is discarded with no effect.

## Refusals and hints

error-already-quarantined = The quarantine in { $city } is already at full strength.
error-too-many-quarantines = There are { $count } quarantine markers, and the game has { $limit }.
error-no-cured-cube = No cured disease has a cube on the board.
error-dispense-needs-cure = The { $colour } disease is not cured yet.
error-no-rumour-now = Infection Rumor needs cards in the infection deck, and no other rumour waiting.
reason-quarantine = A marker keeps the next two infections out of { $city }.

## The list

puzzles-title = Puzzles
puzzles-note =
    { $solved ->
        [0] One turn to get right: win, find the cure, or stop a certain loss.
       *[other] One turn to get right. You have solved { $solved }.
    }
puzzles-all = All puzzles
puzzles-solved = { $solved } of { $count } solved
puzzles-none = No puzzle is all of those at once.
puzzle-today = Puzzle of the day
puzzle-next = Next puzzle
puzzle-title = Puzzle { $number }
puzzle-label =
    { $mark ->
        [solved] Puzzle { $number }, solved: { $aim }, { $box }
        [helped] Puzzle { $number }, solved with help: { $aim }, { $box }
        [tried] Puzzle { $number }, tried: { $aim }, { $box }
       *[new] Puzzle { $number }: { $aim }, { $box }
    }
puzzle-expanded = { $game } with expansions
puzzle-any = Any
puzzle-by-grade = Grade
puzzle-by-idea = Idea
puzzle-by-aim = Aim
puzzle-by-box = Game
puzzle-grade-easy = Easy
puzzle-grade-medium = Medium
puzzle-grade-hard = Hard
puzzle-aim-win = Win
puzzle-aim-cure = Cure
puzzle-aim-survive = Survive

## Ideas. Each one’s text is also a hint.

puzzle-idea-relay = Relay
puzzle-idea-relay-text = Another player’s pawn has to be moved.
puzzle-idea-recovery = From the discards
puzzle-idea-recovery-text = A card that you need lies in the discard pile.
puzzle-idea-side-door = Breaking the chain
puzzle-idea-side-door-text = Take cubes from a city whose card cannot be drawn.
puzzle-idea-event = Event
puzzle-idea-event-text = An event has to be played, whoever holds it.
puzzle-idea-shield = Shield
puzzle-idea-shield-text = A city with three cubes can be protected instead of treated.
puzzle-idea-power = Role’s power
puzzle-idea-power-text = It takes something that only one role can do.
puzzle-idea-hand-over = Hand-over
puzzle-idea-hand-over-text = A card has to change hands.
puzzle-idea-building = Building
puzzle-idea-building-text = The buildings on the map are not enough.
puzzle-idea-two-fires = Two fires
puzzle-idea-two-fires-text = Cubes have to leave more than one city.
puzzle-idea-flight = Paying the fare
puzzle-idea-flight-text = A direct flight, a charter or a ship saves a step.
puzzle-idea-network = Shuttles and trains
puzzle-idea-network-text = The quickest way is by shuttle or by train.

## At the table

puzzle-goal-win = Win this turn
puzzle-goal-cure = Cure { $colour } this turn
iberia-puzzle-goal-cure = Research { $colour } this turn
puzzle-goal-survive = Survive this turn, on any draw
puzzle-status =
    { $count ->
        [0] { $seat }: no actions left
        [one] { $seat }: one action left
       *[other] { $seat }: { $count } actions left
    }
puzzle-discard = { $seat }: one card too many
puzzle-teammate = { $seat }, in { $city }, holds { $cards }
puzzle-threats = As things stand, you lose. The infection cards will be among { $cities }; no epidemic can come. Make your moves and play any events, then end the turn.
puzzle-first-step = A solution begins: { $move }
puzzle-retry = Try again
puzzle-solution = Solution
puzzle-solved =
    { $aim ->
        [survive] Solved: no draw can beat you now.
       *[other] Solved!
    }
puzzle-ideas = The idea: { $ideas }
puzzle-revealed =
    { $count ->
        [one] The solution:
       *[other] One of { $count } solutions:
    }
puzzle-failed = Not solved.
puzzle-why-cards =
    { $count ->
        [one] The infection card of { $cities } loses the game.
       *[other] The infection cards of { $cities }, in that order, lose the game.
    }
puzzle-why-short =
    { $count ->
        [one] You were one action short ({ $rest }).
       *[other] You were { $count } actions short ({ $rest }).
    }
puzzle-why-lack = { $seat } has { $held } of the { $needs } { $colour } cards needed.
puzzle-why-far = Even two more actions would not have been enough.
puzzle-why-slip = There was no way left after move { $step }, “{ $move }”.
puzzle-why-early = You ended the turn while there was still a way.
error-no-puzzle = There is no such puzzle.
error-puzzle-over = This try is over, so no more moves can be made.
error-puzzle-not-failed = These moves have not failed.

## Mining

cli-puzzles-help = Mine puzzles from bots’ games, and prove them.
cli-puzzles-file = Where to write them, one to a line. If it exists, the run goes on from there.
cli-puzzles-games = How many games to look through in all.
cli-puzzles-each = The most to keep for one game, aim and grade.
cli-puzzles-mining = Games
cli-puzzles-found = Puzzles: { $count } (win { $win }, cure { $cure }, survive { $survive })
error-not-puzzles = This is not a file of puzzles. Name a new file to start one.

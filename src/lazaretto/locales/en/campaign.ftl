## Legacy's table

new-option-warm-up = Warm-up: cure all four diseases, with no panic and no scars
legacy-end-won = The objectives are met. The world has a little more time.
legacy-map-key-panic = The city’s panic, from 1 to 5. From 2 it has no station and no flights; from 4 it costs cards to drive in.
legacy-map-key-wall = An isolated city: no outbreak spreads to it or from it.
legacy-map-key-region = The border between two regions.
legacy-map-key-route = A route that one of this game’s rules has drawn. It is not a link: “Rules” explains it.
legacy-map-key-piece = A piece that one of this game’s rules has put there. “Rules” explains each.
legacy-objectives = Objectives: { $met } of { $needed }
legacy-objectives-help =
    { $needed ->
        [one] You win the moment one objective is met.
       *[other] You win the moment { $needed } objectives are met.
    }
legacy-mandatory = Mandatory
legacy-mandatory-help = The game cannot be won without this one.
legacy-met = Met
legacy-progress = { $done } of { $count }
legacy-rules = Rules
legacy-rules-title = The rules of this game
legacy-rules-warm-up = This is the warm-up: outbreaks leave no panic and no scars.
legacy-panic = Panic
legacy-panic-level = Panic { $level }, { $name }
legacy-labelled = { $label }: { $text }
legacy-city-region = Region: { $region }.
legacy-city-walled = Isolated: no outbreak spreads to it or from it.
legacy-city-event = Its card can be played as { $event }.
legacy-scar-in = { $scar } ({ $region })
legacy-scar = Scar
legacy-upgrade = Upgrade
legacy-scars-list = Scars: { $names }.
legacy-upgrades-list = Upgrades: { $names }.
legacy-mutations = Positive mutations

## Beginning a campaign

campaign-section = Campaigns
campaign-section-none = Twelve months of Legacy in a world that keeps every scar, with a story that opens as you play.
campaign-begin = Begin a campaign
campaign-begin-title = A new campaign
campaign-begin-blurb = One year, in twelve to twenty-four games. Cities riot and fall, characters are scarred and lost, and the rules change as the story opens. Nothing can be taken back.
campaign-begin-name = The name of your group or campaign (optional)
campaign-begin-open = Open the first card
campaign-begin-warm-up = New to Legacy? The warm-up is one game with no lasting effects.
campaign-begin-warm-up-play = Play the warm-up
campaign-begin-file = Have a story file of your own, or a campaign that was exported?
campaign-begin-choose = Choose a file
campaign-single-note = This is a single game, which leaves no mark.
campaign-import = Import a campaign
campaign-when =
    { $attempt ->
        [2] { $month }, second attempt
       *[other] { $month }
    }
campaign-record = { $wins } won, { $losses } lost
campaign-finished = The year is over
campaign-unreadable = Damaged campaign
campaign-export = Export the campaign
campaign-delete = Delete the campaign
campaign-delete-text = The campaign and all its games will be gone for good, for everyone who shares it. Export it first if you may want it back: the file holds the games too.
campaign-leave = Leave the campaign
campaign-leave-text = The others can play on. You will need an invitation to come back.
campaign-back = The campaign
campaign-onward = On with the campaign

## The campaign's home

campaign-pages = The campaign’s pages
campaign-page-year = The year
campaign-page-rules = Rulebook
campaign-page-journal = Journal
campaign-calendar = Calendar
campaign-calendar-won = Won
campaign-calendar-lost = Lost
campaign-calendar-now = Now
campaign-game-funding = Funding { $funding }
campaign-game-met = Objectives met: { $count }
campaign-game-lost = Lost for good: { $names }.
campaign-game-player = { $name } ({ $role })
campaign-game-replay = Look back at the game
campaign-next = The next game
campaign-in-play = Being played
campaign-needed =
    { $needed ->
        [one] Meet one objective
       *[other] Meet { $needed } objectives
    }
campaign-until-month = Until the end of { $month }
campaign-until-met = Until it is met
campaign-funding = Funding
campaign-funding-note =
    { $funding ->
        [0] No funded events in this game.
        [one] You may fund one event.
       *[other] You may fund up to { $funding } events.
    }
campaign-funding-correct = Adjust
campaign-funding-title = Correct the funding
campaign-funding-help = A game is never replayed. If a misunderstanding made the last one too hard, raise the funding for the next; if it made it too easy, lower it.
campaign-funding-save = Set the funding to { $funding }
campaign-bonus = Win bonus
campaign-stop-epidemic = The Legacy deck is read on at epidemic { $count }.
campaign-stop-cure = The Legacy deck is read on at cure { $count }.
campaign-stop-outbreak = The Legacy deck is read on at outbreak { $count }.
campaign-play = Play { $month }
campaign-resume = Go to the table
campaign-seat-character = Choose at the table
campaign-seat-friend = Any friend online
campaign-seat-note = Funded events, the starting station and any character that you leave open here are chosen at the table, once you have seen the first infections.
campaign-map = The world as you have left it
campaign-map-stations = Starting stations
campaign-map-ruins = Ruined stations
campaign-map-isolated = Isolated
campaign-characters = Characters
campaign-character-games =
    { $games ->
        [0] Has not played yet
        [one] One game
       *[other] { $games } games
    }
campaign-character-lost = Lost
campaign-character-upgrades = Upgrades, { $count } of { $slots }
campaign-character-scars = Scars, { $count } of { $slots }
campaign-unnamed = Unnamed
campaign-rename = Name: { $what }
campaign-diseases = Diseases
campaign-disease-eradicated =
    { $count ->
        [0] Never eradicated. The first time, you will name it.
        [one] Eradicated once.
       *[other] Eradicated { $count } times.
    }
campaign-boxes = Boxes and dossiers
campaign-box-sealed = Box { $number }, sealed
campaign-box-opened = Box { $number }, opened
campaign-dossiers = Dossiers opened: { $opened } of { $total }
campaign-invite = Invite friends
campaign-invite-link = The campaign’s invitation
campaign-invite-note = Whoever opens it joins the campaign: they read the story, take seats and make choices as you do.
campaign-invite-renew = Replace the link
campaign-invite-renew-text = The old link stops working. Everyone who already shares the campaign stays.
campaign-members = Sharing this campaign: { $names }.
campaign-moved-on = Somebody else chose first. This is how things stand now.

## Reading the story

campaign-item-card = Legacy deck, card { $number }
campaign-item-dossier = Dossier { $number }
campaign-item-box = Box { $number }
campaign-item-ending = The end of the year
campaign-open-dossier = Break the seal
campaign-open-box = Lift the lid
campaign-read-on = Read on
campaign-read-done = Continue
campaign-read-skip = Skip to the present
campaign-interlude = The Legacy deck resumes

## After a game

campaign-naming = Names for the record
campaign-naming-role = The { $role } has come through a first game, and deserves a name.
campaign-naming-colour = You have eradicated { $disease }, so its name is yours to give.
campaign-name-save = Write it down
campaign-named = It will be remembered as { $name }.
campaign-upgrades =
    { $left ->
        [one] Choose one more upgrade
       *[other] Choose { $left } upgrades
    }
campaign-upgrades-note = Won or lost, every game earns two. They last for the rest of the year.
campaign-kind-upgrade = For a character
campaign-kind-event = For a city card
campaign-kind-station = For the map
campaign-kind-mutation = For a disease
campaign-kind-upgrade-none = This needs a sticker, and a character who came through the last game.
campaign-kind-event-none = No sticker is left.
campaign-kind-station-none = Have a new research station standing when a game ends, and it can stay for good.
campaign-kind-mutation-none = Eradicate a disease, and it can be weakened for good.
campaign-mutation = Positive mutation
campaign-event-sticker = The card stays a city card. Whoever holds it may instead play it as this event, which discards it. It needs no funding.
campaign-station-effect = A station that stood at the end of this game is there at the start of every later one.
campaign-stickers-left = { $count } left
campaign-target-upgrade = Who gets it
campaign-target-event = On which city’s card
campaign-target-station = In which city
campaign-target-choose = Choose…
campaign-target-covering = { $who }, in place of { $upgrade }
campaign-stick = Stick it on
campaign-stick-text = A sticker never comes off.

## The rulebook, the journal and the score

campaign-rules-stickers = Rules that the story has added
campaign-rules-none = None yet. Rule stickers will appear here as the story opens.
campaign-rules-retired = Retired rules
campaign-rules-destroyed = Destroyed cards
campaign-rules-standing = The standing rules
campaign-rules-scars = Scars
campaign-rules-events = Funded events
campaign-score = Score
campaign-score-count = Count
campaign-score-points = Points
campaign-score-total = Total

## Refusals

error-campaign-stale = The campaign has moved on since you chose that.
error-campaign-unreadable = This campaign’s stored data is damaged. Your other games are not affected, and a backup or an exported copy can bring it back.
error-not-campaign-owner = Only whoever began the campaign can do that.
error-no-member = That person does not share this campaign.
error-no-story = This game is not part of a campaign.

## Notes, decisions, losses and the ending

campaign-single = Play a single game
campaign-begin-single = Only one evening? A single game leaves no mark.
campaign-seat-christen = Name this character (optional): { $role }
campaign-note = Your notes
campaign-note-help = What should be remembered of this month?
campaign-item-loss = After a defeat
campaign-decision = The decision is yours
campaign-decision-choose = Choose first
campaign-decision-nothing = Nothing changes for now.
campaign-decision-final = A decision cannot be taken back.
campaign-decide = So be it: { $option }
campaign-mourning = A character is lost
campaign-mourning-note = The cards in hand are discarded, and a Civilian takes the seat.
campaign-mourning-done = Carry on
campaign-left = What the game left behind
campaign-left-unhurt = Everyone came through unhurt.
campaign-left-calm = No city’s panic has changed.
campaign-panic-calmer = Calmer
campaign-panic-change = { $city }: panic goes from { $before } to { $after }.
campaign-funding-change = Funding goes from { $before } to { $after }.
campaign-left-again = { $month } is not over: you have one more attempt.
campaign-left-onward = { $month } is won. { $next } comes next.
campaign-left-beaten = { $month } is lost for good. { $next } will not wait.
campaign-left-last = That was the last game of the year.
campaign-rank = Your rank
campaign-rank-from = from { $points }
campaign-roll = Those who served
campaign-roll-service = Games played: { $games }. Won: { $wins }.
campaign-roll-lost = { $month }. { campaign-roll-service }
campaign-roll-unscarred = Not a scar.
campaign-replay = The year on the map
campaign-replay-play = Replay the year
campaign-replay-pause = Pause

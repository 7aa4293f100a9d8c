# A file that is not what was asked for: what it is, and where it goes.

error-unknown-file = This is not a Lazaretto file, or it is damaged.
error-damaged-file = This is not a Lazaretto file, or it is damaged: see line { $line }, column { $column }.
error-file-empty = This is not a Lazaretto file, or it is damaged: it is empty.
error-other-kind =
    { $found ->
        [save] This is a saved game. Open it with Import on the home page, or give it to “lazaretto advise”.
        [position] This is a position. Open it with Import on the home page, or give it to “lazaretto advise”.
        [campaign] This is a campaign. Open it with “Import a campaign” on the home page.
        [story] This is a campaign’s story. Open it with “Import a campaign” on the home page, or give it to “lazaretto campaign simulate --story”.
        [board] This is a board for Pandemic. Choose it under “More options” when you start a game of Pandemic, or give it to “lazaretto simulate pandemic --board”.
        [box] This is a box file for The Cure. Choose it under “More options” when you start a game of The Cure, or give it to “lazaretto simulate cure --option box=FILE”.
        [backup] This is a database of games, or a backup of one. Stop the server and give it to “lazaretto restore”.
        [weights] This holds a bot’s weights. Name its folder in LAZARETTO_WEIGHTS.
        [progress] This is the progress of a simulation. Give it to “lazaretto simulate --resume”.
       *[results] This holds the results of a command. It is for other programs: Lazaretto does not read it.
    }
new-option-board = A map of your own (a board file)
new-file-choose = Choose a file
new-file-remove = Remove the file

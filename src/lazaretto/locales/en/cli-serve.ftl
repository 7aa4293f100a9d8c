cli-serve-help = Serve the game and open it in the browser. This is what runs when no command is given.
cli-serve-host = The address to listen on. 0.0.0.0 lets friends on your network join.
cli-serve-port = The port. By default 8377, or the next one that is free; 0 takes any.
cli-serve-database = An SQLite file, or postgresql://... By default, a file in your data folder.
cli-serve-workers = Server processes. More than one needs PostgreSQL.
cli-serve-url = The address under which friends reach this server, such as https://games.example.org. Can be repeated.
cli-serve-no-browser = Do not open a browser.
cli-serve-workers-need-postgres = More than one worker needs PostgreSQL: add --database postgresql://...
cli-serve-cannot-listen = Cannot listen on { $address }: { $reason }. Choose another --host or --port.
cli-serve-bad-url = “{ $url }” will not do for --url. Give a scheme and a host with no path, such as https://games.example.org.
cli-serve-other-port = Port { $taken } is taken, so this is port { $port }.
cli-serve-ready =
    Lazaretto is ready. This link opens your games in any browser, so keep it to yourself:
    { "  " }{ $link }
cli-serve-reach-machine = It is also served, on this computer only, at { $address }
cli-serve-reach-network = Friends on this network can join at { $address }
cli-serve-reach-internet = Friends can join at { $address }
cli-serve-stop = Every move is saved in { $database }. Ctrl-C stops the server.

cli-backup-help = Copy every game and campaign into one file. The server can keep running.
cli-backup-file = The file to write.
cli-backup-done =
    { $count ->
        [one] Saved 1 game in { $file }.
       *[other] Saved { $count } games in { $file }.
    }

cli-restore-help = Put a backup's games and campaigns into the database.
cli-restore-file = A file written by the backup command.
cli-restore-replace = Overwrite the games that the database holds now.
cli-restore-done =
    { $count ->
        [one] Restored 1 game into { $database }.
       *[other] Restored { $count } games into { $database }.
    }

error-database-address = That is not a database address. Give the path of an SQLite file, or postgresql://...
error-database-kind = Lazaretto stores games in SQLite or PostgreSQL, not in { $kind }.
error-database-driver = PostgreSQL needs an extra. In Lazaretto’s folder, run: pip install ".[postgres]"
error-database-closed = Cannot open { $database }: { $reason }
error-database-missing = There are no games at { $database }.
error-database-newer = This database was written by a newer Lazaretto. Upgrade to open it.
error-backup-over-database = { $file } is the database itself. Choose another file for the backup.
error-backup-place = Cannot write { $file }: give the name of a file in a folder that exists.
error-backup-unsound = { $file } is not a Lazaretto backup, or it is damaged.
error-restore-occupied = { $database } already holds games. Add --replace to overwrite them.

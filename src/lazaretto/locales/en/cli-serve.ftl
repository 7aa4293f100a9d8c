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
cli-backup-overwrite = Write the file even if it is no backup, or if it holds games and the database holds none.
cli-backup-kept = The file that had this name is now { $file }.
cli-backup-done =
    { $count ->
        [one] Saved 1 game in { $file }.
       *[other] Saved { $count } games in { $file }.
    }

cli-restore-help = Put a backup's games and campaigns into the database.
cli-restore-file = A file written by the backup command.
cli-restore-replace = Replace the games that the database holds now, or a damaged database. What was there is kept in a file.
cli-restore-kept = The database as it was before is kept in { $file }.
cli-restore-done =
    { $count ->
        [one] Restored 1 game into { $database }.
       *[other] Restored { $count } games into { $database }.
    }

error-database-address = That is not a database address. Give the path of an SQLite file, or postgresql://...
error-database-kind = Lazaretto stores games in SQLite or PostgreSQL, not in { $kind }.
error-database-driver = PostgreSQL needs an extra. In Lazaretto’s folder, run: pip install ".[postgres]"
error-database-closed = Cannot open { $database }: { $reason }
error-database-missing = There are no games at { $database }. To bring some back from a backup, use “lazaretto restore FILE”.
error-database-newer = This database was written by a newer Lazaretto. Upgrade to open it.
error-database-at-sign = In a database address, write an @ of the password as %40.
error-database-served = A server is using { $database }. Stop it first; nothing was changed.
error-database-restoring = A backup is being restored into { $database }. Start the server when that is done.
error-database-foreign = { $database } is not a Lazaretto database, so it was left alone. Choose another with --database.
error-database-empty = { $database } has 0 bytes, so any games that it held are gone from it. Bring back a backup with “lazaretto restore FILE”, or delete it to start with no games.
error-database-damaged = { $database } is damaged, and trying again will not mend it. Stop the server, and bring back a backup with “lazaretto restore FILE --replace”.
error-database-full = The disk is full, so { $database } cannot be written. Nothing is lost: make some room and try again.
error-database-encoding = { $database } has the encoding { $encoding }, which cannot hold every name. Make a database with “createdb --encoding=UTF8 --template=template0 --locale=C NAME”.
error-backup-over-database = { $file } is the database itself. Choose another file for the backup.
error-backup-place = Cannot write { $file }: give the name of a file in a folder that exists.
error-backup-unsound = This is not a Lazaretto file, or it is damaged: { $file } cannot be restored.
error-backup-over-other = { $file } exists and is not a Lazaretto backup, so it was left alone. Choose another name, or add --overwrite.
error-backup-empty = { $file } holds games and { $database } holds none, so the backup was left alone. To bring its games back, use “lazaretto restore”. To replace it by an empty one, add --overwrite.
error-restore-empty = That backup holds no games, so those in { $database } were left alone.
error-restore-without-log = { $file } holds no games. If it was copied from a data folder, copy { $file }-wal with it: that file holds the latest games.
error-restore-from-database = { $file } is the database itself. Give a backup, or another database with --database.
error-restore-over-damaged = { $database } is damaged. Add --replace to set it aside and restore the backup in its place.
error-restore-occupied = { $database } already holds games. Add --replace to overwrite them.

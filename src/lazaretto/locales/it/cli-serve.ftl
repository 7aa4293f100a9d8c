cli-serve-help = Avvia il gioco e lo apre nel browser. È ciò che accade senza un comando.
cli-serve-host = L’indirizzo di ascolto. Con 0.0.0.0 possono unirsi gli amici sulla tua rete.
cli-serve-port = La porta: 8377 o la prima libera successiva; con 0, una qualsiasi.
cli-serve-database = Un file SQLite o postgresql://... Se omesso, un file nella tua cartella dei dati.
cli-serve-workers = I processi del server. Per averne più di uno serve PostgreSQL.
cli-serve-url = L’indirizzo con cui gli amici raggiungono questo server, come https://games.example.org. Si può ripetere.
cli-serve-no-browser = Non aprire il browser.
cli-serve-workers-need-postgres = Per più di un processo serve PostgreSQL: aggiungi --database postgresql://...
cli-serve-cannot-listen = Impossibile ascoltare su { $address }: { $reason }. Scegli un altro --host o un’altra --port.
cli-serve-bad-url = «{ $url }» non va bene per --url. Indica schema e host senza percorso, come https://games.example.org.
cli-serve-other-port = La porta { $taken } è occupata, quindi si usa la { $port }.
cli-serve-ready =
    Lazaretto è pronto. Questo link apre le tue partite in qualsiasi browser, quindi tienilo per te:
    { "  " }{ $link }
cli-serve-reach-machine = È disponibile anche, solo su questo computer, a { $address }
cli-serve-reach-network = Gli amici su questa rete possono unirsi a { $address }
cli-serve-reach-internet = Gli amici possono unirsi a { $address }
cli-serve-stop = Ogni mossa viene salvata in { $database }. Ctrl-C ferma il server.

cli-backup-help = Copia tutte le partite e le campagne in un file. Il server può restare acceso.
cli-backup-file = Il file da scrivere.
cli-backup-done =
    { $count ->
        [one] Salvata 1 partita in { $file }.
       *[other] Salvate { $count } partite in { $file }.
    }

cli-restore-help = Riporta nel database le partite e le campagne di un backup.
cli-restore-file = Un file scritto dal comando backup.
cli-restore-replace = Sovrascrive le partite ora nel database.
cli-restore-done =
    { $count ->
        [one] Ripristinata 1 partita in { $database }.
       *[other] Ripristinate { $count } partite in { $database }.
    }

error-database-address = Non è l’indirizzo di un database. Indica il percorso di un file SQLite, oppure postgresql://...
error-database-kind = Lazaretto salva le partite in SQLite o PostgreSQL, non in { $kind }.
error-database-driver = Per PostgreSQL serve un extra. Nella cartella di Lazaretto esegui: pip install ".[postgres]"
error-database-closed = Impossibile aprire { $database }: { $reason }
error-database-missing = Non ci sono partite in { $database }.
error-database-newer = Questo database è stato scritto da un Lazaretto più recente. Aggiorna per aprirlo.
error-backup-over-database = { $file } è il database stesso. Scegli un altro file per il backup.
error-backup-place = Impossibile scrivere { $file }: indica un file in una cartella esistente.
error-backup-unsound = { $file } non è un backup di Lazaretto, oppure è danneggiato.
error-restore-occupied = { $database } contiene già delle partite. Aggiungi --replace per sovrascriverle.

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
cli-backup-overwrite = Scrive il file anche se non è un backup, o se contiene partite e il database nessuna.
cli-backup-kept = Il file che aveva questo nome ora è { $file }.
cli-backup-done =
    { $count ->
        [one] Salvata 1 partita in { $file }.
       *[other] Salvate { $count } partite in { $file }.
    }

cli-restore-help = Riporta nel database le partite e le campagne di un backup.
cli-restore-file = Un file scritto dal comando backup.
cli-restore-replace = Sostituisce le partite ora nel database, o un database danneggiato. Ciò che c’era resta in un file.
cli-restore-kept = Il database com’era prima è conservato in { $file }.
cli-restore-done =
    { $count ->
        [one] Ripristinata 1 partita in { $database }.
       *[other] Ripristinate { $count } partite in { $database }.
    }

error-database-address = Non è l’indirizzo di un database. Indica il percorso di un file SQLite, oppure postgresql://...
error-database-kind = Lazaretto salva le partite in SQLite o PostgreSQL, non in { $kind }.
error-database-driver = Per PostgreSQL serve un extra. Nella cartella di Lazaretto esegui: pip install ".[postgres]"
error-database-closed = Impossibile aprire { $database }: { $reason }
error-database-missing = Non ci sono partite in { $database }. Per recuperarne da un backup, usa «lazaretto restore FILE».
error-database-newer = Questo database è stato scritto da un Lazaretto più recente. Aggiorna per aprirlo.
error-database-at-sign = Nell’indirizzo di un database, scrivi la @ della password come %40.
error-database-served = Un server sta usando { $database }. Prima fermalo; non è stato cambiato nulla.
error-database-restoring = È in corso il ripristino di un backup in { $database }. Avvia il server quando sarà finito.
error-database-foreign = { $database } non è un database di Lazaretto, quindi non è stato toccato. Scegline un altro con --database.
error-database-empty = { $database } è di 0 byte, quindi le partite che conteneva non ci sono più. Ripristina un backup con «lazaretto restore FILE», oppure eliminalo per ripartire senza partite.
error-database-damaged = { $database } è danneggiato, e riprovare non serve. Ferma il server e ripristina un backup con «lazaretto restore FILE --replace».
error-database-full = Il disco è pieno, quindi non si può scrivere { $database }. Nulla è perduto: libera spazio e riprova.
error-database-encoding = { $database } ha la codifica { $encoding }, che non può contenere tutti i nomi. Crea un database con «createdb --encoding=UTF8 --template=template0 --locale=C NOME».
error-backup-over-database = { $file } è il database stesso. Scegli un altro file per il backup.
error-backup-place = Impossibile scrivere { $file }: indica un file in una cartella esistente.
error-backup-unsound = Questo non è un file di Lazaretto, oppure è danneggiato: impossibile ripristinare { $file }.
error-backup-over-other = { $file } esiste e non è un backup di Lazaretto, quindi non è stato toccato. Scegli un altro nome, oppure aggiungi --overwrite.
error-backup-empty = { $file } contiene delle partite e { $database } nessuna, quindi il backup non è stato toccato. Per recuperare le sue partite, usa «lazaretto restore». Per sostituirlo con uno vuoto, aggiungi --overwrite.
error-restore-empty = Quel backup non contiene partite, quindi quelle in { $database } non sono state toccate.
error-restore-without-log = { $file } non contiene partite. Se è stato copiato da una cartella dei dati, copia anche { $file }-wal: le ultime partite sono lì.
error-restore-from-database = { $file } è il database stesso. Indica un backup, oppure un altro database con --database.
error-restore-over-damaged = { $database } è danneggiato. Aggiungi --replace per metterlo da parte e ripristinare il backup al suo posto.
error-restore-occupied = { $database } contiene già delle partite. Aggiungi --replace per sovrascriverle.

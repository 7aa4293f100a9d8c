error-unknown-file = Questo non è un file di Lazaretto, oppure è danneggiato.
error-damaged-file = Questo non è un file di Lazaretto, oppure è danneggiato: vedi riga { $line }, colonna { $column }.
error-file-empty = Questo non è un file di Lazaretto, oppure è danneggiato: è vuoto.
error-other-kind =
    { $found ->
        [save] Questa è una partita salvata. Aprila con Importa nella pagina iniziale, o passala a «lazaretto advise».
        [position] Questa è una posizione. Aprila con Importa nella pagina iniziale, o passala a «lazaretto advise».
        [campaign] Questa è una campagna. Aprila con «Importa una campagna» nella pagina iniziale.
        [story] Questa è la storia di una campagna. Aprila con «Importa una campagna» nella pagina iniziale, o passala a «lazaretto campaign simulate --story».
        [board] Questo è un tabellone per Pandemic. Sceglilo in «Altre opzioni» quando inizi una partita di Pandemic, o passalo a «lazaretto simulate pandemic --board».
        [box] Questo è un file «box» per La Cura. Sceglilo in «Altre opzioni» quando inizi una partita di La Cura, o passalo a «lazaretto simulate cure --option box=FILE».
        [backup] Questo è un database di partite, o un suo backup. Ferma il server e passalo a «lazaretto restore».
        [weights] Questo file contiene i pesi di un bot. Indica la sua cartella in LAZARETTO_WEIGHTS.
        [progress] Questi sono i progressi di una simulazione. Passali a «lazaretto simulate --resume».
       *[results] Questo file contiene i risultati di un comando. Serve ad altri programmi: Lazaretto non lo legge.
    }
new-option-board = Una mappa tua (un file di tabellone)
new-file-choose = Scegli un file
new-file-remove = Togli il file

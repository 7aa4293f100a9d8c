## Files that a command will not write over

cli-simulate-overwrite = Permette a --csv e --plot di sostituire un file di altro tipo, e a --record le partite di un’altra simulazione.
error-would-overwrite = { $file } esiste e non è un file scritto da questa opzione, quindi non è stato toccato. Scegli un altro nome, oppure aggiungi --overwrite.
error-plot-same-file = Il grafico ha bisogno di un file tutto suo.
error-train-would-overwrite = { $file } non è stato scritto dall’addestramento, quindi non è stato toccato. Spostalo, oppure scegli un’altra cartella.
train-start-kept = L’addestramento parte dai pesi nella cartella. Restano com’erano in { $file }.

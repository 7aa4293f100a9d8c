## Recording a run's games

cli-simulate-record = Scrive ogni partita in un file di questa cartella.
cli-simulate-record-as = Registra le partite come salvataggi («saves», predefinito) o come array per l’apprendimento per imitazione («arrays»).
error-record-exists = { $folder } contiene già delle partite registrate, quindi non è stata toccata. Scegli un’altra cartella, oppure aggiungi --overwrite per sostituirle.
error-record-needed = --record-as ha bisogno di una cartella in cui scrivere. Aggiungi --record CARTELLA.
error-resume-record = { $folder } non contiene le partite giocate finora da questa simulazione. Riprendi con gli stessi --record e --record-as di prima.

## The environments

error-env-not-reset = L’ambiente non ha ancora una partita. Chiama prima reset().
error-env-one-each = Indica un valore per tutte le partite, oppure una lista di { $count } valori, non di { $found }.
error-env-actions = Indica una lista di { $count } numeri interi, uno per partita.
error-env-other-game = Questa è una posizione di { $found }, ma l’ambiente gioca a { $game }.
error-env-other-players = Questa posizione ha { $found } giocatori, ma l’ambiente è stato creato con players={ $players }.
error-env-view-position = Questa è una vista, a cui mancano le carte nascoste. Parti da sample(view, seed), che le distribuisce.
error-env-position-over = Un episodio non può cominciare da una partita finita.
error-env-campaign-position = Questa posizione ha regole di una campagna, e l’ambiente gioca solo partite singole.

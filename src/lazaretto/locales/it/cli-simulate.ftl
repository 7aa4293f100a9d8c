## lazaretto simulate: its help

cli-simulate-help = Fa giocare molte partite ai bot e riporta quanto spesso vincono.
cli-simulate-game = Il gioco: pandemic, iberia, cure o legacy.
cli-simulate-bot = Il bot di ogni posto: random, casual, quick, expert, o uno tuo come modulo:Classe.
cli-simulate-games = Quante partite giocare.
cli-simulate-players = Il numero di posti: 2, o uno per ogni ruolo indicato.
cli-simulate-difficulty = introductory, standard, heroic o, in Pandemic, legendary.
cli-simulate-roles = I ruoli dei posti. Se omessi, si estraggono a ogni partita. «random» lascia un posto al caso, come in medic,random.
cli-simulate-option = Un’opzione del gioco, come events=false, house.actions=5 o box=FILE.json. Si può ripetere.
cli-simulate-board = Gioca a Pandemic sulla mappa di questo file.
cli-simulate-seed = Dà ogni volta le stesse partite e lo stesso risultato.
cli-simulate-versus = Un secondo bot, da confrontare sulle stesse distribuzioni.
cli-simulate-jobs = Quanti processi giocano. Se omesso, uno per core.
cli-simulate-cluster = Gioca sullo scheduler Dask a questo indirizzo.
cli-simulate-resume = Tiene i progressi in questo file, e riparte da lì se esiste.
cli-simulate-csv = Scrive in questo file una riga per partita.
cli-simulate-plot = Disegna il risultato in questo file PNG, SVG o PDF.
cli-simulate-json = Stampa il risultato come un oggetto JSON.

## Its report

simulate-playing = Partite in corso
simulate-stopped = Interrotto dopo { $done } partite su { $games }.
simulate-unknown-version = Il file dei progressi non dice quale versione di { $bot } ha giocato le sue { $done } partite. Se da allora il bot è cambiato, come i nostri a ogni versione, comincia un nuovo file.
simulate-stopped-resumable = Interrotto dopo { $done } partite su { $games }. Lo stesso comando riparte da qui.
simulate-title =
    { $game }, { $players } giocatori, { $difficulty }: { $games ->
        [one] una partita
       *[other] { $games } partite
    } dal seme { $seed }
simulate-win-rate = Vittorie (intervallo al 95%)
simulate-rate = { $rate }% (da { $low } a { $high })
simulate-share = { $share }% ({ $count })
simulate-outcome =
    { $outcome ->
        [won] Vinte
        [lost-outbreaks] Perse per i focolai
        [lost-cubes] Cubi esauriti
        [lost-cards] Carte esaurite
        [lost-track] Fine del tracciato
        [lost-bag] Dadi esauriti
       *[other] { $outcome }
    }
simulate-turns = Turni a partita
simulate-cpu = Millisecondi di CPU a turno
simulate-comparison =
    Distribuzioni vinte solo da { $bot }: { $only_bot }. Solo da { $versus }: { $only_versus }.
    La differenza è di { $difference } punti (da { $low } a { $high }), con p = { $p }.
plot-curve = Vittorie, con l’intervallo al 95%
plot-games = Partite giocate
plot-outcomes = Come sono finite le partite
plot-roles = Vittorie con ciascun ruolo

## Its errors, and those of the environment

error-option-form = «{ $value }» deve avere la forma CHIAVE=VALORE, come events=false.
error-needs-extra = Serve l’extra «{ $extra }». Nella cartella di Lazaretto esegui: pip install ".[{ $extra }]"
error-no-cluster = Nessuno scheduler Dask risponde a { $address }.
error-cluster-lost = La connessione allo scheduler Dask a { $address } si è interrotta. Un’esecuzione con --resume ha conservato le sue partite: rilanciala quando lo scheduler è tornato.
error-worker-died = Un processo è terminato a metà partita. Forse ha esaurito la memoria, o il bot lo ha fatto cadere.
error-plot-format = Il nome del file deve finire con uno tra { $choices }.
error-no-folder = La cartella { $folder } non esiste.
error-resume-file = { $file } non è un file di progressi leggibile da questa versione. È rimasto com’era.
error-resume-settings = La serie in { $file } ha un valore diverso per «{ $setting }». Ripeti le sue impostazioni, o indica un altro file.
error-resume-bot = Il codice o i pesi di { $bot } sono cambiati da quando sono state giocate le partite in { $file }. Ripristinali, oppure indica un altro file.
error-resume-table = Una serie ripresa deve scrivere nello stesso file CSV di prima, o in nessuno se non ne aveva.
error-same-file = Le partite e i progressi non possono finire nello stesso file.
error-game-endless = Una partita non era ancora finita dopo { $limit } mosse.
error-bot-form = Il tuo bot si indica come modulo:Classe, per esempio mybot:Careful per la classe Careful al primo livello di mybot.py.
error-bot-no-module = Non c’è un modulo { $module } nella cartella corrente né tra i pacchetti installati.
error-bot-no-class = { $module } non ha una classe { $name } con un metodo «choose».
error-bot-failed = Il bot ha dato errore in { $file }, riga { $line }: { $reason }
error-bot-no-move = Il bot ha restituito { $value } dove serviva una mossa, nella partita con seme { $seed }.
error-bot-illegal = Nella partita con seme { $seed } il bot ha scelto «{ $move }», che non è lecita. { $reason }
error-env-version = L’ambiente di { $game } non ha una versione { $version }.
error-env-cannot-express = La versione { $version } dell’ambiente non può esprimere { $value }. Chiedi una versione successiva.
error-env-own-board = L’ambiente gioca ogni gioco solo sul suo tabellone.
error-env-no-action = Questa versione dell’ambiente non ha un’azione per «{ $value }».
error-env-cannot-pass = La partita attende questo posto, che quindi non può passare.

## Requests

error-no-session = Questo browser qui non è conosciuto. Consenti i cookie per questa pagina e ricaricala.
error-bad-key = Non è la chiave di questo server. Usa il link che ha stampato all’avvio.
error-unknown-host = Questo server non risponde al nome { $host }. Chi lo gestisce può consentirlo con --url.
error-foreign-origin = Le richieste da altri siti vengono rifiutate. Dietro un proxy, avvia il server con --url.
error-no-page = A questo indirizzo non c’è nulla.
error-client-missing = Le pagine del gioco non sono state generate. Avvia con ./play, o esegui «npm run build» in web/.
error-bad-request = Impossibile leggere la richiesta ({ $field }): { $reason }.
error-json-type-needed = Invia JSON, con l’intestazione «Content-Type: application/json».
error-too-large = È troppo grande. Il limite è di { $kilobytes } kB.
error-too-fast = Troppe richieste. Riprova tra { $seconds } s.
error-too-many-tables = Hai già { $limit } partite qui. Eliminane qualcuna per fare spazio.
error-too-many-campaigns = Hai già { $limit } campagne qui. Eliminane una per fare spazio.
error-table-crowded = A questo tavolo ci sono già { $limit } persone.
error-server-fault = Qualcosa è andato storto sul server. Il suo registro dice di più.

## The store

error-store-full = Il disco del server è pieno, quindi non è stato salvato. Nulla è perso: riprova quando c’è spazio.
error-store-unavailable = Il database non risponde, quindi non è stato possibile. Nulla è perso: riprova tra poco.
error-table-damaged = I dati di questa partita sono danneggiati. Le altre sono intatte, e un backup può recuperarla.

## Tables

error-no-table = Questa partita non esiste, o non è tua.
error-no-campaign = Questa campagna non esiste, o non è tua.
error-no-seat = Il tavolo non ha questo posto.
error-bad-link = Questo link non funziona, o non più. Chiedine uno nuovo.
error-not-owner = Può farlo solo chi ospita il tavolo.
error-not-your-seat = Quel posto non è tuo.
error-not-your-move = Non è una mossa che puoi fare ora.
error-not-seated = Prima prendi un posto.
error-only-watching = Sei qui per guardare. Per giocare, chiedi un invito.
error-seat-taken =
    { $holder ->
        [bot] Il posto di quel bot è riservato a un altro giocatore. Chiedi a chi ospita di liberarlo.
       *[other] Qualcuno ha preso quel posto.
    }
error-role-taken = Un altro posto ha scelto quel ruolo.
error-not-started = La partita non è ancora iniziata.
error-already-started = La partita è già iniziata.
error-not-over = La partita non è ancora finita.
error-table-over = Questa partita è finita.
error-stale = La partita è andata avanti da quando hai scelto.
error-undo-out-of-reach = Non c’è nulla da annullare da quando sono stati rivelati carte o dadi.
error-history-too-long = La storia di una partita contiene al massimo { $limit } tra mosse e annullamenti.
error-not-asked = Quella domanda è per un altro posto.
error-window-held = Qualcuno ha chiesto tempo per giocare un evento.
error-export-unfinished = Una partita condivisa o di campagna si può esportare solo alla fine: il file contiene tutte le carte coperte.

## Bots

error-no-such-bot = Non c’è un bot di nome «{ $bot }». Scegli tra: { $choices }.
error-bots-busy = I bot hanno appena pensato molto per te. Riprova tra { $seconds } s.
error-bot-interrupted = Il bot è stato interrotto. Riprova.

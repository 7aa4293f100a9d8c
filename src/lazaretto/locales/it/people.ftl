## Names

name-title = Come devono chiamarti gli altri?
name-note = Vale per ogni partita e campagna che condividi qui. Puoi cambiarlo nelle impostazioni.
name-save = Sono io

## Private links

devices-count = Sei presente qui da { $count } dispositivi.
devices-sign-out = Scollega gli altri dispositivi
devices-sign-out-text = Solo questo dispositivo conserva il tuo posto, e i link privati precedenti smettono di funzionare. Ne ricevi uno nuovo.
campaign-link-open = Link privato
campaign-link-make = Crea un link privato
campaign-link-why = Questo browser è riconosciuto da un cookie. Un link privato porta il tuo posto nella campagna su un altro dispositivo, o te lo restituisce se il cookie va perso: conservalo al sicuro.
links-show-out = Allontana anche gli spettatori
campaign-show-out = Allontana anche chi non ha un posto nell’ultima partita

## What somebody else has taken

notice-title = Da sapere
notice-somebody = Un altro giocatore
notice-close = Ho capito
notice-seat-lost = { $name } ti ha tolto il posto in una partita a { $game }. Puoi ancora guardarla.
notice-seat-to-bot = { $name } ha affidato a un bot il tuo posto in una partita a { $game }. Puoi riprenderlo da Giocatori.
notice-seat-signed-out = Un altro dispositivo del tuo posto ha scollegato questo da una partita a { $game }.
notice-table-shown-out = Chi ospita una partita a { $game } ne ha sostituito i link e ha allontanato gli spettatori. Chiedi un nuovo link.
notice-table-deleted = Chi la ospitava ha eliminato una partita a { $game } in cui giocavi. Se era finita, resta nelle tue statistiche.
notice-campaign-signed-out = Un altro dei tuoi dispositivi ha scollegato questo dalla campagna «{ $campaign }».
notice-campaign-shown-out = La campagna «{ $campaign }» ha un nuovo link, e non ne fai più parte. Chiedi un invito a chi l’ha iniziata.
notice-campaign-deleted = La campagna «{ $campaign }» è stata eliminata da chi l’aveva iniziata. I tuoi risultati restano nelle tue statistiche.

## Kinds of game in Your games

saved-kind-campaign = Campagna
saved-kind-episode = { $name }: { $when }
saved-kind-daily = Partita del giorno, { $day }
saved-kind-lesson = Lezione
saved-kind-branch = Variante dal turno { $turn }
saved-kind-repeated = Stesse carte
saved-kind-linked = Partita di un amico
saved-finished = Finita
saved-conceded = Abbandonata
saved-delete-deal = Nessuno ha ancora mosso, quindi la campagna distribuirà di nuovo questo tentativo.
saved-delete-replay = La campagna conserva il risultato e tutte le sue conseguenze. Nessuno potrà più rivedere la partita.
end-next-gone = Quella partita non è più disponibile per te. Puoi iniziarne un’altra.

## Conceding

concede = Abbandona la partita
concede-title = Abbandonare questa partita?
concede-text = Conta come una sconfitta, per tutti nella campagna. Panico, cicatrici e personaggi perduti restano. Non si può annullare.
move-concede = Abbandona la partita
legacy-end-lost-conceded = La partita è stata abbandonata. I segni che ha lasciato restano.

## Refusals

error-campaign-game-begun = Una partita di una campagna non si può eliminare dopo la prima mossa. Finiscila, oppure abbandonala.
error-may-not-concede = Solo i membri della campagna che giocano questa partita, o chi l’ha iniziata, possono abbandonarla.
error-concede-in-outbreak = Qualcuno è stato colpito da un focolaio. Fai prima quella scelta, poi abbandona.

## Everywhere

ui-close = Chiudi
ui-cancel = Annulla
ui-home = Inizio
ui-retry = Riprova
ui-error-title = Fuori dalla mappa
ui-no-page = A questo indirizzo non c’è una pagina.
ui-pair = { $a } – { $b }

net-unreachable = Il server non è raggiungibile. Controlla la connessione e riprova.
net-failed = Il server non ci è riuscito (stato { $status }).
net-field = { $field }: { $text }
net-dropped = Connessione persa. Riconnessione…
net-mended = Di nuovo in linea.
net-gone = Questo tavolo è stato eliminato, o non ne fai più parte.
net-no-session = Il server non riconosce più questo browser. Riapri il tuo link.
net-damaged = I dati di questo tavolo sono danneggiati, quindi non si può aprire.

## Settings

settings-title = Impostazioni
settings-language = Lingua
settings-language-auto = Del browser
settings-theme = Aspetto
settings-theme-auto = Del dispositivo
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-motion = Animazioni
settings-motion-normal = Normali
settings-motion-fast = Veloci
settings-motion-off = Nessuna
settings-stops = Quando si può giocare un evento
settings-odds = Mostra le probabilità sul tabellone
settings-sound = Suoni discreti
stops-always = Chiedi sempre
stops-matters = Quando conta
stops-never = Non chiedere
stops-always-note = Il tavolo ti aspetta a ogni occasione di giocare un evento.
stops-matters-note = Il tavolo prosegue dopo un breve conto alla rovescia, e aspetta solo attorno a un’epidemia o se la prossima carta può far perdere.
stops-never-note = Il tavolo prosegue subito. Puoi comunque giocare eventi durante le azioni di ogni turno.

## The table’s bars

menu-title = Menu
menu-saved = Ogni mossa viene salvata.
table-title-yours = ● Tocca a te · { $game }
table-controls = Comandi del turno
table-announcements = Che cosa succede
table-undo = Indietro
table-restart = Rifai il turno
table-no-undo = Non c’è nulla da annullare: non si torna prima dell’ultima cosa rivelata.
table-end = Fine turno
table-end-title = Terminare il turno?
table-keep-playing = Continua a giocare
table-done = Fatto
table-skip = Salta
table-hold = Aspetta
table-continue = Continua
table-pause = Pausa
table-resume = Riprendi
table-result = Vedi il risultato
log-title = Diario
log-part = Ultimi fatti

status-actions =
    { $count ->
        [0] Azioni finite: termina il turno o torna indietro.
        [one] Resta un’azione
       *[other] Restano { $count } azioni
    }
status-choose = A te la scelta.
status-discard = Troppe carte: scartane una o gioca un evento.
status-window = Ora si può giocare un evento.
status-held = In pausa per { $names }.
status-waiting = In attesa di { $names }…
status-away = In attesa di { $names }, che non è in linea.
status-empty = Questo posto è vuoto. Prendilo, o cedilo a un bot, in Giocatori.
status-thinking = Il bot sta giocando…
status-holding = In pausa per te: gioca un evento o continua.
status-paused = In pausa.
status-watching = Stai guardando
status-spoken = { $name }: { $text }

step-window-intensify = Gli scarti stanno per tornare in cima al mazzo di contaminazione.
step-window-epidemic = Sta per colpire una seconda epidemia. Prima si può giocare un evento.
step-window-infection = Sta per uscire una carta contaminazione. Prima si può giocare un evento.
stop-intensify = Ultima occasione per togliere una carta dagli scarti prima che tornino in cima.
stop-epidemic = Dopo l’epidemia riescono le stesse città. Gioca un evento o continua.
stop-defeat = La prossima carta può far perdere. Gioca un evento o continua.


## Panels

panel-hint = Consiglio
panel-chat = Chat
panel-typed = Scrivi una mossa
panel-missed = Dall’ultima volta

hint-thinking = Sto pensando…
hint-not-now = I consigli arrivano quando la scelta è tua.
hint-none = Qui non c’è nulla da consigliare.
hint-plan = Piano { $number }
hint-chance = vittoria { $chance }
hint-picks = { $move } ({ $picks })
hint-play = Gioca questo piano

typed-placeholder = Un luogo, una carta o un’azione
typed-options = Mosse corrispondenti
typed-go = Vai a { $city }
typed-cost =
    { $count ->
        [one] 1 azione
       *[other] { $count } azioni
    }
typed-cost-cards =
    { $count ->
        [0] { $cards }
        [one] 1 azione e { $cards }
       *[other] { $count } azioni e { $cards }
    }

keys-title = Tastiera
keys-typed = Scrivi una mossa; Tab la completa e Invio la gioca
keys-main = Termina il turno, continua o concludi una scelta
keys-undo = Torna indietro (anche Ctrl+Z)
keys-restart = Rifai il turno
keys-hold = Ferma il conto alla rovescia
keys-hint = Consiglio
keys-chat = Chat
keys-escape = Salta un’animazione, chiudi un pannello o annulla una scelta
keys-keys = Questo elenco

## The end

end-title-won = Vittoria
end-title-lost = Sconfitta
end-won = Ogni malattia ha la sua cura. Il mondo torna a respirare.
end-lost = Questa volta hanno vinto le malattie.
end-lost-outbreaks = Un focolaio di troppo ha acceso un panico che nessuno può contenere.
end-lost-cubes = Una malattia è andata troppo lontano: serviva un cubo e la sua riserva era vuota.
end-lost-cards = Il tempo è finito: il mazzo dei giocatori non aveva altre due carte.
end-lost-track = Il livello di contaminazione è arrivato in fondo al tracciato.
end-lost-bag = Le malattie sono andate troppo lontano: il sacchetto è rimasto senza dadi.
end-tally-turns = { $count ->
    [one] Turno
   *[other] Turni
}
end-tally-cures = { $count ->
    [one] Cura
   *[other] Cure
}
end-tally-epidemics = { $count ->
    [one] Epidemia
   *[other] Epidemie
}
end-tally-outbreaks = { $count ->
    [one] Focolaio
   *[other] Focolai
}
end-player-deck =
    { $count ->
        [0] Il mazzo dei giocatori era vuoto
       *[other] Ancora nel mazzo dei giocatori, dall’alto
    }
end-infection-deck = Ancora nel mazzo di contaminazione, dall’alto
end-event-deck = Ancora nel mazzo degli eventi, dall’alto
end-more = e altre { $count }
end-seed = Seme { $seed }
end-look = Guarda il tabellone
end-same = Stesse carte
end-new = Nuova partita
end-next = Vai alla prossima partita

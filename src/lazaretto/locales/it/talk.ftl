# Il dialogo con i bot. $chance è una percentuale intera, $cost è in punti percentuali.

## Che cosa dice un bot nel turno di una persona

say-bring-cure = Ho { $count } carte di colore { $colour }. Portami la carta di { $card } e al prossimo turno posso scoprire la cura.
iberia-say-bring-cure = Ho { $count } carte di colore { $colour }. Portami la carta di { $card } e al prossimo turno posso studiare la malattia.
say-bring = Portami la carta di { $card }: così ho { $count } delle { $needed } carte di colore { $colour } che mi servono.
say-take = Vieni a prendere da me la carta di { $card }: così hai { $count } delle { $needed } carte di colore { $colour } che ti servono.
say-wait-to-give = Aspettami a { $city }. Nel mio turno posso venire a prendere { $card }, e arrivare a { $count } carte su { $needed } di colore { $colour }.
say-wait-to-get = Aspettami a { $city }. Nel mio turno posso portarti { $card }, e arrivi a { $count } carte su { $needed } di colore { $colour }.
say-meet-for-me = Incontriamoci a { $card }: con la sua carta ne avrei { $count } su { $needed } di colore { $colour }.
say-meet-for-you = Incontriamoci a { $card }: con la sua carta ne avresti { $count } su { $needed } di colore { $colour }.
say-build = Ci servirebbe una stazione a { $city }, e puoi mettercela in questo turno.
iberia-say-build = Ci servirebbe un ospedale a { $city }, e puoi mettercelo in questo turno.
say-keep = Tieni per me la carta di { $card }: avrei { $count } delle { $needed } carte di colore { $colour } che mi servono.
say-you-cure = In questo turno puoi scoprire la cura per il { $colour }.
iberia-say-you-cure = In questo turno puoi studiare la malattia di colore { $colour }.
say-threat = Qualcuno dovrebbe andare a { $city }: ha tre cubi.
say-threat-here = Argina la malattia a { $city } prima di partire: ci sono tre cubi.
say-i-cure = Nel mio prossimo turno posso scoprire la cura per il { $colour }.
iberia-say-i-cure = Nel mio prossimo turno posso studiare la malattia di colore { $colour }.
say-one-short = Ho { $count } carte di colore { $colour }, e me ne manca una sola.
say-i-treat = Nel mio turno posso pensare io a { $city }.
say-samples-bring =
    { $chance ->
        [0] Dammi i tuoi campioni di colore { $colour }: ne avrei { $count }.
       *[other] Dammi i tuoi campioni di colore { $colour }: con { $count }, il mio tiro per la cura ha probabilità pari a { $chance }%.
    }
say-samples-take =
    { $chance ->
        [0] Prendi un campione { $colour }: così ne hai { $count }.
       *[other] Prendi un campione { $colour }: con { $count }, il tuo tiro per la cura ha probabilità pari a { $chance }%.
    }
say-samples-roll = Ho { $count } campioni di colore { $colour }: il mio tiro per la cura ha probabilità pari a { $chance }%.
say-dice-threat = Qualcuno dovrebbe andare in { $region }: ci sono tre dadi di colore { $colour }.
say-dice-threat-here = Argina la malattia in { $region } prima di partire: ci sono tre dadi di colore { $colour }.

## Perché chiede una carta, un campione o una pedina

why-win = Così si vince la partita.
why-asked = Me l’hai chiesto tu.
why-best = Fra tutti i piani che ho provato, questo ci lascia nella posizione migliore.
why-cure = Con { $card } scopro in questo turno la cura per il { $colour }.
iberia-why-cure = Con { $card } studio in questo turno la malattia di colore { $colour }.
why-use = La carta di { $card } mi serve per il seguito di questo turno.
why-gain = Con { $card } ho { $count } delle { $needed } carte di colore { $colour } che mi servono.
why-you-gain = Con { $card } hai { $count } delle { $needed } carte di colore { $colour } che ti servono.
why-lab = A { $city } puoi scoprire la cura per il { $colour }.
iberia-why-lab = A { $city } puoi studiare la malattia di colore { $colour }.
why-meeting = A { $city } la carta di quella città può passare di mano.
why-sick =
    { $count ->
        [one] A { $city } c’è un cubo che puoi togliere.
       *[other] A { $city } ci sono { $count } cubi che puoi togliere.
    }
why-near = { $city } è accanto a una città con tre cubi.
why-samples-mine =
    { $chance ->
        [0] Così arrivo a { $count } per la cura del { $colour }.
       *[other] Con { $count } campioni di colore { $colour }, il mio tiro per la cura ha probabilità pari a { $chance }%.
    }
why-samples-yours =
    { $chance ->
        [0] Così arrivi a { $count } per la cura del { $colour }.
       *[other] Con { $count } campioni di colore { $colour }, il tuo tiro per la cura ha probabilità pari a { $chance }%.
    }
why-unlock = Tutti i miei dadi sono bloccati nei campioni, e me ne serve uno.
why-dice =
    { $count ->
        [one] In { $region } c’è un dado che puoi togliere.
       *[other] In { $region } ci sono { $count } dadi che puoi togliere.
    }

## Chiedere

talk-label = Che cosa dicono i bot
talk-ask = Chiedi a un bot
talk-asking = Ora scegli una città, una carta di un bot o un colore.
cure-talk-asking = Ora scegli una regione, i campioni di un bot, un evento o un colore.
talk-ask-one = Chiedi a { $name }
talk-colour = La malattia di colore { $colour }
talk-silence = Fai tacere i bot
talk-speaker = { $name }:
talk-speaker-to = { $name }, a { $to }:
talk-withdraw = Ritira questa richiesta
talk-dear = Ci costa circa { $cost } punti di probabilità di vittoria.
talk-cost-title = { $name } ha dei dubbi
talk-cost = «Così la nostra probabilità di vittoria scende di circa { $cost } punti percentuali. Lo faccio?»
talk-insist = Fallo lo stesso
talk-relent = Lascia stare
keys-ask = Chiedi qualcosa a un bot

request-go = Vai lì
request-meet = Incontriamoci lì
request-treat = Argina lì
request-keep = Tienila
request-give = Dalla a me
cure-request-keep = Tieni quei campioni
cure-request-give = Dalli a me
request-play = Giocalo ora
request-collect = Raccogli quel colore
request-leave = Lascialo a me

## Un bot che ha una richiesta

heed-open-go = Sto andando a { $target }.
heed-open-meet = Sto andando a { $target } per incontrarti.
heed-open-treat = Vado a arginare la malattia a { $target }.
heed-open-keep = Tengo { $target }.
heed-open-give = Ti porto la carta di { $target }.
cure-heed-open-go = Sto andando in { $target }.
cure-heed-open-meet = Sto andando in { $target } per incontrarti.
cure-heed-open-treat = Vado a arginare la malattia in { $target }.
cure-heed-open-keep = Tengo i miei campioni di colore { $target }.
cure-heed-open-give = Ti porto i miei campioni di colore { $target }.
heed-open-play = Giocherò { $target } appena potrò.
heed-open-collect = Sto raccogliendo il { $target }.
heed-open-leave = Lascio a te il { $target }.
heed-waiting-go = Finirò il mio turno a { $target }.
heed-waiting-meet = Ti aspetto a { $target }.
cure-heed-waiting-go = Finirò il mio turno in { $target }.
cure-heed-waiting-meet = Ti aspetto in { $target }.
heed-waiting-give = Sono a { $target } con la sua carta per te.
heed-done-go = Eccomi a { $target }.
heed-done-meet = Eccoci insieme a { $target }.
cure-heed-done-go = Eccomi in { $target }.
cure-heed-done-meet = Eccoci insieme in { $target }.
heed-done-treat = Ho arginato la malattia a { $target }.
cure-heed-done-treat = Ho arginato la malattia in { $target }.
heed-done-give = La carta di { $target } è passata a te.
cure-heed-done-give = I miei campioni di colore { $target } sono passati a te.
heed-done-play = Ho giocato { $target }.
heed-done-collect = Con il { $target } ho finito.
heed-lapsed-treat = A { $target } non c’è più nulla da arginare.
cure-heed-lapsed-treat = In { $target } non c’è più nulla da arginare.
heed-lapsed-keep = Non ho più { $target }.
heed-lapsed-give = { heed-lapsed-keep }
cure-heed-lapsed-keep = Non ho più campioni di colore { $target }.
cure-heed-lapsed-give = { cure-heed-lapsed-keep }
heed-lapsed-play = { $target } non c’è più.
heed-lapsed-collect = Non serve più raccogliere il { $target }.
heed-lapsed-leave = { heed-lapsed-collect }

error-request-no-bot = In quel posto non c’è un bot che accetti richieste.
error-request-too-soon = Per le richieste bisogna aspettare la fine della preparazione.
error-request-healthy = Lì non c’è nulla da arginare.
error-request-not-held = Quel bot non ha nulla del genere da tenere, dare o giocare.
error-request-no-cure = Non serve raccogliere quel colore.
error-no-request = Quella richiesta non c’è più.

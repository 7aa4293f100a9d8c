# Notes on the times, shown with each event and disease.

event-good-season-history = I medici del tempo incolpavano l’aria cattiva e scrutavano il cielo. Avevano ragione a metà: i primi freddi d’autunno spesso spegnevano la febbre dell’estate.
event-government-mobilization-history = Quando il colera si avvicinava, i governi schieravano soldati sulle strade e riunivano le giunte di sanità. I cordoni reggevano di rado.
event-hospital-founding-history = La cura dei malati era da sempre affidata a chiese e confraternite. La legge spagnola del 1849 sulla beneficenza ne fece un dovere di Stato, province e comuni.
event-mail-correspondence-history = Il primo francobollo spagnolo, del 1850, era nero e portava il profilo di Isabella II. Quello portoghese seguì nel 1853, con Maria II.
event-new-rails-history = Il primo treno della penisola lasciò Barcellona per Mataró nel 1848. Il Portogallo attese il 1856, con una linea che da Lisbona risaliva il Tago.
event-one-more-day-history = Durante un’epidemia l’unico medico di un paese poteva fare visite dall’alba a mezzanotte. Molti presero il male che curavano.
event-overseas-migration-history = In milioni salparono da Galizia, Asturie e Portogallo del nord per Cuba, l’Argentina e il Brasile, soprattutto sul finire del secolo.
event-purify-water-history = Nel 1854 John Snow ricondusse il colera di Londra a una pompa di strada. Quattro anni dopo un nuovo canale portò a Madrid l’acqua dei monti.
event-ring-railroads-history = La legge ferroviaria spagnola del 1855 scatenò una corsa ai binari. Erano più larghi di quelli francesi: per un secolo al confine si cambiò treno.
event-science-triumph-history = Nel 1885 Jaume Ferran vaccinò contro il colera decine di migliaia di persone attorno a Valencia, un anno dopo che Koch ne aveva annunciato il germe.
event-second-chance-history = Tra il 1833 e il 1885 il colera arrivò in Spagna quattro volte. Ogni visita lasciò alle città qualche fogna, fontana e regola in più.
event-ships-arrive-history = Una nave da un porto sospetto scontava la quarantena in un lazzaretto, come quello di Mahón a Minorca o di San Simón nella baia di Vigo.
event-telegraph-message-history = A metà degli anni 1850 i fili unirono Madrid al confine francese. Per la prima volta la notizia di un morbo poteva precederlo di molto.
event-travel-day-and-night-history = La diligenza cambiava i muli ogni poche ore e proseguiva anche al buio. Eppure la costa restava a giorni da Madrid.
event-when-the-plans-were-good-history = Nel 1803 Balmis salpò da La Coruña con il vaccino del vaiolo per le Americhe. Ventidue bambini, affidati a Isabel Zendal, lo tennero vivo di braccio in braccio.

disease-malaria-history = Nota come febbre terzana, infestava risaie e paludi. La corteccia di china la alleviava molto prima che si sospettasse delle zanzare. La Spagna ne fu dichiarata libera nel 1964.
disease-typhus-history = Portato dai pidocchi, seguiva gli eserciti e riempiva carceri e ospizi. Gli spagnoli lo chiamavano tabardillo, per l’eruzione che copre il corpo come un tabarro.
disease-cholera-history = Sbarcò a Porto e a Vigo nei primi anni 1830 e si diffuse con l’acqua infetta. Poteva uccidere tra il mattino e la sera.
disease-yellow-fever-history = Attraversò l’Atlantico con le zanzare nelle botti d’acqua delle navi, e colpì Cadice nel 1800, Barcellona nel 1821 e Lisbona nel 1857.

# Notes on the times, shown with each event and disease.

event-good-season-history = Les médecins d’alors accusaient le mauvais air et guettaient le temps. Ils avaient à moitié raison : les premiers froids éteignaient souvent la fièvre de l’été.
event-government-mobilization-history = À l’approche du choléra, les gouvernements postaient des soldats sur les routes et réunissaient des conseils de santé. Les cordons tenaient rarement.
event-hospital-founding-history = Le soin des malades revenait depuis longtemps aux églises et aux confréries. La loi espagnole de bienfaisance de 1849 en fit un devoir de l’État, des provinces et des communes.
event-mail-correspondence-history = Le premier timbre espagnol, de 1850, était noir et portait l’effigie d’Isabelle II. Celui du Portugal suivit en 1853, avec Marie II.
event-new-rails-history = Le premier train de la péninsule quitta Barcelone pour Mataró en 1848. Le Portugal attendit 1856 et une ligne longeant le Tage depuis Lisbonne.
event-one-more-day-history = En temps d’épidémie, l’unique médecin d’un bourg pouvait faire sa tournée de l’aube à minuit. Beaucoup attrapèrent ce qu’ils soignaient.
event-overseas-migration-history = Des millions de gens quittèrent la Galice, les Asturies et le nord du Portugal pour Cuba, l’Argentine et le Brésil, surtout à la fin du siècle.
event-purify-water-history = En 1854, John Snow fit remonter le choléra de Londres à une pompe de rue. Quatre ans plus tard, un canal apportait à Madrid l’eau des montagnes.
event-ring-railroads-history = La loi espagnole de 1855 lança la fièvre du rail. Ses voies étaient plus larges que celles de France : pendant un siècle, on changea de train à la frontière.
event-science-triumph-history = En 1885, Jaume Ferran vaccina contre le choléra des dizaines de milliers de personnes autour de Valence, un an après l’annonce du germe par Koch.
event-second-chance-history = Le choléra vint quatre fois en Espagne entre 1833 et 1885. Chaque visite laissa aux villes quelques égouts, fontaines et règlements de plus.
event-ships-arrive-history = Un navire venu d’un port suspect purgeait sa quarantaine dans un lazaret, comme celui de Mahón à Minorque ou de San Simón dans la baie de Vigo.
event-telegraph-message-history = Au milieu des années 1850, des fils relièrent Madrid à la frontière française. Pour la première fois, la nouvelle d’un mal pouvait le devancer de loin.
event-travel-day-and-night-history = La diligence changeait de mules toutes les quelques heures et roulait dans la nuit. La côte restait pourtant à des jours de Madrid.
event-when-the-plans-were-good-history = En 1803, Balmis quitta La Corogne avec la vaccine pour les Amériques. Vingt-deux garçons, confiés à Isabel Zendal, la gardèrent vivante de bras en bras.

disease-malaria-history = Connu sous le nom de fièvres tierces, il hantait rizières et marais. Le quinquina le soulageait bien avant qu’on soupçonne les moustiques. L’Espagne en fut déclarée libre en 1964.
disease-typhus-history = Porté par les poux, il suivait les armées et emplissait prisons et hospices. Les Espagnols l’appelaient tabardillo, pour l’éruption qui couvre le corps comme un manteau.
disease-cholera-history = Il débarqua à Porto et à Vigo au début des années 1830 et se répandit par l’eau souillée. Il pouvait tuer du matin au soir.
disease-yellow-fever-history = Elle traversa l’Atlantique avec les moustiques des tonneaux d’eau, et frappa Cadix en 1800, Barcelone en 1821 et Lisbonne en 1857.

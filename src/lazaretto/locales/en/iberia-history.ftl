# Notes on the times, shown with each event and disease.

event-good-season-history = Doctors of the day blamed bad air and watched the weather. They were half right: the first cold of autumn often ended a summer’s fever.
event-government-mobilization-history = When cholera neared, governments posted soldiers along the roads and called up local boards of health. The cordons seldom held.
event-hospital-founding-history = Care of the sick had long been left to churches and brotherhoods. Spain’s charity law of 1849 made it a duty of the state, the provinces and the towns.
event-mail-correspondence-history = Spain’s first stamp, of 1850, was black and bore the head of Isabella II. Portugal’s followed in 1853, with that of Maria II.
event-new-rails-history = The peninsula’s first train left Barcelona for Mataró in 1848. Portugal waited until 1856, for a line out of Lisbon along the Tagus.
event-one-more-day-history = A town’s one doctor might make rounds from dawn to midnight in an epidemic. Many caught what they were treating.
event-overseas-migration-history = Millions sailed from Galicia, Asturias and northern Portugal for Cuba, Argentina and Brazil, most of them late in the century.
event-purify-water-history = In 1854 John Snow traced London’s cholera to a street pump. Four years later a new canal brought mountain water to Madrid.
event-ring-railroads-history = Spain’s railway law of 1855 set off a boom. Its track was laid wider than France’s, so for a century everyone changed trains at the border.
event-science-triumph-history = In 1885 Jaume Ferran gave tens of thousands of people around Valencia his cholera vaccine, a year after Koch had announced the germ.
event-second-chance-history = Cholera came to Spain four times between 1833 and 1885. Each visit left towns with a few more drains, fountains and rules.
event-ships-arrive-history = A ship from a suspect port waited out its quarantine at a lazaretto, such as Mahón’s on Menorca or San Simón in the bay of Vigo.
event-telegraph-message-history = Wires joined Madrid to the French border in the mid-1850s. For the first time, news of a disease could far outrun it.
event-travel-day-and-night-history = A stagecoach changed its mules every few hours and kept going in the dark. Even so, the coast was days from Madrid.
event-when-the-plans-were-good-history = In 1803 Balmis sailed from A Coruña with smallpox vaccine for the Americas. Twenty-two boys, in the care of Isabel Zendal, kept it alive from arm to arm.

disease-malaria-history = Known as the tertian fevers, it haunted rice fields and river marshes. Cinchona bark eased it long before anyone suspected mosquitoes. Spain was declared free of it in 1964.
disease-typhus-history = Carried by lice, it followed armies and filled prisons and poorhouses. Spaniards called it tabardillo, for a rash that covers the body like a cloak.
disease-cholera-history = It landed at Porto and Vigo in the early 1830s and spread through fouled water. It could kill between morning and night.
disease-yellow-fever-history = It crossed the Atlantic with the mosquitoes in ships’ water casks, and struck Cádiz in 1800, Barcelona in 1821 and Lisbon in 1857.

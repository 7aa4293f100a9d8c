## The command line as a whole. A command's summary is cli-COMMAND-help.

cli-help = Gioca e studia i giochi da tavolo della famiglia di Pandemic. Senza un comando, Lazaretto si apre nel browser.
cli-version-help = Mostra la versione e se il motore è compilato.
cli-version-compiled = Lazaretto { $release }, con il motore compilato
cli-version-uncompiled = Lazaretto { $release }, con il motore non compilato
cli-uncompiled =
    Il motore non è compilato. Funziona tutto, ma bot e simulazioni sono molto più lenti.
    Per la piena velocità installa un compilatore C e poi di nuovo Lazaretto. Questo avviso compare una volta sola.
cli-error-file = { $file }: { $reason }
cli-error-unexpected =
    Lazaretto si è fermato per un errore imprevisto: { $reason }
    Imposta LAZARETTO_DEBUG=1 e riprova per vedere dove.

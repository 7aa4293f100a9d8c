## A database that the host has to mend

error-store-damaged = Il database del server è danneggiato, quindi non è stato possibile, e riprovare non serve. Chi gestisce il server dovrebbe ripristinare un backup.
error-store-encoding = Il database di questo server non può salvare uno di quei caratteri. Toglilo, oppure chiedi a chi gestisce il server di spostare le partite in un database UTF-8.

## A database that the host has to mend

error-store-damaged = The server’s database is damaged, so that could not be done, and trying again will not help. Whoever runs the server should restore a backup.
error-store-encoding = This server’s database cannot store one of those characters. Leave it out, or ask whoever runs the server to move the games to a UTF-8 database.

"""The database, its backups and its health."""

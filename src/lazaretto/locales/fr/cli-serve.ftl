cli-serve-help = Sert le jeu et l’ouvre dans le navigateur. C’est ce qui se passe sans commande.
cli-serve-host = L’adresse d’écoute. Avec 0.0.0.0, les amis de votre réseau peuvent vous rejoindre.
cli-serve-port = Le port : 8377 ou le suivant qui est libre ; avec 0, n’importe lequel.
cli-serve-database = Un fichier SQLite ou postgresql://... Par défaut, un fichier de votre dossier de données.
cli-serve-workers = Les processus du serveur. Au-delà d’un, il faut PostgreSQL.
cli-serve-url = L’adresse à laquelle vos amis joignent ce serveur, comme https://games.example.org. Peut être répétée.
cli-serve-no-browser = Ne pas ouvrir de navigateur.
cli-serve-workers-need-postgres = Au-delà d’un processus, il faut PostgreSQL : ajoutez --database postgresql://...
cli-serve-cannot-listen = Impossible d’écouter sur { $address } : { $reason }. Choisissez un autre --host ou --port.
cli-serve-bad-url = « { $url } » ne convient pas pour --url. Donnez un schéma et un hôte sans chemin, comme https://games.example.org.
cli-serve-other-port = Le port { $taken } est pris ; ce sera donc le port { $port }.
cli-serve-ready =
    Lazaretto est prêt. Ce lien ouvre vos parties dans tout navigateur, gardez-le donc pour vous :
    { "  " }{ $link }
cli-serve-reach-machine = Il est aussi servi, sur cet ordinateur seulement, à { $address }
cli-serve-reach-network = Les amis de ce réseau peuvent vous rejoindre à { $address }
cli-serve-reach-internet = Vos amis peuvent vous rejoindre à { $address }
cli-serve-stop = Chaque coup est enregistré dans { $database }. Ctrl-C arrête le serveur.

cli-backup-help = Copie toutes les parties et campagnes dans un fichier. Le serveur peut rester en marche.
cli-backup-file = Le fichier à écrire.
cli-backup-overwrite = Écrit le fichier même si ce n’est pas une copie de secours, ou s’il contient des parties et la base aucune.
cli-backup-kept = Le fichier qui portait ce nom est maintenant { $file }.
cli-backup-done =
    { $count ->
        [one] { $count } partie enregistrée dans { $file }.
       *[other] { $count } parties enregistrées dans { $file }.
    }

cli-restore-help = Remet dans la base les parties et campagnes d’une copie de secours.
cli-restore-file = Un fichier écrit par la commande backup.
cli-restore-replace = Remplace les parties que contient la base, ou une base abîmée. Ce qui s’y trouvait est conservé dans un fichier.
cli-restore-kept = La base telle qu’elle était est conservée dans { $file }.
cli-restore-done =
    { $count ->
        [one] { $count } partie restaurée dans { $database }.
       *[other] { $count } parties restaurées dans { $database }.
    }

error-database-address = Ce n’est pas une adresse de base de données. Donnez le chemin d’un fichier SQLite, ou postgresql://...
error-database-kind = Lazaretto range les parties dans SQLite ou PostgreSQL, pas dans { $kind }.
error-database-driver = PostgreSQL demande un extra. Dans le dossier de Lazaretto, lancez : pip install ".[postgres]"
error-database-closed = Impossible d’ouvrir { $database } : { $reason }
error-database-missing = Il n’y a aucune partie dans { $database }. Pour en récupérer d’une copie de secours, utilisez « lazaretto restore FICHIER ».
error-database-newer = Cette base a été écrite par un Lazaretto plus récent. Mettez à jour pour l’ouvrir.
error-database-at-sign = Dans l’adresse d’une base, écrivez %40 pour un @ du mot de passe.
error-database-served = Un serveur utilise { $database }. Arrêtez-le d’abord ; rien n’a été modifié.
error-database-restoring = Une copie de secours est en cours de restauration dans { $database }. Lancez le serveur ensuite.
error-database-foreign = { $database } n’est pas une base de Lazaretto : rien n’a été écrit. Choisissez-en une autre avec --database.
error-database-empty = { $database } fait 0 octet : les parties qu’il contenait n’y sont plus. Restaurez une copie avec « lazaretto restore FICHIER », ou supprimez-le pour repartir sans parties.
error-database-damaged = { $database } est abîmée, et réessayer n’y changera rien. Arrêtez le serveur, puis restaurez une copie avec « lazaretto restore FICHIER --replace ».
error-database-full = Le disque est plein : impossible d’écrire { $database }. Rien n’est perdu : faites de la place et réessayez.
error-database-encoding = { $database } a l’encodage { $encoding }, qui ne peut pas contenir tous les noms. Créez une base avec « createdb --encoding=UTF8 --template=template0 --locale=C NOM ».
error-backup-over-database = { $file } est la base elle-même. Choisissez un autre fichier pour la copie.
error-backup-place = Impossible d’écrire { $file } : nommez un fichier dans un dossier qui existe.
error-backup-unsound = Ce n’est pas un fichier de Lazaretto, ou il est abîmé : impossible de restaurer { $file }.
error-backup-over-other = { $file } existe et n’est pas une copie de secours de Lazaretto : rien n’a été écrit. Choisissez un autre nom, ou ajoutez --overwrite.
error-backup-empty = { $file } contient des parties et { $database } aucune : la copie reste intacte. Pour récupérer ses parties, utilisez « lazaretto restore ». Pour la remplacer par une copie vide, ajoutez --overwrite.
error-restore-empty = Cette copie ne contient aucune partie : celles de { $database } restent intactes.
error-restore-without-log = { $file } ne contient aucune partie. S’il vient d’un dossier de données, copiez aussi { $file }-wal : les dernières parties s’y trouvent.
error-restore-from-database = { $file } est la base elle-même. Indiquez une copie de secours, ou une autre base avec --database.
error-restore-over-damaged = { $database } est abîmée. Ajoutez --replace pour la mettre de côté et restaurer la copie à sa place.
error-restore-occupied = { $database } contient déjà des parties. Ajoutez --replace pour les écraser.

## A database that the host has to mend

error-store-damaged = La base du serveur est abîmée : cela n’a pas pu être fait, et réessayer n’y changera rien. La personne qui gère le serveur devrait restaurer une copie de secours.
error-store-encoding = La base de ce serveur ne peut pas enregistrer l’un de ces caractères. Retirez-le, ou demandez à la personne qui gère le serveur de passer à une base en UTF-8.

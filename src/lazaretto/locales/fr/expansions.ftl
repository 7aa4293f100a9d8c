new-note-legendary = Sept épidémies. Pour qui trouve le niveau héroïque trop clément.
error-key-needs-option = Cette clé demande « { $value } » dans l’option { $option }.
error-not-in-force = { $event } ne fait pas partie des effets en cours.
fact-event-ended = { $event } prend fin.

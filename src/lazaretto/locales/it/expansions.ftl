new-note-legendary = Sette epidemie. Per chi trova troppo mite il livello eroico.
error-key-needs-option = Questa chiave richiede «{ $value }» nell’opzione { $option }.
error-not-in-force = { $event } non è tra gli effetti in corso.
fact-event-ended = L’effetto di { $event } finisce.

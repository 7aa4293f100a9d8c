new-note-legendary = Sette epidemie. Per chi trova troppo mite il livello eroico.
error-key-needs-option = Questa chiave richiede «{ $value }» nell’opzione { $option }.

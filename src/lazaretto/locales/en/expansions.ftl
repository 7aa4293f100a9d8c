new-note-legendary = Seven epidemics. For teams that find Heroic too kind.
error-key-needs-option = This key needs “{ $value }” in the option { $option }.

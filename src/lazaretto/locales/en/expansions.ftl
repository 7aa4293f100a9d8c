new-note-legendary = Seven epidemics. For teams that find Heroic too kind.
error-key-needs-option = This key needs “{ $value }” in the option { $option }.
error-not-in-force = { $event } is not among the effects in force.
fact-event-ended = { $event } is over.

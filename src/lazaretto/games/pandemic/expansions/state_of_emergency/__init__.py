"""State of Emergency: four roles and three events."""

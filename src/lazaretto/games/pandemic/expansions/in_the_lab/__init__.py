"""In the Lab: four roles and three lasting events."""

"""Talk in The Cure: of regions, samples and dice."""

"""Virulent Strain: epidemics that make one disease worse."""

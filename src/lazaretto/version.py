"""The release, for the wheel and for a package that ./play runs without installing."""

VERSION = "0.1.0"

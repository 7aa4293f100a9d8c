"""Making a game's weights by self-play. Only `model`, `guide_fitting` and `run` import PyTorch."""

"""What bots say to people, and how they heed what people ask of them."""

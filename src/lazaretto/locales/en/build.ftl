build-compiling = Lazaretto is still tuning its engine. You can play now; bots think more slowly for a minute or two.

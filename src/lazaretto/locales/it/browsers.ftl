browser-outdated = Questo browser è troppo vecchio per Lazaretto. Aggiornalo o usane un altro: serve almeno iOS { $ios }, Safari { $safari }, Firefox { $firefox } o Chrome { $chrome }.

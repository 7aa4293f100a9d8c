browser-outdated = This browser is too old for Lazaretto. Update it, or use another: Lazaretto needs at least iOS { $ios }, Safari { $safari }, Firefox { $firefox } or Chrome { $chrome }.

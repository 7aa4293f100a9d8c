## The command line as a whole. A command's summary is cli-COMMAND-help.

cli-help = Play and study the Pandemic family of board games. With no command, Lazaretto opens in your browser.
cli-version-help = Show the version, and whether the engine is compiled.
cli-version-compiled = Lazaretto { $release }, with the compiled engine
cli-version-uncompiled = Lazaretto { $release }, with the uncompiled engine
cli-uncompiled =
    The engine is running uncompiled. Everything works, but bots and simulations are many times slower.
    For full speed, install a C compiler and then Lazaretto again. This is said only once.
cli-error-file = { $file }: { $reason }
cli-error-unexpected =
    Lazaretto stopped on an unexpected error: { $reason }
    Set LAZARETTO_DEBUG=1 and run it again to see where.

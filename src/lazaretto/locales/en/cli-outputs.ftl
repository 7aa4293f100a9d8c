## Files that a command will not write over

cli-simulate-overwrite = Let --csv and --plot replace a file of another kind, and --record another run's games.
error-would-overwrite = { $file } exists and is not a file that this option writes, so it was left alone. Choose another name, or add --overwrite.
error-plot-same-file = The picture needs a file of its own.
error-train-would-overwrite = { $file } was not written by training, so it was left alone. Move it, or choose another folder.
train-start-kept = Training starts from the weights in the folder. They are kept as they were in { $file }.

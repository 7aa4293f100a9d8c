build-compiling = Lazaretto règle encore son moteur. Vous pouvez déjà jouer ; les bots réfléchissent plus lentement pendant une ou deux minutes.

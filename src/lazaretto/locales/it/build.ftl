build-compiling = Lazaretto sta ancora mettendo a punto il motore. Puoi già giocare; i bot pensano più lentamente per un paio di minuti.

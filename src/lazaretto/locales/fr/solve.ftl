## Looking for a win with every card known

solve-open = Était-ce gagnable ?
solve-title = Une façon de gagner
solve-searching = Recherche d’une victoire à cartes connues, de vos derniers tours jusqu’au début…
solve-none = Aucune victoire trouvée. La recherche ne peut pas tout essayer : il en existe peut-être une.
solve-found =
    { $from ->
        [1] En connaissant toutes les cartes, cette donne se gagne au tour { $turn }.
       *[other] En connaissant toutes les cartes, vous pouviez encore gagner à partir du tour { $from }.
    }
solve-back = Retour à l’analyse
solve-play = Lecture
solve-pause = Pause
error-not-lost = On ne peut chercher une victoire que dans une partie perdue.
error-solve-not-a-game = Il faut une partie, et non { $value }.
error-solve-save-exists = Ce fichier existe déjà, et n’a pas été touché. Donnez un nouveau nom à --save.
cli-solve-help = Cherche une victoire en connaissant toutes les cartes.
cli-solve-file = Une position ou une sauvegarde. Une partie finie est examinée depuis son début.
cli-solve-from-start = Examine aussi une partie en cours depuis son début.
cli-solve-tries = Combien de fois chercher. Les essais suivants sont plus larges.
cli-solve-save = Y écrit la partie gagnée, à importer et à revoir.
cli-solve-json = Affiche les coups et leurs places en JSON.
cli-solve-found =
    { $turns ->
        [one] Victoire trouvée en un tour :
       *[other] Victoire trouvée en { $turns } tours :
    }
cli-solve-turn = { $turn }. { $role } : { $moves }
cli-solve-none = Aucune victoire trouvée avec --tries { $tries }. Il en existe peut-être une.

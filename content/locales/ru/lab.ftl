# The lab: its refusals, its measures and its reports.

## Refusals

problem-unknown-setting = В наборе правил нет параметра «{ $name }». { $hint }
problem-sweep-values = Для перебора нужно от 2 до { $most } разных значений. Измените диапазон или шаг.
problem-tournament-size = В турнире должно быть от 2 до { $most } участников, а не { $count }.
problem-same-entrant = Участник «{ $name }» заявлен дважды.
problem-no-threads = Не удалось запустить потоки: { $cause }.
problem-series-failed = Битвы прерваны из-за ошибки в программе: { $cause }.
problem-not-results = Это не результаты лаборатории, или они повреждены: { $detail }.
problem-results-format = У этих результатов формат { $found }, а программа читает формат { $known }.
problem-seeds-overlap = Битвы { $first }–{ $last } есть и в этих результатах, и в предыдущих: они вошли бы в счёт дважды. Задайте каждому запуску свой диапазон через --from.
problem-different-studies =
    Эти результаты нельзя объединить с предыдущими: { $part ->
        [kind] они из другого исследования
        [seed] у них другое зерно
        [bots] в них играли другие боты
        [rules] в них другие правила
        [field] в них другой сценарий
        [armies] в них другие армии или профили
       *[program] они получены в версии программы, которая играет иначе
    }.

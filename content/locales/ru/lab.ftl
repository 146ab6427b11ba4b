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
        [seed] у них другое начальное число
        [bots] в них играли другие боты
        [rules] в них другие правила
        [field] в них другой сценарий
        [armies] в них другие армии или профили
       *[program] они получены в версии программы, которая играет иначе
    }.

## What was played

report-brand = Brick Conquest · лаборатория
report-title-series = Серия битв: { $scenario }
report-title-compare = Сравнение: { $scenario }
report-title-change = { $scenario }: что, если в параметре «{ $label }» заменить «{ $before }» на «{ $after }»?
report-title-changes =
    { $scenario }: что, если изменить в правилах { $count } { $count ->
        [one] параметр
        [few] параметра
       *[many] параметров
    }?
report-title-army = { $scenario }: что, если взять армию «{ $after }» вместо армии «{ $before }»?
report-title-sweep = Перебор значений «{ $key }»: { $scenario }
report-title-tournament = Турнир: { $scenario }
report-extent = Битв: { $battles }. Наборы бросков: { $ranges }, от начального числа { $seed }.
report-bot =
    { $bot ->
        [random] наугад
        [page] паж
        [squire] оруженосец
        [knight] рыцарь
        [legend] легенда
       *[other] { $bot }
    }
report-caveat = Играли боты: { $bots }. Результаты ботов — не результаты людей: они лишь подсказывают, что проверить за настоящим столом.
report-versus = { $first } — { $second }
report-mirror = { $player } с обеих сторон
report-both-colours = { $players }, со сменой цветов
report-each-with-each = Каждый с каждым, со сменой цветов
report-contender = Испытуемый
report-opponent = Соперник
report-usual-rules = Стандартные правила
report-changed = { $label }: { $value } (обычно { $usual })
report-added = { $label }: { $value }

## The answer

report-nothing-played = Исследование остановлено раньше, чем закончилась первая битва.
report-too-few = Сыграно слишком мало битв, чтобы что-то сравнивать.
report-answer-series = Красные выиграли { $red } битв, синие — { $blue }; ничьих — { $draws }.
report-answer-champion = Участник «{ $name }» сильнее всех остальных; его общий результат — { $score }.
report-answer-leader = Лучший результат у участника «{ $name }» — { $score }, но не всех соперников он явно превосходит.
report-answer-alike = Разница не обнаружена: изменение ничего не затрагивает в этих битвах.
report-answer-same = Разница не обнаружена ни по одному показателю из { $all }.
report-answer-differ = Разница обнаружена по { $count } из { $all } показателей:
report-finding = { $measure }: { $before } → { $after } ({ $change })
report-finding-at = { $measure }: { $before } при { $first } → { $after } при { $value } ({ $change })
report-level = { $measure }: разница не обнаружена. Если она есть, то скорее всего в пределах { $interval } п. п.
report-close-calls = Чтобы судить об этих показателях, нужно больше битв: { $measures }.
report-higher = ▲ выше
report-lower = ▼ ниже
report-no-difference = разница не обнаружена
report-too-close = нужно больше битв
report-points = { $value } п. п.

## Measures

report-topic-outcome = Кто побеждает
report-topic-fighting = Бой
report-topic-losses = Потери и строй
report-topic-battles-with = Что случается хотя бы раз
report-score-of-red = Результат красных (ничья — половина)
report-score-of = Результат армии «{ $army }» (ничья — половина)
report-measure-wins = Победы
report-measure-losses = Поражения
report-measure-score = Результат первой армии (ничья — половина)
report-measure-first_player = Победы начавшего, без учёта ничьих
report-measure-red = Победы красных, без учёта ничьих
report-measure-draws = Ничьи
report-measure-margin = Разрыв в победных очках
report-measure-attacks = Атак за битву
report-measure-flank_or_rear = Удары с фланга и с тыла
report-measure-rear = Удары с тыла
report-measure-shots = Выстрелы среди всех атак
report-measure-leader_attacks = Доля командиров в атаках
report-measure-leaders_fighting = Командиры, бившие в ближнем бою
report-measure-figures_lost = Потеряно бойцов
report-measure-leaders_lost = Потеряно командиров
report-measure-units_formed = Отряды с 2+ на подставке к концу
report-measure-abandonments = Брошенных за битву
report-measure-with_second_rank_strike = Битвы с ударом из второй шеренги
report-measure-with_second_rank_shot = Битвы с выстрелом из второй шеренги
report-measure-with_command_used = Битвы, где помог командир
report-measure-with_knocked_back = Битвы, где кого-то отбросили
report-measure-with_climbed = Битвы, где лезли на стену
report-measure-with_abandoned = Битвы с Брошенными
report-measure-with_rejoined = Битвы, где беглец вернулся в строй
report-measure-with_fled = Битвы, где беглец ушёл со стола
report-measure-with_last_survivor = Битвы, где от отряда остался один

## Rules that fire

report-fired-commanded_blows = Учтён модификатор командира
report-fired-second_rank_strikes = Удар из второй шеренги
report-fired-second_rank_shots = Выстрел из второй шеренги
report-fired-front_strikes = Удар с фронта
report-fired-flank_strikes = Удар с фланга
report-fired-rear_strikes = Удар с тыла
report-fired-abandonments = Боец стал Брошенным
report-fired-last_survivors = В отряде остался один боец
report-fired-fled = Беглец ушёл со стола
report-fired-rejoinings = Беглец вернулся в строй
report-fired-last_fugitives = Последний в отряде перестал бежать
report-fired-reforms = Отряд перестроился
report-fired-steps_up = Боец шагнул в первую шеренгу
report-fired-shots = Выстрел
report-fired-knock_backs = Бойца отбросили
report-fired-climbs = Боец влез на стену или слез с неё
report-fired-skirmisher_moves = Скримишер двигался отдельно
report-fired-monster_blows = Атаковало чудовище
report-fired-skills = Сработал навык или способность
report-fired-flags_held = Очки за флаг
report-fired-ability_blows = Способность повлияла на удар
report-fired-deeds = Особое действие
report-fired-arrivals = Пришло подкрепление
report-fired-goals_scored = Задача принесла очки или победу
report-fired-ground_given = Коробка откатилась
report-fired-breaks = Коробка разбита
report-fired-kills = Очки за убитого

## Sections. Each has a heading and a note.

report-wins = Победы
report-wins-note = Мелкие цифры и «усы» — 95%-е доверительные интервалы. Пунктир отмечает половину.
report-measures = Показатели
report-measures-note = Каждый — с 95%-м доверительным интервалом.
report-differences = Что изменилось
report-differences-note = B минус A при одних и тех же бросках, с 95%-м интервалом; «п. п.» — процентные пункты. Показателей много, и какой-нибудь интервал может случайно не накрыть ноль, поэтому выводы строже интервалов. Необнаруженная разница всё же возможна — в пределах своего интервала.
report-moved = Что меняется
report-moved-note = Хотя бы при одном значении эти показатели заметно не такие, как при первом. Полосы — 95%-е интервалы.
report-still = Разница не обнаружена
report-still-note = Эти колебания могут быть случайными. У каждого графика свой масштаб.
report-numbers = Все числа
report-standings = Итоговая таблица
report-standings-note = Результат против всех остальных с 95%-м интервалом. Ничья — половина победы.
report-matrix = Каждый с каждым
report-matrix-note = Результат строки против столбца. Клетка закрашена, если её 95%-й интервал не накрывает 50%.
report-pairings = Пары подробно
report-pairings-note = Не больше шести, начиная с самой неравной.
report-rounds = Счёт по раундам
report-rounds-note = Средние победные очки к концу каждого раунда, с 95%-ми интервалами.
report-round = раунд
report-fired = Как часто срабатывало каждое правило
report-fired-note = A1–A16 — правила автора, R1–R15 — наши трактовки, H1–H22 — домашние правила. Те, что только запрещают или дают определения, подсчитать нельзя.
report-column-battles = Доля битв
report-column-times = Раз за битву
report-worth = Отдача профилей за их цену
report-worth-note = Урон — это стоимость врагов, которых боец ранил или обратил в бегство, на очко его собственной стоимости (она указана после имени). Пунктир — среднее по всем бойцам. Удержание флагов, принятые удары и способности командиров не учтены.
report-column-survives = Выживает
report-column-harm = Урон на очко
report-map = Где бойцы гибли и бежали
report-map-note = Чем гуще цвет, тем больше бойцов. Красные выставляются снизу. Стены обведены сплошной линией, леса — пунктиром.
report-map-fell = убиты
report-map-abandoned = стали Брошенными
report-map-fled = ушли со стола
report-battles = Битвы для просмотра
report-battles-note = Каждая открывается в самой игре, так что игра должна быть запущена. Запись можно сохранить и открыть позже.
report-why-typical = Типичная битва
report-why-rout = Больше всего Брошенных
report-why-rally = Больше всего возвращений в строй
report-why-contrast = Здесь итоги расходятся сильнее всего
report-best-red = Лучшая битва красных
report-best-blue = Лучшая битва синих
report-best-of = Лучшая битва: { $army }
report-battle-number = битва № { $number }
report-watch = Смотреть
report-download = Сохранить запись
report-stale = Некоторые битвы показать нельзя: эта версия программы играет их иначе.
report-unplayed = Некоторые битвы не показаны: подготовку отчёта остановили раньше, чем они были сыграны заново.
report-method = При расчёте интервалов все битвы с одним номером считаются одним испытанием. В выводах учтена поправка Холма: вероятность хотя бы одной ложной тревоги на всё исследование — не больше примерно 5%.

## The numbers of abilities and terrain.

lore-number-gives-attack = Прибавка в ближнем бою
lore-number-gives-dice = Прибавка к числу кубиков
lore-number-gives-reach = Прибавка к досягаемости, ″
lore-number-gives-defence = Прибавка к защите
lore-number-gives-shooting = Прибавка к стрельбе
lore-number-gives-range = Прибавка к дальности, ″
lore-number-gives-speed = Прибавка к скорости, ″
lore-number-within = Радиус действия, ″
lore-number-deed-range = Дальность, ″
lore-number-deed-least = Наименьшая дальность, ″
lore-number-deed-radius = Радиус поражения, ″
lore-number-deed-dice = Кубики
lore-number-deed-attack = Прибавка к броску
lore-number-deed-needs = Нужно выбросить
lore-number-deed-uses = Применений за битву
lore-number-deed-rounds = Длительность в раундах
lore-number-going = Стоимость дюйма пути
lore-number-wounds = Прочность
report-many-added = Чего нет в стандартных правилах: { $names }

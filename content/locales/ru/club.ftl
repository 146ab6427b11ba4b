# A club's events.

problem-out-of-time = Ваше время вышло.
problem-door-is-fixed = Игра запущена с --listen или --public-url: кого пускать, решают они.
problem-no-such-event = Такого турнира нет. Отсканируйте код организатора ещё раз.
problem-event-full = Мест больше нет: игроков может быть не больше { $most }.
problem-event-over = Турнир закончился.
problem-army-is-fixed = После первой жеребьёвки армию менять нельзя.
problem-army-too-long = Файл армии для турнира может занимать не больше { $most } КБ.
problem-bad-rounds = Туров может быть от 1 до { $most }.
problem-too-few-players = Для тура нужны хотя бы два игрока.
problem-all-have-met = Все уже сыграли со всеми.
problem-round-unfinished = За столом { $table } ещё нет результата. Дождитесь его или впишите сами.
problem-round-has-changed = Тур уже другой. Посмотрите ещё раз.
problem-no-such-table = Такого стола нет.
problem-no-such-player = Такого игрока нет.
problem-bad-score = Счёт может быть от 0 до { $most }.
problem-battle-of-event = Эта битва — партия турнира. Её хранит организатор, и места в ней он выдаёт на странице турнира.

standings-title = Таблица
standings-place = Место
standings-player = Игрок
standings-army = Армия
standings-points = Очки
standings-won = Победы
standings-drawn = Ничьи
standings-lost = Поражения
standings-byes = Пропуски
standings-opponents = Очки соперников
standings-margin = Разница в счёте
standings-dropped = Выбыл
standings-yes = да

## Levels

computer = Компьютер
level = Уровень
rank-page = Паж
rank-page-about = Старается, но многого не замечает. Для первой битвы.
rank-squire = Оруженосец
rank-squire-about = Играет здраво, но вперёд не смотрит.
rank-knight = Рыцарь
rank-knight-about = Учитывает ваш ответ на каждый приказ и ходит сразу.
rank-legend = Легенда
rank-legend-about = Считает на несколько ходов вперёд и ошибок не прощает.
thinking = думает…

## Hints

advice-hint = Подсказка
advice-waiting = Думаю…
advice-follow = Выполнить
advice-dismiss = Не надо
advice-why = Почему
advice-against = Минус:
key-hint = Подсказка; Enter выполняет её

## The review

review = Разбор
review-open = Разобрать битву
review-replay = Повтор
review-side = Чьи приказы
review-curve = Шанс победы: { $side }
review-reading = Раунд { $round }: { $chance }
review-reading-better = Раунд { $round }, с лучшим приказом: { $chance }
review-reading-given = Раунд { $round }, с отданным приказом: { $chance }
review-working = Компьютер разбирает приказы…
review-retry = Попробовать снова
review-mistakes = Самые дорогие ошибки
review-when = Раунд { $round }, { $unit }
review-cost = { $given } вместо { $better }
review-given = Сыграно
review-better = Лучше
review-chance = шанс { $chance }
review-fewer = { $count ->
        [0] Явных ошибок компьютер не нашёл.
       *[other] Других явных ошибок компьютер не нашёл.
    }
review-no-orders = У этой стороны нет приказов для разбора.
review-partial = Разобрано решений: { $examined } из { $decisions }. Битва слишком длинная, или остальные приказы не проходят по нынешним правилам.
review-estimate = Все шансы — оценка компьютера. Приказ оценивается по множеству воображаемых бросков, а не по тому, как выпали кубики.

campaign-all = Все кампании
campaign-missing = В этом браузере нет такой кампании.
campaign-begin = Начать кампанию
campaign-ours = Эта история написана для цифрового издания. В правилах автора её нет.
campaign-difficulty = Сложность
difficulty-easy = Лёгкая
difficulty-middle = Средняя
difficulty-hard = Трудная
difficulty-easy-about = Врагов меньше, их ведёт Паж, а добыча богаче.
difficulty-middle-about = Врагов ведёт Оруженосец.
difficulty-hard-about = Врагов ведёт Рыцарь.
campaign-behind = Битв позади: { $count }
campaign-delete = Удалить кампанию?
campaign-delete-about = Дружина и её летопись пропадут. Битвы останутся в вашем списке.
campaign-part-road = Поход
campaign-part-company = Дружина
campaign-part-chronicle = Летопись
campaign-map = Карта. Дружина стоит у места «{ $place }». Битв позади: { $count }.
campaign-steward = Нанять за меня
campaign-march = В бой!
campaign-army = Ваше войско
campaign-strength = { $most ->
        [0] Очки: { $points }
       *[other] Очки: { $points } из { $most }
    }
campaign-idle = Остаются в лагере: { $count }
campaign-muster = Построить отряды
campaign-tidy = Построить за меня
campaign-undo = Отменить
campaign-mustered = Готово
campaign-foes = Враг
campaign-recruits = Новобранцы
campaign-purse = Казна: { $purse }
campaign-hire = Нанять за { $price }
campaign-hire-whom = Нанять за { $price }: { $name }
campaign-break-off = Вернуться в лагерь и начать битву заново
campaign-won = Победа,
campaign-lost = Победить не удалось,
campaign-if-kept = Если переиграть битву, ничего этого не было. А можно смириться и идти дальше:
campaign-retry = Переиграть
campaign-accept = Смириться
campaign-veteran = { $name } теперь ветеран. Выберите ему награду.
campaign-fork = Развилка. Куда идти?
campaign-onward = В путь
campaign-finish = Закончить историю
campaign-end = История окончена.
campaign-read = Читать летопись
deed-best = { $name } сразил { $count ->
        [1] врага
        [one] { $count } врага
        [few] { $count } врагов
        [many] { $count } врагов
       *[other] { $count } врага
    }.
deed-caught = { $name } оказался Брошен, но отряд «{ $unit }» его перехватил, и он вернулся в бой.
deed-adopted = { $name } оказался Брошен. Его перехватил отряд «{ $unit }», и там он остаётся.
deed-fled = { $names } { $count ->
        [1] убежал. Он вернётся, когда услышит
       *[other] убежали. Они вернутся, когда услышат
    } о победе.
deed-dead = { $names } { $count ->
        [1] пал
       *[other] пали
    } в бою.
deed-no-loss = Все целы.
deed-returned = { $names } { $count ->
        [1] услышал о победе и вернулся
       *[other] услышали о победе и вернулись
    }.
deed-joined = { $names } { $count ->
        [1] вступил
       *[other] вступили
    } в дружину.
deed-promoted = { $name } заслужил награду: «{ $talent }».
deed-spoils = Добыча: { $spoils }.
campaign-company-name = Имя дружины
campaign-name-of = Имя: { $kind }, номер { $number }
campaign-record = Битв: { $battles } · сражено врагов: { $kills } · возвращений в строй: { $rallies }
fate-serving = В строю
fate-missing = Убежали и пока не вернулись
fate-dead = Павшие
campaign-try = Попытка { $number }
campaign-unwritten = Первая страница появится после первой битвы.
campaign-roll = Список дружины
campaign-print = Напечатать летопись
roll-name = Имя
roll-battles = Битв
roll-kills = Сразил
roll-fate = Судьба
roll-serving = в строю
roll-missing = убежал
roll-dead = пал

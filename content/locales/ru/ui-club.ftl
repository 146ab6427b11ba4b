# A club night. An event's round is «тур», and a battle's is «раунд».

club-about = Турнир на этом ноутбуке, без интернета и регистрации на сайтах. Игроки сканируют один код, и каждый телефон сам открывает свою битву.
club-not-owner = Чтобы играть, отсканируйте код организатора. Чтобы провести турнир, откройте адрес, который игра печатает при запуске.
club-all = Все турниры
club-new = Новый турнир
club-name = Название
club-limit-points = Лимит очков
club-limit-units = Лимит отрядов
club-limit-shooters = Лимит стрелков
club-limits-note = Если поле пустое, действует лимит сценария. Если готовые армии в лимит не уложатся, игроки соберут свои.
club-system = Система
club-swiss = Швейцарская система
club-round-robin = Круговая система
club-rounds = Туров
club-where = Где играют
club-on-phones = на телефонах
club-at-tables = за настоящими столами
club-create = Создать турнир

## The organiser

club-gathering = Сбор игроков
club-round = Тур { $round }
club-round-of = Тур { $round } из { $planned }
club-over = Итоги
club-pair = Начать тур { $round }
club-one-more = Сыграть ещё один тур
club-pause = Остановить часы
club-resume = Запустить часы
club-projector = Проектор
club-export = Скачать таблицу
club-delete = Удалить турнир
club-delete-about = Список игроков, пары и таблица пропадут насовсем. Битвы останутся у тех, кто в них играл.
club-scan = Отсканируйте, чтобы играть
club-link = Ссылка на турнир
club-door-is-shut = Чтобы здесь появился код, нажмите «Впустить телефоны» на странице турнира.
club-players = Игроков: { $count }
club-play-too = Я тоже играю
club-add = Записать игрока без телефона
club-no-phone = без телефона
club-dropped = вне турнира
club-about-player = Действия: { $name }
club-seat = Выдать новую ссылку
club-seat-about = Если телефон сел или потерялся. На прежнем телефоне играть будет нельзя.
club-seat-issued = Покажите этот код только самому игроку. На прежнем телефоне играть уже нельзя.
club-drop = Снять с турнира
club-drop-about = Начатая партия будет проиграна, а прежние результаты останутся.
club-take-back = Вернуть в турнир
club-table = Стол { $table }
club-table-of = Тур { $round }, стол { $table }
club-real = настоящий стол
club-deploying = расстановка
club-watch = Смотреть
club-result = Результат
club-score-of = Счёт: { $name }
club-winner = Победитель
club-save = Сохранить
club-reopen = Отменить вписанный результат
club-move-to-table = Перенести партию за настоящий стол
club-move-to-phones = Перенести партию на телефоны
club-byes = Без пары в этом туре: { $names }

## A player

club-enter = Записаться
club-change = Сменить имя или армию
club-army-file = Открыть файл
club-other-army = Выбрать другую
club-build-army = Собрать свою
club-lost-seat = Уже играете, но с другого телефона? Попросите у организатора новую ссылку.
club-bad-link = Эта ссылка не работает. Попросите у организатора новую.
club-you-wait = Вы в турнире. Не закрывайте страницу: следующая партия появится сама.
club-you-play = Стол { $table }. Вы играете за { $side ->
        [red] красных
       *[blue] синих
    }, соперник — { $opponent }.
club-you-play-real = Ваш стол — № { $table }, с настоящими бойцами. Вы играете за { $side ->
        [red] красных
       *[blue] синих
    }, соперник — { $opponent }. Счёт сообщите организатору.
club-you-bye = В этом туре вы остались без пары. Это засчитано как победа.
club-you-rest = В этом туре вы отдыхаете.
club-you-dropped = Вы сняты с турнира. Вернуть вас может организатор.
club-you-placed = Турнир окончен. Ваше место: { $place }.
club-to-battle = К моей битве

## The standings

club-standings = Таблица
club-place = Место
club-player = Игрок
club-points = Очки
club-record = В–Н–П
club-opponents = Соперники
club-margin = Разница
club-scoring-bye = Победа или тур без пары дают 3 очка, ничья — 1.
club-scoring-rest = Победа даёт 3 очка, ничья — 1.
club-tie-breaks = При равенстве выше тот, кому достались соперники посильнее: «Соперники» — сумма их очков. Затем решает «Разница»: всё набранное в битвах минус всё пропущенное.

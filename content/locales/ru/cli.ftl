# The terminal.

## Help

cli-about-brick-conquest = Brick Conquest — варгейм с бойцами из конструктора. Без команды программа запускает игру и открывает её в браузере.
cli-about-serve = Запустить игру и показать её адрес
cli-about-judge = Разобрать позицию по правилам, не бросая кубиков
cli-about-army = Работа с армиями
cli-about-check = Проверить армию по правилам и посчитать её стоимость
cli-about-simulate = Сыграть компьютером против компьютера и собрать статистику
cli-about-replay = Показать записанную битву и проверить её броски
cli-about-edition = Работа с редакцией: правила, армии, сценарии, картинки и главы одним файлом
cli-about-edition-pack = Проверить папку редакции и собрать её в один zip-архив
cli-about-edition-check = Проверить, что в редакции нет ошибок и её сценарии можно сыграть
cli-about-backup = Скопировать все битвы в файл, не останавливая сервер
cli-about-salvage = Спасти битвы из повреждённой базы данных в новую папку
cli-about-completions = Вывести скрипт автодополнения команд для оболочки
cli-help-usage = Вызов:
cli-help-commands = Команды
cli-help-arguments = Аргументы
cli-help-options = Параметры
cli-help-examples = Примеры:
cli-help-status = Код возврата: 0 — готово, 1 — данные отклонены, 2 — ошибка в вызове.
cli-help-default = { $help } (по умолчанию { $value })
cli-help-help = Показать эту справку
cli-help-version = Показать версию
cli-help-json = Выдать ответ одним документом JSON
cli-help-lang = Язык сообщений (по умолчанию системный)
cli-help-encoding = Кодировка входных файлов, сохранённых не в UTF-8, например windows-1251
cli-help-listen = Адрес сервера; порт 0 означает любой свободный
cli-help-data = Папка, где хранятся битвы (по умолчанию: папка данных пользователя)
cli-help-public-url = Адрес, по которому игру показывает прокси, например https://bricks.example.org
cli-help-open = Заодно открыть игру в браузере
cli-help-backup-file = Файл, который нужно создать
cli-help-new-folder = Папка для новой базы данных
cli-help-position = Файл позиции в TOML или JSON
cli-help-rules = Файл с набором правил вместо встроенного
cli-help-edition = Редакция: zip-архив или папка. Действуют её правила, её армии и сценарии доступны по именам, а по умолчанию берётся её первый сценарий
cli-help-folder = Папка редакции
cli-help-packed = Какой zip-архив создать
cli-help-checked = Редакция: zip-архив или папка
cli-help-svg = Нарисовать позицию и вердикт в этом файле SVG
cli-help-army = Файл армии или идентификатор встроенной
cli-help-limits = Проверить и ограничения сценария: файл или идентификатор встроенного
cli-help-games = Сколько битв сыграть
cli-help-seed = Начальное число для кубиков: с одним и тем же битвы повторяются
cli-help-red = Кто играет за красных
cli-help-blue = Кто играет за синих
cli-help-threads = Наибольшее число потоков (по умолчанию по числу ядер)
cli-help-scenario = Файл сценария или идентификатор встроенного
cli-help-red-army = Армия красных: файл или идентификатор (по умолчанию из сценария)
cli-help-blue-army = Армия синих: файл или идентификатор (по умолчанию из сценария)
cli-help-record = Файл с записью битвы
cli-help-shell = Оболочка

## Captions of the examples

cli-example-play = Играть в браузере
cli-example-home-network = Открыть игру другим устройствам домашней сети
cli-example-print = Сделать карточки армии для игры за настоящим столом
cli-example-compare-rule = Узнать, что изменится, если удар с тыла будет давать +3
cli-example-other-port = Играть на другом порту
cli-example-judge = Разобрать позицию и нарисовать вердикт
cli-example-check = Проверить, подходит ли ваша армия для стандартного сценария
cli-example-simulate = Сыграть тысячу битв против Орды
cli-example-simulate-report = Свести двух ботов и записать отчёт с графиками
cli-example-compare-army = Узнать, сильнее ли ваша армия, чем Корона
cli-example-sweep = Испытать луки с дальностью 8, 12 и 16 дюймов
cli-example-tournament = Провести турнир вашей армии и двух встроенных
cli-example-tournament-part = Сыграть ещё тысячу и сохранить результаты для merge
cli-example-merge = Свести два запуска в один отчёт
cli-example-costs = Оценить профили из вашего набора правил
cli-example-search = Подобрать армию против Короны и сохранить её
cli-example-replay = Прочитать запись битвы, сохранённую из игры
cli-example-export = Получить таблицу встроенных профилей
cli-example-import = Сделать из исправленной таблицы набор правил
cli-example-pack = Собрать редакцию-пример в один файл
cli-example-check-edition = Проверить редакцию, которую прислал друг
cli-example-simulate-edition = Сыграть миссию из редакции её же армиями
cli-example-schema = Сохранить схему файлов армий для редактора
cli-example-backup = Скопировать все битвы в новый файл
cli-example-salvage = Спасти всё, что читается, в папку «saved»
cli-example-completions = Записать скрипт для fish

## Wrong usage

cli-usage-no-value = Для { $argument } нужно значение.
cli-usage-takes-no-value = Параметр { $argument } пишется без значения.
cli-usage-choice = Значение «{ $value }» не подходит для { $argument }. Возможные варианты: { $choices }.
cli-usage-address = Для { $argument } нужны адрес и порт, например 127.0.0.1:8620, а не «{ $value }».
cli-usage-encoding = Кодировки «{ $value }» нет. Чаще всего нужны windows-1251, windows-1252, ibm866, koi8-r и utf-16le.
cli-usage-url = Для { $argument } нужен адрес сайта без пути, например https://bricks.example.org, а не «{ $value }».
cli-usage-number = Для { $argument } нужно целое число от { $least } и не длиннее 19 цифр, а не «{ $value }».
cli-usage-unknown-argument = Лишний или неизвестный аргумент «{ $argument }».
cli-usage-unknown-command = Команды «{ $argument }» нет.
cli-usage-missing-argument = Не хватает аргумента: { $argument }.
cli-usage-missing-command = Не хватает команды.
cli-usage-repeated = Параметр { $argument } задан несколько раз.
cli-usage-two-rulesets = У редакции свои правила, поэтому укажите что-то одно: --edition или --rules.
cli-usage-other = Не удалось разобрать командную строку.
cli-usage-meant = Может быть, «{ $word }»?
cli-usage-see-help = Справка: --help.

## Refusals. One with the code CODE is worded by cli-CODE.

cli-error = ошибка:
cli-no-such-file = Такого файла нет.
cli-not-a-file = Это папка, а не файл.
cli-no-permission = Нет прав на чтение этого файла.
cli-cannot-read = Не удалось прочитать файл: { $cause }.
cli-cannot-write = Не удалось записать результат: { $cause }.
cli-file-exists =
    { $why ->
        [input] Команда читает этот файл, поэтому заменять его не станет. Укажите другое имя.
        [log] База данных с таким именем сейчас открыта, или от неё остался файл -wal. Укажите другое имя.
       *[unforced] Такой файл уже есть. Укажите другое имя или добавьте --force, чтобы заменить его.
    }
cli-unknown-army = Нет ни такого файла, ни такой встроенной армии. Встроенные: { $ids }.{ $count ->
        [0] {""}
       *[other] {" "}В редакции есть: { $own }.
    }
cli-unknown-scenario = Нет ни такого файла, ни такого встроенного сценария. Встроенные: { $ids }, а также surprise-N с любым номером N.{ $count ->
        [0] {""}
       *[other] {" "}В редакции есть: { $own }.
    }

## The system’s errors, as a { $cause }

system-not-found = нет такого файла или папки
system-denied = недостаточно прав
system-is-folder = это папка
system-not-folder = часть пути — файл, а не папка
system-exists = файл с таким именем уже есть
system-disk-full = на диске нет места
system-too-large = файл больше, чем позволяет система
system-not-seekable = это устройство или канал, а не файл
system-read-only = диск доступен только для чтения
system-bad-name = имя слишком длинное или недопустимое
system-foreign-address = у этого компьютера нет такого адреса

## Tables

cli-none = нет
cli-column-unit = Отряд
cli-column-points = Очки
cli-column-front = Первая шеренга
cli-column-rear = Вторая шеренга
cli-column-attached = Вне коробки
cli-column-figure = Боец
cli-column-leader = Командир
cli-column-ability = Способность
cli-column-covers = На кого действует
cli-column-attacker = Атакует
cli-column-target = Цель
cli-column-arc = Сектор
cli-column-dice = Кубики
cli-column-needs = Нужно
cli-column-wounds = Ранит
cli-column-kills = Убьёт
cli-column-modifiers = Почему
cli-column-works = Удастся
cli-column-edge = Край
cli-column-outcome = Итог

## serve

cli-serving = Игра запущена, остановить её можно по Ctrl+C. Адрес: { $url }
cli-serving-others = Адрес для других устройств: { $url }
cli-serving-afar = Ваша личная ссылка для входа с других устройств: { $url }
cli-serving-secret = Ссылка с «#owner=» даёт браузеру права владельца сервера. Никому её не передавайте.
cli-press-enter = Нажмите Enter, чтобы закрыть.
cli-already-serving = Игра уже запущена. Адрес: { $url }
cli-port-taken = Адрес { $address } занят другой программой. Закройте её или запустите игру на другом порту: brick-conquest serve --open --listen { $other }

## backup

cli-backed-up = База { $from } скопирована в { $file }. Битв: { $battles }.
cli-salvage-belongings = Файлов, пройденных уроков и настроек владельца: { $count }.
cli-salvage-shortened = В этих битвах пропали последние шаги, и они продолжатся с более раннего момента: { $ids }.
cli-salvage-unseated = В этих битвах пропали места игроков, и теперь владелец сервера играет в них на своём устройстве: { $ids }.
cli-salvage-lost = Эти битвы спасти не удалось: { $ids }.
cli-salvage-next = Чтобы играть дальше, переименуйте папку { $old } и поставьте на её место { $new } или выполните: brick-conquest serve --open --data "{ $new }"

## edition

cli-edition-size = Профилей: { $profiles }. Картинок: { $pictures }. Глав: { $chapters }.
cli-edition-sound = Ошибок нет, каждый сценарий можно сыграть.
cli-edition-packed = Ошибок нет. Редакция собрана в файл { $file }.
cli-edition-armies = Армии
cli-edition-scenarios = Сценарии

## army check

cli-army-size = Очков: { $points }. Отрядов: { $units }. Бойцов: { $figures }.
cli-army-legal = Все отряды собраны по правилам.
cli-army-hire = Из её очков { $hire } — доплата за наёмников и повторы командиров или чудовищ.
cli-army-fits = Все отряды собраны по правилам, армия подходит для сценария «{ $scenario }».
cli-units = Отряды
cli-abilities = Командные способности
cli-posted =
    { $gap ->
        [0] { $leader }, { $post }
       *[other] { $leader }, { $post } в { $gap }″
    }
cli-post-front = спереди
cli-post-right = справа
cli-post-rear = сзади
cli-post-left = слева

## judge

cli-position-size = Стол: { $width }″ × { $depth }″. Отрядов: { $units }. Бойцов: { $figures }.
cli-abandoned = Брошенные
cli-strikes = Удары в ближнем бою
cli-shots = Выстрелы
cli-deeds = Особые действия
cli-flights = Бегство в конце раунда
cli-modifier = { $value } { $reason } ({ $rule })
cli-named = { $reason } ({ $rule })
cli-ability = { $reason }: { $value } ({ $rule })
cli-of-target = { $reason } у цели
cli-area = { $kind } в точке ({ $x }; { $y })
cli-also-hits = заденет и
cli-against-defence =
    { $count ->
        [0] защита { $defence }
       *[other] защита { $defence }; { $modifiers }
    }
cli-leaves = уходит со стола
cli-runs = добегает до точки ({ $x }; { $y })
cli-joins-box = вступает в отряд «{ $unit }», место { $place }
cli-joins-beside = вступает в отряд «{ $unit }» и встаёт в точке ({ $x }; { $y })

## The lab

cli-about-compare = Узнать, что меняет другое правило, набор правил или армия
cli-about-sweep = Узнать, что меняется при переборе одного числа из правил
cli-about-tournament = Провести круговой турнир армий или ботов
cli-about-merge = Объединить сохранённые результаты запусков с разными битвами
cli-help-seeds = Сколько битв сыграть в каждом варианте или паре; вдвое больше, если стороны разные
cli-help-from = Номер первой битвы: чтобы продолжить прошлый запуск или разделить исследование на части
cli-help-set = Изменить параметр правил, например chapter.rear_bonus=3 или profiles.archer.shot.range=12; можно повторять
cli-help-b-set = Изменить в варианте B параметр правил, например chapter.rear_bonus=3; можно повторять
cli-help-b-rules = Файл правил для варианта B
cli-help-b-army = Испытуемая армия для варианта B
cli-help-trial = Испытуемая армия: файл или встроенный идентификатор (по умолчанию — из сценария)
cli-help-opponent = Армия соперника (по умолчанию — та же, что в --army)
cli-help-bot = Кто играет за обе стороны
cli-help-key = Параметр правил, например chapter.rear_bonus или profiles.archer.shot.range
cli-help-low = Его первое значение
cli-help-high = Его последнее значение
cli-help-step = Шаг между значениями
cli-help-armies = Файлы или встроенные идентификаторы (по умолчанию — все встроенные армии, а если ботов несколько — армия сценария)
cli-help-bots = Кто играет за каждую армию
cli-help-results = Файлы с результатами одного исследования, сохранёнными через -o
cli-help-results-file = Заодно сохранить результаты в этот файл JSON для команды merge
cli-help-report = Также записать отчёт с графиками в этот HTML-файл
cli-help-csv = Также записать по строке на битву в этот CSV-файл
cli-help-game-url = Адрес игры для ссылок в отчёте (по умолчанию — http://127.0.0.1:8620)
cli-usage-setting = Для { $argument } нужны параметр и значение, например chapter.rear_bonus=3, а не «{ $value }».
cli-usage-decimal = Для { $argument } нужно число, например 2 или 0.5, а не «{ $value }».
cli-same-output = Один и тот же файл указан для двух результатов. Дайте каждому своё имя.
cli-seeds-too-high = Сумма --from и --games больше последнего возможного номера битвы.
cli-time-left = осталось:
cli-stopped = Остановлено досрочно, сыгранное учтено. Остаток: --from { $from } --games { $games }.
cli-took = Время: { $seconds } с.
cli-starred = * Обнаружена разница с первым столбцом. Графики с интервалами строит --report.
cli-matrix-note = Результат строки против столбца с 95%-м интервалом. Ничья — половина победы.
cli-reported = Отчёт записан в { $file }.
cli-column-measure = Показатель
cli-column-value = Значение
cli-column-interval = 95%-й интервал
cli-column-a = A
cli-column-b = B
cli-column-change = B − A

## replay

cli-versus = Юг: { $red }. Север: { $blue }.
cli-unfinished = Битва не окончена. Счёт { $red }:{ $blue }.
cli-dice = Кубики
cli-dice-proven = Броски { $first }–{ $last } подтверждены: они следуют из раскрытого ключа с отпечатком { $commitment }.
cli-dice-sealed = Броски { $first }–{ $last } не подтверждены: ключа с отпечатком { $commitment } в записи нет. Он раскрывается в конце той битвы, где они сделаны.
cli-dice-unpledged = Броски { $first }–{ $last } не подтверждены: в записи нет их отпечатка.
cli-dice-compare = Проверка имеет силу, если именно этот отпечаток вам показали в начале битвы.

## profiles и schema

cli-about-profiles = Перенос профилей в таблицу и обратно
cli-about-import = Составить набор правил с профилями из таблицы CSV или xlsx
cli-about-export = Записать профили из набора правил в таблицу CSV или xlsx
cli-about-schema = Вывести JSON Schema одного из форматов
cli-help-table = Таблица профилей с русскими или английскими заголовками
cli-help-alone = Вывести только профили из таблицы, без профилей из набора правил
cli-help-new-table = Какой файл создать: .csv или .xlsx
cli-help-force = Заменить файл, если он уже есть
cli-help-kind = Формат
cli-not-a-table-name = Имя файла должно оканчиваться на .csv или .xlsx.
cli-exported = Профилей записано в { $file }: { $count }.

## army print

cli-about-print = Подготовить к печати карточки отрядов, памятку и шаблоны в виде HTML
cli-help-paper = Формат бумаги
cli-help-document = Куда записать файл (по умолчанию: стандартный вывод)
cli-written = Записано в { $file }.
cli-printed = Записан файл { $file }. Откройте его в браузере и печатайте в масштабе 100%.

## costs and search

cli-about-costs = Найти справедливую цену каждого профиля по битвам случайных армий
cli-about-search = Найти самую сильную допустимую армию против заданных
cli-help-formula = Вместо этого подобрать веса формулы, которая предлагает цену для любого профиля
cli-help-champion = Заодно записать армию в этот файл TOML
cli-help-opponents = Армии-соперники: файлы или идентификаторы встроенных (по умолчанию все встроенные)
cli-help-allowed = Брать только эти профили (по умолчанию все из набора правил)

cli-costs-title = Справедливые цены: { $scenario }
cli-formula-title = Веса формулы цены: { $scenario }
cli-search-title = Поиск армии: { $scenario }
cli-extent = Битв: { $games }. Начальное число: { $seed }.
cli-cut-short = Остановлено досрочно. Ответ получен по тому, что успели сыграть.
cli-column-key = Ключ
cli-column-fair = По битвам
cli-too-cheap = цена занижена
cli-too-dear = цена завышена
cli-unit-worth = Если разбить тех же бойцов так, чтобы отрядов стало на один больше, это даст очков: { $points }.
cli-unpriced = Прочерк значит, что битв для оценки мало или что такого не было ни в одной армии.
cli-costs-note = Это средние по случайным армиям; одна-две пометки могут оказаться случайными. В удачном сочетании боец может стоить больше: такие сочетания ищет search.
cli-best-army = Лучшая из найденных армий. Очков: { $points }
cli-nothing-new = Это одна из армий-соперников, «{ $army }»: ничего лучше поиск не нашёл. Дайте ему больше битв через --games.
cli-confirmed = Её результат: { $score }, ничья — за половину. Новых битв, не влиявших на отбор: { $games }.
cli-unconfirmed = На новых битвах она не проверена, поэтому результата нет. Передайте её файл в tournament --armies.
cli-army-saved = Армия записана в { $file }.

## Campaigns

cli-about-campaign = Работа с кампанией
cli-about-campaign-simulate = Дать боту пройти кампанию и узнать, как часто он выигрывает каждую битву
cli-help-campaign = legends, идентификатор кампании из редакции или файл кампании
cli-help-leader = Кто ведёт дружину
cli-help-runs = Сколько раз пройти кампанию
cli-help-difficulty = Сложность
cli-help-tries = Сколько раз играть битву, прежде чем смириться с поражением
cli-example-campaign = Проверить, пройдёт ли слабый игрок лёгкую кампанию
cli-edition-campaigns = Кампании
cli-difficulty-easy = лёгкая
cli-difficulty-middle = средняя
cli-difficulty-hard = трудная
cli-campaign-extent = Прохождений: { $games }. Начальное число: { $seed }. Сложность: { $level }. Попыток на битву: { $tries }. Выиграны все битвы: { $share }.
cli-campaign-chapters = Победы с первой попытки
cli-campaign-ways = Победы с первой попытки после развилки, по выбранному пути
cli-campaign-talents = Победы с первой попытки после первой главы, по любимой способности ветеранов
problem-unknown-campaign = Нет ни такого файла, ни кампании с таким идентификатором. Есть такие: { $ids }.

## A real table

cli-about-kit = Сделать буклет битвы: что собрать, карта, карточки и правила
cli-about-bricks = Записать подставки и местность битвы как модель или список настоящих деталей
cli-help-booklet-of = Файл сценария, имя встроенного или first-game — один лист для ребёнка
cli-help-bricks-file = Какой файл создать: модель LDraw (.mpd), список покупок BrickLink (.xml) или таблицу (.csv)
cli-help-lengths = В чём печатать длины
cli-example-kit = Сделать буклет битвы с Ордой, в сантиметрах
cli-example-first-game = Сделать лист первой игры для ребёнка
cli-example-bricks = Сделать модель крепости, чтобы открыть её в LeoCAD
cli-not-a-bricks-name = Имя файла должно оканчиваться на .mpd, .xml или .csv.
cli-bricks = Записано: { $file }. Деталей: { $count }.

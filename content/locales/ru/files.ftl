# What can be wrong with a file. A refusal with the code CODE is worded by file-CODE.

## Names that a file may leave out

file-position = Позиция
# Messages put the word «отряд» before a name.
file-unnamed-unit = № { $number }

## The file as a whole

file-too-large = Файл больше допустимых { $megabytes } МБ.
file-too-deep = Скобки или ключи вложены глубже, чем на { $most } уровней.
file-empty-file = Файл пуст.
file-not-text = Файл не текстовый или повреждён в этом месте. Сохраните его как обычный текст в UTF-8.
file-unknown-encoding = Файл не в UTF-8, и его кодировка неизвестна. Сохраните его в UTF-8 или добавьте { $offers }.
file-encoding-offer = --encoding { $label }, если в нём написано «{ $word }»
file-syntax =
    Ошибка в синтаксисе { $syntax }, столбец { $column }, рядом с «{ $near }»: { $slip ->
        [bare-key] ключ берут в кавычки, если в нём есть что-то кроме латинских букв, цифр, - и _
        [no-quotes] текст пишут в прямых кавычках, "вот так"
        [escape] обратную косую черту внутри кавычек пишут дважды
        [open-string] кавычка не закрыта до конца строки
        [open-bracket] скобка не закрыта
        [extra-comma] лишняя запятая
        [no-comma] пропущена запятая
        [no-value] у ключа нет значения
        [number] число пишут так: 2.5, а текст берут в кавычки
       *[leftover] здесь что-то лишнее. Проверьте кавычки, скобки и запятые; дроби пишут через точку
    }.
file-no-format = В файле не указана версия. Добавьте в начало format = { $known } (в JSON — "format": { $known }).
file-newer-format = У файла формат { $found }, а программа читает форматы не новее { $known }. Обновите программу.
file-unknown-format = Формата { $found } не существует. Программа читает формат { $known }.
file-in-scenario = В выбранном сценарии: { $fault }
file-in-ruleset = В правилах выбранной редакции: { $fault }
file-more-faults = Ошибок, не вошедших в список: { $count }.

## An edition

file-in-edition =
    { $line ->
        [0] { $file }
       *[other] { $file }, строка { $line }
    }: { $fault }
file-not-a-zip = Это не редакция: редакция — это zip-архив или папка с файлом ruleset.toml.
file-damaged-zip = Архив повреждён или скопирован не до конца.
file-foreign-zip = Архив защищён паролем или сжат необычным способом. Упакуйте его заново как обычный zip.
file-no-ruleset = Здесь нет файла ruleset.toml, а он есть в каждой редакции.
file-misnamed-ruleset = Правила редакции лежат в одном файле. Может быть, «ruleset.toml»?
file-misplaced-file = Этому файлу нет места в редакции. В ней есть ruleset.toml, а рядом с ним — папки armies, scenarios, campaigns, pictures и chapters, без вложенных папок.
file-unknown-folder = В редакции не бывает папки «{ $folder }». { $hint }
file-unknown-ending = В этой папке имя файла должно кончаться на { $endings }.
file-unfit-file-name = Назовите файл буквами, цифрами и дефисами, не длиннее { $most } знаков. Некоторые архиваторы портят нелатинские буквы.
file-file-twice = Для редакции у этого файла и у «{ $other }» одно и то же имя. Оставьте один из них.
file-path-leads-out = Этот путь ведёт за пределы редакции.
file-not-a-plain-file = Это ссылка или устройство, а в редакции бывают только файлы. Положите сюда копию файла.
file-too-many-files = В редакции может быть не больше { $most } файлов, а вместе с посторонними — не больше { $listed }. Здесь их больше.
file-edition-too-large =
    { $what ->
        [text] Тексты редакции занимают больше { $most } МБ.
        [chapters] Главы редакции занимают больше { $most } МБ.
        [pictures] Даже после уменьшения картинки редакции занимают больше { $most } МБ. Уберите часть из них.
        [pixels] В картинках редакции в сумме больше { $most } млн пикселей. Уменьшите их.
       *[all] Редакция занимает больше { $most } МБ. Уменьшите её картинки.
    }
file-not-a-picture = Это не картинка PNG, JPEG или WebP, или она повреждена.
file-too-many-pixels = Картинка слишком велика: { $size }. Предел — { $most } млн пикселей, а при 16-битном цвете вдвое меньше.
file-unknown-picture =
    В редакции нет картинки { $found }. { $count ->
        [0] Положите её файл в папку «pictures».
       *[other] { $hint }
    }
file-army-lacks-figures = Армии «{ $army }» нужны бойцы, которых нет в этих правилах. Добавьте армию в редакцию и укажите её в сценарии.

## Keys and values

file-unknown-key = Неизвестный ключ { $key }. { $hint }
file-missing-key = Не задано значение в { $missing }.
file-duplicate-key = Ключ { $key } задан дважды.
file-unknown-word = В { $key } не может быть значения { $found }. { $hint }
file-unknown-profile = Профиля { $found } нет ни в этом файле, ни в наборе правил. { $hint }
file-did-you-mean = Может быть, «{ $word }»?
file-choose-from = Возможные варианты: { $words }.
file-wrong-type = В { $key } записано { $found }, а { $kind }.
file-a-list = нужен список в квадратных скобках
file-a-table = нужна таблица ключей и значений
file-a-text = нужен текст в кавычках
file-a-number = нужно число
file-a-switch = нужно true или false
file-a-point = нужны два числа, например [18, 12.5]
file-not-finite = В { $key } нужно конечное число.
file-not-whole = В { $key } записано { $found }, а нужно целое число.
file-ambiguous-number = В { $key } записано { $found }: запятая может отделять и дробную часть, и тысячи. Поставьте точку или уберите запятую.
file-negative = В { $key } записано { $value }, а число не может быть отрицательным.
file-out-of-range = В { $key } записано { $found }, а допустимо от { $least } до { $most }.
file-empty = В { $key } не может быть пустого значения.
file-too-many = В { $key } слишком много элементов: { $count } при пределе { $most }.
file-too-long = В { $key } слишком много символов: { $count } при пределе { $most }.

## Profiles

file-modifier-and-skill = В { $key } заданы и модификатор, и навык. Командная способность — что-то одно.
file-no-ability = В { $key } нужен модификатор (modifier) или навык (skill).
file-large-not-leader = В { $key } записано больше 1, а на такой базе стоят только рядом с подставкой, на месте командира. Сделайте бойца героем или командиром либо дайте ему командную способность.

## Abilities, terrain and missions

file-unknown-ability = В { $key } названа способность «{ $with }», а такой нет. { $hint }
file-unknown-terrain = В { $key } названа местность «{ $with }», а такой нет. { $hint }
file-condition-unfit = Условие { $key } можно проверить только в момент удара, а { $with } нужно знать раньше. Разнесите их по разным способностям.
file-covers-unfit = В { $key } названа способность «{ $with }», у которой есть covers. Навык командира действует только на его отряд, а местность и чары — только на тех, кого коснулись. Впишите её в abilities профиля.
file-spell-in-spell = В { $key } названо благословение или проклятие. Чары не могут давать другие чары.
file-key-needed = Рядом с { $key } нужен ключ { $with }.
file-key-unfit = При таком { $with } ключ { $key } ничего не значит. Уберите один из них.
file-large-in-box = { $figure } стоит на большой базе и не может занять место на подставке.
file-large-in-rank = В отряде «{ $unit }» есть боец на большой базе. В коробку он не встанет: поставьте его рядом с полной коробкой.
file-impassable = { $stand } — на непроходимой местности.
file-goal-without-figures = Для задачи «{ $goal }» в этих армиях не хватает бойцов: нужно { $needed }, а есть { $possible }. { $about }

## Armies

file-too-few = В отряде «{ $unit }» должно быть хотя бы 2 бойца, а сейчас { $count }.
file-rank-too-wide = В шеренге отряда «{ $unit }» слишком много бойцов: { $count }, а мест 2.
file-front-rank-not-full = У отряда «{ $unit }» есть вторая шеренга, хотя в первой меньше 2 бойцов. Сначала заполните первую.
file-two-leaders = Командиров и героев в отряде «{ $unit }»: { $count }, а при наборе разрешён только один.
# The count is 0 for a unit of an army, and otherwise its steady members.
file-fifth-not-leader =
    { $count ->
        [0] Боец при отряде «{ $unit }» не может им командовать. Вне коробки может стоять только командир, герой или боец с командной способностью.
       *[other] В отряде «{ $unit }» бойцов в строю: { $count }, а места хватает только на 4 и на одного командира вне подставки.
    }
file-box-not-full = Командир отряда «{ $unit }» стоит вне коробки, хотя она не заполнена: { $count } из 4. Поставьте его в коробку.
file-leader-too-far = Командир отряда «{ $unit }» стоит в { $gap }″ от подставки. Дальше { $limit }″ он начал бы бой Брошенным.
file-too-many-points = Стоимость армии «{ $army }» в очках — { $count }, а сценарий «{ $scenario }» допускает { $most }.{ $hire ->
        [0] {""}
       *[other] {" "}Из них { $hire } — доплата за наёмников и повторы командиров или чудовищ.
    }
file-too-many-shooters = Стрелков и боевых магов в армии «{ $army }» — { $count }, а сценарий «{ $scenario }» допускает { $most }.
file-too-many-units = Отрядов в армии «{ $army }» — { $count }, а сценарий «{ $scenario }» допускает { $most }.
file-no-room-to-deploy = Отрядов в армии «{ $army }» — { $count }, а в сценарии «{ $scenario }» { $side ->
        [red] на стороне красных
        [blue] на стороне синих
       *[either] на любой из сторон
    } { $room ->
        [0] не помещается ни один
       *[other] помещается только { $room }
    }.

## Positions and scenarios

file-tray = подставка отряда «{ $unit }»
file-base = база бойца «{ $figure }»
file-duplicate-id = Идентификатор «{ $id }» уже занят в строке { $first }.
file-place-and-at = В { $key } заданы и place, и at. Боец стоит либо на подставке, либо на своей базе.
file-no-place = В { $key } нужно задать либо place (место на подставке), либо at (точку для своей базы).
file-abandoned-without-at = В { $key } описан Брошенный: он стоит вне подставки, и ему нужен ключ at.
file-facing-on-tray = Боец { $key } стоит на подставке и не может смотреть в другую сторону. Уберите у него facing.
file-no-tray = Бойцу «{ $figure }» задано место, но у его отряда нет подставки (tray).
file-place-taken = Бойцам «{ $other }» и «{ $figure }» задано одно и то же место на подставке.
file-off-table = За край стола на { $by }″ выходит { $stand }.
file-wall-edge = Лишь частью стоит на стене { $stand }.
file-overlap = Перекрываются на { $by }″: { $stand } и { $other }.
file-walls-overlap = Стены { $other } и { $wall } перекрываются.

## Records

file-not-a-record =
    Это не запись битвы, или она повреждена в этом месте: { $cause ->
        [syntax] нарушен синтаксис JSON
        [missing] не хватает ключа { $name }
        [unknown] в записи не бывает «{ $name }»
        [duplicate] ключ { $name } задан дважды
       *[value] значение не того вида или размера
    }.
file-record-altered = Запись изменили после сохранения: её контрольная сумма не сходится или удалена. Возьмите исходный файл или выгрузите битву заново.
file-record-cut-short = Здесь запись обрывается. Возможно, её сохранили или скопировали не целиком.
file-names-do-not-match = Запись повреждена: элементов в names.{ $key } — { $count }, а для этой битвы нужно { $needed }.
file-impossible-event = Запись повреждена: событие { $event } шага { $step } невозможно в сложившейся позиции.
file-bad-pledge = Запись повреждена: список отпечатков кубиков перепутан или не читается.
file-wrong-seed = Броски не подтверждаются: раскрытый ключ не соответствует отпечатку { $commitment }.
file-wrong-die = Броски подменены: на шаге { $step } записано { $face }, а раскрытый ключ даёт { $due }.

## Таблицы

file-not-a-workbook = Это не книга xlsx, или она повреждена. Сохраните её заново как xlsx или CSV.
file-old-workbook = Это книга в старом формате xls или книга с паролем. Сохраните её как xlsx без пароля или как CSV.
file-workbook-too-large = Книга превышает один из пределов: { $megabytes } МБ после распаковки, { $tags } тегов XML, { $parts } частей, { $sheets } листов, { $text } МБ текста на листе.
file-table-too-large = Таблица слишком велика: строк может быть не больше { $rows }, а столбцов — не больше { $columns }.
file-too-many-profiles = Профилей в таблице: { $count }, а можно не больше { $most }.
file-too-many-together = Вместе с этой таблицей в наборе правил получится слишком много профилей: { $count }, а можно не больше { $most }.
file-several-sheets = Таблица профилей есть и на листе «{ $first }», и на листе «{ $second }». Скройте или удалите один из них.
file-no-header = Не найдена строка с заголовками вроде «{ $name }» и «{ $speed }». Выгрузите профили, чтобы получить образец таблицы.
file-table-on-its-side = Заголовки идут вниз по первому столбцу, а каждому профилю нужна своя строка. Скопируйте таблицу и вставьте её с транспонированием.
file-no-name-column = В таблице нужен столбец с названиями или с ключами.
file-no-profiles = Под заголовками нет ни одного профиля.
file-unknown-heading = Неизвестный заголовок «{ $heading }» в столбце { $column }. Может быть, «{ $meant }»? Чтобы пропустить столбец, назовите его «{ $notes }».
file-duplicate-heading = Столбец { $column }, «{ $heading }», означает то же, что и столбец { $first }.
file-no-heading = В столбце { $column } стоит { $found }, но у него нет заголовка.
file-no-name = В этой строке нет ни названия, ни ключа.
file-same-profile = «{ $name }» — тот же профиль, что и в строке { $first }. Удалите или переименуйте один из них.
file-ambiguous-name = Это название подходит двум профилям: «{ $first }» и «{ $second }». Укажите нужный в столбце «{ $key }».
file-passed-column = Столбец { $column }, «{ $heading }», пропущен: у профиля нет такой характеристики.
file-passed-headless = Столбец { $column } пропущен: у него нет заголовка.
file-passed-row = Строка «{ $words }» пропущена как заголовок или примечание: в ней нет характеристик.
file-passed-total = Строка «{ $words }» пропущена как итоговая. Если это боец, укажите его роль.
file-passed-by-choice = Строка «{ $words }» пропущена по вашему выбору.
file-ambiguous-comma = Ячеек в этой строке: { $count }, а заголовков: { $width }. Возможно, запятая в числе или названии разбила ячейку надвое: возьмите её в кавычки или пишите дробь через точку.
file-open-quote = Здесь кавычка открывает ячейку и не закрывается, поэтому в ячейку попадают и следующие строки.
file-cell-is-date = В ячейке { $cell } стоит дата. Возможно, редактор принял за неё число вроде 2.5: задайте ячейке числовой формат и введите число заново.
file-cell-without-value = В ячейке { $cell } ошибка или невычисленная формула. Откройте книгу в редакторе таблиц, пересчитайте и сохраните её.
file-sheet-not-written = Не удалось записать таблицу: { $detail }.
# Stands after «в».
file-column = поле «{ $heading }»

sheet-name = Профили
cell-yes = да
cell-no = нет
cell-number = { $number }

# Записывается первый заголовок, а читаются все.
column-key = Ключ | Код
column-name = Название | Наименование | Имя | Профиль | Боец
column-name-en = Название по-английски | Название (англ.)
column-name-ru = Название по-русски | Название (рус.)
column-look = Облик
column-role = Роль
column-speed = Скорость, ″ | Движение
column-reach = Досягаемость, ″
column-skirmisher = Скримишер | Скирмишер
column-dice = Кубики удара | Кубики
column-attack = Бонус удара | Атака
column-defence = Защита
column-wounds = Раны
column-shot-range = Дальность выстрела, ″ | Дальность
column-shot-attack = Бонус выстрела
column-command = Командная способность
column-base = База | Размер базы
column-tags = Метки
column-abilities = Способности
column-command-skill = Навык командира | Навык | Командная способность
column-command-modifier-attack = Отряду к удару
column-command-modifier-shooting = Отряду к стрельбе
column-command-modifier-defence = Отряду к защите
column-command-modifier-speed = Отряду к скорости, ″
column-points = Стоимость | Цена | Очки
column-notes = Заметки | Примечания | Примечание | Комментарии | Комментарий | Описание

## Настройки правил: setting-РАЗДЕЛ и setting-РАЗДЕЛ-КЛЮЧ

setting-chapter = Числа автора
setting-chapter-cohesion = Наибольший отрыв бойца от отряда, ″
setting-chapter-flank-bonus = Бонус за удар с фланга
setting-chapter-rear-bonus = Бонус за удар с тыла
setting-rulings = Другие трактовки
setting-rulings-flank-picks-any = С фланга можно бить любого из четверых
setting-rulings-arc-bonus-for-shots = Бонусы фланга и тыла есть и у выстрелов
setting-rulings-last-fugitive-runs = Последний боец отряда продолжает бежать
setting-battle = Битва
setting-battle-deployment = Глубина зоны расстановки, ″
setting-battle-rounds = Число раундов
setting-battle-actions = Действий за ход отряда
setting-battle-underdog-first = Раунд начинает отстающий
setting-battle-copies = Одинаковых командиров или чудовищ без доплаты
setting-battle-hire = Доплата за бойцов других народов, %
setting-movement = Движение
setting-movement-free-turn = Бесплатный поворот, °
setting-movement-turn-step = Каждый следующий шаг поворота, °
setting-movement-turn-cost = Цена шага поворота, ″
setting-movement-sidestep-cost = Стоимость пути вбок или назад, ×
setting-movement-engagement = Враг связывает боем в пределах, ″
setting-movement-shuffle = Шаг в схватке, ″
setting-movement-parting-wounds = Ран за выход из боя
setting-shooting = Стрельба
setting-shooting-cover = Модификатор выстрела по укрытию
setting-shooting-height = Модификатор выстрела со стены
setting-knock-back = Отбрасывание
setting-knock-back-distance = Наименьшее отбрасывание, ″
setting-knock-back-monster = Прибавка за удар чудовища, ″
setting-knock-back-most = Наибольшее отбрасывание, ″
setting-knock-back-tray = Отход проигравшей подставки, ″
setting-knock-back-scatter = Разлёт разбитой коробки, ″
setting-climbing = Стены
setting-climbing-figures = Бойцов взбирается за одно действие
setting-climbing-gap = Наибольшее расстояние до стены, ″
setting-climbing-landing = Наибольший сдвиг вбок при подъёме, ″
setting-climbing-from-below = Модификатор удара снизу
setting-victory = Победа
setting-victory-from-round = С какого раунда флаги дают очки
setting-victory-objective-range = Флаг удерживают в пределах, ″
setting-victory-objective = Очки за флаг
setting-victory-last-round = Прибавка за флаг в последнем раунде
setting-victory-warrior = Очки за воина
setting-victory-leader = Очки за командира
setting-victory-monster = Очки за чудовище
setting-plain = Простой воин

difference-of-profile = { $profile } · { $column }
difference-added = новый профиль
difference-removed = профиль удалён

## A dealt scenario.

surprise-name = { $task ->
        [hold] Стояние
        [break-through] Набег
        [slay] Охота
       *[flags] Сеча
    } { $land ->
        [ford] у брода
        [woods] в лесах
        [ruins] среди руин
        [hills] на холмах
       *[lakes] у озёр
    }, № { $number }
surprise-about = { $task ->
        [hold] Удерживайте середину поля: она приносит очки раунд за раундом.
        [break-through] К концу битвы приведите троих бойцов во вражеский лагерь и не пустите врага в свой.
        [slay] У каждой стороны есть воевода. Убейте чужого и сберегите своего.
       *[flags] Возьмите флаги и удержите их до последнего раунда.
    } { $land ->
        [ford] Через реку идти вдвое дольше, чем по броду.
        [woods] Деревья укрывают от выстрелов.
        [ruins] На стены придётся лезть или обходить их.
        [hills] За холмом можно спрятаться, а с холма удобно стрелять.
       *[lakes] Озеро не перейти, и им можно прикрыть фланг.
    } { $array ->
        [corners] Армии начинают в противоположных углах.
        [wings] Армии начинают на крыльях, центр открыт.
        [close] Армии начинают кучно и близко друг к другу.
       *[lines] Армии начинают в линию.
    }{ $round ->
        [0] {""}
       *[other] {" "}В раунде { $round } к каждой стороне с фланга подойдёт ополчение.
    }
surprise-middle = Середина
surprise-camp = Набег на лагерь
surprise-slay = Убить воеводу
surprise-guard = Дружина воеводы
surprise-relief = Ополчение

## Свои файлы.

shelf-open = Открыть файл
shelf-save = Сохранить в файл
shelf-faulty = В файле «{ $file }» есть ошибки
shelf-anyway = Всё равно открыть
shelf-anyway-note = Всё, что не удалось прочитать, будет пропущено или останется пустым. Сам файл не изменится.
shelf-not-saved = Файл не сохранён
refused-unreadable = Браузер не смог прочитать файл.
shelf-unsaved = Браузер не запомнил изменения: его хранилище заполнено или отключено. Прежде чем уйти, сохраните файл.
shelf-perishable = Браузер может стереть свои данные: Safari делает это, если не заходить в игру неделю. Сделайте копию кнопкой «{ belongings-save }» на главной странице.
shelf-unread = Часть сохранённого повреждена или создана более новой версией игры (записей: { $count }). Эти записи не показаны, но остаются в браузере.
shelf-unread-save = Сохранить копию
shelf-unread-erase = Стереть из браузера
shelf-rules = Редакция
shelf-default-rules = Встроенная редакция
shelf-unnamed = Без названия
edition-open = Открыть редакцию
edition-example = Попробовать пример редакции
edition-drop = Бросьте сюда архив или папку редакции
edition-files = Из этой редакции
edition-edit = Изменить
edition-keep = Оставить редакцию себе
edition-kept = ✓ Теперь она есть среди ваших редакций.

encoding-title = Какой вариант читается?
encoding-question = В файле «{ $file }» не указана кодировка. Нажмите на строку, где ваши слова написаны верно.
encoding-none = Если верной строки нет, сохраните файл заново в UTF-8.

## Таблица профилей перед загрузкой.

sheet-title = Загрузка «{ $file }»
sheet-reading = Читаем таблицу…
sheet-columns = Учтено столбцов: { $read } из { $count }
sheet-columns-help = Укажите, что в каком столбце. Всё, чего нет в таблице, останется как есть.
sheet-nameless = Сначала укажите, в каком столбце названия: выберите для него «Название».
sheet-choose = Выберите…
sheet-pass-over = Пропустить
sheet-skip = Пропустить строки с ошибками ({ $count })
sheet-unskip = Вернуть пропущенные строки
sheet-changed = Изменится: { $count }
sheet-added = Добавится: { $count }
sheet-same = Уже совпадает с таблицей: { $count }
sheet-figure = раны { $wounds } · стоимость { $points }
sheet-passed = Пропущено
sheet-faulty = Сначала исправьте ошибки
sheet-nothing = Менять нечего
sheet-apply =
    Загрузить { $count } { $count ->
        [one] профиль
        [few] профиля
       *[many] профилей
    }

## Один профиль.

figure-new = Новый профиль
figure-edit = Изменить профиль
figure-name = Название
figure-translation = По-английски
figure-to-unit = Отряду:
figure-large = база { $base }
lore-unenforced = программа за этим не следит
lore-idle = ничего не меняет
figure-role = Роль
figure-look = Облик
figure-dice = Кубики удара
figure-attack = Бонус удара
figure-reach = Досягаемость
figure-defence = Защита
figure-wounds = Раны
figure-speed = Скорость
figure-range = Дальность выстрела
figure-shot-attack = Бонус выстрела
figure-skirmisher = Скримишер
figure-command = Командная способность
figure-no-command = Нет
figure-gives-nothing = Такой командир ничего не даёт своему отряду. Выберите ему навык или ненулевой модификатор.
figure-modifier = Модификатор для отряда
figure-modifier-attack = К удару
figure-modifier-shooting = К стрельбе
figure-modifier-defence = К защите
figure-modifier-speed = К скорости
figure-points = Стоимость
figure-suggested = Рекомендуемая стоимость: { $points }
figure-save = Сохранить профиль

## Редактор правил.

ruleset-differences = Отличия от стандартных правил
ruleset-no-differences = Всё как в стандартных правилах.
ruleset-title = Своя редакция
ruleset-which = Редакция
ruleset-mine = Моя редакция
ruleset-copy = { $name } (копия)
ruleset-default-note = Измените что угодно — и у вас появится своя копия.
ruleset-use = Играть по этой редакции
ruleset-in-use = ✓ Эта редакция действует в новых битвах, в армиях и на судейском столе.
ruleset-faults = Что нужно исправить
ruleset-usual = По умолчанию: { $value }
ruleset-usually-on = По умолчанию включено
ruleset-usually-off = По умолчанию выключено
ruleset-reset = Сбросить
ruleset-edit = Изменить
ruleset-duplicate = Создать копию
ruleset-delete = Удалить
ruleset-deleted = Удалено: { $name }
ruleset-undo = Отменить
ruleset-profiles = Профили
ruleset-speed = Скорость
ruleset-reach = Досягаемость
ruleset-melee = Удар
ruleset-shot = Выстрел
ruleset-defence = Защита
ruleset-wounds = Раны
ruleset-cost = Стоимость (совет)
ruleset-actions = Действия
ruleset-dice = { $dice }к6
ruleset-unread-profile = Не прочитан: см. список ошибок
ruleset-import = Загрузить таблицу
ruleset-imported = Загружено профилей: { $count }
ruleset-not-imported = Файл «{ $file }» не загружен
ruleset-export-xlsx = Выгрузить xlsx
ruleset-export-csv = Выгрузить CSV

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

ruleset-title = Своя редакция
ruleset-which = Редакция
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

## Свои файлы.

shelf-open = Открыть файл
shelf-save = Сохранить в файл
shelf-faulty = В файле «{ $file }» есть ошибки
shelf-anyway = Всё равно открыть
shelf-anyway-note = Всё, что не удалось прочитать, будет пропущено или останется пустым. Сам файл не изменится.
shelf-not-saved = Файл не сохранён
shelf-unreadable = Браузер не смог прочитать файл.
shelf-rules = Правила
shelf-default-rules = Стандартные правила
shelf-unnamed = Без названия

## Один профиль.

figure-new = Новый профиль
figure-edit = Изменить профиль
figure-name = Название
figure-role = Роль
figure-look = Облик
figure-dice = Кубики удара
figure-attack = Бонус удара
figure-reach = Досягаемость, ″
figure-defence = Защита
figure-wounds = Раны
figure-speed = Скорость, ″
figure-range = Дальность выстрела, ″
figure-shot-attack = Бонус выстрела
figure-skirmisher = Скримишер
figure-command = Командная способность
figure-no-command = Нет
figure-modifier = Модификатор для отряда
figure-modifier-attack = К удару
figure-modifier-shooting = К стрельбе
figure-modifier-defence = К защите
figure-modifier-speed = К скорости, ″
figure-points = Стоимость
figure-suggested = Рекомендуемая стоимость: { $points }
figure-save = Сохранить профиль

## Редактор правил.

ruleset-differences = Отличия от стандартных правил
ruleset-no-differences = Всё как в стандартных правилах.

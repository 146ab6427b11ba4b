# What can be wrong with a file. A refusal with the code CODE is worded by file-CODE.

## Names that a file may leave out

file-position = Позиция
file-unnamed-unit = Отряд { $number }

## The file as a whole

file-too-large = Файл больше допустимых { $megabytes } МБ.
file-too-deep = Скобки или ключи вложены глубже, чем на { $most } уровней.
file-empty-file = Файл пуст.
file-not-text = Файл не текстовый или повреждён в этом месте. Сохраните его как обычный текст в UTF-8.
file-syntax = Ошибка в синтаксисе { $syntax }: столбец { $column }, рядом с «{ $near }». Проверьте кавычки, скобки и запятые. Подробности по-английски: { $detail }.
file-no-format = В файле не указана версия. Добавьте в начало format = { $known } (в JSON — "format": { $known }).
file-newer-format = У файла формат { $found }, а программа читает форматы не новее { $known }. Обновите программу.
file-unknown-format = Формата { $found } не существует. Программа читает формат { $known }.
file-in-ruleset = В выбранных правилах: { $fault }
file-more-faults = Ошибок, не вошедших в список: { $count }.

## Keys and values

file-unknown-key = Неизвестный ключ { $key }. { $hint }
file-missing-key = Не хватает ключа { $missing }.
file-duplicate-key = Ключ { $key } задан дважды.
file-unknown-word = У ключа { $key } не бывает значения { $found }. { $hint }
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
file-empty = Значение { $key } не может быть пустым.
file-too-many = В { $key } слишком много элементов: { $count } при пределе { $most }.
file-too-long = В { $key } слишком много символов: { $count } при пределе { $most }.

## Profiles

file-modifier-and-skill = В { $key } заданы и модификатор (modifier), и навык (skill). Командирская способность — что-то одно.
file-no-ability = В { $key } нужен модификатор (modifier) или навык (skill).

## Armies

file-too-few = В отряде «{ $unit }» должно быть хотя бы 2 персонажа, а сейчас { $count }.
file-rank-too-wide = В шеренге отряда «{ $unit }» слишком много фигурок: { $count }, а мест 2.
file-front-rank-not-full = У отряда «{ $unit }» есть вторая шеренга, хотя в первой меньше 2 фигурок. Сначала заполните первую.
file-two-leaders = Лидеров в отряде «{ $unit }»: { $count }, а при наборе разрешён только один.
# The count is 0 for a unit of an army, and otherwise its steady members.
file-fifth-not-leader =
    { $count ->
        [0] Фигурка при отряде «{ $unit }» — не лидер. Вне коробки может стоять только командир, герой или персонаж с командирской способностью.
       *[other] В отряде «{ $unit }» фигурок в строю: { $count }, а места хватает только на 4 и на одного лидера вне подставки.
    }
file-box-not-full = Лидер отряда «{ $unit }» стоит вне коробки, хотя в ней занято мест: { $count } из 4. Поставьте его в коробку.
file-leader-too-far = Лидер отряда «{ $unit }» стоит в { $gap }″ от подставки. Дальше { $limit }″ он начал бы бой Брошенным.
file-too-many-points = Стоимость армии «{ $army }» в очках — { $count }, а сценарий «{ $scenario }» допускает { $most }.
file-too-many-units = Отрядов в армии «{ $army }» — { $count }, а сценарий «{ $scenario }» допускает { $most }.

## Positions and scenarios

file-tray = подставка отряда «{ $unit }»
file-base = база фигурки «{ $figure }»
file-duplicate-id = Идентификатор «{ $id }» уже занят в строке { $first }.
file-place-and-at = В { $key } заданы и place, и at. Фигурка стоит либо на подставке, либо на своей базе.
file-no-place = В { $key } нужно задать либо place (место на подставке), либо at (точку для своей базы).
file-abandoned-without-at = В { $key } описан Брошенный: он стоит вне подставки, и ему нужен ключ at.
file-facing-on-tray = Фигурка { $key } стоит на подставке и не может смотреть в другую сторону. Уберите её facing.
file-no-tray = Фигурке «{ $figure }» задано место, но у её отряда нет подставки (tray).
file-place-taken = Фигуркам «{ $other }» и «{ $figure }» задано одно и то же место на подставке.
file-off-table = За край стола на { $by }″ выходит { $stand }.
file-wall-edge = Лишь частью стоит на стене { $stand }.
file-overlap = Перекрываются на { $by }″: { $stand } и { $other }.
file-walls-overlap = Стены { $other } и { $wall } перекрываются.

## Records

file-not-a-record = Это не запись битвы, или она повреждена в этом месте. Сообщение парсера JSON: { $detail }.
file-record-cut-short = Здесь запись обрывается. Возможно, её сохранили или скопировали не целиком.
file-names-do-not-match = Запись повреждена: элементов в names.{ $key } — { $count }, а для этой битвы нужно { $needed }.
file-impossible-event = Запись повреждена: событие { $event } шага { $step } невозможно в сложившейся позиции.
file-bad-pledge = Запись повреждена: список отпечатков кубиков перепутан или не читается.
file-wrong-seed = Броски не подтверждаются: раскрытый ключ не соответствует отпечатку { $commitment }.
file-wrong-die = Броски подменены: на шаге { $step } записано { $face }, а раскрытый ключ даёт { $due }.

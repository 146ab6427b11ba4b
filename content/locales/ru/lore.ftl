# The parts from which an ability, a kind of terrain and a goal are worded.
# An author's names cannot be declined, so they stand in the nominative.

lore-line = { $name }: { $does }
lore-gift = «{ $name }» ({ $does })
lore-not-enforced = «{ $text }» (программа за этим не следит)
lore-when = { $does }, если { $when }
lore-and = { $a } и { $b }
lore-or = { $a } или { $b }
lore-covers-friends = своим в пределах { $within }″: { $does }
lore-covers-enemies = врагам в пределах { $within }″: { $does }

## What an ability gives.

gives-attack = { $sign }{ $size } в ближнем бою
gives-dice = { $sign }{ $size } { $size ->
        [one] кубик
       *[few] кубика
        [many] кубиков
    } в ближнем бою
gives-reach = { $sign }{ $size }″ к досягаемости
gives-defence = { $sign }{ $size } к защите
gives-shooting = { $sign }{ $size } к стрельбе
gives-range = { $sign }{ $size }″ к дальности стрельбы
gives-speed = { $sign }{ $size }″ к скорости
gives-steadfast = не отлетает от удара
gives-stops-charge = враг ничего не получает за натиск
gives-free-turns = повороты бесплатны, а в бою отнимают лишь одно действие
gives-climbs-freely = лезет на стену и со стены без очереди
gives-flies = перелетает врагов, стены и любую местность
amount-value = { $value }
amount-dice = { $sign }{ $size } { $size ->
        [one] кубик
       *[few] кубика
        [many] кубиков
    }

## When it holds.

when-blow = это { $any }
when-blow-strike = ближний бой
when-blow-shot = выстрел
when-blow-deed = особое действие
when-arc = удар наносят { $any }
when-arc-front = с фронта
when-arc-flank = с фланга
when-arc-rear = с тыла
when-foe = противник — { $any }
when-is = боец — { $any }
when-rank = боец стоит { $any }
when-rank-front = в первой шеренге
when-rank-rear = во второй шеренге
when-rank-none = вне подставки
when-on = боец стоит на местности «{ $any }»
when-wounded-true = боец ранен
when-wounded-false = боец не ранен
when-charged-true = отряд только что бросился в бой
when-charged-false = отряд бьёт не с натиска

## Deeds.

deed-dice = { $dice ->
        [one] { $dice } кубик
       *[few] { $dice } кубика
        [many] { $dice } кубиков
    }
deed-each = { $needs ->
        [1] { $dice ->
            [one] { $dice } рану
           *[few] { $dice } раны
            [many] { $dice } ран
        }
       *[other] по ране за каждый результат { $needs }+ ({ deed-dice })
    }
deed-any = { $needs ->
        [1] {""}
       *[other] {" "}(нужно выбросить { $needs }+, { deed-dice })
    }
deed-lasts = { $rounds ->
        [1] до конца раунда
        [one] на { $rounds } раунд, считая этот
       *[few] на { $rounds } раунда, считая этот
        [many] на { $rounds } раундов, считая этот
    }
deed-harm = вместо атаки отряда бросает { deed-dice } по врагу в пределах { $range }″
deed-heal = за действие лечит своему бойцу в пределах { $range }″ { deed-each }
deed-bless = за действие даёт своему отряду в пределах { $range }″ способность { $gift } { deed-lasts }{ deed-any }
deed-curse = за действие налагает на вражеский отряд в пределах { $range }″ чары { $gift } { deed-lasts }{ deed-any }
deed-break = вместо атаки отряда наносит воротам в пределах { $range }″ { deed-each }
deed-open = за действие открывает или закрывает ворота в пределах { $range }″{ deed-any }
deed-attack = { $attack } к броску
deed-radius = и столько же по каждому в пределах { $radius }″ от цели, даже по своим
deed-throws = выживших отбрасывает
deed-least = не ближе { $least }″
deed-targets = цель — только { $any }
deed-indirect = видеть цель не нужно
deed-in-melee = даже в ближнем бою
deed-uses = { $uses ->
        [1] один раз
        [one] { $uses } раз
       *[few] { $uses } раза
        [many] { $uses } раз
    } за битву

## Terrain.

terrain-impassable = пройти нельзя
terrain-going = 1″ пути стоит { $going }″
terrain-cover = укрывает от выстрелов
terrain-blocks-sight = закрывает обзор
terrain-high = отсюда стреляют как со стены
terrain-wounds = можно открыть или сломать, прочность — { $wounds }
terrain-gives = на всех, кто здесь стоит, действует «{ $name }» ({ $does })

## What an editor calls the keys, and the lines of its worked example.

field-name = Название
field-text = Правило своими словами
field-look = Облик
field-abilities = Способности
field-within = В пределах, ″
field-gives-attack = Бонус удара
field-gives-dice = Кубики удара
field-gives-reach = Досягаемость, ″
field-gives-defence = Защита
field-gives-shooting = Бонус выстрела
field-gives-range = Дальность выстрела, ″
field-gives-speed = Скорость, ″
field-gives-steadfast = Не отлетает от удара
field-gives-stops-charge = Гасит натиск
field-gives-free-turns = Свободно поворачивает
field-gives-climbs-freely = Лезет без очереди
field-gives-flies = Летает
field-deed-does = Что делает
field-deed-range = Дальность, ″
field-deed-least = Не ближе, ″
field-deed-radius = Радиус поражения, ″
field-deed-targets = Цели
field-deed-dice = Кубики
field-deed-attack = Бонус к броску
field-deed-needs = Нужно выбросить
field-deed-uses = Раз за битву
field-deed-grants = Что получает отряд
field-deed-rounds = На сколько раундов
field-deed-in-melee = Даже в ближнем бою
field-deed-indirect = Видеть цель не нужно
field-deed-throws = Отбрасывает выживших
field-going = Стоимость пути, ×
field-wounds = Прочность (для ворот)
field-cover = Укрывает от выстрелов
field-blocks-sight = Закрывает обзор
field-high = Возвышенность для стрельбы
field-impassable = Пройти нельзя

worked-strikes = Он бьёт
worked-shoots = Он стреляет
worked-takes-strike = Его бьют
worked-takes-shot = В него стреляют
worked-takes-deed = По нему бьют особым действием
worked-charged = Его бьёт враг со способностью «{ $name }»
worked-speed = Скорость
worked-reach = Досягаемость
worked-range = Дальность лука
worked-harm = Ранит
worked-heal = Лечит
worked-bless = Удаётся
worked-curse = Удаётся
worked-break = Ломает
worked-open = Удаётся
worked-odds = { $needs ->
        [1] всегда
       *[other] { $dice }к6, { $needs }+ ({ $percent }%)
    }

## Goals. A count of 0 means all.

goal-name-hold = Удержать позицию
goal-name-break-through = Прорваться
goal-name-escort = Сопроводить
goal-name-slay = Уничтожить
goal-name-survive = Выстоять
goal-who = {" "}({ $any })
goal-figures = { $count ->
        [0] всех своих бойцов
        [1] одного своего бойца
       *[other] своих бойцов, не меньше { $count }
    }{ $who }
goal-time = { $last ->
        [yes] в конце последнего раунда
       *[no] { $round ->
            [1] в конце любого раунда
           *[other] в конце раунда { $round } или позже
        }
    }
goal-hold = Держите в отмеченной зоне больше бойцов{ $who }, чем противник,{ $count ->
        [1] {""}
       *[other] {" "}и не меньше { $count },
    } { goal-time }
goal-break-through = Проведите в отмеченную зону { goal-figures } и останьтесь там { goal-time }
goal-escort = Доставьте в отмеченную зону { goal-figures } и останьтесь там { goal-time }
goal-slay = Убейте или прогоните с поля { $count ->
        [0] всех вражеских бойцов
        [1] одного вражеского бойца
       *[other] вражеских бойцов, не меньше { $count }
    }{ $who }
goal-survive = Сохраните в строю { goal-figures } { goal-time }
goal-prize-win = { $task } — и победа ваша.
goal-prize-all = { $task } — и победа ваша. Потеряете их — проиграете.
goal-prize-each = { $task }: { log-points } каждый раз.
goal-prize-once = { $task }: { log-points }.
standing-met = { $name }: выполнено
standing-lost = { $name }: провалено
standing-held = { $name }: позиция занята
standing-hold = { $name }: на месте { $counted }, нужно { $needed }
standing-break-through = { $name }: на месте { $counted } из { $needed }
standing-escort = { $name }: на месте { $counted } из { $needed }
standing-slay = { $name }: { $counted } из { $needed }
standing-survive = { $name }: в строю { $counted }, нужно { $needed }

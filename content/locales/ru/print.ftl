# An army's printed pages. The ruleset's settings are arguments, as in rules.ftl.

## Unit cards. The heads of the columns must be short.

print-army-size = Цена: { $points } · Отрядов: { $units }
print-cost = цена
print-column-figure = Боец
print-column-speed = Скор.
print-column-reach = Досяг.
print-column-melee = Удар
print-column-defence = Защита
print-column-wounds = Раны
print-shot = выстрел { $shot }
print-skirmisher = Скримишер: не бывает Брошенным
print-monster = Не отлетает от ударов и отбрасывает на { $knock-back-monster }″ дальше, всего до { $knock-back-most }″
print-post = Пост: { $post }, { $gap ->
        [0] вплотную
       *[other] в { $gap }″ от подставки
    }
print-cohesion = Дальше { $chapter-cohesion }″ от отряда — Брошенный

## The quick reference. A line's first sentence is set in bold. All must fit one page.

print-reference = Памятка
print-reference-note = Полный текст — в книге правил, под теми же номерами.
print-credit = Правила автора взяты из главы 2 игры «Brick Conquest: Legends of the knight»; формулировки наши. Ни автор, ни LEGO Group к этому изданию не причастны.
print-subject-battle = Ход битвы
print-subject-moving = Движение
print-subject-walls = Стены
print-subject-shooting = Стрельба
print-subject-melee = Ближний бой
print-subject-abandonment = Вне коробки
print-subject-commanders = Командиры
print-subject-winning = Победа

print-h1 = Расстановка. По одному отряду, начиная с красных; вся подставка — в пределах { $battle-deployment }″ от своего края.
print-h2 = Раундов: { $battle-rounds }. Кто начинает, решает кубик: 1–3 — красные, 4–6 — синие. Отряды ходят по очереди. Затем бегут беглецы и считаются флаги.
print-h3 = Действий: { $battle-actions }. Идти, перестроиться, лезть или атаковать; атака за ход отряда только одна.
print-a8 = Вместе. Подставка и командир на посту идут разом и смотрят в одну сторону.
print-h4 = Движение. Поворот, прямая, поворот — по скорости самого медленного. Дюйм вбок или назад стоит { $movement-sidestep-cost }″. Повороты: { $movement-free-turn }° даром, дальше { $movement-turn-cost }″ за каждые начатые { $movement-turn-step }°. Свои пропускают, враги и стены — нет.
print-h5 = Натиск. Подойдя на { $movement-engagement }″ к новому врагу в строю, встаньте точно лицом к нему. Удар — отдельное действие.
print-h6 = Связан боем. В пределах { $movement-engagement }″ от врага в строю нельзя стрелять, а на движение, поворот или стену уходит весь ход отряда.
print-h7 = Перестроение. Переставьте бойцов, смените пост командира, верните тех, кто в строю и не дальше { $chapter-cohesion }″; вне боя можно и повернуться. Шаг на пустое место в первой шеренге бесплатен.
print-h11 = Подъём и спуск. Не дальше { $climbing-gap }″ от кромки; бойцов за действие — до { $climbing-figures }. Подставка перебирается с последним. Удар снизу: { $climbing-from-below }.
print-h9 = Выстрел. Один кубик по цели в переднем секторе, в пределах дальности; ни стрелок, ни цель не связаны боем. Мешают другие отряды и стены, но выстрел со стены или на стену идёт поверх стоящих внизу. Укрытие: { $shooting-cover }, со стены вниз: { $shooting-height }. Выстрел не отбрасывает.
print-r8 = Фланг и тыл. { $rulings-arc-bonus-for-shots ->
        [on] Прибавки действуют и при стрельбе.
       *[off] При стрельбе прибавок нет.
    }
print-r6 = Кто бьёт. Каждый, кто от своего центра достаёт до вражеской подставки или базы в переднем секторе, если не мешает другой враг. Вплотную первой шеренге нужно 0,5″, второй — 1,5″.
print-h8 = Бросок. Сначала выберите все цели. Если к6 + атака + модификаторы не меньше защиты, это рана. Шестёрка ранит всегда, единица — никогда.
print-a9 = Фронт. Под ударом только первая шеренга. Сектор определяют по центру подставки или базы атакующего.
print-a10 = Фланг { $chapter-flank-bonus }. { $rulings-flank-picks-any ->
        [on] Цель — любой из четверых.
       *[off] Цель — ближний боец любой шеренги.
    }
print-a11 = Тыл { $chapter-rear-bonus }. Под ударом вторая шеренга.
print-h10 = Отбрасывание. Раненый отлетает прямо от ударившего на { $knock-back-distance }″, плюс 1″ за каждую единицу сверх защиты, плюс { $knock-back-monster }″ от чудовища, но не дальше { $knock-back-most }″. Считайте с места, где он сошёл с подставки. Чудовища не отлетают.
print-a12 = Брошенный. Кто после действия оказался дальше { $chapter-cohesion }″ от отряда (от края до края), становится беглецом.
print-a13 = Исключения. Скримишеры и последний выживший.
print-a15 = Бегство. Беглец не слушает приказов. В конце раунда он бежит на свою скорость к ближайшему краю, сквозь любые преграды. Добежал — потерян.
print-r11 = Последний в отряде. { $rulings-last-fugitive-runs ->
        [on] Беглец не останавливается и тогда.
       *[off] Такой беглец сразу снова в строю.
    }
print-a16 = Возвращение. Вбежав в дружественный отряд, где есть место, беглец остаётся в нём; раны сохраняются.
print-a3 = Способность. Пока командир в строю, она действует на него и на всех в его отряде, кто в строю.
print-h15 = Флаги: по { $victory-objective }. С { $victory-from-round }-го раунда, в конце каждого, — тому, у кого в пределах { $victory-objective-range }″ больше бойцов в строю. У флага на стене считают только тех, кто на ней.
print-h16 = Убитые и сбежавшие враги. Воин — { $victory-warrior }, командир — { $victory-leader }, чудовище — { $victory-monster }; кто в конце ещё бежит, тоже в счёт. Побеждает тот, у кого больше очков. Оставшись без бойцов, сторона сразу проигрывает.

## True-scale templates.

print-templates = Шаблоны 1:1
print-templates-note = Печатайте в масштабе 100%, без подгонки под страницу.
print-check-scale = Проверьте масштаб: длина этой линии — 100 мм.
print-arcs = Секторы: где центр подставки или базы атакующего?
print-trays = Подставки
print-bases = Базы
print-ruler = Линейка: сверху дюймы, снизу шипы по 8 мм. Склейте полоски встык.
print-seat = цель
print-glue = клей
print-arc-front = Фронт
print-arc-flank = Фланг { $chapter-flank-bonus }
print-arc-rear = Тыл { $chapter-rear-bonus }
print-arc-front-targets = первая шеренга
print-arc-flank-targets = любая шеренга
print-arc-rear-targets = вторая шеренга

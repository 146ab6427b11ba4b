# Why an order is refused. These also show beside a dragged unit, so keep them short.
# Names cannot be declined and may be of any gender: nominative case, present tense.

## Turns and actions.

refusal-unknown-piece = В этой битве нет такого отряда, бойца или стены.
refusal-battle-over = Битва окончена.
refusal-not-your-turn = Сейчас ходит армия { $side }.
refusal-deploy-first = Сначала расставьте все отряды.
refusal-already-deployed = { $troops } нельзя выставить заново.
refusal-outside-zone = Подставка заходит на { $distance }″ от вашего края стола, а можно только на { $limit }″.
refusal-already-activated = { $troops } в этом раунде уже ходил.
refusal-another-is-acting = { $troops } ещё действует. Сначала завершите его ход.
refusal-nobody-steady = В отряде «{ $unit }» некому выполнять приказы.
refusal-no-actions-left = { $troops } уже потратил все действия.
refusal-already-attacked = { $troops } в этом раунде уже атаковал.
refusal-move-unfinished = { $figure } отстаёт и вот-вот побежит. Подведите бойца ближе или завершите движение, если готовы его бросить.
refusal-no-move-to-end = { $troops } сейчас не движется: завершать нечего.

## Who is named.

refusal-fugitive = { $figure } бежит и приказов не слушает. Чтобы вернуть беглеца, поставьте на его пути отряд со свободным местом.
refusal-not-on-table = { $figure } сейчас не на столе.
refusal-not-in-unit = { $figure } не из отряда «{ $unit }».
refusal-named-twice = { $figure } упоминается в приказе дважды.
refusal-nobody-named = Выберите хотя бы одного бойца.

## Moving.

refusal-moves-as-one = { $figure } ходит только вместе с отрядом. Двигайте подставку.
refusal-no-tray = { $troops } остался без подставки. Вернуть её можно перестроением.
refusal-engaged = { $troops } связан боем{ $shuffle ->
        [0] : на манёвр
       *[other] {" "}и может только развернуться и сделать шаг до { $shuffle }″. На любой другой манёвр
    } нужен весь ход, а часть его уже потрачена.
refusal-too-far = Слишком далеко: нужно { $cost }″, а скорость — { $speed }″.
refusal-off-table = Это на { $by }″ за краем стола.
refusal-overlap = Не хватает { $by }″: мешает { $stand }.
refusal-wall-edge = На кромке стены стоять нельзя: либо целиком наверху, либо внизу.
refusal-must-climb = Подъём на стену и спуск с неё — отдельное действие.
refusal-enemy-in-the-way = Путь преграждает { $stand }.
refusal-wall-in-the-way = На пути стена. Обойдите её или подойдите вплотную и взберитесь.
refusal-post-blocked = { $figure } не может занять свой пост: там тесно или мешает стена.
refusal-not-square = Рядом { $stand }. Встаньте точно лицом к врагу или держитесь дальше { $limit }″.

## Reforming.

refusal-no-place-ahead = { $figure } не может шагнуть вперёд: это делают из второй шеренги на пустое место в первой.
refusal-left-out = { $figure } остаётся без места. В новом строю оно нужно каждому.
refusal-too-far-to-recall = { $figure } в { $distance }″ от отряда, а созвать можно тех, кто не дальше { $limit }″.
refusal-other-level = { $figure } на другом уровне или за стеной.
refusal-not-a-leader = { $figure } — не командир, а пост вне коробки положен только командиру.
refusal-fifth-not-leader = В отряде «{ $unit }» пятеро, поэтому командир должен стоять вне коробки.
refusal-leader-too-far = От подставки до командира должно быть от 0″ до { $limit }″, а не { $gap }″.
refusal-engaged-turn = { $troops } связан боем: перестроиться можно только без поворота.

## Climbing.

refusal-too-many-climbers = За одно действие { $limit ->
        [one] может лезть только { $limit } боец
       *[few] могут лезть только { $limit } бойца
        [many] могут лезть только { $limit } бойцов
    }, а не { $count }.
refusal-not-at-wall = { $figure } в { $distance }″ от этого края стены. Чтобы лезть, подойдите хотя бы на { $limit }″.
refusal-no-landing = { $figure } не находит, куда встать. Попробуйте в другом месте стены.

## Attacking.

refusal-not-an-enemy = { $figure } на вашей стороне.
refusal-not-in-front = { $figure } смотрит не туда, где стоит { $stand }. Сначала повернитесь.
refusal-out-of-reach = { $figure } не достаёт: до цели { $distance }″, а досягаемость — { $reach }″.
refusal-screened = { $figure } не может ударить: цель заслоняет { $stand }.
refusal-wall-between = { $figure } не может атаковать: цель за стеной.
refusal-wrong-rank = { $figure } стоит за товарищем. { $arc ->
        [flank] С фланга можно выбрать только ближнего бойца в каждой шеренге.
        [rear] С тыла цель выбирают во второй шеренге.
       *[front] С фронта цель выбирают в первой шеренге.
    }
refusal-out-of-range = { $figure } не может выстрелить так далеко: до цели { $distance }″, а дальность — { $range }″.
refusal-engaged-shooter = { $figure } не может стрелять: враг слишком близко.
refusal-into-melee = В схватку стрелять нельзя: { $stand } бьётся с вашими.
refusal-no-sight = { $figure } не видит цель: мешает { $stand }.
refusal-place-taken = Это место уже занимает { $figure }.
refusal-too-many-wounds = { $figure }: запас ран не может быть больше { $most }.

## Terrain, deeds and missions.

refusal-outside-zones = Подставка отряда «{ $unit }» должна целиком стоять в отмеченной зоне.
refusal-not-arrived = { $troops } ещё не вышел на поле.
refusal-arrives-engaged = Нельзя выставить отряд в пределах { $limit }″ от врага: рядом { $stand }.
refusal-large-in-box = { $figure } не помещается на подставке.
refusal-impassable = На пути { $area }: там не пройти.
refusal-area-between = { $figure } не видит цель: между ними { $area }.
refusal-no-such-deed = { $figure } сейчас не может применить способность «{ $ability }».
refusal-no-uses-left = { $figure } больше не может применять способность «{ $ability }» в этой битве.
refusal-engaged-doer = { $figure } в ближнем бою и не может применить способность «{ $ability }».
refusal-wrong-target = На эту цель способность «{ $ability }» не действует.
refusal-deed-too-far = { $figure } в { $distance }″ от цели, а способность «{ $ability }» действует на { $range }″.
refusal-deed-too-near = { $figure } в { $distance }″ от цели, а способность «{ $ability }» действует не ближе { $least }″.
refusal-in-the-gateway = { $area }: закрыть нельзя, в проходе стоит { $stand }.

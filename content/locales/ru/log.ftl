# Names cannot be declined and may be of any gender: nominative case, present tense.
# The default plural is "few", because fractions take the same form: 2,5 очка.

## Pieces of other lines.

log-member = { $figure } из отряда «{ $unit }»
log-toward-north = на север
log-toward-east = на восток
log-toward-south = на юг
log-toward-west = на запад
log-hits = { $hits ->
        [0] мимо
        [one] { $hits } попадание
       *[few] { $hits } попадания
        [many] { $hits } попаданий
    }
log-points = { $points ->
        [one] { $points } очко
       *[few] { $points } очка
        [many] { $points } очков
    }
log-charge = { $at ->
        [front] сходится лицом к лицу с отрядом «{ $target }»
        [flank] врезается во фланг отряда «{ $target }»
        [rear] заходит в тыл отряду «{ $target }»
       *[figure] бросается в бой, цель — { $target }
    }

## Moving.

log-round = Раунд { $round } из { $rounds }. Начинает армия { $side }.
log-deployed = { $troops } выходит на поле.
log-left-out = В армии { $side } { $count ->
        [1] не хватило места одному отряду, и он не участвует
       *[other] места хватило не всем. Эти отряды не участвуют
    } в битве: { $units }.
log-holds = { $troops } держит позицию.
log-tray-moves = { $troops } проходит { $distance }″.
log-tray-turns = { $troops } поворачивается на месте.
log-tray-charges = { $troops } { log-charge }.
log-tray-faces = { $troops } { $distance ->
        [0] разворачивается
       *[other] делает шаг на { $distance }″
    } и { log-charge }.
log-tray-shuffles = { $troops } делает шаг в схватке на { $distance }″.
log-tray-shuffles-clear = { $troops } делает шаг на { $distance }″ и выходит из схватки.
log-tray-withdraws = { $troops } выходит из боя и отступает на { $distance }″.
log-tray-withdraws-into = { $troops } отходит на { $distance }″ и { log-charge }.
log-tray-withdraws-within = { $troops } отходит на { $distance }″, но из боя не выходит.
log-figure-moves = { $who } проходит { $distance }″.
log-figure-turns = { $who } поворачивается на месте.
log-figure-charges = { $who } { log-charge }.
log-figure-faces = { $who } { $distance ->
        [0] разворачивается
       *[other] делает шаг на { $distance }″
    } и { log-charge }.
log-figure-shuffles = { $who } делает шаг в схватке на { $distance }″.
log-figure-shuffles-clear = { $who } делает шаг на { $distance }″ и выходит из схватки.
log-figure-withdraws = { $who } выходит из боя и отступает на { $distance }″.
log-figure-withdraws-into = { $who } отходит на { $distance }″ и { log-charge }.
log-figure-withdraws-within = { $who } отходит на { $distance }″, но из боя не выходит.
log-figure-steps-out = { $who } покидает коробку и проходит { $distance }″.
log-stepped-up = { $who } шагает в первую шеренгу.
log-reformed = { $troops } перестраивается{ $recalled ->
        [0] {""}
        [one] : к нему возвращается { $recalled } боец
       *[few] : к нему возвращаются { $recalled } бойца
        [many] : к нему возвращаются { $recalled } бойцов
    }.
log-climbed = { $who } { $way ->
        [up] взбирается на стену
       *[down] спускается со стены
    }.
log-followed = { $troops } снова строится { $way ->
        [up] на стене
       *[down] под стеной
    }.

## Fighting.

log-strike-unit = { $troops } бьёт { $arc ->
        [flank] во фланг отряда
        [rear] в тыл отряда
       *[front] с фронта по отряду
    } «{ $target }»: { log-hits }.
log-strike-figure = { $troops } бьёт { $arc ->
        [flank] с фланга
        [rear] с тыла
       *[front] с фронта
    }: { log-hits }. Цель — { $target }.
log-shot-unit = { $troops } стреляет по отряду «{ $target }»: { log-hits }.
log-shot-figure = { $troops } стреляет: { log-hits }. Цель — { $target }.
log-wounded = { $who } получает { $wounds ->
        [1] рану
        [one] { $wounds } рану
       *[few] { $wounds } раны
        [many] { $wounds } ран
    }. Ещё { $left ->
        [1] одна рана
        [one] { $left } рана
       *[few] { $left } раны
        [many] { $left } ран
    } — и погибнет.
log-killed = { $who } погибает.
log-gave-ground = { $troops } не выдерживает и откатывается на { $distance }″.
log-broke-outflanked = { $troops } обойдён и разбит: бойцы разлетаются кто куда!
log-broke-cornered = { $troops } разбит: отступать некуда, и бойцы разлетаются кто куда!
log-prevailed = { $troops } выигрывает схватку и получает ещё одно действие.
log-parting-blow = { $who } получает вдогонку { $wounds ->
        [1] рану
        [one] { $wounds } рану
        [few] { $wounds } раны
       *[many] { $wounds } ран
    }.
log-thrown = { $who } отлетает от удара{ $distance ->
        [0] {""}
       *[other] {" "}на { $distance }″
    }.
log-with-abilities = { $told } Действует: { $names }.
log-deed-unit = Под ударом отряд «{ $target }»: { log-hits }.
log-deed-figure = Под ударом { $target }: { log-hits }.

## Abilities, deeds and goals.

log-steadfast = { $ability }! { $troops } принимает удар и не сходит с места.
log-free-turns = { $ability }! { $troops } разворачивается как на смотру.
log-climbs-freely = { $ability }! { $troops } лезет весь разом.
log-flies = { $ability }! { $troops } поднимается в воздух.
log-ability = { $ability }! Эта способность выручает отряд «{ $unit }».
log-deed = { $who } применяет способность «{ $ability }». Цель — { $target }.
log-deed-fails = { $who } пробует способность «{ $ability }», но неудачно. Цель — { $target }.
log-healed = { $who } избавляется от { $wounds ->
        [1] раны
        [one] { $wounds } раны
       *[few] { $wounds } ран
        [many] { $wounds } ран
    }.
log-enchanted = На отряд «{ $unit }» до конца раунда { $round } действует «{ $ability }».
log-battered = { $area }: { $left ->
        [0] преграда рушится!
       *[other] прочность падает до { $left }.
    }
log-opened = { $area }: проход открыт.
log-shut = { $area }: проход закрыт.
log-arrived = Подкрепление! { $troops } выходит на поле.
log-achieved = Армия { $side } выполняет задачу «{ $goal }»!
log-failed = Армия { $side } уже не сможет выполнить задачу «{ $goal }».
log-scored-goal = Задача «{ $goal }» приносит армии { $side } { log-points }.

## Fleeing.

log-abandoned = { $figure } в { $distance }″ от отряда «{ $unit }». Теперь это Брошенный: он побежит { $edge }!
log-last-survivor = От отряда «{ $unit }» остаётся только { $figure } — и сражается в одиночку.
log-last-fugitive = От отряда «{ $unit }» остаётся только { $figure } — и больше не бежит, а снова сражается.
log-runs = { $who } бежит { $edge }.
log-leaves = { $who } убегает { $edge } и покидает поле боя.
log-returns = { $figure } возвращается в отряд «{ $unit }» и снова встаёт в строй.
log-joins = { $who } прибивается к отряду «{ $host }» и снова встаёт в строй.

## Scoring.

log-loss = { $loss } Армии { $side } — { log-points }.
log-scored-loss = { $who } выбывает. Армии { $side } — { log-points }.
log-scored-running = { $who } всё ещё бежит и идёт в счёт потерь. Армии { $side } — { log-points }.
log-scored-flag = Флаг { $where ->
        [wall] на стене
        [north] на севере
        [east] на востоке
        [south] на юге
        [west] на западе
       *[centre] в центре
    } приносит армии { $side } { log-points }.
outcome-points = Побеждает армия { $winner } со счётом { $score }:{ $against }.
outcome-wiped-out = Побеждает армия { $winner }: у противника никого не осталось.
outcome-mission = Побеждает армия { $winner }: исход миссии решён.
outcome-resigned = Побеждает армия { $winner }: противник сдался.
outcome-draw = Ничья со счётом { $score }:{ $against }.
outcome-nobody-left = Ничья: на поле никого не осталось.

## Corrections from a real table.

log-corrected-tray = Поправка: подставка отряда «{ $unit }» переставлена.
log-corrected-apart = Поправка: { $who } стоит в другом месте.
log-corrected-boxed = Поправка: { $who } занимает место в коробке.
log-corrected-back = Поправка: { $who } возвращается на стол.
log-unscored = Армия { $side } теряет { log-points } за этого бойца.
log-corrected-wounds = Поправка: { $who } { $left ->
        [0] больше не выдерживает ран
        [one] погибнет, получив ещё { $left } рану
       *[few] погибнет, получив ещё { $left } раны
        [many] погибнет, получив ещё { $left } ран
    }.

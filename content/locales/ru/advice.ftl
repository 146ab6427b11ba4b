# Names cannot be declined and may be of any gender: nominative case, present tense.

## Pieces of other lines.

advice-way = { $way ->
       *[n] север
        [ne] северо-восток
        [e] восток
        [se] юго-восток
        [s] юг
        [sw] юго-запад
        [w] запад
        [nw] северо-запад
    }
advice-facing = { $facing ->
       *[n] север
        [ne] северо-восток
        [e] восток
        [se] юго-восток
        [s] юг
        [sw] юго-запад
        [w] запад
        [nw] северо-запад
    }
# Only where it is, since the word for a flag is declined.
advice-flag = { $way ->
        [middle] в центре
       *[other] на { advice-way }е
    }
advice-worth = { $scores ->
        [later] С { $round }-го раунда он приносит { log-points } за раунд.
       *[now] В конце раунда он приносит { log-points }.
    }

## What to do.

advised-deploy = Поставить отряд в { $distance }″ от западного края, на место силуэта.
advised-arrive = Вывести отряд на место силуэта, лицом на { advice-facing }.
advised-move = Пройти { $distance }″ на { advice-way } и встать лицом на { advice-facing }.
advised-advance = Пройти { $distance }″ на { advice-way }.
advised-turn = Повернуться на месте лицом на { advice-facing }.
advised-withdraw = Отойти на { $distance }″ на { advice-way }.
advised-withdraw-into = Отойти на { $distance }″ и зайти { $arc ->
        [flank] во фланг
        [rear] в тыл
       *[front] с фронта
    }, цель — { $enemy }.
advised-parting-blow = { $deed } { $who } получит вдогонку { $wounds ->
        [1] рану
        [one] { $wounds } рану
        [few] { $wounds } раны
        [many] { $wounds } ран
       *[other] { $wounds } раны
    }.
advised-face = { $distance ->
        [0] Развернуться
       *[other] Сделать шаг в схватке на { $distance }″ и встать
    } лицом к врагу, цель — { $enemy }.
advised-shuffle = Сделать шаг в схватке на { $distance }″ на { advice-way }: это одно действие.
advised-charge = Натиск { $arc ->
        [flank] во фланг
        [rear] в тыл
       *[front] с фронта
    }, цель — { $enemy }.
advised-alone = { $who } действует отдельно. { $deed }
advised-step-up = { $who } шагает в первую шеренгу.
advised-use = { $who } применяет «{ $ability }», цель — { $target }.
advised-reform = Перестроиться.
advised-climb-up = Взобраться на стену: { $who }.
advised-climb-down = Спуститься со стены: { $who }.
advised-strike = Атаковать. Цель — { $targets }.
advised-shoot = Выстрелить. Цель — { $targets }.
advised-hold = Держать позицию и ничего не делать.
advised-finish = Закончить ход отряда.

## Why.

why-outflanks = Удары { $arc ->
        [rear] с тыла
       *[flank] с фланга
    } получают { $bonus }.
why-strikes = Шанс ранить — { $chance }%; ран в среднем: { $wounds }.
why-shoots = Шанс ранить залпом — { $chance }%; ран в среднем: { $wounds }.
why-harms = Шанс ранить врага — { $chance }%; ран в среднем: { $wounds }.
why-may-kill = С вероятностью { $chance }% у врага погибнет { $who }, а это { log-points }.
why-may-throw-out = С вероятностью около { $chance }% { $who } отлетит так далеко от отряда, что станет Брошенным.
why-aided = Этим ударам помогает способность «{ $ability }».
why-heals = С вероятностью { $chance }% { $who } залечит хотя бы одну рану.
why-enchants = С вероятностью { $chance }% отряд «{ $unit }» получит способность «{ $ability }».
why-weakens = Преграду «{ $area }» за один раз не сломать, но повреждения копятся.
why-batters = С вероятностью { $chance }% преграда «{ $area }» рухнет, и путь будет свободен.
why-opens = С вероятностью { $chance }% преграда «{ $area }» откроется, и путь будет свободен.
why-shuts = С вероятностью { $chance }% преграда «{ $area }» закроется и перекроет путь.
why-meets = С этим отрядом в зоне хватает бойцов для задачи «{ $goal }».
why-denies = Врагу больше не хватает бойцов в зоне для задачи «{ $goal }».
why-nears = Отсюда до зоны задачи «{ $goal }» — { $distance }″.
why-hunts = Цель отряда — { $who }: от этого бойца зависит задача «{ $goal }».
why-guards = Под охраной отряда — { $who }: от этого бойца зависит задача «{ $goal }».
why-arrives = Подкреплению пора вступить в бой. Выход на стол займёт весь ход отряда.
why-catches = Отряд стоит на пути беглеца: в конце раунда { $who } вернётся в строй.
why-takes = Отряд берёт флаг { advice-flag }: { $ours } против { $theirs }. { advice-worth }
why-holds = Отряд удерживает флаг { advice-flag }: { $ours } против { $theirs }. { advice-worth }
why-contests = У флага { advice-flag } силы сравняются, и враг его потеряет.
why-faces = С фланга или тыла угрожает { $enemy }; теперь этот враг будет с фронта.
why-shelters = { $who } уходит от опасности: ни один враг не успеет за один ход подойти и ударить.
why-shields = { $who } больше не под ударом: врагу сначала придётся подойти.
why-regroups = В строй { $count ->
        [one] возвращается { $count } отставший
       *[few] возвращаются { $count } отставших
        [many] возвращаются { $count } отставших
    }.
why-keeps = { $who } снова рядом с отрядом и не станет Брошенным.
why-climbs = Отряд занимает стену: снизу по нему труднее попасть.
why-breaks-off = Отряд выходит из ближнего боя.
why-evades = Отряд уходит туда, где ни один враг не успеет за один ход подойти и ударить.
why-in-range = Отряд «{ $unit }» оказывается на виду и на расстоянии выстрела.
why-pins = Теперь { $enemy } связан боем: стрелять нельзя, а разворот или отход займёт весь ход.
why-deploys = Отсюда до флага { advice-flag } — { $distance }″.
why-heads = Отряд идёт к флагу { advice-flag }: останется { $distance }″.
why-approaches = Отряд сближается с врагом: { $enemy } будет в { $distance }″.
why-waits = Отряд выжидает: места лучше компьютер для него не нашёл.
why-waits-safely = Отряд выжидает там, где ни один враг не успеет за один ход подойти и ударить.
why-positional = Одной явной причины нет: компьютеру просто больше нравится такая позиция.
why-strands = { $who } остаётся слишком далеко и становится Брошенным.
why-gives-up = Отряд оставляет флаг { advice-flag }.
why-opens-side = Отряд подставляет { $arc ->
        [rear] тыл
       *[flank] фланг
    }, а рядом { $enemy }.
why-foiled = Этим ударам мешает способность «{ $ability }».
why-endangers = С вероятностью { $chance }% пострадает и свой боец — { $who }.
why-forsakes = В зоне остаётся слишком мало бойцов для задачи «{ $goal }».

## Refusals.

problem-no-advice-online = Пока двое играют по ссылке, компьютер не даёт подсказок и разборов ни в этой битве, ни в её копиях и сам в копиях не играет. Дождитесь, когда она закончится.
problem-no-hint = Здесь компьютеру нечего подсказать.

# The starter kit: its parts, its booklet, and the child's sheet.

length-cm = { $length } см
length-studs = { $length } шип.
problem-too-much-to-build = Стены и участки занимают { $found } кв. дюймов, а набор рассчитан не больше чем на { $most }.

## Parts

part-brick = Кирпичик { $size }
part-plate = Пластина { $size }
part-round-brick = Круглый кирпичик { $size }
part-round-plate = Круглая пластина { $size }
colour-red = красный
colour-blue = синий
colour-white = белый
colour-yellow = жёлтый
colour-light-grey = светло-серый
colour-dark-grey = тёмно-серый
colour-black = чёрный
colour-brown = коричневый
colour-green = зелёный
colour-lime = салатовый
colour-tan = песочный
build-tray-red = Красная подставка
build-tray-blue = Синяя подставка
build-stick = Мерка
build-flag = Флаг
build-wall = Стена
build-gate = Ворота
parts-part = Деталь
parts-colour = Цвет
parts-count = Количество
parts-ldraw-part = Деталь LDraw
parts-ldraw-colour = Цвет LDraw
parts-bricklink-part = Деталь BrickLink
parts-bricklink-colour = Цвет BrickLink

## The booklet

print-kit = От коробки с деталями до битвы
print-kit-start = С чего начать
print-kit-start-1 = Найдите стол или место на полу размером { $width }″ × { $depth }″, горсть игральных кубиков и карандаш.
print-kit-start-2 = Соберите то, что показано ниже. Для начала хватит подставок и мерки: остальное заменят книги и бумага.
print-kit-start-3 = Расставьте местность по карте. Мерить можно меркой или рулеткой, но обоим игрокам — одним и тем же.
print-kit-start-4 = Вырежьте карточки и поставьте каждый отряд на подставку, как нарисовано на его карточке.
print-kit-start-5 = Играйте по памятке, начиная с расстановки, а очки записывайте в лист счёта.
print-kit-figures = Бойцы: любые, лишь бы их можно было различить
print-kit-build = Что собрать
print-kit-studs = { $width } × { $depth } шип.
print-kit-lacking = Если детали не хватает
print-kit-lacking-colour = Годится любой цвет. Важно только, чтобы подставки сторон различались и у каждой был виден фронт.
print-kit-lacking-long = Длинный кирпичик заменят два коротких, любой кирпичик — три пластины, круглую деталь — квадратная.
print-kit-lacking-plate = Пластину 6×6 заменят три пластины 2×6 и ещё одна поперёк. Или вырежьте подставку с последней страницы.
print-kit-lacking-wall = Стеной может быть книга или коробка подходящего размера, воротами — спичечный коробок, флагом — пробка.
print-kit-lacking-area = Лес, вода и холмы — просто пятна на столе: выложите их пластинами или вырежьте из бумаги. Дороги ни на что не влияют.
print-kit-lacking-base = Бойца вне подставки ставьте на крупную монету или на базу с последней страницы.
print-kit-steps = Шаг за шагом
print-kit-steps-note = Каждый шаг — один слой. Уже собранное нарисовано бледным.
print-kit-note-tray = Белая полоса — фронт. Синие собирают так же.
print-kit-note-stick = Каждая полоска считается за 1″.
print-kit-note-flag = Расстояние меряют до древка.
print-kit-note-wall = Внутри она пустая, а подставки встают сверху. Стену любого другого размера собирают так же.
print-kit-note-gate = Створки просто стоят между столбами. Уберите их, когда ворота откроют или сломают.
print-kit-spare = для этой битвы не требуется
print-kit-parts = Все детали
print-map = Карта
print-map-note = Отмеряйте до середины каждого предмета. Красные сидят у нижнего края.
print-map-north = Север: край синих
print-map-what = Что
print-map-size = Размер
print-map-west = От левого края
print-map-south = От нижнего края
print-map-turned = Поворот ↻
print-map-zone-red = Здесь встают красные
print-map-zone-blue = Здесь встают синие
print-map-wall = Стена
print-map-flag = Флаг
print-map-goal = Задача: { $goal }
print-map-entry = Здесь встаёт отряд «{ $unit }»
print-map-mission = Миссия
print-map-arrives = Отряд «{ $unit }» приходит в раунде { $round }.
print-score = Лист счёта
print-score-round = Раунд
print-score-flag = Флаг даёт
print-score-flags = Флаги
print-score-goals = Задачи
print-score-enemies = Враги
print-score-total = Итого
print-score-acted = Отмечайте отряды, которые уже ходили
print-ruler-cm = Линейка: сверху дюймы, снизу сантиметры. Склейте полоски встык.

## The child's sheet. It must stay one page, of mostly pictures.

print-first = Первая игра
print-first-note = Два игрока, от семи лет, десять минут
print-first-build = Собери
print-first-build-text = Четыре рыцаря на пластине — это коробка. Белый край у неё впереди. На мерке шесть полосок по три шипа.
print-first-set = Расставь
print-first-set-text = Поле — { $width }″ × { $depth }″. Флаг ставь в середину, а свои коробки — у своего края.
print-first-move = Шагай
print-first-move-text = Кто первый, решит кубик. Ходите по очереди, по одной коробке. Она идёт не дальше { $speed } полосок и поворачивается как хочет. Потом бьёт или идёт ещё раз.
print-first-strike = Бей
print-first-strike-text = Коснись врага белым краем. Два передних рыцаря выбирают по ближнему врагу и бросают кубик. На картинке — что нужно выбросить.
print-first-flee = Лови!
print-first-flee-text = Раненый отлетает на { $knock-back-distance } полоски. Когда все сделают ход, он бежит на { $speed } полосок к ближайшему краю. Поставь у него на пути коробку со свободным местом!
print-first-win = Победи
print-first-win-text = Каждая коробка ходит { $battle-rounds } раза. Бери звезду за каждого выбывшего или бегущего врага. Звёзды флага — тому, у кого больше рыцарей в { $victory-objective-range } полосках от него. У кого больше звёзд, тот победил!
print-first-grown-up = Для взрослого.
print-first-grown-up-text = У раненого заберите меч, чтобы не забыть о ране. Он выбывает от второй раны или добежав до края. Если упасть некуда, он остаётся на месте. Наткнувшись на свою коробку со свободным местом, беглец встаёт в неё. Задние рыцари шагают на пустые места впереди. Последний рыцарь коробки не убегает. Выход из схватки занимает весь ход.

## Every page

home-link = Brick Conquest: главная страница
language = Язык
close = Закрыть
dialog-unsaved = Введённое ещё не сохранено.
dialog-discard = Закрыть без сохранения
number-empty = Введите число.
number-unreadable = { $whole ->
        [true] Это не число. Введите целое, например 3.
       *[false] Это не число. Введите, например, «3», «2,5» или «2 1/2».
    }
number-thousands = Непонятно, тысячи это или дробь. { $whole ->
        [true] Введите одни цифры, например 1500.
       *[false] Введите 1500 или 1,5.
    }
number-fraction = Дробь должна быть меньше единицы. Целую часть отделите пробелом: 2 1/2.
number-whole = Здесь нужно целое число.
number-small = Число не может быть меньше { $min }.
number-large = Число не может быть больше { $max }.
number-long = В числе слишком много цифр.
loading = Расставляем стол…
offline = Сервер игры не отвечает. Он ещё запущен?
page-failed = Не удалось показать страницу. Возможно, игра обновилась или пропала связь.
part-failed = Не удалось загрузить. Проверьте связь и обновите страницу.
reload = Обновить
at-line = Строка { $line }:
new-battle = Новая битва
no-battle = Здесь нет битвы
kind-author = правило автора
kind-ruling = наша трактовка
kind-house = домашнее правило
kind-author-short = автор
kind-ruling-short = трактовка
kind-house-short = домашнее
kind-author-about = Правило автора из главы «Персонажи и юниты».
kind-ruling-about = Наша трактовка: авторская глава здесь неясна или молчит.
kind-house-about = Домашнее правило: мы добавили его, чтобы получилась целая игра.

## The first page

tagline = Отряды из конструктора на маленьких подставках. Свяжите врага боем, ударьте во фланг, выбейте его бойцов из строя — и перехватите своих, пока они не убежали со стола.
campaign = Кампания
back-to-campaign = Вернуться в кампанию
continue-battle = Продолжить битву
diorama = Бойцы из конструктора на пластине: красные бьют отряд синих во фланг, а беглец бежит мимо стены.
start-battle = В бой!
opponent = Соперник
level-random = Компьютер: наугад
level-page = Компьютер: Паж
level-squire = Компьютер: Оруженосец
level-knight = Компьютер: Рыцарь
level-legend = Компьютер: Легенда
same-screen = Друг за этим же экраном
your-side = Ваша сторона
side-red = Красные, юг
side-blue = Синие, север
your-army = Ваша армия
army-red = Армия красных
army-blue = Армия синих
scenario = Поле боя
surprise-me = Удиви меня
surprise-again = Другое поле
surprise-number = Номер поля
surprise-option = Сюрприз № { $number }
surprise-table = Поле: { $name }
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
credit = Основа правил взята из любительской игры:
credit-link = Brick Conquest, глава 2
credit-ours = Трактовки, домашние правила и рисунки — наши. Ни автор главы, ни LEGO Group не имеют отношения к этому изданию и не одобряли его.

## The bar over a battle

round = Раунд
flags-worth = Флаг: сейчас { $now }, в финале { $last }
flags-worth-now = Финал: { $last } за флаг
reconnecting = Связь пропала. Подключаемся снова…
battle-over = Битва окончена
turn-other = Ход стороны «{ $side }»…
turn-you =
    Ваш ход: { $count ->
        [one] остался { $count } отряд
        [few] осталось { $count } отряда
       *[many] осталось { $count } отрядов
    }
turn-side =
    Ход стороны «{ $side }»: { $count ->
        [one] остался { $count } отряд
        [few] осталось { $count } отряда
       *[many] осталось { $count } отрядов
    }
deploy-you = Расставьте отряды: ещё { $count }
deploy-side = Расстановка стороны «{ $side }»: ещё { $count }
menu = Меню
export-record = Сохранить запись
resign = Сдаться
resign-sure = Точно сдаться?
keys = Клавиши (в любой раскладке)
key-unit = Следующий отряд; с Shift — предыдущий
key-stand = Следующий боец отряда, который ходит сам
key-nudge = Выбрать место; с Shift — точнее
key-turn = Повернуть на 15°; с Shift — на 1°
key-charge = Следующий натиск
key-target = Следующая цель атаки
key-proceed = Подтвердить, бросить кубики или пропустить анимацию
key-finish = Закончить ход отряда
key-undo = Отменить последний приказ
key-back = Отмена
key-threats = Зоны угрозы врага
key-ruler = Линейка
key-zoom = Масштаб

## The table

table-label = Стол. Клавиша N выбирает отряд, стрелки задают место, Enter подтверждает. Все клавиши перечислены в меню.
tools = Инструменты
view = Вид
view-solid = Объёмный стол
view-own-side = Смотреть со своей стороны
view-down = Смотреть сверху
view-failed = Объёмный стол здесь показать не получается.
view-slow = Объёмный стол здесь тормозит, поэтому показан плоский.
sound-off = Выключить звук
sound-on = Включить звук
save-picture = Сохранить снимок стола
key-orbit = Обойти стол
key-tilt = Смотреть выше или ниже
upshot-abandoned = Брошен!
upshot-caught = Снова в строю!
zoom-in = Приблизить
zoom-all = Показать весь стол
show-unit = За краем экрана: { $unit }
show-flag = За краем экрана: флаг
threats = Зоны угрозы врага
ruler = Линейка
flank = Фланг
rear = Тыл
move-cost = { $cost } из { $speed }
leaves-behind =
    { $count ->
        [one] Отстанет { $count } боец
        [few] Отстанут { $count } бойца
       *[many] Отстанут { $count } бойцов
    }
catches =
    { $count ->
        [1] Перехватит беглеца
        [one] Перехватит { $count } беглеца
        [few] Перехватит { $count } беглецов
       *[many] Перехватит { $count } беглецов
    }
fugitive-runs = Брошенный
fugitive-leaves = Убежит со стола
fugitive-joins = Примкнёт к своим
fugitive-joins-unit = Примкнёт к отряду «{ $unit }»
upshot-gave-ground = Откатывается!
upshot-broke = Разбит!
upshot-prevailed = +1 действие

## Orders

orders = Приказы
your-move = Ваш ход: выберите отряд
their-move = Ход противника
ready-units = Отряды, которые могут действовать
actions-left =
    { $count ->
        [0] действий нет
        [one] ещё { $count } действие
        [few] ещё { $count } действия
       *[many] ещё { $count } действий
    }
hint-wait = Нажмите на любой отряд, чтобы увидеть его состав.
hint-select = Выберите один из подсвеченных отрядов — на столе или здесь.
hint-finish-first = Другой отряд ещё не закончил ход. Выберите его, чтобы продолжить.
hint-deploy = Укажите место в светлой зоне или доверьте расстановку компьютеру.
hint-move = Укажите место в светлой области или перетащите туда отряд. Для натиска укажите на врага.
hint-move-touch = Перетащите отряд или укажите на врага для натиска. Пока тянете, вторым пальцем можно показать, куда ему смотреть.
hint-engaged = { $shuffle ->
        [0] Отряд связан боем: разворот или отход займёт весь его ход.
       *[other] Отряд связан боем: разворот и шаг до { $shuffle }″ стоят одного действия, а отход займёт весь ход.
    }
hint-attack = Бросайте кубики или выберите на столе другую цель.
hint-done = Двигаться и атаковать больше нельзя. Закончите ход или перестройтесь.
hint-pinned = Чтобы повернуть, потяните за золотой кружок. Нажмите на силуэт ещё раз, чтобы подтвердить.
who-moves = Кто идёт:
whole-tray = Вся подставка
turn-left = Повернуть на 45° влево
turn-right = Повернуть на 45° вправо
step-up = Шаг вперёд: { $figure }
reform = Перестроиться…
climb-up = Подняться на стену
climb-down = Спуститься со стены
end-move = Закончить движение
charge =
    Натиск { $face ->
        [front] с фронта
        [rear] в тыл
        [left] в левый фланг
       *[right] в правый фланг
    }: { $target }
withdraw-into =
    Отойти и зайти { $face ->
        [front] с фронта
        [rear] в тыл
        [left] в левый фланг
       *[right] в правый фланг
    }: { $target }
shuffle-into =
    Шагнуть и зайти { $face ->
        [front] с фронта
        [rear] в тыл
        [left] в левый фланг
       *[right] в правый фланг
    }: { $target }
turn-to-face = Развернуться к врагу: { $target }
shuffle-cost = Шаг в схватке: это одно действие, а не отход.
shuffle-cost-short = Шаг в схватке: одно действие
withdrawal-cost = В ближнем бою { $shuffle ->
        [0] любое движение
       *[other] движение дальше { $shuffle }″
    } — это отход: он займёт весь ход, атаковать не получится.
withdrawal-cost-short = Займёт весь ход
parting-blow =
    { $count ->
        [1] Рану
        [one] { $count } рану
        [few] { $count } раны
        [many] { $count } ран
       *[other] { $count } раны
    } вдогонку получит { $figure }.
crowds-out =
    Тогда не хватит места ещё { $count ->
        [one] { $count } отряду
       *[few] { $count } отрядам
        [many] { $count } отрядам
    }.
goes-as-far = Пройдёт, сколько сможет.
strays-now =
    Слишком далеко от отряда: { $figures }. { $count ->
        [one] Подведите бойца ближе, иначе в конце движения он станет Брошенным.
        [few] Подведите их ближе, иначе в конце движения они станут Брошенными.
       *[many] Подведите их ближе, иначе в конце движения они станут Брошенными.
    }
strays-unless =
    Слишком далеко от отряда: { $figures }. { $count ->
        [one] Боец станет Брошенным, если не догонит своих этим же движением.
        [few] Они станут Брошенными, если не догонят своих этим же движением.
       *[many] Они станут Брошенными, если не догонят своих этим же движением.
    }
strays-will =
    { $count ->
        [one] Боец станет Брошенным и побежит к краю стола: { $figures }.
        [few] Бойцы станут Брошенными и побегут к краю стола: { $figures }.
       *[many] Бойцы станут Брошенными и побегут к краю стола: { $figures }.
    }
will-join =
    { $count ->
        [one] Беглец наткнётся на отряд и примкнёт к нему: { $figures }.
        [few] Беглецы наткнутся на отряд и примкнут к нему: { $figures }.
       *[many] Беглецы наткнутся на отряд и примкнут к нему: { $figures }.
    }
replies =
    Там отряд окажется под ударом: с места его { $count ->
        [one] может атаковать { $count } враг
        [few] могут атаковать { $count } врага
       *[many] могут атаковать { $count } врагов
    }.
last-action = Это последнее действие отряда.
prevailed = Схватка выиграна, и у отряда ещё одно действие. Можно преследовать, развернуться, перестроиться или просто закончить ход.
order-undone = Последний приказ отменён.
skip = Пропустить анимацию
cancel = Отмена
undo = Ход назад
confirm-deploy = Поставить здесь
confirm-move = Идти
confirm-turn = Повернуть
confirm-reform = Перестроиться
confirm-climb = Лезть
confirm-and-attack = Идти и атаковать
deploy-for-me = Расставить за меня
end-activation = Закончить ход
hold = Стоять
roll = Бросить кубики

## Figures

members =
    { $count ->
        [one] { $count } боец
        [few] { $count } бойца
       *[many] { $count } бойцов
    }
wounds-left = Запас ран: { $left } из { $most }
at-front-left = спереди слева
at-front-right = спереди справа
at-rear-left = сзади слева
at-rear-right = сзади справа
at-post = рядом с коробкой
at-apart = вне подставки
at-fleeing = Брошенный
at-wall = на стене
stat-melee = удар { $dice } × к6{ $attack }, досягаемость { $reach }
stat-shot = выстрел к6{ $attack } на { $range }
stat-defence = защита { $defence }
stat-wounds = запас ран { $wounds }
stat-speed = скорость { $speed }
stat-skirmisher = скримишер

## An attack

attack = Атака
attack-title =
    { $kind ->
        [shot] Стрельба по отряду «{ $unit }»
       *[strike]
            Атака { $arc ->
                [flank] во фланг
                [rear] в тыл
               *[front] с фронта
            }: «{ $unit }»
    }
attack-title-later =
    { $kind ->
        [shot] В следующий ход — стрельба по отряду «{ $unit }»
       *[strike]
            В следующий ход — атака { $arc ->
                [flank] во фланг
                [rear] в тыл
               *[front] с фронта
            }: «{ $unit }»
    }
target-of = Цель бойца: { $figure }
hold-back = не атакует
dice =
    { $count ->
        [one] кубик
        [few] { $count } кубика, каждый
       *[many] { $count } кубиков, каждый
    }
against = против защиты { $defence }
blow-reach =
    { $kind ->
        [shot] дальность
       *[strike] достаёт на
    } { $reach }
blow-second-rank =
    2-я шеренга, { $kind ->
        [shot] дальность
       *[strike] достаёт на
    } { $reach }
wounds-expected = ран ≈ { $expected }
wounds-dealt = Ран в среднем: { $expected }
wounds-chance =
    { $count ->
        [one] { $count } рана
        [few] { $count } раны
       *[many] { $count } ран
    }: { $chance }
kill-chance = Шанс убить:
defeat =
    Если убить или выбить { $count ->
        [one] { $count } бойца
        [few] { $count } бойцов
        [many] { $count } бойцов
       *[other] { $count } бойца
    }{ $monster ->
        [true] , считая чудовище
       *[false] {""}
    }, отряд «{ $unit }» { $rout ->
        [outflanked] будет разбит: он обойдён
        [cornered] будет разбит: отступать ему некуда
       *[gives-ground] откатится
    }.

## Reforming and climbing

reform-title = Перестроение
nobody = никого
post-side = сторона
post-gap = зазор, ″
post-left = слева
post-right = справа
post-front = спереди
post-rear = сзади
facing = направление, °
who-climbs = Кто лезет (не больше { $count })
wall-north = С севера
wall-east = С востока
wall-south = С юга
wall-west = С запада

## The log and the result

log = Журнал боя
log-rule = По правилу
dice-rolled = Кубики: { $faces }
result-won = Победа!
result-lost = Поражение
result-draw = Ничья
result-side = Победа: { $side }
ending-points = Сыгран последний раунд, и всё решили очки.
ending-wiped-out = У одной из сторон не осталось бойцов на столе.
ending-resigned = Сдаётся сторона «{ $loser }».
score-by-round = Очки по раундам
total = Всего
dice-title = Кубики атак
hits-expected =
    { $hits ->
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[many] { $hits } попаданий
    } при ожидаемых { $expected }

## A person's own files

changed-rules =
    Правила изменены: { $count ->
        [one] { $count } отличие
        [few] { $count } отличия
       *[many] { $count } отличий
    }
changed-rules-title = Чем эта битва отличается от обычной
armies-unequal = Армии неравны по очкам: у красных { $red }, у синих { $blue }.
own-files = Ваши
workshop = Мастерская
door-armies = Конструктор армий
door-armies-about = Опишите своих бойцов, соберите армию и распечатайте карточки.
door-table = Судья
door-table-about = Повторите настоящий стол и узнайте, кто кого достаёт и кто куда бежит.
door-rules = Своя редакция
door-rules-about = Свои правила, способности, бойцы, фото и главы — одним файлом.
door-lab = Лаборатория
door-lab-about = Что изменит новое правило? Не слишком ли сильна армия? Боты проверят.
lab-test = Проверить в лаборатории

## Lengths, a real table, and a club

lengths = Длины
lengths-inches = в дюймах
lengths-cm = в сантиметрах
lengths-studs = в шипах
unit-cm = см
unit-studs = шип.
length-cm = { $length } см
length-studs = { $length } шип.
at-real-table = Игра за настоящим столом
door-kit = Стартовый набор
door-kit-about = Что собрать из своих кубиков, буклет для печати и первая игра для ребёнка.
door-club = Клубный вечер
door-club-about = Турнир на одном ноутбуке: телефоны, пары, часы и таблица.
back-to-event = Вернуться к турниру
ending-time = Вышло время: { $loser }.

## The free table

referee-title = Судейский стол
referee-welcome = Повторите здесь то, что стоит на настоящем столе, — и правила подскажут, кто кого может ударить, с какими шансами и кто стал Брошенным. Нажмите «Добавить» или откройте позицию в меню «Файлы».
referee-scenario-welcome = Поставьте флаги, за которые пойдёт бой, и местность вокруг них или задайте сторонам миссию. Армии выстроятся в цветных полосах.
referee-table-label = Стол. Клавиша N выбирает следующий предмет, стрелки двигают его, Q и E поворачивают.
referee-keys = Клавиши: N — следующий предмет, стрелки — сдвинуть, Q и E — повернуть (с Shift — точнее), Delete — убрать, Z — отменить, Esc — снять выбор.
referee-snap = Привязка к врагам и к шагу в 0,25″
referee-undo = Отменить
referee-redo = Повторить
referee-red = Красные
referee-blue = Синие
referee-walls = Стена
referee-roads = Дорога
referee-objectives = Флаг
referee-zones = Зона расстановки
referee-show = Показать: { $thing }

## Adding

referee-add = Добавить
referee-add-title = Добавить на стол
referee-add-member = Добавить бойца в отряд
referee-tab-army = Отряды
referee-tab-figures = Бойцы
referee-tab-terrain = Местность
referee-tab-mission = Миссия
referee-walls-about = на неё можно взобраться
referee-roads-about = только для вида
referee-objectives-about = приносит очки тому, кто его держит
referee-army = Армия
referee-army-unfit = Эта армия не подходит к действующим правилам. Выберите другую или отдельных бойцов.
referee-pick-hint = Выберите одного бойца или нескольких для отряда, начиная с первой шеренги.
referee-pick-troop = Выберите бойцов, начиная с первой шеренги. Одиночка получит охрану.
referee-give = Придать этой стороне
referee-unpick = Убрать: { $figure }
referee-put = Поставить на стол

## The selected thing

referee-move = Переставить
referee-deselect = Назад ко всему столу
referee-hint-stand = Укажите место на столе. Нажмите на сторону врага, чтобы встать к ней вплотную.
referee-hint-terrain = Укажите на столе, где будет центр.
referee-hint-shape = Укажите центр или проведите по столу рядом, чтобы нарисовать заново.
referee-area-kind = Вид местности
referee-round-area = Круг
referee-square-area = Прямоугольник
referee-x = От запада, ″
referee-y = От юга, ″
referee-facing = Поворот, °
referee-width = Ширина, ″
referee-depth = Глубина, ″
referee-radius = Радиус, ″
referee-beside = Поставить по рулетке
referee-beside-whom = От кого мерить
referee-gap = Зазор, ″
referee-remove = Убрать со стола
referee-remove-unit = Убрать весь отряд
referee-remove-figure = Убрать бойца
referee-unit-idle = Отсюда отряду некого ударить или обстрелять.
referee-figures = Бойцы отряда
referee-wound = Нанести рану
referee-heal = Снять рану
referee-place = Где стоит
referee-mark-abandoned = Уже Брошенный

## The verdict

referee-attacks = Кто может атаковать
referee-no-attacks = Никто не достаёт до врага.
referee-abilities = Действуют способности: { $names }
referee-deeds = Особые действия
referee-deed-best = Целей: { $count }. Лучший шанс: { $chance }.
referee-deed-works = удастся: { $chance }
referee-deed-harms = ранит: { $chance }, убьёт: { $killed }
referee-deed-also = заденет также: { $figures }
referee-abandoned = Брошенные
referee-no-abandoned = Брошенных нет.
referee-apart = Вне подставки
referee-gap-is = До отряда { $length }.
referee-steady = Остаётся в строю.
referee-last-survivor = В отряде больше никого нет, поэтому боец снова в строю.
referee-runs =
    В конце раунда бежит { $edge ->
        [north] на север
        [east] на восток
        [south] на юг
       *[west] на запад
    }, { $length }.
referee-command = Командные способности
referee-covers = Действует на бойцов: { $figures }
referee-flags = Флаги
referee-holder =
    { $side ->
        [red] у красных
        [blue] у синих
       *[none] ничей
    }
referee-claims = Бойцов у флага: красных — { $red }, синих — { $blue }

## The table and the scenario

referee-table = Стол
referee-scenario = Сценарий
referee-name = Название
referee-about = Описание
referee-table-width = Ширина стола, ″
referee-table-depth = Глубина стола, ″
referee-points = Предел очков армии
referee-shooters = Предел числа стрелков
referee-units = Предел числа отрядов
referee-usual-army = Армия по умолчанию
referee-rounds = Раундов
referee-sides-differ = Разные армии или пределы у сторон
referee-as-for-both = Общая
referee-everything = Всё, что стоит на столе

## The mission

referee-goal-hold = Удержать позицию
referee-goal-hold-about = Иметь в зоне больше бойцов, чем враг.
referee-goal-break-through = Прорваться
referee-goal-break-through-about = Провести бойцов в зону.
referee-goal-escort = Сопроводить
referee-goal-escort-about = Довести кого-то до зоны живым.
referee-goal-escort-whom = Кого сопровождать?
referee-goal-slay = Уничтожить
referee-goal-slay-about = Убить короля или любого другого врага.
referee-goal-slay-whom = Кто должен пасть?
referee-goal-survive = Выстоять
referee-goal-survive-about = Продержаться до конца.
referee-zones-about = Армия выстроится в ней, а не у своего края.
referee-other-goal = Другая задача
referee-who = Кто в счёт
referee-who-anyone = любой боец
referee-who-army = Вся армия
referee-who-pick = Выбрать…
referee-who-given = Боец из приданных отрядов
referee-who-new = Новый боец с охраной
referee-who-all = Каждый, кто
referee-who-name = Имя бойца
referee-count = Сколько бойцов
referee-count-of-all = Сколько, если не все
referee-from-round = С раунда
referee-goal-points = Очки
referee-goal-wins = Приносит победу в битве
referee-goal-kind = Вид задачи
referee-counter-hold =
    Дать ту же задачу { $side ->
        [red] красным
       *[blue] синим
    }
referee-counter-survive =
    Отдать победу { $side ->
        [red] красным
       *[blue] синим
    }, если время выйдет
referee-remove-goal = Убрать задачу
referee-arrives = Выходит
referee-arrives-in =
    { $round ->
        [0] вместе с армией
       *[other] в { $round }-м раунде
    }
referee-troop-line = { $figures }. Выходит { referee-arrives-in }.
referee-its-zone = Зона
referee-own-zone = В своей отдельной зоне

## Files

referee-files = Файлы
referee-kind-position = Позиции
referee-kind-scenario = Сценарии
referee-new-position = Новая позиция
referee-new-scenario = Новый сценарий
referee-new-position-name = Позиция { $number }
referee-new-scenario-name = Сценарий { $number }
referee-ground = Местность для начала
referee-ground-bare = Пустой стол
referee-ground-this = Как сейчас на столе
referee-save-svg = Сохранить рисунок
referee-shelf = Ваши файлы
referee-delete = Удалить: { $name }
referee-delete-sure = Точно удалить?

## Playing on

referee-play = Играть отсюда
referee-play-scenario = Сыграть
referee-play-as =
    За { $side ->
        [red] красных
       *[blue] синих
    } против компьютера
referee-play-two = Вдвоём за этим экраном
referee-play-choose = Выбрать армии и соперника…
referee-turn = Чей ход
referee-play-typed = С настоящими кубиками
referee-play-typed-about = Вы бросаете их за своим столом и вводите, что выпало.
referee-play-screen = С кубиками программы
referee-play-screen-about = Вдвоём за этим экраном.
referee-play-computer = Против компьютера
referee-play-computer-about = Вы играете за красных.

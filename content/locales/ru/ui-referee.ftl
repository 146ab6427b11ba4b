## The free table

referee-title = Судейский стол
referee-welcome = Повторите здесь то, что стоит на настоящем столе, — и правила подскажут, кто кого может ударить, с какими шансами и кто стал Брошенным. Нажмите «Добавить» или откройте позицию в меню «Файлы».
referee-scenario-welcome = Поставьте флаги, за которые пойдёт бой, а вокруг — стены, леса и дороги. Армии выстроятся в цветных полосах.
referee-table-label = Стол. Клавиша N выбирает следующий предмет, стрелки двигают его, Q и E поворачивают.
referee-keys = Клавиши: N — следующий предмет, стрелки — сдвинуть, Q и E — повернуть (с Shift — точнее), Delete — убрать, Z — отменить, Esc — снять выбор.
referee-snap = Привязка к врагам и к четвертям дюйма
referee-undo = Отменить
referee-redo = Повторить
referee-red = Красные
referee-blue = Синие
referee-walls = Стена
referee-woods = Лес
referee-roads = Дорога
referee-objectives = Флаг

## Adding

referee-add = Добавить
referee-add-title = Добавить на стол
referee-add-member = Добавить бойца в отряд
referee-tab-army = Отряды
referee-tab-figures = Бойцы
referee-tab-terrain = Местность
referee-army = Армия
referee-pick-hint = Выберите одного бойца или нескольких для отряда, начиная с первой шеренги.
referee-unpick = Убрать: { $figure }
referee-put = Поставить на стол

## The selected thing

referee-move = Переставить
referee-deselect = Назад ко всему столу
referee-hint-stand = Укажите место на столе. Нажмите на сторону врага, чтобы встать к ней вплотную.
referee-hint-terrain = Укажите на столе, где будет центр.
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
referee-units = Предел числа отрядов
referee-usual-army = Армия по умолчанию
referee-everything = Всё, что стоит на столе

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
referee-turn = Чей ход
referee-play-typed = С настоящими кубиками
referee-play-typed-about = Вы бросаете их за своим столом и вводите, что выпало.
referee-play-screen = С кубиками программы
referee-play-screen-about = Вдвоём за этим экраном.
referee-play-computer = Против компьютера
referee-play-computer-about = Вы играете за красных.

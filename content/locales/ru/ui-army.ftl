## The list of armies.

muster-armies = Армии
muster-about = Соберите армию из готовых бойцов или своих, распечатайте карточки и ведите её в бой.
muster-new = Новая армия
muster-mine = Мои армии
muster-built-in = Готовые армии
muster-open = Открыть
muster-copy-to-edit = Взять за основу
muster-unit-count =
    { $count ->
        [one] { $count } отряд
        [few] { $count } отряда
       *[many] { $count } отрядов
    }
muster-all = Все армии
muster-back = Назад к армии
muster-missing = В этом браузере такой армии нет. Передать армию можно кнопкой «Поделиться» или файлом.

## The builder.

muster-builder = Сбор армии
muster-name = Название армии
muster-to-battle = В бой
muster-points = Очки
muster-units = Отряды
muster-shooters = Стрелки
muster-hire = Доплата за наёмников и повторы командиров или чудовищ: { $hire }.
muster-limits = Сценарий
muster-no-limits = Без ограничений
muster-undo = Отменить
muster-duplicate = Создать копию
muster-copy-of = { $name } (копия)
muster-delete-title = Удалить армию «{ $name }»?
muster-delete-note = Она исчезнет навсегда. Чтобы оставить копию, сначала сохраните её в файл.
muster-delete = Удалить армию
muster-palette = Бойцы
muster-hint = Перетащите бойца или нажмите на него, а затем на место. ★ — пост командира.
muster-hint-held = В руке: { $name }. Выберите место.
muster-hint-waiting = Выберите бойца на это место.
muster-large = На подставку не поместится: ставьте его на ★, рядом с полной коробкой.
muster-dismiss = Убрать
muster-dismiss-extra = Убрать: { $name }
muster-own = Свои профили
muster-own-new = + Свой боец
muster-own-edit = Изменить профиль: { $name }
muster-own-remove = Удалить профиль: { $name }

## A unit.

muster-unit-add = + Добавить отряд
muster-unit-name = Название отряда
muster-unit-copy = Ещё один такой
muster-unit-remove = Распустить
muster-rank-front = Впереди:
muster-rank-rear = Позади:
muster-posted = На посту:
muster-empty = пусто
muster-slot-front-0 = Первая шеренга, слева
muster-slot-front-1 = Первая шеренга, справа
muster-slot-rear-0 = Вторая шеренга, слева
muster-slot-rear-1 = Вторая шеренга, справа
muster-slot-post-front = Пост командира спереди
muster-slot-post-left = Пост командира слева
muster-slot-post-right = Пост командира справа
muster-slot-post-rear = Пост командира сзади

## Links.

muster-share = Поделиться
muster-share-title = Ссылка на армию
muster-share-note = В ссылке записана вся армия в нынешнем виде, вместе с профилями, которые вы придумали или изменили в своих правилах. Дальнейшие правки в неё не попадут.
muster-share-too-large = Эта армия не помещается в ссылку. Сохраните её в файл и отправьте его.
muster-shared = С вами поделились армией
muster-keep = Сохранить себе
muster-link-damaged = Ссылка повреждена: возможно, её скопировали не целиком. Попросите прислать её ещё раз или отправить файл армии.
muster-link-too-large = В этой ссылке гораздо больше данных, чем бывает в армии, поэтому она не открыта.

## Printing.

muster-print = Печать
muster-print-title = Карточки, памятка и шаблоны
muster-paper = Бумага
muster-print-note = Печатайте в масштабе 100% и с одной стороны листа: тогда шаблоны сохранят размер, а карточки можно будет вырезать.
muster-to-event = На турнир

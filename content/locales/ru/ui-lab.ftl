## The lab's page

lab-title = Лаборатория
lab-about = Боты играют тысячи битв, а вы получаете цифры с погрешностями и битвы, которые можно посмотреть. Люди могут играть иначе.

lab-ready = Готовые вопросы
lab-ready-note = Эти вопросы — о встроенной редакции, а не о выбранной вами.
lab-ready-rear = Что, если удар с тыла даст +3?
lab-ready-armies = Нет ли слишком сильной армии?
lab-ready-first = Выгодно ли ходить первым?
lab-ready-rounds = Сколько раундов должна длиться битва?
lab-ready-flank = Что, если с фланга можно бить любого из четверых?
lab-ready-wounds = Сколько ран должен выдерживать воин?

lab-recent = Ваши последние исследования
lab-under-way = идёт
lab-own-file = { $name } (ваш вариант)
lab-deleted-file = (удалено)

## The form

lab-own = Свой вопрос
lab-kind = Вид исследования
lab-kind-change = Изменить правило
lab-kind-change-about = Одни и те же битвы играются с вашей поправкой и без неё: видно, на что она влияет.
lab-kind-rulesets = Две редакции
lab-kind-rulesets-about = Одни и те же битвы играются по правилам обеих редакций: видно, в чём разница.
lab-kind-armies = Две армии
lab-kind-armies-about = Обе армии сражаются с одним противником за обе стороны стола: видно, какая сильнее.
lab-kind-series = Серия битв
lab-kind-series-about = Одна битва играется много раз: кто побеждает, какие правила срабатывают и где гибнут бойцы.
lab-kind-sweep = Перебор значений
lab-kind-sweep-about = Одно число по очереди принимает каждое значение, а по итогам строятся графики.
lab-kind-army-tournament = Турнир армий
lab-kind-army-tournament-about = Каждая армия сражается с каждой за обе стороны стола.
lab-kind-bot-tournament = Турнир ботов
lab-kind-bot-tournament-about = Каждый бот играет с каждым, и армия у всех одна.

lab-part = Раздел правил или профиль
lab-abilities = Способности
lab-terrain = Местность
lab-profiles = Профили
lab-knob = Что изменить
lab-new-value = Новое значение (сейчас: { $value })
lab-on = да
lab-off = нет
lab-add-change = Добавить ещё поправку
lab-drop-change = Убрать поправку: { $name }
lab-profile-note = Профиль на что-то влияет, только если такие бойцы есть в одной из выбранных армий.
lab-from = От
lab-to = До
lab-step = Шаг
lab-other-rules = Какие правила проверяем
lab-other-army = Какую армию проверяем
lab-compared-with = С чем сравниваем
lab-no-rulesets = У вас пока нет своей редакции. Создать
lab-opponent = Их противник
lab-red-bot = За красных играет
lab-blue-bot = За синих играет
lab-entrants = Участники
lab-first-army = Первая армия
lab-second-army = Вторая армия
lab-one-army = Армия обеих сторон
lab-bot = За обе стороны играет
lab-battles = Всего битв
lab-seed = Начальное число
lab-battles-note = Вчетверо больше битв — вдвое меньше погрешность. Сильные боты думают гораздо дольше и успевают меньше. С тем же начальным числом выйдут те же битвы.
lab-start = Начать исследование

## A study

lab-study = Исследование
lab-waiting =
    { $ahead ->
        [0] Лаборатория занята. Ваше исследование — следующее.
       *[other] Лаборатория занята. Исследований в очереди перед вашим: { $ahead }.
    }
lab-playing = Боты играют…
lab-writing = Составляем отчёт…
lab-writing-note = Боты заново играют битвы, которые можно будет посмотреть. У самых сильных на это может уйти минута и больше.
lab-progress = Сыграно битв
lab-played = Сыграно битв: { $played }.
lab-played-of = Сыграно битв: { $played } из { $total }.
lab-played-none = Для отчёта сыграно слишком мало.
lab-seconds-left = Осталось около { $seconds } с
lab-minutes-left = Осталось около { $minutes } мин
lab-keep-open = Не закрывайте эту вкладку: исследование идёт, только пока игра открыта.
lab-stop = Остановить и показать итоги
lab-leave-queue = Выйти из очереди
lab-cut-cancelled = Исследование остановлено досрочно.
lab-cut-out-of-time = Вышло время, которое этот сервер даёт на исследование.
lab-cut-unwatched = Исследование остановлено, потому что страницу закрыли.
lab-save-page = Сохранить отчёт
lab-save-csv = Битвы в CSV
lab-ask-again = Изменить вопрос

## A report's link to a battle

replay-link-refused = Не удалось открыть битву
replay-link-damaged = Ссылка повреждена: возможно, её скопировали не целиком. Из отчёта битву можно скачать и файлом, а потом открыть на главной странице.
replay-link-too-large = В этой ссылке гораздо больше данных, чем бывает в битве.

## Starting

problem-port-taken = Адрес { $address } занят. Возможно, игра уже запущена. Другой порт задаёт параметр --listen.
problem-cannot-listen = Не удалось открыть адрес { $address }: { $cause }.
problem-no-data-folder = У пользователя нет домашней папки, и битвы негде хранить. Укажите папку в параметре --data.
problem-cannot-use-data = Не удаётся хранить битвы в { $path }: { $cause }. Укажите другую папку в параметре --data.
problem-data-in-use = С папкой { $path } уже работает другой сервер. Остановите его или укажите другую папку в параметре --data.
problem-damaged-database = База данных { $path } повреждена ({ $cause }). Файл оставлен как есть. Восстановите резервную копию или уберите его, чтобы начать заново.
problem-foreign-database = { $path } — база данных другой программы. Файл оставлен как есть. Укажите другую папку в параметре --data.
problem-newer-database = У базы данных { $path } версия { $found }, а программа знает версии не выше { $known }. Файл оставлен как есть. Обновите программу.

## Backups

problem-no-database = Базы данных { $path } нет. Укажите папку сервера в параметре --data.
problem-backup-exists = Файл { $path } уже есть, а резервная копия ничего не заменяет. Выберите другое имя.
problem-backup-failed = Не удалось записать резервную копию { $path }: { $cause }.

## Failures

problem-no-randomness = Система не выдала случайных чисел для кубиков: { $cause }.
problem-disk-full = На сервере кончилось место, поэтому ничего не изменилось. Битвы целы: освободите место и повторите.
problem-storage-failed = Хранилище сервера дало сбой ({ $cause }), поэтому ничего не изменилось. Повторите позже.
problem-battle-damaged = Эта битва повреждена в базе данных сервера и оставлена как есть. Возможно, она цела в резервной копии. Причина: { $cause }
problem-failed = Сервер не справился с запросом: { $cause }.

## Requests

problem-bad-request = Не удалось прочитать запрос: { $cause }.
problem-no-hello = Первым сообщением в сокете должно быть «hello».
problem-no-such-page = Такой страницы нет.
problem-no-such-battle = На этом сервере нет такой битвы.
problem-unknown-content = Нет ни армии, ни сценария с названием «{ $id }».
problem-foreign-host = По этому адресу сервер не отвечает. Для работы за прокси или под доменным именем запустите его с параметром --public-url.
problem-foreign-origin = Запрос пришёл со страницы другого сайта и отклонён.

## Limits

problem-request-too-large = Слишком много данных: сервер принимает не больше { $most } КБ.
problem-too-fast = Слишком много запросов. Немного подождите и повторите.
problem-too-slow = Запрос шёл слишком долго.
problem-server-full = Сервер перегружен (предел: { $most }). Повторите позже.
problem-too-many-battles = На сервере предельное число битв ({ $most }). Сначала удалите ненужные.
problem-too-many-watchers = У этой битвы предельное число зрителей ({ $most }).
problem-battle-too-long = В битве предельное число шагов ({ $most }). Остаётся только сдаться.

## Seats

problem-bad-players = Соперником гостя должен быть человек.
problem-bad-invitation = Это приглашение не от этой битвы. Попросите ссылку ещё раз.
problem-seat-taken = Это приглашение уже кто-то принял. За битвой можно наблюдать.
problem-weak-seat = Ключ места должен быть вашим собственным: от 32 до 128 случайных шестнадцатеричных цифр.
problem-only-watching = У вас нет места в этой битве, можно только наблюдать.
problem-waiting-for-guest = Битва начнётся, когда гость примет приглашение.
problem-not-over = Реванш возможен только после окончания битвы.
problem-opponent-left = Соперник покинул эту битву.

## Orders

problem-stale = Пока шёл приказ, положение изменилось. Посмотрите на стол ещё раз.
problem-dice-seen = Кубики уже брошены, отменить нельзя.
problem-opponent-acted = Соперник уже сходил, отменить нельзя.
problem-nothing-to-undo = Отменять нечего.

## Own files, and a real table.

found-in = { $what ->
        [red] Армия красных
        [blue] Армия синих
        [scenario] Сценарий
       *[rules] Набор правил
    }: { $fault }
problem-only-for-positions = Здесь «rules» и «real_table» указывают только вместе с позицией.
problem-real-table-players = За настоящим столом за обе стороны играют люди, с одного экрана.
problem-no-real-table = В этой битве кубики бросает программа: вводить их и вносить поправки нельзя.
problem-no-such-face = На кубике бывает от 1 до 6, а не { $face }.
problem-dice-count = Нужно кубиков: { $wanted }. Введено: { $typed }.

## An edition's page, and a profile's portrait. These load with their editors.

edition-save = Сохранить редакцию
edition-save-rules = Сохранить только правила
edition-share = Поделиться ссылкой
edition-share-note = В ссылке — вся редакция, какая она сейчас. Будущие изменения в неё не попадут.
edition-share-too-large = Эта редакция слишком велика для ссылки. Отправьте её файлом.
edition-too-large = В редакции может быть не больше { $MOST_MEGABYTES } МБ и { $MOST_LISTED } файлов и папок, а здесь больше.
edition-shared = Вам прислали редакцию
edition-link-damaged = Ссылка обрезана или повреждена. Попросите прислать её ещё раз или отправить редакцию файлом.
edition-keep-and-play = Оставить себе и играть
edition-keep-note = Она появится рядом с вашими редакциями и ничего не заменит.

edition-parts = Разделы редакции
edition-numbers = Числа и трактовки
edition-army = Армии
edition-scenario = Сценарии
edition-add-army = Добавить свою армию…
edition-add-scenario = Добавить свой сценарий…
edition-make-army = Соберите армию
edition-make-scenario = Нарисуйте сценарий на судейском столе
edition-then-add = , а потом добавьте сюда.
edition-copy-differs = Ваш файл с этим названием отличается.
edition-update = Перенести его в редакцию
edition-updated = Заменено: { $name }

edition-pictures = Картинки
edition-add-picture = Добавить картинку
edition-pictures-note = Для глав и портретов. Чтобы обрезать фото бойца, откройте его профиль.
refused-not-a-photo = Браузер не может открыть этот файл как картинку. Сохраните его в JPEG или PNG.

edition-chapters = Главы
edition-chapter = Глава
edition-new-chapter = Новая глава
edition-chapters-note = Ваш собственный текст. Он идёт после правил.
edition-read = Открыть книгу правил
edition-language = Язык главы
edition-in-en = По-английски
edition-in-ru = По-русски
edition-chapter-sample = # Название главы
edition-chapter-help = Markdown: # название, ## заголовок, **жирный**, - список, ![подпись](имя картинки). Достаточно одного языка.
edition-chapter-save = Сохранить главу

portrait = Портрет
portrait-none = Без портрета
portrait-take = Сфотографировать
portrait-choose = Выбрать фото
portrait-window = Фотография. Её можно двигать стрелками.
portrait-zoom = Масштаб
portrait-help = Двигайте и увеличивайте фото, пока боец не заполнит круг. В вашей редакции останется только этот квадрат, без места и даты съёмки.
portrait-accept = Взять этот портрет

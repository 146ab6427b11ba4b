# The starter kit's page.

kit-child = Играете с ребёнком лет семи?
kit-child-link = Начните с первой игры: один лист, десять минут.
kit-first = Первая игра
kit-on-screen = Сыграть на экране:
kit-play-page = Против компьютера
kit-play-person = Вдвоём за одним экраном
kit-bricks = Скачать детали:
kit-mpd = Модель LDraw
kit-xml = Список BrickLink
kit-csv = Таблица деталей

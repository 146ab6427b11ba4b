## The list of lessons

learn = Научиться играть
learn-about = Короткие уроки прямо за столом, минут на десять. Читать заранее ничего не нужно.
learn-start = Начать первый урок
learn-go-on = Продолжить: { $title }
learn-passed = пройден
learn-first-battle = В первый бой!

## The coach

coach = Урок
coach-title = Урок { $number }. { $title }
coach-step = Шаг { $step } из { $steps }
coach-staged = В уроке результат броска задан заранее.
coach-charged = Сошлись. Теперь нажмите «Бросить кубики».
coach-astray = Для этого шага нужно немного другое. Не беда!
coach-rewind = Переиграть
coach-restart = Начать заново
coach-passed = Отлично!
coach-next = Следующий урок
coach-all = Все уроки
coach-select = Выберите этот отряд
coach-press = Нажмите сюда

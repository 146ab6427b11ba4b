## Abilities and terrain in a battle

on-everyone = Действует на всех:
uses-left = осталось { $count }
from-aura = от бойца поблизости
from-terrain = от местности
from-spell = до конца раунда { $round }
counts-dice =
    { $name }: { $dice } { $count ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }
counts-stop = «{ $name }» гасит натиск
counts-reach = достаёт благодаря способности «{ $name }»
battle-terrain = Местность
gate-shut = закрыто, прочность { $left } из { $most }
gate-open = открыто, прочность { $left } из { $most }
gate-broken = сломано

## Deeds

deeds = Особые действия
deed-doer = Кто действует
deed-target = Цель
deed-no-target = Сейчас подходящих целей нет.
deed-hits-friends = Заденет и своих: { $figures }.
deed-works = Шанс на успех: { $chance }
deed-fate = ранен: { $wounded }, убит: { $killed }
wounds-healed = Вылечит ран в среднем: { $expected }
confirm-deed = Выполнить
hint-deed = Можно ещё выполнить особое действие или закончить ход.
key-deed = Следующее особое действие отряда

## A mission

mission-title = Миссия
mission-goals = Задачи
mission-rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[many] { $count } раундов
    }
show-goal = За краем экрана: зона задачи «{ $goal }»
mission-you = (вы)
mission-no-goals = Своих задач нет.
mission-coming = Подкрепление: «{ $unit }», с раунда { $round }.
mission-otherwise = Если ни одна задача не принесёт победы, после последнего раунда всё решат очки.
zone-of =
    { $round ->
        [0] { $unit }
       *[other] { $unit }, раунд { $round }
    }
reinforcement = подкрепление
hint-arrive = Подошло подкрепление. Укажите место в светлой зоне: на это уйдёт его ход.
bring-on = Ввести в бой
ending-mission = Исход решила миссия.
decided-met = { $side }: задача «{ $goal }» выполнена.
decided-failed = { $side }: задача «{ $goal }» провалена.
rematch-about-mission = Та же миссия, но игроки меняются армиями.

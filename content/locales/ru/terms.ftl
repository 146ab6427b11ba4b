## Stand-ins for missing names, and units and armies as parts of a sentence.

name-figure = Боец { $number }
name-unit = № { $number }
name-tray = отряд «{ $unit }»
name-troops = Отряд «{ $unit }»
name-labelled-troops = Отряд «{ $unit }»
name-army = «{ $name }»
name-army-red = красных
name-army-blue = синих

## The table.

side-red = Красные
side-blue = Синие
arc-front = фронт
arc-flank = фланг
arc-rear = тыл
edge-north = север
edge-east = восток
edge-south = юг
edge-west = запад
place-front-left = спереди слева
place-front-right = спереди справа
place-rear-left = сзади слева
place-rear-right = сзади справа

## Figures and rules.

role-warrior = воин
role-commander = командир
role-hero = герой
role-monster = чудовище
kind-author = правило автора
kind-ruling = трактовка
kind-house = домашнее правило

## Why something is added to a die.

reason-weapon = оружие
reason-flank = с фланга
reason-rear = с тыла
reason-command = командир
reason-enemy-command = командир врага
reason-from-below = удар снизу
reason-height = с высоты
reason-ability = способность
reason-enemy-ability = способность врага
reason-cover = укрытие

## Command abilities.

ability-none = ничего не даёт

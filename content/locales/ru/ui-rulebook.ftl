rulebook = Правила
rulebook-contents = Содержание
rulebook-print = Печать
rulebook-back = Вернуться к битве
rulebook-of-battle = Все числа здесь взяты из вашей битвы.
rulebook-of-ruleset = Все числа здесь взяты из ваших правил «{ $name }».
rulebook-open = Открыть в книге правил

rulebook = Правила
rulebook-contents = Содержание
rulebook-print = Печать
rulebook-back = Вернуться к битве
rulebook-of-battle = Все числа здесь взяты из вашей битвы.
rulebook-of-ruleset = Все числа здесь взяты из редакции «{ $name }».
rulebook-own = Из редакции «{ $name }». Этот текст написал её автор, и игра не следит за его соблюдением.
rulebook-open = Открыть в книге правил

rulebook = Rules
rulebook-contents = Contents
rulebook-print = Print
rulebook-back = Back to the battle
rulebook-of-battle = The numbers here are those of your battle.
rulebook-of-ruleset = The numbers here are those of the edition “{ $name }”.
rulebook-own = From the edition “{ $name }”. Its author wrote this, and the game does not enforce it.
rulebook-open = Read it in the rulebook

## Fair costs, and the search for the strongest army.

problem-too-many-to-try = Лаборатория испытывает не больше { $most } профилей за раз, а здесь их { $count }.
problem-no-legal-army = Из этих профилей нельзя собрать армию, которая уложится в ограничения сценария и поместится на его поле.
problem-no-opponents = Для поиска нужна хотя бы одна армия-соперник.
problem-no-such-profile = В наборе правил нет профиля «{ $name }». { $hint }
search-army = Претендент

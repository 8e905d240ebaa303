# Russian, model-written. en.ftl explains the messages.

title-sudoku = Судоку
title-mixed = Головоломки
title-children = Моя книга головоломок
title-owner = { $name } и головоломки
contents = Содержание
how-to-play = Как играть
example = Пример
answer = Ответ
answers = Ответы
hints = Подсказки
name = Имя
date = Дата
rights = Все права защищены.
seed = Вариант { $seed }
seed-explained = Эти головоломки можно создать заново, указав вариант «{ $seed }».
codes-explained = Код под головоломкой — её обозначение. Для решения он не нужен.
puzzle = Задача { $number }
answer-page = Ответ: с. { $page }
page = с. { $page }
level = Уровень { $level }
beyond = Вне шкалы
band-beginner = Начальный
band-easy = Лёгкий
band-medium = Средний
band-hard = Сложный
band-expert = Эксперт

puzzles = Задачи { $first }–{ $last }
cut-out = Вырежи карточки и приклей их.
belongs-to = Эта книга принадлежит
happy-birthday = С днём рождения, { $name }!
well-done = Молодец!
certificate-for = Грамоту получает
certificate-reason = за решение книги «{ $title }»
large-print = Крупный шрифт
ages = Для детей { $first }–{ $last } лет
cover-count = { $count } { $count ->
        [one] задача
        [few] задачи
       *[other] задач
    }
cover-proved = Каждая задача проверена и имеет ровно одно решение. Угадывать не придётся.
cover-answers = Все ответы даны в конце книги.
list-separator = { ", " }

weekdays = понедельник вторник среда четверг пятница суббота воскресенье
months = январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь
months-of = января февраля марта апреля мая июня июля августа сентября октября ноября декабря
date-day = { $weekday }, { $day } { $month } { $year } г.
date-week = Неделя с { $day } { $month } { $year } г.
date-month = { $month } { $year } г.
date-short = { $day } { $month }

kind-animal = Судоку с животными
kind-pictures = Судоку с картинками
kind-sudoku = Судоку
kind-diagonal = Диагональное судоку
kind-jigsaw = Фигурное судоку
kind-killer = Киллер-судоку
kind-calcudoku = Калькудоку
kind-futoshiki = Футосики
kind-maze = Лабиринт
kind-pyramid = Числовая пирамида
kind-tictactoe = Крестики-нолики
kind-snake = Змейка

rules-animal = В каждой строке, столбце и блоке все животные должны быть разными. Дорисуй их или напиши их номера.
rules-pictures = В каждой строке, столбце и блоке все картинки должны быть разными. Дорисуй их или напиши их номера.
rules-tiles = Вырежи картинки и наклей их. В каждой строке, столбце и блоке все картинки должны быть разными.
rules-sudoku = Поставьте { $symbols } по одному разу в каждую строку, столбец и блок.
rules-diagonal = Поставьте { $symbols } по одному разу в каждую строку, столбец и блок. И на обе серые диагонали тоже.
rules-jigsaw = Поставьте { $symbols } по одному разу в каждую строку, столбец и обведённую фигуру.
rules-killer = Поставьте { $symbols } по одному разу в каждую строку, столбец и блок. В углу пунктирной рамки стоит сумма её чисел. Числа в рамке не повторяются.
rules-calcudoku = Поставьте { $symbols } по одному разу в каждую строку и столбец. Числа в жирной рамке дают ответ, который стоит в её углу. Например, 5+ значит, что их сумма равна 5. Числа в рамке могут повторяться.
rules-calcudoku-hidden = Поставьте числа от 1 до размера сетки по одному разу в каждую строку и столбец. Числа в жирной рамке дают ответ, который стоит в её углу. Если знака нет, догадайтесь, нужно ли сложить, вычесть, умножить или разделить. Числа в рамке могут повторяться.
rules-futoshiki = Поставьте { $symbols } по одному разу в каждую строку и столбец. Остриё знака смотрит на меньшее число.
rules-maze = Найди путь сверху вниз.
rules-pyramid = Сложи два кирпичика, и получится тот, что над ними. Заполни пропуски.
rules-tictactoe = Ты играешь крестиками, и сейчас твой ход. Ряд идёт по горизонтали, вертикали или диагонали. Отметь единственный ход, который сработает при любом ответе ноликов.
rules-snake = Нарисуй самый короткий путь змейки ко всем яблокам. Шагай вверх, вниз, влево или вправо. Нельзя заходить в тёмные клетки и дважды в одну клетку.
symbols-numbers = числа от 1 до { $last }
symbols-numbers-and-letters = числа от 1 до 9 и буквы от A до { $last }

task-win = Поставь { $run } X в ряд за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }.
task-block = Не дай ноликам поставить { $run } в ряд.
task-snake = Съешь { $apples ->
        [one] яблоко
        [few] { $apples } яблока
       *[other] { $apples } яблок
    } за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[other] { $steps } шагов
    }.

step-cage = В клетке { $mark } — { $symbol }. Это единственная пустая клетка в пунктирной рамке, и так сходится сумма.
step-diagonal = В клетке { $mark } — { $symbol }. У всех других пустых клеток этой серой диагонали это уже есть в строке или столбце.
step-row = В клетке { $mark } — { $symbol }. Это единственная пустая клетка в строке, и всё остальное там уже есть.
step-column = В клетке { $mark } — { $symbol }. Это единственная пустая клетка в столбце, и всё остальное там уже есть.
step-region = В клетке { $mark } — { $symbol }. У всех других пустых клеток внутри той же жирной рамки это уже есть в строке или столбце.
step-smaller = В клетке { $mark } — { $symbol }. Знак показывает, что это число меньше, чем { $other }.
step-larger = В клетке { $mark } — { $symbol }. Знак показывает, что это число больше, чем { $other }.
step-add = Для кирпичика { $mark } сложи два числа под ним: { $sum }.
step-subtract = Для кирпичика { $mark } вычти соседнее число из верхнего: { $sum }.
step-on = И так далее, пока поле не заполнится. Угадывать не придётся.
example-tictactoe = После отмеченного хода сразу в двух рядах не хватает одного крестика. Нолики закроют только один, и следующим ходом крестики выиграют.
example-maze = К выходу ведёт только один путь. Из тупика вернись и сверни иначе.
example-pyramid = Ищи три соседних кирпичика, где пуст только один. В конце проверь все суммы.
example-snake = Числа показывают шаги змейки. Любой другой путь ко всем яблокам длиннее.

hint-first = Начало — строка { $row }, столбец { $column }: { $symbol }.
hint-hardest = Самый трудный шаг — около строки { $row }, столбца { $column }: { $technique }.
hint-row = Нужный ход — в строке { $row }.
hint-fork = На первой развилке иди { $direction }.
hint-halfway = Середина пути — строка { $row }, столбец { $column }.
hint-brick = Ряд { $row } сверху, кирпичик { $column }: { $number }.
hint-halve = Кирпичик { $column } ряда { $row } дважды входит в число двумя рядами выше.
hint-unknown = Если дальше не получается, впиши x в кирпичик { $column } ряда { $row } и продолжай.
hint-apple = Сначала съешь яблоко в строке { $row }, столбце { $column }.
hint-direction = Первый шаг — { $direction }.
direction-up = вверх
direction-down = вниз
direction-left = влево
direction-right = вправо

title-words = Игры со словами
kind-wordsearch = Найди слова
kind-crossword = Кроссворд
kind-quick-crossword = Кроссворд на английском
kind-scramble = Собери слова
rules-wordsearch = Найди и обведи каждое слово.
rules-crossword = Впиши в каждую клетку одну букву.
rules-quick-crossword = Отгадай слова и впиши в каждую белую клетку одну букву. Число в скобках — длина слова.
rules-scramble = Переставь буквы, чтобы получилось слово. Впиши в каждую клетку одну букву.
the-words = Слова
the-numbers = Числа
task-words-across = { $words } идут по горизонтали.
task-words-down = { $words } идут по горизонтали и по вертикали.
task-words-diagonal = { $words } идут по горизонтали, по вертикали и наискосок.
task-words-backwards = { $words } идут по горизонтали, вертикали, наискосок и задом наперёд.
task-words-any = { $words } идут в любую сторону, даже задом наперёд.
task-fill-in = Размести все слова в сетке.
task-clues-and-bank = Отгадай слова. Все они есть в списке.
task-clues = Отгадай слова.
task-pictures-and-bank = Назови картинки. Слова есть в списке.
task-pictures = Назови картинки.
rules-wordsearch-digits = Найди и обведи каждое число.
rules-crossword-digits = Впиши в каждую клетку одну цифру.
rules-crossword-both = Впиши в каждую клетку одну букву или цифру.
rules-scramble-digits = Переставь цифры, чтобы получилось число. Впиши в каждую клетку одну цифру.
task-fill-in-digits = Размести все числа в сетке.
task-clues-and-bank-digits = Отгадай числа. Все они есть в списке.
task-from-list = Все ответы взяты из списка, который ты учишь.
task-from-topic = Все ответы относятся к теме «{ $topic }».
task-search-clues = Отгадай по подсказкам, что нужно искать. { $ways }
task-search-pictures = Отгадай по картинкам, что нужно искать. { $ways }
task-search-hidden = Всего их спрятано: { $count }. { $ways }
clues-next-page = Вопросы — на следующей странице.
words-next-page = Слова — на следующей странице.
continued = Продолжение — на следующей странице.
across = По горизонтали
down = По вертикали
hint-word-start = Слово { $word } начинается в строке { $row }, столбце { $column }.
hint-across = { $number } по горизонтали — { $word }.
hint-down = { $number } по вертикали — { $word }.
hint-scramble = Слово из букв { $letters } начинается на { $start }.
step-scramble = Из букв { $letters } получается { $word }.
example-wordsearch = Найди первую букву слова. Потом поищи рядом вторую. Отмечай каждое найденное слово.
example-crossword = На пересечении у двух слов общая буква. Она поможет отгадать следующее слово.
example-scramble = Бери каждую букву один раз. Потом зачеркни её.

picture-clue = Картинка-подсказка
no-square = нет клетки
square-empty = пусто
square-dark = чёрная
square-shaded = серая
square-marked = отмечена
square-number = номер { $number }
square-region = область { $number }
square-cage = рамка { $number }: { $target }
square-less = меньше { $neighbour }
square-greater = больше { $neighbour }
neighbour-left = клетки слева
neighbour-right = клетки справа
neighbour-above = клетки сверху
neighbour-below = клетки снизу
grid-boxes = Каждый блок: { $rows } в высоту и { $columns } в ширину
grid-row = Строка { $row }: { $squares }.
figure-grid = Сетка: { $rows } в высоту и { $columns } в ширину
figure-rows = Ряд клеток для каждого слова, всего { $rows }
figure-pyramid = Пирамида из кирпичей, { $rows } в высоту
figure-maze = { $rows } в высоту и { $columns } в ширину, вход сверху, выход снизу

kind-round-maze = Круглый лабиринт
rules-round-maze = Найди путь сверху к центру.
example-round-maze = К центру ведёт только один путь. Иногда он сначала уходит наружу.
figure-round-maze = Кольца вокруг центра, всего { $rings }, вход сверху
hint-ring = На полпути ты в кольце { $ring }, считая снаружи.
direction-inwards = к центру
direction-outwards = от центра
direction-clockwise = по часовой стрелке
direction-anticlockwise = против часовой стрелки

kind-nonogram = Японский кроссворд
rules-nonogram = Закрашивай клетки, и появится картинка. Каждое число говорит, сколько клеток подряд закрасить в его строке или столбце. Соблюдай порядок чисел и оставляй между ними пробел.
example-nonogram = Начни с самых больших чисел. Ставь точку в каждую клетку, которая останется белой. Потом снова посмотри на линии, которые её пересекают.
hint-nonogram-row = Начни со строки { $number }.
hint-nonogram-column = Начни со столбца { $number }.

title-practice = Тренировка
practice-numbers = Числа до { $limit }
practice-add = Сложение до { $limit }
practice-subtract = Вычитание до { $limit }
practice-bonds = Состав числа { $limit }
practice-times = Умножение на { $tables }
practice-divide = Деление на { $tables }
practice-two-steps = Два действия
practice-words = Слова
practice-list = { $heading }
practice-both = { $first } · { $second }

kind-mosaic = Загадочная картинка
rules-mosaic = Найди ответ каждой клетки в таблице. Закрась клетку этим цветом.
example-mosaic = Если твоего ответа нет в таблице, реши ещё раз.
hint-mosaic = Цвет первой клетки — { $colour }.
colour-red = красный
colour-orange = оранжевый
colour-yellow = жёлтый
colour-green = зелёный
colour-blue = голубой
colour-purple = фиолетовый
colour-pink = розовый
colour-brown = коричневый
colour-black = чёрный
colour-grey = серый
colour-white = белый
task-poster = Это часть { $tile } большой картины.
poster-plan = Схема плаката
poster-join = Подпишите каждую часть на обороте и вырежьте по жирной линии. Соедините части по схеме.
poster-gaps = Для пустых мест частей нет.
poster-tile = Часть
poster-sheet = Лист

kind-riddle = Шифровка
rules-riddle = Реши каждое задание. Впиши его букву во все клетки, под которыми стоит этот ответ.
example-riddle = Если твоего ответа нет ни под одной клеткой, реши ещё раз.
hint-riddle = Сообщение начинается с { $letter }.
figure-riddle = Задания, всего { $questions }, и клетки для букв, всего { $letters }

kind-matching = Найди пару
rules-matching = Соедини каждую рамку слева с её ответом.
example-matching = Начни с того, что знаешь. Каждый ответ нужен один раз.
hint-matching = К первой рамке подходит { $answer }.
figure-matching = Два столбца для соединения, высотой { $rows }

kind-bingo = Бинго
card = Карточка { $number }
rules-bingo = Закрывай ответы, которые называет ведущий. Закрыв строку, столбец или диагональ, скажи «Бинго!».
example-bingo = Серые клетки образуют линию. Не все ответы есть на твоей карточке.
hint-bingo = После каждого хода ищи { $count } в ряд.
bingo-free = Бонус
bingo-caller = Лист ведущего
bingo-order = Читайте в этом порядке.
bingo-winners = Первая линия будет на ходу { $call }: { $winners }.
bingo-all-win = Все соберут линию одновременно, на ходу { $call }.
bingo-call = Ход
bingo-say = Прочитать
bingo-card = Карточка
bingo-line = Линия на ходу
bingo-full = Вся на ходу
bingo-calling-cards = Карточки ведущего
bingo-cut = Вырежьте их и показывайте по порядку номеров. При другом порядке лист ведущего не подскажет победителя.

technique-last-cell = последняя пустая клетка
technique-hidden-single-box = скрытая одиночка в блоке
technique-last-in-cage = последняя клетка рамки
technique-cage-combination = комбинации в рамке
technique-hidden-single-line = скрытая одиночка в строке или столбце
technique-naked-single = открытая одиночка
technique-house-sum = сумма строки, столбца или блока
technique-pointing = указывающие кандидаты
technique-claiming = сокращение блока по линии
technique-naked-pair = открытая пара
technique-hidden-pair = скрытая пара
technique-naked-triple = открытая тройка
technique-hidden-triple = скрытая тройка
technique-innies-outies = входящие и выходящие клетки
technique-x-wing = X-крыло
technique-skyscraper = небоскрёб
technique-two-string-kite = воздушный змей
technique-turbot-fish = рыба-тюрбо
technique-xy-wing = XY-крыло
technique-xyz-wing = XYZ-крыло
technique-swordfish = рыба-меч
technique-naked-quad = открытая четвёрка
technique-hidden-quad = скрытая четвёрка
technique-jellyfish = медуза
technique-short-chain = короткая цепочка
technique-long-chain = длинная цепочка
technique-cage-single = последняя клетка рамки с учётом строки и столбца
technique-cage-line = число, которое рамка обязана иметь в строке или столбце
technique-line-sum = сумма строки или столбца
technique-sign-extreme = знак, оставляющий одно число
technique-sign-single = знак с учётом строки и столбца
technique-sign-bounds = наименьшее и наибольшее число, которые допускает знак
technique-two-signs = два знака одной клетки вместе
technique-trial = проба одного из двух чисел до противоречия

kind-dots = Соедини точки
rules-dots = Соедини точки по порядку. Потом соедини последнюю с первой.
task-dots-ones = Считай от { $first } до { $last }.
task-dots-step = Считай по { $step } от { $first } до { $last }.
task-dots-letters = Иди по алфавиту от { $first } до { $last }.
example-dots = Начни с точки в кружке. Проводи прямую линию к каждой следующей точке, и появится рисунок.
hint-dots = Начни сверху, с точки { $first }. Она обведена кружком.
figure-dots = Рисунок из точек, которые нужно соединить, всего их { $count }
task-search-message = { $ways } Из оставшихся букв сложится послание. Впиши его в клетки. Картинки в клетках пропускай.
alphabet = А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я

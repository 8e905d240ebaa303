# English, which the other files translate. Every file has the same messages and arguments.

title-sudoku = Sudoku
title-mixed = Puzzles
title-children = My Puzzle Book
title-owner = { $name }’s Puzzle Book
contents = Contents
how-to-play = How to play
example = Example
answer = Answer
answers = Answers
hints = Hints
name = Name
date = Date
rights = All rights reserved.
seed = Seed { $seed }
seed-explained = These puzzles can be made again from the seed “{ $seed }”.
codes-explained = The code under a puzzle identifies it. You do not need it to solve the puzzle.
puzzle = Puzzle { $number }
answer-page = Answer: page { $page }
page = page { $page }
level = Level { $level }
beyond = Beyond
band-beginner = Beginner
band-easy = Easy
band-medium = Medium
band-hard = Hard
band-expert = Expert

puzzles = Puzzles { $first }–{ $last }
cut-out = Cut out the tiles and stick them in.
belongs-to = This book belongs to
happy-birthday = Happy birthday, { $name }!
well-done = Well done!
certificate-for = This certificate goes to
certificate-reason = for finishing { $title }
large-print = Large print
ages = Ages { $first } to { $last }
cover-count = { $count ->
        [one] One puzzle
       *[other] { $count } puzzles
    }
cover-proved = Every puzzle has been checked, and has exactly one answer. You never need to guess.
cover-answers = All the answers are at the back.
list-separator = { ", " }

# Lists, parted by spaces. months-of has the months as they stand in a date with a day.
weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
months = January February March April May June July August September October November December
months-of = { months }
date-day = { $weekday } { $day } { $month } { $year }
date-week = Week of { $day } { $month } { $year }
date-month = { $month } { $year }
date-short = { $day } { $month }

kind-animal = Animal Sudoku
kind-pictures = Picture Sudoku
kind-sudoku = Sudoku
kind-diagonal = Diagonal Sudoku
kind-jigsaw = Jigsaw Sudoku
kind-killer = Killer Sudoku
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-maze = Maze
kind-pyramid = Number Pyramid
kind-tictactoe = Tic-tac-toe
kind-snake = Snake

# $symbols is one of the symbols- messages, or a list of the user's own.
rules-animal = Each row, column and box needs one of every animal. Draw the missing ones, or write their numbers.
rules-pictures = Each row, column and box needs one of every picture. Draw the missing ones, or write their numbers.
rules-tiles = Cut out the pictures and stick them in. Each row, column and box needs one of every picture.
rules-sudoku = Use { $symbols } once in every row, column and box.
rules-diagonal = Use { $symbols } once in every row, column and box. Do the same along both grey diagonals.
rules-jigsaw = Use { $symbols } once in every row, column and outlined shape.
rules-killer = Use { $symbols } once in every row, column and box. The numbers in a dashed cage add up to the total in its corner. No number repeats in a cage.
rules-calcudoku = Use { $symbols } once in every row and column. The numbers in each heavy outline must make the answer in its corner. So 5+ means that they add up to 5. They may repeat inside an outline.
rules-calcudoku-hidden = Use each number from 1 to the size of the grid once in every row and column. The numbers in each heavy outline must make the answer in its corner. Where no sign is shown, find out whether to add, subtract, multiply or divide. Numbers may repeat inside an outline.
rules-futoshiki = Use { $symbols } once in every row and column. Each sign points to the smaller number.
rules-maze = Find the way from the top to the bottom.
rules-pyramid = Add two bricks to make the one above. Fill in the gaps.
rules-tictactoe = You are X, and it is your turn. Lines go across, down or diagonally. Mark the one move that works, whatever O does next.
rules-snake = Draw the snake's shortest way to all the apples. Go up, down, left or right. Keep off the dark squares, and never use a square twice.
symbols-numbers = the numbers 1 to { $last }
symbols-numbers-and-letters = 1 to 9 and A to { $last }

task-win = Get { $run } Xs in a line in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
task-block = Stop O from getting { $run } in a line.
task-snake = Eat { $apples ->
        [one] the apple
        [2] both apples
       *[other] all { $apples } apples
    } in { $steps } steps.

# The steps of a worked example. $mark is the letter in a square.
step-cage = Square { $mark } must be { $symbol }. It is the only empty square in its cage, and that makes the cage add up.
step-diagonal = Square { $mark } must be { $symbol }. Every other empty square on its grey diagonal already has that in its row or column.
step-row = Square { $mark } must be { $symbol }. It is the only empty square in its row, and nothing else is missing there.
step-column = Square { $mark } must be { $symbol }. It is the only empty square in its column, and nothing else is missing there.
step-region = Square { $mark } must be { $symbol }. Every other empty square inside the same heavy lines already has that in its row or column.
step-smaller = Square { $mark } must be { $symbol }. The sign says that it is smaller than { $other }.
step-larger = Square { $mark } must be { $symbol }. The sign says that it is larger than { $other }.
step-add = For brick { $mark }, add the two bricks below it: { $sum }.
step-subtract = For brick { $mark }, take its neighbour from the brick above: { $sum }.
step-on = Go on like this until the grid is full. You never need to guess.
example-tictactoe = The marked move makes two lines that each need one more X. O can block only one, so X wins with the next move.
example-maze = Only one way leads out. At a dead end, go back and try another turn.
example-pyramid = Look for three bricks that touch, with only one empty. At the end, check every sum.
example-snake = The numbers count the snake's steps. Every other way to eat the apples is longer.

hint-first = Start with { $symbol } in row { $row }, column { $column }.
hint-hardest = The hardest step is near row { $row }, column { $column }: { $technique }.
hint-row = The move is in row { $row }.
hint-fork = At the first fork, go { $direction }.
hint-halfway = Halfway, you pass row { $row }, column { $column }.
hint-brick = In row { $row } from the top, brick { $column } is { $number }.
hint-halve = Brick { $column } of row { $row } counts twice in the brick two rows above it.
hint-unknown = When you are stuck, write x in brick { $column } of row { $row }, and go on.
hint-apple = First eat the apple in row { $row }, column { $column }.
hint-direction = The first step goes { $direction }.
direction-up = up
direction-down = down
direction-left = left
direction-right = right

title-words = Word Puzzles
kind-wordsearch = Word Search
kind-crossword = Crossword
kind-quick-crossword = Quick Crossword
kind-scramble = Word Scramble
rules-wordsearch = Find each word and circle it.
rules-crossword = Write one letter in each square.
rules-quick-crossword = Solve the clues to fill the white squares.
rules-scramble = Unscramble each word. Write one letter in each box.
the-words = The words
the-numbers = The numbers
task-words-across = { $words } go across.
task-words-down = { $words } go across and down.
task-words-diagonal = { $words } go across, down and diagonally.
task-words-backwards = { $words } go across, down, diagonally and backwards.
task-words-any = { $words } go in any direction, even backwards.
task-fill-in = Fit all the words into the grid.
task-clues-and-bank = Solve the clues. Use the word list.
task-clues = Solve the clues.
task-pictures-and-bank = Name each picture. Use the word list.
task-pictures = Name each picture.
rules-wordsearch-digits = Find each number and circle it.
rules-crossword-digits = Write one digit in each square.
rules-crossword-both = Write one letter or digit in each square.
rules-scramble-digits = Put the digits in order to make a number. Write one digit in each box.
task-fill-in-digits = Fit all the numbers into the grid.
task-clues-and-bank-digits = Solve the clues. Use the list of numbers.
task-from-list = Every answer is from the list that you are learning.
task-from-topic = Every answer is from the topic “{ $topic }”.
task-search-clues = Solve the clues to learn what to look for. { $ways }
task-search-pictures = Name each picture to learn what to look for. { $ways }
task-search-hidden = There { $count ->
        [one] is one
       *[other] are { $count }
    } to find. { $ways }
clues-next-page = The clues are on the next page.
words-next-page = The words are on the next page.
continued = Continued on the next page.
across = Across
down = Down
hint-word-start = { $word } starts in row { $row }, column { $column }.
hint-across = { $number } across is { $word }.
hint-down = { $number } down is { $word }.
hint-scramble = The word from { $letters } starts with { $start }.
step-scramble = The letters { $letters } make { $word }.
example-wordsearch = Look for a word's first letter. Then look for its second letter next to it. Tick off each word that you find.
example-crossword = Where two words cross, they share a letter. Use it to find the next word.
example-scramble = Use each letter once. Cross it out when you have used it.

# For readers who cannot see a figure.
picture-clue = Picture clue
no-square = no square
square-empty = empty
square-dark = black
square-shaded = shaded
square-marked = marked
square-number = number { $number }
square-region = region { $number }
square-cage = cage { $number }: { $target }
square-less = less than { $neighbour }
square-greater = greater than { $neighbour }
neighbour-left = the square to the left
neighbour-right = the square to the right
neighbour-above = the square above
neighbour-below = the square below
grid-boxes = Each box is { $rows } high and { $columns } wide
grid-row = Row { $row }: { $squares }.
figure-grid = A grid, { $rows } high and { $columns } wide
figure-rows = A row of boxes for each word, { $rows } in all
figure-pyramid = A pyramid of bricks, { $rows } high
figure-maze = { $rows } high and { $columns } wide, with the way in at the top and the way out at the bottom

kind-round-maze = Round Maze
rules-round-maze = Find the way from the top to the middle.
example-round-maze = Only one way leads to the middle. Sometimes it must go outwards first.
figure-round-maze = Rings round a centre, { $rings } in all, with the way in at the top
hint-ring = Halfway, you are in ring { $ring } from the outside.
direction-inwards = inwards
direction-outwards = outwards
direction-clockwise = clockwise
direction-anticlockwise = anticlockwise

kind-nonogram = Nonogram
rules-nonogram = Shade squares to find a picture. Each number is a run of shaded squares in its row or column. Keep the runs in order, with a gap between them.
example-nonogram = Start with the largest numbers. Put a dot in each square that must stay white. Then look again at the lines that cross it.
hint-nonogram-row = Start with row { $number }.
hint-nonogram-column = Start with column { $number }.

title-practice = Practice
practice-numbers = Numbers to { $limit }
practice-add = Adding to { $limit }
practice-subtract = Subtracting within { $limit }
practice-bonds = Making { $limit }
practice-times = Times { $tables }
practice-divide = Dividing by { $tables }
practice-two-steps = Two steps
practice-words = Words
practice-list = { $heading }
practice-both = { $first } · { $second }

kind-mosaic = Mystery Picture
rules-mosaic = Find each square's answer in the key. Give the square that colour.
example-mosaic = If your answer is not in the key, work it out again.
hint-mosaic = The first square is { $colour }.
colour-red = red
colour-orange = orange
colour-yellow = yellow
colour-green = green
colour-blue = blue
colour-purple = purple
colour-pink = pink
colour-brown = brown
colour-black = black
colour-grey = grey
colour-white = white
task-poster = This is tile { $tile } of a big picture.
poster-plan = Plan of the poster
poster-join = Write each tile's label on its back, and cut it out along the heavy line. Join the tiles as shown.
poster-gaps = The empty places have no tile.
poster-tile = Tile
poster-sheet = Sheet

kind-riddle = Riddle
rules-riddle = Answer each question. Write its letter in every box that has that answer under it.
example-riddle = If your answer is not under any box, work it out again.
hint-riddle = The message starts with { $letter }.
figure-riddle = Questions, { $questions } in all, above boxes for the letters, { $letters } in all

kind-matching = Matching
rules-matching = Draw a line from each box on the left to its answer.
example-matching = Start with the ones that you know. Each answer is used once.
hint-matching = The first box goes with { $answer }.
figure-matching = Two columns to join, { $rows } high

kind-bingo = Bingo
card = Card { $number }
rules-bingo = Cover each answer as it is called. Say “Bingo!” for a full line: across, down or corner to corner.
example-bingo = The grey squares make a line. Not every answer is on your card.
hint-bingo = Look for { $count } in a line after every call.
bingo-free = Free
bingo-caller = Caller's sheet
bingo-order = Read the calls in this order.
bingo-winners = The first line comes at call { $call }: { $winners }.
bingo-all-win = Everyone gets a line together, at call { $call }.
bingo-call = Call
bingo-say = Say
bingo-card = Card
bingo-line = Line at call
bingo-full = Full at call
bingo-calling-cards = Calling cards
bingo-cut = Cut these out, and show them in the order of their numbers. In any other order, the caller's sheet will not say who wins.

technique-last-cell = the last empty square
technique-hidden-single-box = a hidden single (something fits in only one square of a box)
technique-last-in-cage = the last square of a cage
technique-cage-combination = the combinations of a cage
technique-hidden-single-line = a hidden single (something fits in only one square of a row or column)
technique-naked-single = a naked single (only one thing fits in a square)
technique-house-sum = the sum of a row, column or box
technique-pointing = pointing (in a box, something fits only along one row or column)
technique-claiming = claiming (in a row or column, something fits only in one box)
technique-naked-pair = a naked pair (two squares share their only two choices)
technique-hidden-pair = a hidden pair (two things fit only in the same two squares)
technique-naked-triple = a naked triple (three squares share their only three choices)
technique-hidden-triple = a hidden triple (three things fit only in the same three squares)
technique-innies-outies = innies and outies (the cages nearly fill some rows, columns or boxes)
technique-x-wing = an X-wing
technique-skyscraper = a skyscraper
technique-two-string-kite = a two-string kite
technique-turbot-fish = a turbot fish
technique-xy-wing = an XY-wing
technique-xyz-wing = an XYZ-wing
technique-swordfish = a swordfish
technique-naked-quad = a naked quad
technique-hidden-quad = a hidden quad
technique-jellyfish = a jellyfish
technique-short-chain = a short chain
technique-long-chain = a long chain
technique-cage-single = the last square of a cage, seen with its row and column
technique-cage-line = a number that a cage must have in one row or column
technique-line-sum = the sum of a row or column
technique-sign-extreme = a sign that leaves only one number
technique-sign-single = a sign, seen with the row and column
technique-sign-bounds = the least and the most that a sign allows
technique-two-signs = two signs of one square, taken together
technique-trial = trying one of two numbers until it fails

kind-dots = Dot-to-Dot
rules-dots = Join the dots in order. Then join the last dot to the first.
# No-break spaces keep the first and last dot on one line.
task-dots-ones = Count from { $first } to { $last }.
task-dots-step = Count in { $step }s from { $first } to { $last }.
task-dots-letters = Follow the alphabet from { $first } to { $last }.
example-dots = Start at the dot with a ring. Draw a straight line to each next dot, and a picture appears.
hint-dots = Start near the top, at { $first }. Its dot has a ring.
figure-dots = A picture to finish by joining dots, { $count } in all
task-search-message = { $ways } The letters left over spell a message. Write it in the boxes. Skip any pictures in the grid.
# What a dot-to-dot follows, parted by spaces.
alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

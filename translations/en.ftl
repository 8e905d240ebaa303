# English, which the other files translate. Every file has the same messages and arguments.

title-sudoku = Sudoku
title-mixed = Puzzles
contents = Contents
how-to-play = How to play
example = Example
answer = Answer
answers = Answers
hints = Hints
name = Name
date = Date
seed = Seed { $seed }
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

kind-animal = Animal Sudoku
kind-pictures = Picture Sudoku
kind-sudoku = Sudoku
kind-diagonal = Diagonal Sudoku
kind-jigsaw = Jigsaw Sudoku
kind-killer = Killer Sudoku
kind-tictactoe = Tic-tac-toe
kind-snake = Snake

# $symbols is "1–9", or "1–9, A–G" in larger grids.
rules-animal = Put each animal once in every row, every column and every box. Draw it, or write its number.
rules-pictures = Put each picture once in every row, every column and every box. Draw it, or write its number.
rules-tiles = Cut out the pictures. Stick each one in an empty square, so that no picture is twice in a row, a column or a box.
rules-sudoku = Fill the empty squares so that every row, every column and every box has each of { $symbols } once.
rules-diagonal = Fill the empty squares so that every row, every column, every box and both grey diagonals have each of { $symbols } once.
rules-jigsaw = Fill the empty squares so that every row, every column and every outlined shape has each of { $symbols } once.
rules-killer = Every row, every column and every box has each of { $symbols } once. The numbers in a dashed cage add up to the small number in its corner, and none is twice in a cage.
rules-tictactoe = You are X, and it is your turn. Then you and O take turns. A line can go across, down or diagonally. Mark the one move that works, whatever O does.
rules-snake = Draw the snake's shortest way to eat every apple. Each step goes up, down, left or right, never into a dark square, and never into a square twice.

task-win = Get { $run } in a line in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.
task-block = Stop O from getting { $run } in a line.
task-snake = Eat { $apples ->
        [one] the apple
       *[other] all { $apples } apples
    } in { $steps } steps.

# The steps of a worked example. $mark is the letter in a square.
step-row = Square { $mark } must be { $symbol }. It is the only empty square in its row, and nothing else is missing there.
step-column = Square { $mark } must be { $symbol }. It is the only empty square in its column, and nothing else is missing there.
step-region = Square { $mark } must be { $symbol }. Every other empty square inside the same heavy lines already has that in its row or column.
step-on = Go on like this until the grid is full. You never need to guess.

hint-first = Start with { $symbol } in row { $row }, column { $column }.
hint-hardest = The hardest step is near row { $row }, column { $column }: { $technique }.
hint-row = The move is in row { $row }.
hint-apple = First eat the apple in row { $row }, column { $column }.
hint-direction = The first step goes { $direction }.
direction-up = up
direction-down = down
direction-left = left
direction-right = right

animal-bear = bear
animal-butterfly = butterfly
animal-cat = cat
animal-crab = crab
animal-dog = dog
animal-duck = duck
animal-elephant = elephant
animal-fish = fish
animal-frog = frog
animal-lion = lion
animal-mouse = mouse
animal-owl = owl
animal-pig = pig
animal-rabbit = rabbit
animal-snail = snail
animal-turtle = turtle

technique-last-cell = the last empty square
technique-hidden-single-box = a hidden single in a box
technique-last-in-cage = the last square of a cage
technique-cage-combination = the combinations of a cage
technique-hidden-single-line = a hidden single in a row or column
technique-naked-single = a naked single
technique-house-sum = the sum of a row, column or box
technique-pointing = pointing
technique-claiming = claiming
technique-naked-pair = a naked pair
technique-hidden-pair = a hidden pair
technique-naked-triple = a naked triple
technique-hidden-triple = a hidden triple
technique-innies-outies = innies and outies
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

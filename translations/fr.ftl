# French, model-written. en.ftl explains the messages.

title-sudoku = Sudoku
title-mixed = Jeux
title-children = Mon cahier de jeux
title-owner = Un livre de jeux pour { $name }
contents = Sommaire
how-to-play = Comment jouer
example = Exemple
answer = Solution
answers = Solutions
hints = Indices
name = Nom
date = Date
rights = Tous droits réservés.
seed = Graine { $seed }
seed-explained = La graine « { $seed } » permet de recréer ces jeux.
codes-explained = Le code sous chaque grille sert à l’identifier. Il est inutile pour la résoudre.
puzzle = Grille { $number }
answer-page = Solution : page { $page }
page = page { $page }
level = Niveau { $level }
beyond = Hors catégorie
band-beginner = Débutant
band-easy = Facile
band-medium = Moyen
band-hard = Difficile
band-expert = Expert

puzzles = Grilles { $first }–{ $last }
cut-out = Découpe les étiquettes et colle-les.
belongs-to = Ce livre appartient à
happy-birthday = Joyeux anniversaire, { $name } !
well-done = Bravo !
certificate-for = Ce diplôme est décerné à
certificate-reason = pour avoir terminé « { $title } »
large-print = Gros caractères
ages = De { $first } à { $last } ans
cover-count = { $count ->
        [one] Une grille
       *[other] { $count } grilles
    }
cover-proved = Chaque grille a été vérifiée et n’a qu’une solution. Il n’y a jamais à deviner.
cover-answers = Toutes les solutions sont à la fin.
list-separator = { ", " }

weekdays = lundi mardi mercredi jeudi vendredi samedi dimanche
months = janvier février mars avril mai juin juillet août septembre octobre novembre décembre
months-of = { months }
date-day = { $weekday } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-week = Semaine du { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-month = { $month } { $year }
date-short = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }

kind-animal = Sudoku des animaux
kind-pictures = Sudoku en images
kind-sudoku = Sudoku
kind-diagonal = Sudoku diagonal
kind-jigsaw = Sudoku irrégulier
kind-killer = Sudoku killer
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-maze = Labyrinthe
kind-pyramid = Pyramide de nombres
kind-tictactoe = Morpion
kind-snake = Serpent

rules-animal = Il faut un animal de chaque par ligne, colonne et bloc. Dessine ceux qui manquent ou écris leur numéro.
rules-pictures = Il faut une image de chaque par ligne, colonne et bloc. Dessine celles qui manquent ou écris leur numéro.
rules-tiles = Découpe les images et colle-les. Il en faut une de chaque par ligne, colonne et bloc.
rules-sudoku = Placer { $symbols } une fois par ligne, colonne et bloc.
rules-diagonal = Placer { $symbols } une fois par ligne, colonne et bloc. Faire de même sur les deux diagonales grises.
rules-jigsaw = Placer { $symbols } une fois par ligne, colonne et forme au contour épais.
rules-killer = Placer { $symbols } une fois par ligne, colonne et bloc. Le coin de chaque cage en pointillés donne la somme de ses chiffres. Aucun chiffre ne se répète dans une cage.
rules-calcudoku = Placer { $symbols } une fois par ligne et par colonne. Les chiffres d’un cadre épais donnent le résultat écrit dans son coin. Ainsi, 5+ veut dire que leur somme est 5. Ils peuvent se répéter dans un cadre.
rules-calcudoku-hidden = Placer les chiffres de 1 à la taille de la grille une fois par ligne et par colonne. Les chiffres d’un cadre épais donnent le résultat écrit dans son coin. Sans signe, trouver s’il faut additionner, soustraire, multiplier ou diviser. Ils peuvent se répéter dans un cadre.
rules-futoshiki = Placer { $symbols } une fois par ligne et par colonne. Chaque signe pointe vers le plus petit nombre.
rules-maze = Trouve le chemin du haut jusqu’en bas.
rules-pyramid = Additionne deux briques pour trouver celle du dessus. Complète les briques vides.
rules-tictactoe = Tu as les X et c’est à toi. On aligne en long, en large ou en diagonale. Marque le seul coup qui réussit, quoi que fasse O ensuite.
rules-snake = Trace le plus court chemin du serpent vers toutes les pommes. Va en haut, en bas, à gauche ou à droite. Évite les cases sombres, et ne passe jamais deux fois sur une case.
symbols-numbers = les chiffres de 1 à { $last }
symbols-numbers-and-letters = 1 à 9 et A à { $last }

task-win = Aligne { $run } X en { $moves ->
        [one] un coup
       *[other] { $moves } coups
    }.
task-block = Empêche O d’en aligner { $run }.
task-snake = Mange { $apples ->
        [one] la pomme
       *[other] les { $apples } pommes
    } en { $steps } pas.

step-cage = Dans la case { $mark } : { $symbol }. C’est la seule case vide de sa cage, et la somme est alors juste.
step-diagonal = Dans la case { $mark } : { $symbol }. Les autres cases vides de sa diagonale grise l’ont déjà dans leur ligne ou leur colonne.
step-row = Dans la case { $mark } : { $symbol }. C’est la seule case vide de sa ligne, où il ne manque rien d’autre.
step-column = Dans la case { $mark } : { $symbol }. C’est la seule case vide de sa colonne, où il ne manque rien d’autre.
step-region = Dans la case { $mark } : { $symbol }. Les autres cases vides de sa zone au contour épais l’ont déjà dans leur ligne ou leur colonne.
step-smaller = Dans la case { $mark } : { $symbol }. Le signe dit que c’est plus petit que { $other }.
step-larger = Dans la case { $mark } : { $symbol }. Le signe dit que c’est plus grand que { $other }.
step-add = Pour la brique { $mark }, additionne les deux briques du dessous : { $sum }.
step-subtract = Pour la brique { $mark }, enlève sa voisine à la brique du dessus : { $sum }.
step-on = Continuer ainsi jusqu’à remplir la grille. Il n’est jamais nécessaire de deviner.
example-tictactoe = Le coup marqué crée deux alignements auxquels il ne manque qu’un X. O ne peut en bloquer qu’un, donc X gagne au coup suivant.
example-maze = Un seul chemin mène à la sortie. Dans une impasse, reviens et tourne ailleurs.
example-pyramid = Cherche trois briques qui se touchent, dont une seule est vide. À la fin, vérifie chaque somme.
example-snake = Les nombres comptent les pas du serpent. Tout autre chemin pour manger les pommes est plus long.

hint-first = Pour commencer, ligne { $row }, colonne { $column } : { $symbol }.
hint-hardest = L’étape la plus difficile est près de la ligne { $row }, colonne { $column } : { $technique }.
hint-row = Le coup est dans la ligne { $row }.
hint-fork = Au premier carrefour, va { $direction }.
hint-halfway = À mi-chemin, tu passes ligne { $row }, colonne { $column }.
hint-brick = Dans la rangée { $row } depuis le haut, la brique { $column } vaut { $number }.
hint-halve = La brique { $column } de la rangée { $row } compte deux fois dans celle qui est deux rangées plus haut.
hint-unknown = Si tu bloques, écris x dans la brique { $column } de la rangée { $row }, et continue.
hint-apple = Mange d’abord la pomme de la ligne { $row }, colonne { $column }.
hint-direction = Le premier pas va { $direction }.
direction-up = vers le haut
direction-down = vers le bas
direction-left = à gauche
direction-right = à droite

title-words = Jeux de mots
kind-wordsearch = Mots mêlés
kind-crossword = Mots croisés
kind-quick-crossword = Mots croisés en anglais
kind-scramble = Lettres mélangées
rules-wordsearch = Trouve chaque mot et entoure-le.
rules-crossword = Écris une lettre dans chaque case.
rules-quick-crossword = Trouve les mots et écris une lettre dans chaque case blanche. Le nombre entre parenthèses donne la longueur du mot.
rules-scramble = Remets les lettres en ordre pour former un mot. Écris une lettre dans chaque case.
the-words = Les mots
the-numbers = Les nombres
task-words-across = { $words } sont horizontaux.
task-words-down = { $words } sont horizontaux ou verticaux.
task-words-diagonal = { $words } sont horizontaux, verticaux ou en diagonale.
task-words-backwards = { $words } sont horizontaux, verticaux, en diagonale ou à l’envers.
task-words-any = { $words } vont dans tous les sens, même à l’envers.
task-fill-in = Place tous les mots dans la grille.
task-clues-and-bank = Trouve les mots grâce aux indices. Ils sont dans la liste.
task-clues = Trouve les mots grâce aux indices.
task-pictures-and-bank = Nomme chaque image. Aide-toi de la liste.
task-pictures = Nomme chaque image.
rules-wordsearch-digits = Trouve chaque nombre et entoure-le.
rules-crossword-digits = Écris un chiffre dans chaque case.
rules-crossword-both = Écris une lettre ou un chiffre dans chaque case.
rules-scramble-digits = Remets les chiffres en ordre pour former un nombre. Écris un chiffre dans chaque case.
task-fill-in-digits = Place tous les nombres dans la grille.
task-clues-and-bank-digits = Trouve les nombres grâce aux indices. Ils sont dans la liste.
task-from-list = Toutes les réponses viennent de la liste que tu apprends.
task-from-topic = Toutes les réponses viennent du thème « { $topic } ».
task-search-clues = Les indices te disent quoi chercher. { $ways }
task-search-pictures = Les images te disent quoi chercher. { $ways }
task-search-hidden = Il y en a { $count } à trouver. { $ways }
clues-next-page = Les indices sont à la page suivante.
words-next-page = Les mots sont à la page suivante.
continued = Suite à la page suivante.
across = Horizontalement
down = Verticalement
hint-word-start = { $word } commence à la ligne { $row }, colonne { $column }.
hint-across = Le { $number } horizontal est { $word }.
hint-down = Le { $number } vertical est { $word }.
hint-scramble = Le mot caché dans { $letters } commence par { $start }.
step-scramble = Les lettres { $letters } forment { $word }.
example-wordsearch = Cherche la première lettre d’un mot. Cherche ensuite la deuxième juste à côté. Coche chaque mot trouvé.
example-crossword = Deux mots qui se croisent partagent une lettre. Elle t’aide à trouver le mot suivant.
example-scramble = Utilise chaque lettre une seule fois. Barre-la ensuite.

picture-clue = Indice en image
no-square = pas de case
square-empty = vide
square-dark = noire
square-shaded = grisée
square-marked = marquée
square-number = numéro { $number }
square-region = région { $number }
square-cage = cage { $number } : { $target }
square-less = plus petit que { $neighbour }
square-greater = plus grand que { $neighbour }
neighbour-left = la case de gauche
neighbour-right = la case de droite
neighbour-above = la case du dessus
neighbour-below = la case du dessous
grid-boxes = Chaque bloc fait { $rows } de haut et { $columns } de large
grid-row = Ligne { $row } : { $squares }.
figure-grid = Une grille de { $rows } de haut sur { $columns } de large
figure-rows = Une rangée de cases par mot, { $rows } en tout
figure-pyramid = Une pyramide de briques, de { $rows } de haut
figure-maze = { $rows } de haut sur { $columns } de large, avec l’entrée en haut et la sortie en bas

kind-round-maze = Labyrinthe rond
rules-round-maze = Trouve le chemin du haut jusqu’au centre.
example-round-maze = Un seul chemin mène au centre. Parfois, il doit d’abord s’en éloigner.
figure-round-maze = Des anneaux autour d’un centre, { $rings } en tout, avec l’entrée en haut
hint-ring = À mi-chemin, tu es dans l’anneau { $ring } en partant de l’extérieur.
direction-inwards = vers le centre
direction-outwards = vers l’extérieur
direction-clockwise = dans le sens des aiguilles d’une montre
direction-anticlockwise = dans le sens inverse des aiguilles d’une montre

kind-nonogram = Nonogramme
rules-nonogram = Colorie des cases pour découvrir un dessin. Chaque nombre dit combien de cases qui se suivent sont à colorier dans sa ligne ou sa colonne. Garde l’ordre des nombres et laisse un espace entre eux.
example-nonogram = Commence par les plus grands nombres. Mets un point dans chaque case qui doit rester blanche. Puis regarde de nouveau les lignes qui la croisent.
hint-nonogram-row = Commence par la ligne { $number }.
hint-nonogram-column = Commence par la colonne { $number }.

title-practice = Entraînement
practice-numbers = Nombres jusqu’à { $limit }
practice-add = Additions jusqu’à { $limit }
practice-subtract = Soustractions jusqu’à { $limit }
practice-bonds = Compléments à { $limit }
practice-times = Multiplier par { $tables }
practice-divide = Diviser par { $tables }
practice-two-steps = Deux opérations
practice-words = Mots
practice-list = { $heading }
practice-both = { $first } · { $second }

kind-mosaic = Coloriage magique
rules-mosaic = Cherche la réponse de chaque case dans la légende. Colorie la case de cette couleur.
example-mosaic = Si ta réponse n’est pas dans la légende, recommence.
hint-mosaic = La première case est à colorier en { $colour }.
colour-red = rouge
colour-orange = orange
colour-yellow = jaune
colour-green = vert
colour-blue = bleu
colour-purple = violet
colour-pink = rose
colour-brown = marron
colour-black = noir
colour-grey = gris
colour-white = blanc
task-poster = C’est le morceau { $tile } d’un grand dessin.
poster-plan = Plan de la fresque
poster-join = Écrivez le repère de chaque morceau au dos, puis découpez-le sur le trait épais. Assemblez les morceaux comme sur le plan.
poster-gaps = Les places vides n’ont pas de morceau.
poster-tile = Morceau
poster-sheet = Feuille

kind-riddle = Message secret
rules-riddle = Réponds à chaque question. Écris sa lettre dans toutes les cases qui ont cette réponse en dessous.
example-riddle = Si ta réponse n’est sous aucune case, recommence.
hint-riddle = Le message commence par { $letter }.
figure-riddle = Des questions, { $questions } en tout, au-dessus de cases pour les lettres, { $letters } en tout

kind-matching = Relie
rules-matching = Relie chaque case de gauche à sa réponse.
example-matching = Commence par ce que tu sais. Chaque réponse sert une fois.
hint-matching = La première case va avec { $answer }.
figure-matching = Deux colonnes à relier, de { $rows } de haut

kind-bingo = Loto
card = Carton { $number }
rules-bingo = Couvre chaque réponse annoncée. Dis « Bingo ! » dès qu’une ligne, une colonne ou une diagonale est pleine.
example-bingo = Les cases grises forment une ligne. Toutes les réponses ne sont pas sur ton carton.
hint-bingo = Cherche { $count } cases alignées après chaque annonce.
bingo-free = Libre
bingo-caller = Feuille du meneur de jeu
bingo-order = Annoncez dans cet ordre.
bingo-winners = La première ligne arrive à l’annonce { $call } : { $winners }.
bingo-all-win = Tout le monde a une ligne en même temps, à l’annonce { $call }.
bingo-call = N°
bingo-say = Dire
bingo-card = Carton
bingo-line = Ligne au n°
bingo-full = Plein au n°
bingo-calling-cards = Cartes à annoncer
bingo-cut = Découpez-les et montrez-les dans l’ordre des numéros. Dans un autre ordre, la feuille ne dit plus qui gagne.

technique-last-cell = la dernière case vide
technique-hidden-single-box = un singleton caché dans un bloc
technique-last-in-cage = la dernière case d’une cage
technique-cage-combination = les combinaisons d’une cage
technique-hidden-single-line = un singleton caché dans une ligne ou une colonne
technique-naked-single = un singleton nu
technique-house-sum = la somme d’une ligne, d’une colonne ou d’un bloc
technique-pointing = des candidats pointants
technique-claiming = une réduction ligne-bloc
technique-naked-pair = une paire nue
technique-hidden-pair = une paire cachée
technique-naked-triple = un triplet nu
technique-hidden-triple = un triplet caché
technique-innies-outies = des cases entrantes et sortantes
technique-x-wing = un X-wing
technique-skyscraper = un gratte-ciel
technique-two-string-kite = un cerf-volant
technique-turbot-fish = un turbot
technique-xy-wing = un XY-wing
technique-xyz-wing = un XYZ-wing
technique-swordfish = un espadon
technique-naked-quad = un quadruplet nu
technique-hidden-quad = un quadruplet caché
technique-jellyfish = une méduse
technique-short-chain = une chaîne courte
technique-long-chain = une chaîne longue
technique-cage-single = la dernière case d’une cage, avec sa ligne et sa colonne
technique-cage-line = un nombre qu’une cage doit avoir dans une ligne ou une colonne
technique-line-sum = la somme d’une ligne ou d’une colonne
technique-sign-extreme = un signe qui ne laisse qu’un nombre
technique-sign-single = un signe, avec la ligne et la colonne
technique-sign-bounds = le minimum et le maximum qu’un signe permet
technique-two-signs = deux signes d’une même case, pris ensemble
technique-trial = essayer un nombre sur deux jusqu’à l’impasse

kind-dots = Points à relier
rules-dots = Relie les points dans l’ordre. Puis relie le dernier au premier.
task-dots-ones = Compte de { $first } à { $last }.
task-dots-step = Compte de { $step } en { $step }, de { $first } à { $last }.
task-dots-letters = Suis l’alphabet de { $first } à { $last }.
example-dots = Pars du point entouré. Trace un trait droit jusqu’à chaque point suivant, et un dessin apparaît.
hint-dots = Commence en haut, à { $first }. Son point est entouré.
figure-dots = Un dessin à finir en reliant des points, { $count } en tout
task-search-message = { $ways } Les lettres qui restent forment un message. Écris-le dans les cases. Saute les images de la grille.
alphabet = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z

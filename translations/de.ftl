# German, model-written. en.ftl explains the messages.

title-sudoku = Sudoku
title-mixed = Rätsel
title-children = Mein Rätselbuch
contents = Inhalt
how-to-play = So geht’s
example = Beispiel
answer = Lösung
answers = Lösungen
hints = Tipps
name = Name
date = Datum
rights = Alle Rechte vorbehalten.
seed = Startwert { $seed }
puzzle = Rätsel { $number }
answer-page = Lösung: Seite { $page }
page = Seite { $page }
level = Stufe { $level }
beyond = Außer Wertung
band-beginner = Einstieg
band-easy = Leicht
band-medium = Mittel
band-hard = Schwer
band-expert = Profi

puzzles = Rätsel { $first }–{ $last }
cut-out = Schneide die Kärtchen aus und klebe sie ein.
belongs-to = Dieses Buch gehört
well-done = Gut gemacht!
certificate-for = Diese Urkunde erhält
certificate-reason = für das Lösen von „{ $title }“
large-print = Großdruck
cover-count = { $count } Rätsel
cover-proved = Jedes Rätsel ist geprüft und hat genau eine Lösung. Raten ist nie nötig.
cover-answers = Alle Lösungen stehen am Ende.
list-separator = { ", " }

weekdays = Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
months = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
months-of = { months }
date-day = { $weekday }, { $day }. { $month } { $year }
date-week = Woche vom { $day }. { $month } { $year }
date-month = { $month } { $year }
date-short = { $day }. { $month }

kind-animal = Tier-Sudoku
kind-pictures = Bilder-Sudoku
kind-sudoku = Sudoku
kind-diagonal = Diagonal-Sudoku
kind-jigsaw = Chaos-Sudoku
kind-killer = Killer-Sudoku
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-maze = Labyrinth
kind-pyramid = Zahlenmauer
kind-tictactoe = Tic-Tac-Toe
kind-snake = Schlange

rules-animal = Jedes Tier gehört einmal in jede Zeile und Spalte. Auch in jedem Block ist es einmal. Male es oder schreibe seine Zahl.
rules-pictures = Jedes Bild gehört einmal in jede Zeile und Spalte. Auch in jedem Block ist es einmal. Male es oder schreibe seine Zahl.
rules-tiles = Schneide die Bilder aus. Klebe sie in die leeren Felder. Kein Bild darf in Zeile, Spalte oder Block doppelt sein.
rules-sudoku = Die leeren Felder füllen. Jede Zeile, jede Spalte und jeder Block enthält { $symbols } einmal.
rules-diagonal = Die leeren Felder füllen. Jede Zeile, jede Spalte und jeder Block enthält { $symbols } einmal. Das gilt auch für beide grauen Diagonalen.
rules-jigsaw = Die leeren Felder füllen. Jede Zeile, Spalte und dick umrandete Form enthält { $symbols } einmal.
rules-killer = Jede Zeile, jede Spalte und jeder Block enthält { $symbols } einmal. Die kleine Zahl ist die Summe ihres gestrichelten Käfigs. Keine Zahl steht doppelt im Käfig.
rules-calcudoku = Schreibe { $symbols } einmal in jede Zeile und jede Spalte. Dicke Linien umrahmen einen Käfig. Seine Zahlen ergeben mit dem Rechenzeichen die kleine Zahl. Eine Zahl darf zweimal im Käfig stehen.
rules-futoshiki = Schreibe { $symbols } einmal in jede Zeile und jede Spalte. Die Spitze jedes Zeichens zeigt auf die kleinere Zahl.
rules-maze = Geh oben hinein. Zeichne den Weg zum Ausgang unten. Geh nie durch eine Wand.
rules-pyramid = Jeder Stein ist die Summe der zwei Steine darunter. Fülle die leeren Steine aus.
rules-tictactoe = Du bist X und am Zug. Danach zieht ihr abwechselnd, O und du. Eine Reihe kann waagerecht, senkrecht oder diagonal sein. Markiere den einzigen Zug, der klappt, egal was O tut.
rules-snake = Die Schlange will alle Äpfel fressen. Zeichne ihren kürzesten Weg. Geh nach oben, unten, links oder rechts. Betritt kein dunkles Feld und kein Feld zweimal.

task-win = Schaffe { $run } X in einer Reihe in { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }.
task-block = Verhindere, dass O { $run } in einer Reihe schafft.
task-snake = Friss { $apples ->
        [one] den Apfel
       *[other] die { $apples } Äpfel
    } in { $steps } Schritten.

step-cage = In Feld { $mark } gehört: { $symbol }. Es ist das einzige leere Feld seines Käfigs, und so stimmt die Summe.
step-diagonal = In Feld { $mark } gehört: { $symbol }. Alle anderen leeren Felder seiner grauen Diagonale haben das schon in ihrer Zeile oder Spalte.
step-row = In Feld { $mark } gehört: { $symbol }. Es ist das einzige leere Feld seiner Zeile, und dort fehlt sonst nichts.
step-column = In Feld { $mark } gehört: { $symbol }. Es ist das einzige leere Feld seiner Spalte, und dort fehlt sonst nichts.
step-region = In Feld { $mark } gehört: { $symbol }. Alle anderen leeren Felder im selben dicken Rahmen haben das schon in ihrer Zeile oder Spalte.
step-smaller = In Feld { $mark } gehört: { $symbol }. Das Zeichen sagt, dass die Zahl kleiner als { $other } ist.
step-larger = In Feld { $mark } gehört: { $symbol }. Das Zeichen sagt, dass die Zahl größer als { $other } ist.
step-add = Für Stein { $mark } zählst du die zwei Steine darunter zusammen: { $sum }.
step-subtract = Für Stein { $mark } ziehst du den Nachbarn vom Stein darüber ab: { $sum }.
step-on = So geht es weiter, bis das Gitter voll ist. Raten ist nie nötig.
example-tictactoe = Nach dem markierten Zug fehlt in zwei Reihen nur noch ein X. O kann nur eine sperren, also gewinnt X im nächsten Zug.
example-maze = Nur ein Weg führt hinaus. Kehre in einer Sackgasse um und bieg anders ab.
example-pyramid = Suche drei Steine, die sich berühren und von denen nur einer leer ist. Prüfe am Ende jede Summe.
example-snake = Die Zahlen zählen die Schritte der Schlange. Jeder andere Weg zu allen Äpfeln ist länger.

hint-first = Anfang in Zeile { $row }, Spalte { $column }: { $symbol }.
hint-hardest = Der schwerste Schritt liegt bei Zeile { $row }, Spalte { $column }: { $technique }.
hint-row = Der Zug liegt in Zeile { $row }.
hint-fork = Geh an der ersten Gabelung { $direction }.
hint-halfway = Die Mitte des Weges liegt in Zeile { $row }, Spalte { $column }.
hint-brick = In Reihe { $row } von oben gehört in Stein { $column }: { $number }.
hint-halve = Stein { $column } in Reihe { $row } steckt zweimal im Stein zwei Reihen darüber.
hint-unknown = Wenn es nicht weitergeht, schreibe x in Stein { $column } der Reihe { $row } und rechne damit.
hint-apple = Friss zuerst den Apfel in Zeile { $row }, Spalte { $column }.
hint-direction = Der erste Schritt geht { $direction }.
direction-up = nach oben
direction-down = nach unten
direction-left = nach links
direction-right = nach rechts

title-words = Worträtsel
kind-wordsearch = Wortsuche
kind-crossword = Kreuzworträtsel
kind-scramble = Schüttelwörter
rules-wordsearch = Finde jedes Wort im Gitter. Kreise es ein.
rules-crossword = Schreibe in jedes Kästchen einen Buchstaben.
rules-scramble = Ordne die Buchstaben zu einem Wort. Schreibe in jedes Kästchen einen Buchstaben.
task-words-across = Die Wörter stehen waagerecht.
task-words-down = Die Wörter stehen waagerecht und senkrecht.
task-words-diagonal = Die Wörter stehen waagerecht, senkrecht und schräg.
task-words-backwards = Die Wörter stehen waagerecht, senkrecht, schräg und rückwärts.
task-words-any = Die Wörter laufen in alle Richtungen, auch rückwärts.
task-fill-in = Trage alle Wörter in das Gitter ein.
task-clues-and-bank = Finde die gesuchten Wörter. Sie stehen in der Liste.
task-clues = Finde die gesuchten Wörter.
task-pictures-and-bank = Benenne die Bilder. Die Liste hilft dir.
task-pictures = Benenne die Bilder.
clues-next-page = Die Hinweise stehen auf der nächsten Seite.
words-next-page = Die Wörter stehen auf der nächsten Seite.
continued = Weiter auf der nächsten Seite.
across = Waagerecht
down = Senkrecht
hint-word-start = { $word } beginnt in Zeile { $row }, Spalte { $column }.
hint-across = { $number } waagerecht ist { $word }.
hint-down = { $number } senkrecht ist { $word }.
hint-scramble = Das Wort aus { $letters } beginnt mit { $start }.
step-scramble = Die Buchstaben { $letters } ergeben { $word }.
example-wordsearch = Suche den ersten Buchstaben eines Wortes. Suche dann daneben den zweiten. Hake jedes gefundene Wort ab.
example-crossword = Wo sich zwei Wörter kreuzen, teilen sie einen Buchstaben. Er hilft dir beim nächsten Wort.
example-scramble = Benutze jeden Buchstaben einmal. Streiche ihn danach durch.

technique-last-cell = das letzte leere Feld
technique-hidden-single-box = ein versteckter Einer im Block
technique-last-in-cage = das letzte Feld eines Käfigs
technique-cage-combination = die Kombinationen eines Käfigs
technique-hidden-single-line = ein versteckter Einer in Zeile oder Spalte
technique-naked-single = ein nackter Einer
technique-house-sum = die Summe einer Zeile, einer Spalte oder eines Blocks
technique-pointing = zeigende Kandidaten
technique-claiming = eine Linie-Block-Reduktion
technique-naked-pair = ein nacktes Paar
technique-hidden-pair = ein verstecktes Paar
technique-naked-triple = ein nacktes Tripel
technique-hidden-triple = ein verstecktes Tripel
technique-innies-outies = Innies und Outies
technique-x-wing = ein X-Wing
technique-skyscraper = ein Wolkenkratzer
technique-two-string-kite = ein Zweischnur-Drachen
technique-turbot-fish = ein Steinbutt
technique-xy-wing = ein XY-Wing
technique-xyz-wing = ein XYZ-Wing
technique-swordfish = ein Schwertfisch
technique-naked-quad = ein nacktes Quartett
technique-hidden-quad = ein verstecktes Quartett
technique-jellyfish = eine Qualle
technique-short-chain = eine kurze Kette
technique-long-chain = eine lange Kette
technique-cage-single = das letzte Feld eines Käfigs, mit Blick auf Zeile und Spalte
technique-cage-line = eine Zahl, die ein Käfig in einer Zeile oder Spalte haben muss
technique-line-sum = die Summe einer Zeile oder Spalte
technique-sign-extreme = ein Zeichen, das nur eine Zahl zulässt
technique-sign-single = ein Zeichen, mit Blick auf Zeile und Spalte
technique-sign-bounds = die kleinste und die größte Zahl, die ein Zeichen zulässt
technique-two-signs = zwei Zeichen an einem Feld zusammen
technique-trial = eine von zwei Zahlen probieren, bis sie scheitert

game-name = Simple Simon
# What the settings call this language, in the language itself.
language-name = English

## Cards

rank = { $rank ->
    [1] Ace
    [11] Jack
    [12] Queen
    [13] King
   *[other] { $rank }
}
suit = { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
card = { $rank } of { $suit }
step-onto = the { $card } onto the { $onto }
step-from-to = { $step } (column { $from } to { $to })
step-from = { $step } (from column { $from })
step-to-empty = the { $card } to empty column { $column }

## Toolbar

new = New
restart = Restart
undo = Undo
redo = Redo
hint = Hint
menu = Menu
deal = { $grade ->
    [1] Easy deal
    [2] Medium deal
    [3] Hard deal
   *[0] Deal
}
playing = Playing
daily = Daily deal
puzzle = Puzzle
moves = Moves
moves-and-par = Moves/par
time = Time
outlook = Outlook
outlook-checking = Checking…
outlook-winnable = Winnable
outlook-lost = Lost
outlook-undecided = Unsure
outlook-hidden = Hidden
sign-helped = With help
sign-unsaved = Not saved

## Refusals

refused-no-place = There is nowhere to put that
refused-no-room = That takes more empty columns
refused-exercise-over = No more moves can be made here
refused-empty = That column is empty
refused-buried = Other cards are in the way
refused-mixed = Only cards of one suit move together
refused-ace = Nothing goes on an Ace
refused-rank = { $rank ->
    [1] An Ace goes on a 2
    [7] A 7 goes on an 8
    [8] An 8 goes on a 9
    [10] A 10 goes on a Jack
    [11] A Jack goes on a Queen
    [12] A Queen goes on a King
    [13] A King needs an empty column
   *[other] A { $rank } goes on a { $above }
}

## The banner

close = Close
back = Back
hint-thinking = Thinking…
hint-winning = Move { $step }.
counts-as-help = This is help: a win after it is marked “with help”, and sets no record.
counts-as-help-elsewhere = These are the cards of your game in progress, so help here marks that game “with help”.
indicator-counts-as-help = This game has had no help, so its outlook is hidden. Seeing it marks a win “with help”.
accept-help = Help me
hint-winnable = This game can be won.
which-card = Which card?
hint-card = Move the { $card } (column { $from }).
where-to = Where to?
purpose-suit = This sends the { $suit } home{ $moves ->
    [1] {""}
    [2] {" "}in two moves
    [3] {" "}in three moves
   *[other] {" "}in { $moves } moves
}.
purpose-column = This frees column { $column }{ $moves ->
    [1] {""}
    [2] {" "}in two moves
    [3] {" "}in three moves
   *[other] {" "}in { $moves } moves
}.
purpose-run = This builds a run in suit.
purpose-uncover = This uncovers the { $card }, which is needed soon.
hint-unsure = Unsure whether this can be won. Try { $step }.
hint-no-idea = Unsure whether this can be won, and no move looks useful.
hint-retracing = This game can no longer be won. Finding the move that lost it…
hint-lost = This game can no longer be won. Move { $number } lost it: { $step }.
hint-lost-unsure = This game can no longer be won. It could before move { $number }: { $step }.
hint-hopeless = This game cannot be won, and going back finds no way to win it.
hint-never = This game cannot be won, however it is played.
hint-out-of-reach = From here, the moves that are left are too few.
hint-regret = From here you can still win. What lost the game was { $step }.
play-hint = Make the move
show-me = Show me
go-back = Go back
why = Why?
showing = Showing a way to win: move { $number } of { $of }
showing-puzzle = Showing the answer: move { $number } of { $of }
pause = Pause
go-on = Go on
step = One move
step-back = One move back
speed = Speed: { $times }×
take-over = Take over
no-moves = There are no moves left.
only-shuffles = Cards can only go back and forth now.
what-went-wrong = Where did I go wrong?
what-went-wrong-as-help = Where did I go wrong? (help)
only-gathering = Only gathering the suits is left.
finish = Finish
all-home = All four suits are home.
result = Result
just-looking = Just looking: this game already has its result.
set-aside = Your game in progress is kept.
resume = Return to it
shared-game = A shared game. Nothing that you do in it counts.
play-it-yourself = Play it yourself
back-to-game = Back to your game
keeping = A browser may erase your results: Safari does after a week without a visit. An export keeps them.
given-up = See what decided the game that you gave up?
given-up-won = Only gathering was left, so the game that you left is won.

## The timeline

timeline = Timeline
timeline-close = Close the timeline
timeline-at = Move { $number } of { $of }{ $branches ->
    [0] {""}
    [one] {" "}· 1 branch
   *[other] {" "}· { $branches } branches
}
bookmark = Bookmark this position
bookmarked = Bookmarked
bookmark-removed = The bookmark is removed
bookmarks-full = A game holds { $count } bookmarks. Remove one to make another.
bookmark-at = Bookmark at move { $number }
on-this-line = On the present line
on-a-branch = On a branch
branches = Branches
branches-none = There are none yet.
branches-about = Go back and make another move, and the old line is kept here. A game holds { $branches } branches and { $bookmarks } bookmarks.
branches-in-review = What you try in a review is not kept. The game’s own branches are here once the review has ended.
branch-at = Move { $number }: { $step }
branch-ends = Ends at move { $number }{ $bookmarks ->
    [0] {""}
   *[other] {" "}· has a bookmark
}
branch-wins = Wins at move { $number }{ $bookmarks ->
    [0] {""}
   *[other] {" "}· has a bookmark
}
branch-kept = The { $count } moves that you took back are kept in the timeline, under Moves
branch-removed = The branch is removed
branches-dropped = { $count ->
    [one] The oldest branch has gone to make room
   *[other] The { $count } oldest branches have gone to make room
}
remove-named = Remove: { $name }

## The review

review = Review
review-close = End the review
review-working = Looking for the moments that mattered…
review-unproven = { $moves ->
    [one] The cost of one move
   *[other] The cost of { $moves } moves
} could not be proven.
summary-working = Reviewing: { $judged } of { $moves }
summary = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}: { $slips }
summary-par = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, par { $par }: { $slips }
summary-best-found = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, best found { $par }: { $slips }
summary-no-win = This deal could not be won, however it was played
key-moments = { $count ->
    [0] no key moments
    [one] one key moment
   *[other] { $count } key moments
}
graph-spoken = Graph of the slips: { $count ->
    [0] none
   *[other] { $slips }
}.
graph-wasteful = move { $number } cost { $moves }
graph-losing = move { $number } lost the game
to-first-moment = First key moment
to-next-moment = Next key moment
to-previous-moment = Previous key moment
to-dead-end = Why was it lost?
to-losing-move = The way that stayed open
to-story = Back to the story
dead-end = { $number ->
    [0] Lost from the start.
   *[other] Lost after move { $number }.
}
dead-end-try = Try any move.
nowhere = It leads nowhere. However the bright cards move, the dark ones stay locked.
moment-wasteful = Move { $number } cost { $exactly ->
    [0] at least { $moves }
   *[other] { $moves }
} moves.
moment-losing = Move { $number } lost the game.
try-saving = Find a move that still wins.
move-awaited = Move { $number }, { $step }, is still being weighed.
move-perfect = Move { $number }, { $step }, was perfect.
move-wasteful = Move { $number }, { $step }, cost { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
move-wasteful-at-least = Move { $number }, { $step }, cost at least { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
move-losing = Move { $number }, { $step }, lost the game.
move-already-lost = Move { $number }, { $step }, came when the game was already lost.
move-unproven = Move { $number }, { $step }: its cost could not be proven.
try-better = Try a better one.
show-better = Show the answer
play-on = Play on from here
try-again = Try again
try-awaited = Weighing that move…
try-best = Yes! No move is better.
try-saves = Yes! That still wins.
try-longer = That still wins, but there is a shorter way.
try-wins = That still wins. Whether it is the shortest way could not be proven.
try-loses = The game cannot be won after that.
try-unproven = That move could not be judged.
exploring = You have left the game’s moves. Nothing here is kept unless you play on.

## The lesson

lesson-offer = New to Simple Simon? It takes a minute to learn.
lesson-start = Take the lesson

## Menu and new games

new-game = New game
menu-play = Play
menu-learn = Learn
daily-deal = Daily deal
share = Share
share-deal = Challenge a friend
share-deal-about = Your friend gets this deal from the start, to play alone.
copy-deal = Copy the deal
share-position = Ask for advice
share-position-about = Your friend gets the cards as they lie now, to win from here.
copy-position = Copy the position
share-game = Show how you played
share-game-about = Your friend gets every move that you made, to replay and review.
copy-game = Copy the game
open-shared = From a friend
send = Send…
copy-link = Copy link
copy-text = Copy text
open-about = Copy their link or text, and paste it here{ $drops ->
    [0] {""}
   *[1] , or drop its file on the game
}. Your game in progress is kept.
paste = Paste
paste-game = Paste a game
statistics = Statistics
cards = Cards
table = Table
table-deck = Deck’s
table-green = Green
table-blue = Blue
table-wine = Wine
table-slate = Slate
table-linen = Linen
settings = Settings
how-to-play = How to play
full-screen = Full screen
copied = Copied: { $text }
not-copied = The clipboard is out of reach. To share: { $text }
copied-long = Copied
not-copied-long = The clipboard is out of reach
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
difficulty-any = Any deal
difficulty-other = Other
difficulty-all = All
about-easy = Winnable, in many ways
about-medium = Winnable, with a plan
about-hard = Winnable, but only just
about-any = May not be winnable
new-game-ends-this = Starting a new game gives up the one in progress.
new-game-wins-this = Only gathering is left, so the game in progress will be won.
unfinished = Unfinished games
named-deal = Deal { $deal }
named-daily = Daily deal, { $date }
named-position = A position
score = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · { $time }
enter-deal = Deal number
deal-range = Deals run from 1 to 2147483647
pysol-number = PySolFC number
pysol-range = PySolFC’s numbers have up to 20 digits
erase = Erase
play = Play

## Puzzles

puzzles = Puzzles
puzzles-about = Reach a goal in the fewest moves. Each puzzle is a slice, and eight make a pie. Your own game waits meanwhile.
puzzles-not-downloaded = The puzzles are not downloaded yet. Check your connection, and try again.
set-name = { $level ->
    [gentle] { $filling } tart
    [tricky] { $filling } crumble
    [hard] { $filling } pie
   *[fiendish] { $filling } pudding
}
set-filling = { $number ->
    [1] Apple
    [2] Cherry
    [3] Plum
    [4] Pear
    [5] Lemon
    [6] Raspberry
    [7] Rhubarb
    [8] Apricot
    [9] Blueberry
    [10] Almond
    [11] Peach
    [12] Strawberry
    [13] Honey
    [14] Gooseberry
    [15] Orange
    [16] Walnut
    [17] Blackberry
    [18] Vanilla
    [19] Fig
    [20] Pumpkin
    [21] Quince
    [22] Caramel
    [23] Cranberry
    [24] Ginger
    [25] Blackcurrant
    [26] Chocolate
    [27] Elderberry
    [28] Cinnamon
    [29] Raisin
    [30] Chestnut
    [31] Marzipan
   *[32] Saffron
}
set-progress = { $level ->
    [gentle] Gentle
    [tricky] Tricky
    [hard] Hard
   *[fiendish] Fiendish
} · { $solved } of { $of } solved
set-finished = Solved, and that finishes your { $name }!
sets-finished = Pies
next-puzzle = Next puzzle
puzzle-number = Puzzle number
puzzle-range = Puzzles run from 1 to { $last }
goal-suit = Send a suit home in { $moves } moves.
goal-column = Clear a column in { $moves } moves.
goal-another-column = End with one more empty column in { $moves } moves.
moves-left = { $moves } left.
puzzle-solved = Solved! { $name }: { $solved } of { $of }.
puzzle-helped = Solved, with help.
puzzle-missed-at = Move { $number } put the goal out of reach.
puzzle-missed = That did not reach the goal.

## The daily deal

daily-play = Play today’s deal
daily-again = Won today! Play it again
daily-about = Everyone gets the same deal on a date, and it can always be won. Earlier days can be played too.
daily-waits = Daily deal: a new one is waiting
days-in-a-row = Days in a row
daily-streak = { $days } days in a row.
trophy-none = No trophy yet
trophy-progress = { $won } of { $days } days won. Win them all for { $month }’s trophy.
trophy-earned = { $month }’s trophy is yours!
copy-result = Copy result
send-result = Send result…
result-title = Simple Simon, daily deal of { $date } { $year }
result-score = { $outcome }: { $moves } moves{ $par ->
    [0] {""}
   *[other] {" "}(par { $par })
} in { $time }
month-before = Previous month
month-after = Next month
date = { $day } { $month }
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
month-short = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## A win

won-title = You won!
perfect-title = A perfect game!
medal-perfect = Perfect
medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
about-perfect = Nobody can do better.
about-gold = Within { $gold } moves of par. Match it for a perfect game.
about-silver = Within { $silver } moves of par. Gold takes { $gold }.
about-bronze = Won unaided. Silver takes { $silver } moves over par at most.
earlier-best = Your earlier best on this deal: { $score }.
record = New record!
record-moves-on-deal = Fewest moves on this deal
record-time-on-deal = Best time on this deal
record-moves = Your fewest moves ever
record-time = Your best time ever
shown-title = That’s how
par = Par
best-found = Best found
won-par = Par { $par }{ $moves ->
    [0] , and you matched it: no win is shorter.
    [one] : just one move more than the shortest win.
   *[other] : { $moves } moves more than the shortest win.
}
won-over-best-found = { $moves ->
    [0] You matched the best win found.
    [one] Just one move more than the best win found.
   *[other] { $moves } moves more than the best win found.
} Par is not proven, but is at least { $least }.
won-under-best-found = { $moves ->
    [one] You beat the best win found by one move!
   *[other] You beat the best win found by { $moves } moves!
} Par is not proven, but is at least { $least }.
won-streak = { $wins } wins in a row.
won-with-help = Marked as won with help.
won-demonstration = A demonstration does not count as a win.
position-not-counted = A position is not counted in your statistics.
next-deal = Next deal

## Statistics

played = Played
won = Won
lately = { $played ->
    [0] No game has ended yet.
    [1] You { $won ->
        [0] gave up
       *[1] won
    } your last game.
   *[other] You won { $won } of your last { $played } games.
}
trend-too-soon = After 15 games, you will see here whether you are improving.
trend-steady = About the same as before.
trend-wins-more = You are improving: before that it was { $won } of { $played }.
trend-wins-less = That is down from { $won } of { $played } before.
trend-shorter = You are improving: your wins take { $moves } fewer moves than before.
trend-longer = As many as before, but they took { $moves } more moves each.
average-moves = Average moves
average-time = Average time
shelf = Your shelf
all-figures = All figures
share-won = Win rate
streak = Streak
best-streak = Best streak
best-time = Best time
fewest-moves = Fewest moves
by-difficulty = By difficulty
statistics-about = Won with help: { $helped }. A game counts once it is won, or given up after a move.
reset-records = Reset the records
reset-statistics = Reset the statistics
reset-records-about = Your best times, fewest moves and best streaks will start afresh. Results and medals stay. You can undo this afterwards.
reset-statistics-about = All your results, medals, records and daily deals won will be cleared. Unfinished games, puzzles and lessons stay. You can undo this afterwards.
reset = Reset
chart = Moves over par
chart-wins = { $wins ->
    [one] Your latest win, on { $last }
   *[other] Your latest { $wins } wins, from { $first } to { $last }
}. Lower is better. A hollow bar is a win with help.
chart-spoken = Moves over par in your latest wins, oldest first: { $values }
recent = Recent games
replay = Replay
play-again = Play again
moves-gone = The moves of that game are no longer kept.
outcome-won = Won
outcome-helped = Won with help
outcome-lost = Given up
outcome-shown = Demonstrated

## Cards

add-deck = Add a deck
add-deck-about = A deck is a zip, a sheet or some pictures.{ $drops ->
    [0] {""}
   *[1] {" "}Decks and photos can also be dropped on the game.
}
decks = Deck
photos = Your photos
photos-about = Pick a card, and choose a picture for it. Your photos stay on this device.
photos-several = Add several
photos-dealt = { $count } photos are dealt out. Pick one to adjust it or move it.
photo = Your photo
photo-on = { $card }, with your picture
photo-which = Which card is it for?
photo-table = On the table
photo-drag = Drag the photo to move it.
photo-zoom = Zoom
photo-across = Across
photo-down = Down
photo-done = Done
photo-another = Another picture
photo-restore = Restore the original
photo-move = Move or swap
photo-whole = Use as a whole card
photo-framed = Put in a frame
photo-unreadable = That photo cannot be read here: { $cause }.
photo-heic = it is HEIC. Open it in a photo program and save it as JPEG, or add it from an iPhone, in Safari
save-deck = Name and save…
deck-saved = The deck is saved. Whoever gets it can add it under Cards.
deck-arriving = Reading the pictures…
deck-added = { $own ->
    [52] The deck is added
   *[other] The deck is added, with { $own } of the 52 cards its own
}
card-changed = The { $card } is changed
deck-own = { $own ->
    [52] All 52 cards are this deck’s own.
    [one] 1 of the 52 cards is this deck’s own.
   *[other] { $own } of the 52 cards are this deck’s own.
}
deck-skipped = { $more ->
    [0] Skipped: { $files }.
   *[other] Skipped: { $files } and { $more } more.
}
fix-rename = { $file } (rename it { $name })
fix-convert = { $file } (save it as { $name })
fix-move = { $file } (move it to { $name })
fix-name = { $file } (name a card like { $name })
bad-sound = A sound cannot be played: { $cause }.
sort-deck = Which card is which?
sort-about = The files do not say. Show a few cards, and the rest follow.
sort-point = Pick the { $card }
sort-picture = Picture { $number }
sort-check = Each row should go from Ace to King, with the suits in the order clubs, diamonds, hearts, spades.
sort-again = Start again
sort-not-there = It is not here
sort-keep = Use these cards
remove-deck = Remove a deck
remove-deck-about = Remove “{ $name }” from the game?
remove-deck-needed = “{ $other }” takes cards from “{ $name }”. Remove that deck first.
remove = Remove
deck-not-removed = The deck could not be removed: { $cause }.
deck-not-kept = The deck is only here for this visit: { $cause }.
deck-broken = That deck cannot be used: { $cause }.
deck-incomplete = { deck-broken } To fill it out, put inherit = "classic" in its theme.toml.
deck-name = { $id ->
    [classic] Classic
    [four-colour] Four colours
    [dark] Dark
   *[other] { $name }
}

## Settings

settings-play = Play
more-settings = More settings
settings-display = Sight and sound
sound = Sound
settings-data = Your data
tap = A tap on cards
tap-best = Moves them
tap-pick = Selects them
thumb = Playing hand
thumb-left = Left
thumb-right = Right
indicator = Show whether the game can be won
indicator-about = After every move, beside the clock. It counts as help.
hints-by-stages = Give hints by stages
hints-by-stages-about = First whether the game can be won, then the card, then the move.
drag-sequences = Drag sequences of mixed suits
drag-sequences-about = When there is room to move them a piece at a time.
dim-locked = Dim the cards that cannot move
large-index = Large rank and suit on small cards
large-index-about = For added decks that have no faces for small screens.
show-par = Show par beside the moves
relaxed = Play to relax
relaxed-about = Hides the clock, the counts and the medals.
language = Language
follow-system = System
interface-size = Interface size
animation-speed = Animation speed
reduced-motion = Reduce motion
on = On
off = Off
volume = Volume
percent = { $number }%
transfer-about = Move your games, statistics and settings between the desktop and the web. An import asks before it replaces what is here.
keeping-about = This browser has not promised to keep them, and Safari erases them after a week without a visit. Export them now and then, or add the game to your home screen and import them there.
export = Export
import = Import
backups = Backups
backups-about = What an import, a reset or a restore replaces is kept here.
before-import = Before an import
before-reset = Before a reset
before-restore = Before a restore
backup-counts = { $played } played, { $unfinished } unfinished
backup-unreadable = it cannot be read
restore = Restore
remove-backup-about = This backup will be gone for good. Export it first if you may want it again.
are-you-sure = Are you sure?
replace-by-import = The file’s games, statistics and settings will replace those here. You can undo this afterwards.
replace-by-backup = The backup’s games, statistics and settings will replace those here, which become a backup in their turn.
replace-here = Here
replace-in-file = In the file
replace-in-backup = In the backup
replace = Replace
cancel = Cancel

## How to play

goal = Build each suit from King down to Ace in a column, and it leaves for a foundation. Fill all four foundations to win. Every card is face up from the start.
rule-rank = A card goes on one a rank higher, of any suit. Nothing goes on an Ace.
rule-run = Cards that descend in one suit are a run. A run, or its lower part, moves as a unit.
rule-mixed = Cards of mixed suits do not move together, even in order.
rule-empty = An empty column takes any card or run.
advice = Playing well
advice-plan = Nothing is hidden, so look a few moves ahead before you touch a card.
advice-empty = Empty columns are precious. Give them to high cards, which can carry the most.
advice-suit = Build in suit whenever you can: a mixed build locks its cards in.
advice-point = Point at or hold any card, even a buried one, to see the cards that it can go on and its neighbours in suit.
advice-timeline = Try a plan, go back and try another: Moves opens the timeline, which keeps every line. Afterwards, Review shows the moments that mattered.
advice-help = When you are stuck, Undo as far back as you need, or ask for a Hint. A hint, or a review before the game is over, marks the game as helped.
keys = Keys
keys-digits = Pick a column’s run, then the column to move it to; 0 is column 10. Up and Down change how much.
keys-arrows = The same, for the column that Left and Right are on. With nothing picked, Up and Down point at its cards.
keys-escape = Cancel, close, or open the menu.
keys-undo = Undo and Redo, with or without Ctrl.
keys-hint = Hint, and make the hinted move.
keys-show = Show me (Space pauses, Left and Right step), and Finish.
keys-timeline = The timeline, a bookmark, and the list of branches.
keys-ends = Go to the start of the game, and to its end.
keys-review = Review the game, and play on from the review.
keys-slips = Comma and full stop: the previous and the next key moment.
keys-new = New game, Restart and deal number.
keys-menu = Menu, and this help.
keys-share = Copy the deal, and open a copied deal, position or game.
keys-tab = Go from control to control.

## Problems

bad-link = “{ $text }” is not a deal number, so here is a normal game. Deals run from 1 to 2147483647.
bad-translation = Some texts of a language are not used: { $cause }.
no-solver = The solver did not answer, so this deal is not proven winnable.
no-daily = The solver did not find that day’s deal. Try again.
day-not-come = { $date } has not come yet, so this deal will not count for that day.
not-opened = That could not be opened: { $cause }.
nothing-pasted = There is no text to paste, or the clipboard is out of reach.
no-file-chooser = This system has no dialog for choosing files. Install xdg-desktop-portal or zenity.
save-recovered = { $file } was damaged. It has been set aside, and the last good copy is in use.
save-damaged = { $file } was damaged and had no good copy. It has been set aside.
save-newer = { $file } is from a newer version of the game, and is left untouched.
save-failed = The game cannot save: { $cause }. You can play on.
export-done = Exported
export-failed = The export failed: { $cause }.
import-done = The file is imported.
reset-done = The reset is done.
restore-done = The backup is restored.
replaced-elsewhere = Another window has replaced your data. What was here is under Settings, Your data.
nothing-changed = Nothing was changed: { $cause }.
import-failed = Nothing was imported: { $cause }.

## Causes, which end a sentence

in-file = { $cause } ({ $file })
arrival-too-large = it is too large to be a game
arrival-no-game = it holds no deal, position or game
arrival-bad-deal = there is no deal with that number
arrival-damaged = the link or text is cut short or changed
arrival-newer = it is from a newer version of the game
arrival-illegal = its move { $number } is against the rules
board-unknown-card = line { $line } has something that is not a card
board-repeats = line { $line } repeats the { $card }
board-lacks = the { $card } is missing
board-columns = it does not have ten columns (write a colon for an empty one)
import-too-large = the file is too large to be an export
import-not-an-export = the file is not an export from Simple Simon
backup-gone = the backup is no longer there
from-newer-version = the file is from a newer version of the game
file-damaged = the file is damaged
mistake-on-line = there is a mistake on line { $line }
mistake-somewhere = there is a mistake in its settings
mistake-in-value = { $key } cannot be { $value }
deck-no-cards = no playing cards were found in it
deck-lacks = { $more ->
    [0] it lacks the { $cards }
   *[other] it lacks the { $cards } and { $more } more
}
deck-lacks-some = it lacks some cards
deck-unsorted = nothing says which card is which
deck-bad-cut = what is cut from its sheet cannot be cards
deck-needs = it needs “{ $name }”, which is not there
deck-not-drawn = a picture could not be drawn
deck-not-downloaded = it could not be downloaded
trouble-full = there is no room left
trouble-not-allowed = access is not allowed
trouble-missing = the file or its folder is missing
trouble-too-large = the file is too large
trouble-other = the file could not be read or written

## For screen readers

card-table = The card table
column = Column { $number }: { $count ->
    [0] empty
    [one] { $cards }
   *[other] { $count } cards. From the free end: { $cards }
}.
column-locked = { $locked ->
    [one] The last of them is
   *[other] The last { $locked } of them are
} locked for good.
foundations = Foundations: { $count ->
    [0] empty
   *[other] { $suits }
}.
said-picked = { $count ->
    [one] Picked the { $card }.
   *[other] Picked { $count } cards, from the { $card }.
}
said-put-back = Put back the { $card }.
said-no-undo = There is nothing to undo.
said-no-redo = There is nothing to redo.
said-erased = Erased { $digit }.
said-no-digit = There is nothing to erase.
said-moved = Moved { $step }.
said-relayed = Moved a sequence in { $moves } moves.
said-rewound = Back at move { $moves }.
said-jumped = At move { $moves }.
said-pointed = The { $card }. { $others }
said-lies = The { $card } is { $covered ->
    [0] free
    [one] under 1 card
   *[other] under { $covered } cards
} in column { $column }.
said-dealt = The cards are dealt.
said-finished = The { $suit } are complete.

## The coach: the game's story

coach-story-perfect = Won in { $moves ->
    [one] one move
   *[other] { $moves } moves
}, and no win is shorter.
coach-story-won = Won in { $moves } moves.
coach-story-longer = Won in { $moves } moves, where { $enough } would do.
coach-story-detours = Won in { $moves } moves, where { $enough } would do. Most of the rest went on small detours.
coach-story-lost = The game could be won until move { $number }.{ $after ->
    [0] {""}
    [1] {" "}No move could save it after that.
   *[other] {" "}The { $after } moves after it could not have saved it.
}
coach-story-never = This game could never be won, however it was played.
coach-story-winnable = This game can still be won, in { $left ->
    [one] one more move
   *[other] { $left } more moves
}.
coach-story-lost-somewhere = This game can no longer be won, but it is unclear which move lost it.
coach-story-undecided = It is unclear whether this game can still be won.
coach-praise-only = Well found: move { $number } was the only one of { $choices } that could still win.
coach-praise-safe = Well chosen at move { $number }: { $losing } of the { $choices } moves there would have lost.
coach-praise-stretch = Well played from move { $first } to { $last }: not a move was wasted.

## The coach: why a move was a mistake. $card is the card that moved.

coach-split-run = This took the { $card } off the { $other }. A split run costs a move to mend.
coach-moved-twice = The { $card } now has to move twice. Had it waited, once would have done.
coach-covered = The { $card } took the place on the { $other }, which another card needed first.
coach-covered-own-suit = The { $card } took the place on the { $other }, which a move in suit needed.
coach-covered-only-free = The { $card } took the only free { $rank }, which another card needed first.
coach-joined-too-soon = In suit, but too soon: another card needed the place on the { $other } first.
coach-locked = The { $other } needed to move, and the { $card } locked it in: mixed suits do not move together.
coach-blocked-column = The { $card } locked in the { $other }, in a column that could have been emptied.
coach-filled-column = The { $card } tied up an empty column that was needed to dig out the { $other }.
coach-low-card = An empty column went to a low card, the { $card }, when a high one needed it. High cards carry more.
# $first is how many moves come before $step.
coach-answer = { $first ->
    [0] Better: move { $step }
    [1] Better: prepare with one move, then move { $step }
   *[other] Better: prepare with { $first } moves, then move { $step }
}. That { $gain }.
coach-answer-later = Better: move { $start }, and { $first } moves later { $step }. That { $gain }.
coach-answer-whole = Better: leave the run whole, and move { $step }. That { $gain }.
coach-gain-column = empties a column
coach-gain-suit = builds a run in suit
coach-gain-card = frees the { $card }
coach-gain-place = frees the { $card } for the { $other }
coach-gain-along = takes the { $card } along, and { $gain }
coach-miss-column = The { $card } filled an empty column that was needed.
coach-miss-no-closer = { $left ->
    [0] Moving the { $card } did not reach the goal, but another move would have.
   *[other] Moving the { $card } brought the goal no closer, and there was no move to spare.
}

## The coach: why a game is lost

coach-no-move = No card can move: none has a place to go, and no column is empty.
coach-only-these = Only { $cards } can still move, so no column can ever be emptied.
coach-only-so-many = Only { $count } cards can still move, and their moves never empty a column.
coach-too-little-room = { $columns ->
    [one] Only one column
   *[other] Only { $columns } columns
} can ever be empty at a time, { $locked ->
    [0] which is too little room to sort the suits
    [one] and one card can never move again
   *[other] and { $locked } cards can never move again
}.
coach-knot = The { $card } needs { $rank }, but the { $needed } is buried for good under { $under }.
coach-knot-own = The { $card } needs { $rank }, but it buries the { $needed } itself, and can reach no other.
coach-a-rank = { $rank ->
    [8] an 8
    [11] a Jack
    [12] a Queen
    [13] a King
   *[other] a { $rank }
}
coach-another-rank = another { rank }
coach-rank = { rank }
coach-ranks = { rank }s
coach-red-ranks = the red { $ranks }
coach-black-ranks = the black { $ranks }
coach-some-ranks = some { $ranks }
coach-the-card = the { $card }
coach-list = { $others } and { $last }
## The course. A lesson's texts go in a banner on a phone: keep each under about 130 characters.

course = Lessons
course-about = Each takes a minute or two, and the last is a whole deal. Your own game is kept.
course-lesson = Lesson
course-ticked = { $title } (done)
course-next = Next lesson
course-leave = Play a real game
course-take-back = Take it back
course-out-of-reach = Now the goal is out of reach in the moves that are left.
course-lost = That loses the game.

course-rules-title = The rules
course-rules-rank = A card goes on one a rank higher, of any suit. Drag or tap the 8 of hearts.
course-rules-run = A run in one suit moves as a unit. Drag or tap the 6 of spades: it takes the 5 and 4 along to the 7.
course-rules-empty = An empty column takes any card. Move the King of hearts out of the way.
course-rules-suit = A suit from King to Ace leaves for a foundation by itself. Complete the spades.
course-rules-task = Now clear the table on your own. Undo and Hint are always there.
course-rules-done = Well played! Those are all the rules. A real game has four suits, and far less room.

course-mixed-title = Mixed suits lock cards
course-mixed-task = Cards of mixed suits do not move together. Get the Jack of hearts and the 10 of clubs onto the ringed Queen, in two moves.
course-mixed-mistake = The Jack is locked under a 10 of another suit, and can never reach the Queen. That loses the game.
course-mixed-done = Yes: the higher card first. Before you cover a card with another suit, see whether it needs to move.

course-stuck-title = A dead end
course-stuck-task = A move can look good and still lose. See it happen once: put the 10 of spades on the Jack of spades.
course-stuck-mistake = That 10 keeps the game alive. Take it back all the same, and see what the 10 of spades does.
course-stuck-done = A dead end: no card can move, after one move in suit. The next lesson has the same cards, and a way out.

course-uncover-title = Look underneath
course-uncover-task = Two 10s fit on the Jack. Look at the card under each, and find the way to uncover the 7 of hearts in two moves.
course-uncover-mistake = That uncovers the 4 of clubs, which is no use to any card: a dead end. What is under the other 10?
course-uncover-done = Yes: that 10 uncovered the 5 that the 4 needed. What a move uncovers matters more than where it goes.

course-column-title = The first empty column
course-column-task = Your first aim in a deal is an empty column. Find a short one whose cards all have a place, and empty it in three moves.
course-column-mistake = It is in suit, but it takes the 3 that the 2 of diamonds needed. Now no column can ever be emptied.
course-column-done = An empty column! It takes any card, so it opens up the game. Dig in the short columns, and build on the long ones.

course-fill-title = What to put in it
course-fill-task = You have one empty column, so make it hold as much as it can. Uncover any 7 in three moves.
course-fill-mistake = Nothing goes on an Ace, so the column is spent on one card, and no move is left. A high card can carry others.
course-fill-done = One column took three cards, because the King went first. Give an empty column a high card that others can follow.

course-relay-title = Moving mixed suits
course-relay-task = The ringed cards are two runs. Use the empty column to get all four onto the 8 of hearts, in three moves.
course-relay-mistake = The 5 of diamonds still locks the hearts, and now it has nowhere to go. Move the whole run: the 5 with the 4.
course-relay-done = Park the lower run, move the upper, and bring the lower back. The column is empty again, ready for the next job.

course-sort-title = Putting cards into suit
course-sort-task = The 7 of hearts splits the ringed spades. Swap it for the 7 of spades, to make 8, 7, 6 in suit in three moves.
course-sort-mistake = The 6 has taken the empty column, so the 7 of hearts has nowhere to go. The 6 has a better place.
course-sort-done = Now the three move as one. Put cards on other cards where you can, and save the empty column for one that fits nowhere.

course-opening-title = Planning the opening
course-opening-task = Plan backwards, to empty the ringed column in four moves. Its 6 needs a 7. Which 7 is nearest, and what lies on it?
course-opening-mistake = It is in suit, but it takes the 9 that the 8 of hearts needed. The 7 of clubs stays buried, and the game is lost.
course-opening-done = That is a plan: pick a short column, find the cards that it needs, and make only the moves that free them.

course-deal-title = A whole deal
course-deal-task = Win this easy deal. You hear at once if a move loses it, and hints are free.
course-deal-done = You have won a whole deal! In a real game nobody warns you, so plan ahead. Undo and Hint are still there.


## The course. A lesson's texts go in a banner on a phone: keep each under about 130 characters.

course = Lessons
course-open = Take a lesson
course-about = Each takes a minute or two, and the last is a whole deal. Your own game is kept.
course-lesson = Lesson
course-ticked = { $title } (done)
course-next = Next lesson
course-leave = Play a real game
course-take-back = Take it back
course-out-of-reach = Now the goal is out of reach in the moves that are left.
course-lost = That was a losing move: this deal can no longer be won. Take it back, and try another.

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

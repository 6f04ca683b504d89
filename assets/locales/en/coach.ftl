
## The coach: the game's story

coach-story-perfect = You won in { $moves ->
    [one] one move
   *[other] { $moves } moves
}, and no win is shorter.
coach-story-won = You won in { $moves } moves.
coach-story-longer = You won in { $moves } moves, where { $enough } would do.
coach-story-detours = You won in { $moves } moves, where { $enough } would do. Most of the rest went on small detours.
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
coach-covered-own-suit = The { $card } took the place on the { $other }, where a move in suit was possible.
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

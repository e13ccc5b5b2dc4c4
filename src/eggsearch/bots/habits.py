"""What the rules screen tells players about the computer Hider."""

from eggsearch.words import msg

CLUE_HABITS = (
    msg("Its card hints at a room, or at an obstacle in it."),
    msg("A card laid on your last picture means the same egg again."),
    msg("A card laid apart, or on a fresh mat, means a new egg."),
    msg("A turned card points the way: follow what flies or runs, or else its top."),
    msg("A face-down card means that nothing in its hand fits. Carry on."),
)
HABITS = (*CLUE_HABITS, msg("It sends you home when it recalls no egg that is worth your search."))

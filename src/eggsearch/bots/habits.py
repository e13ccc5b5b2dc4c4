"""What the rules screen tells players about the computer Hider."""

HABITS: tuple[str, ...] = (
    "Its card's main subject hints at a room, or at an obstacle in it.",
    "A card laid on your last picture means the same egg again.",
    "A card laid away from your last picture means a new egg.",
    "A turned card points the way: follow what flies or runs, or else its top.",
    "A face-down card means that nothing in its hand fits. Carry on.",
    "It sends you home when it recalls no egg that is worth your search.",
)

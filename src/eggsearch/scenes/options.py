"""Each variant and option by its field in the rules: a label, and a line that explains it."""

VARIANTS = {
    "simultaneous": ("Simultaneous", "No turn order: all Seekers puzzle and walk at once."),
    "pressure": ("Pressure", "Only six clues a Seeker. One Hider with one Seeker has nine."),
    "competitive": ("Competitive", "The best Seeker wins. The Hider should favour nobody."),
}
OPTIONS = {
    "more_looks": (
        "More looks",
        "The Hider may look at two rows every third round, not just once.",
    ),
    "free_looks": ("Young Hider", "The Hider may look at all the eggs at any time."),
    "secret_hand": ("Secret hand", "The Hider's cards lie face down, and are chosen in secret."),
}

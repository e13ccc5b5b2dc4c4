"""What there is to play with: pictures, houses and picture packs."""
